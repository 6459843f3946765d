//! What a document becomes: a part, which is all that an exporter sees.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use serde::Serialize;
use serde_json::Value as Json;

use super::composer::Composer;
use super::lazy::Lazy;
use super::table::{CellKind, DataTable};
use crate::base::error::{Error, Result};
use crate::base::report::Reported;
use crate::page::drawing::Drawing;
use crate::page::metadata::Metadata;
use crate::page::source::PageSource;
use crate::spec::choices::Format;
use crate::view::page::{Batch, BatchPlace};

/// How many entries of a long list a template gets at a time.
const BATCH: usize = 64;
/// The usual resolution of a PNG that is read on a screen.
pub const DIAGRAM_DPI: u32 = 150;

/// A resolved spec: one document, with its inputs read and its seed drawn.
pub trait Document: Sync {
    /// `format` is one of those that the document names as its own.
    fn compose(&self, composer: &Arc<Composer>, format: Format) -> Result<Reported<Part>>;
}

/// A text that is finished as it is.
pub struct Verbatim(pub String);

impl Document for Verbatim {
    fn compose(&self, _: &Arc<Composer>, _: Format) -> Result<Reported<Part>> {
        Ok(Reported::plain(Part::Text(self.0.clone())))
    }
}

pub enum Part {
    /// For PDF, SVG or PNG.
    Pages {
        pages: PageSource,
        metadata: Metadata,
        dpi: u32,
    },
    /// For Markdown or plain text.
    Prose(ProseText),
    Html {
        text: ProseText,
        frame: Vec<HtmlPiece>,
    },
    /// Just as a template wrote it.
    Text(String),
    /// The same, piece by piece.
    LongText(Lazy<Result<String>>),
    Json(Json),
    /// An object whose last field is a long list.
    JsonList {
        head: Json,
        key: &'static str,
        entries: Lazy<Result<Json>>,
    },
    /// For CSV or XLSX.
    Table(DataTable),
}

/// Markdown as templates wrote it, with its directives and the addresses of its figures.
pub struct ProseText {
    /// One for each pupil; otherwise just one.
    pub sources: Vec<String>,
    pub figures: Arc<dyn FigureSource>,
    pub metadata: Metadata,
    /// The file to name for a fault in the Markdown.
    pub template: PathBuf,
}

/// The figures of a text, by their addresses. Each is made only in the form that its format shows.
pub trait FigureSource: Send + Sync {
    fn drawn(&self, address: &str) -> Result<Arc<Drawing>>;
    fn in_characters(&self, address: &str) -> Result<String>;
}

impl FigureSource for Composer {
    fn drawn(&self, address: &str) -> Result<Arc<Drawing>> {
        self.picture(address)
    }

    fn in_characters(&self, address: &str) -> Result<String> {
        self.picture_as_text(address)
    }
}

pub enum HtmlPiece {
    Markup(String),
    /// The place of the source at this index.
    Source {
        index: usize,
        /// Figures are enlarged with the text.
        figure_zoom: f64,
    },
}

impl Part {
    pub fn pages(
        composer: &Composer,
        pages: PageSource,
        metadata: Metadata,
        usual_dpi: u32,
    ) -> Self {
        Self::Pages {
            pages,
            metadata,
            dpi: composer.dpi.unwrap_or(usual_dpi),
        }
    }

    /// Sets the pages to count them: for a class, those of each pupil. Other parts have none.
    pub fn pages_by_batch(&self) -> Result<Vec<usize>> {
        let mut counts = Vec::new();
        if let Self::Pages { pages, .. } = self {
            for round in pages.rounds() {
                counts.extend(round?.iter().map(Vec::len));
            }
        }
        Ok(counts)
    }

    pub fn json(view: &impl Serialize) -> Result<Self> {
        to_json(view).map(Self::Json)
    }

    pub fn json_list<T: Serialize + 'static>(
        head: &impl Serialize,
        key: &'static str,
        entries: Lazy<T>,
    ) -> Result<Self> {
        Ok(Self::JsonList {
            head: to_json(head)?,
            key,
            entries: entries.map(|entry| to_json(&entry)),
        })
    }

    pub fn table(
        composer: &Composer,
        columns: impl IntoIterator<Item = (impl Into<String>, CellKind)>,
        rows: Lazy<Vec<String>>,
    ) -> Self {
        Self::Table(DataTable::new(columns, rows, composer.title.clone()))
    }

    /// A template rendered again and again, each time with the next few entries under `key`.
    pub fn in_batches<H, T>(
        composer: &Arc<Composer>,
        template: &'static str,
        head: H,
        key: &'static str,
        entries: Lazy<T>,
    ) -> Self
    where
        H: Serialize + Send + Sync + 'static,
        T: Serialize + 'static,
    {
        let list = BatchedList {
            composer: composer.clone(),
            template,
            head,
            key,
            entries,
        };
        Self::LongText(Lazy::new(list, |list| Box::new(list.renderings())))
    }
}

fn to_json(view: &impl Serialize) -> Result<Json> {
    serde_json::to_value(view).map_err(|error| Error::failure(error.to_string()))
}

struct BatchedList<H, T> {
    composer: Arc<Composer>,
    template: &'static str,
    head: H,
    key: &'static str,
    entries: Lazy<T>,
}

impl<H: Serialize, T: Serialize + 'static> BatchedList<H, T> {
    /// An empty list still has one batch, for its head.
    fn renderings(&self) -> impl Iterator<Item = Result<String>> + '_ {
        let mut entries = self.entries.entries().peekable();
        let mut place = BatchPlace {
            is_first: true,
            is_last: false,
        };
        std::iter::from_fn(move || {
            if place.is_last {
                return None;
            }
            let batch: Vec<T> = entries.by_ref().take(BATCH).collect();
            place.is_last = entries.peek().is_none();
            let list = BTreeMap::from([(self.key, batch)]);
            let text = self.composer.render(
                self.template,
                &Batch {
                    head: &self.head,
                    place,
                    list,
                },
            );
            place.is_first = false;
            Some(text)
        })
    }
}
