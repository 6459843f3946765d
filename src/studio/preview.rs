//! A job's documents, composed but not written, to be shown a page at a time.

use serde::Serialize;

use super::message::PageMessage;
use super::packet::Attachment;
use crate::base::bidi;
use crate::base::error::{Error, Result};
use crate::base::report::{Report, Reported};
use crate::base::setting::Setting;
use crate::document::part::Part;
use crate::engine::output::Delivery;
use crate::engine::run;
use crate::engine::target::Target;
use crate::export::bytes::own_error;
use crate::export::{self, forecast, svg};
use crate::page::Page;
use crate::page::drawing::{Drawing, Item};
use crate::page::metadata::{Duplex, Metadata};
use crate::page::shelf::PageShelf;
use crate::request::command_line;
use crate::spec::Spec;
use crate::spec::choices::Format;

/// How much of a long document without pages is shown.
const SHOWN_ROWS: usize = 200;
const SHOWN_TEXT: usize = 30_000;
const SHOWN_HTML: usize = 4 << 20;

pub struct Draft {
    pub spec: Spec,
    pub made: Delivery<Drafted>,
}

pub struct Drafted {
    target: Target,
    content: DraftContent,
}

enum DraftContent {
    Pages(Box<DraftPages>),
    Excerpt(Excerpt),
}

struct DraftPages {
    shelf: PageShelf,
    metadata: Metadata,
    landmarks: Landmarks,
}

#[derive(Clone, Default, Serialize)]
struct Landmarks {
    pages: usize,
    duplex: Option<Duplex>,
    /// The indices of the pages that are the reverse of the one before.
    backs: Vec<usize>,
    /// With the index of their page: the pupils, or the headings.
    bookmarks: Vec<(usize, String)>,
}

impl Landmarks {
    fn add(&mut self, page: &Page) {
        if page.is_back {
            self.backs.push(self.pages);
        }
        if let Some(name) = page.bookmarks.first() {
            self.bookmarks
                .push((self.pages, bidi::bare(name).into_owned()));
        }
        self.pages += 1;
    }
}

/// The beginning of a document that has no pages.
#[derive(Default, Serialize)]
struct Excerpt {
    rows: Option<Vec<Vec<String>>>,
    text: Option<String>,
    is_cut_short: bool,
}

#[derive(Serialize)]
pub struct PreviewReply<'a> {
    documents: Vec<DocumentOutline>,
    shown: ShownPage<'a>,
    messages: Vec<PageMessage>,
    /// Those that the first document can take.
    formats: &'a [Format],
    idle: &'a [Setting],
    chosen: &'a [(Setting, String)],
    command_line: String,
}

#[derive(Serialize)]
struct DocumentOutline {
    file: String,
    format: Format,
    #[serde(flatten)]
    landmarks: Landmarks,
}

#[derive(Default, Serialize)]
struct ShownPage<'a> {
    document: usize,
    page: usize,
    /// In points.
    size: Option<[f64; 2]>,
    /// For someone who cannot see the picture.
    words: String,
    excerpt: Option<&'a Excerpt>,
}

/// The last step of a preview's run.
pub fn keep(target: &Target, part: Part) -> Result<Reported<Vec<Drafted>>> {
    let mut report = Report::default();
    let content = match part {
        Part::Pages {
            pages,
            metadata,
            dpi,
        } => {
            let mut landmarks = Landmarks {
                duplex: metadata.duplex,
                ..Landmarks::default()
            };
            let shelf = export::shelve(pages, target.format, dpi, &mut report, |page| {
                landmarks.add(page)
            })?;
            if target.format != Format::Pdf {
                report.extend(forecast::many_files(shelf.count()));
            }
            DraftContent::Pages(Box::new(DraftPages {
                shelf,
                metadata,
                landmarks,
            }))
        }
        Part::Table(table) => DraftContent::Excerpt(Excerpt {
            rows: Some(table.lines().take(SHOWN_ROWS).collect()),
            is_cut_short: table.lines().nth(SHOWN_ROWS).is_some(),
            ..Excerpt::default()
        }),
        text => DraftContent::Excerpt(beginning(target, text, &mut report)?),
    };
    let target = target.clone();
    Ok(report.with(vec![Drafted { target, content }]))
}

fn beginning(target: &Target, part: Part, report: &mut Report) -> Result<Excerpt> {
    let room = match target.format {
        Format::Html => SHOWN_HTML,
        _ => SHOWN_TEXT,
    };
    let mut buffer = vec![0; room];
    let mut rest = &mut buffer[..];
    let files = report.keep(run::encode(target, part)?);
    report.extend(forecast::many_files(files.len()));
    let outcome = files.first().map(|file| file.write_to(&mut rest));
    let length = room - rest.len();
    // A full buffer is how the writing of a long document is stopped.
    if let Some(Err(error)) = outcome
        && length < room
    {
        return Err(Error::failure(error.to_string()));
    }
    Ok(Excerpt {
        text: Some(String::from_utf8_lossy(&buffer[..length]).into_owned()),
        is_cut_short: length == room,
        ..Excerpt::default()
    })
}

impl Draft {
    /// A form hides the settings that have no effect, so its command line and job file lack them.
    pub fn new(mut spec: Spec, mut made: Delivery<Drafted>) -> Self {
        for &setting in &made.idle {
            spec.given.unset(setting);
        }
        made.chosen
            .retain(|(setting, _)| !made.idle.contains(setting));
        Self { spec, made }
    }

    /// With the picture of the page. A page or a document past the last stands for the last.
    pub fn show(
        &self,
        document: usize,
        page: usize,
    ) -> Result<(PreviewReply<'_>, Vec<Attachment>)> {
        let Self { spec, made } = self;
        let mut shown = ShownPage {
            document: document.min(made.files.len().saturating_sub(1)),
            ..ShownPage::default()
        };
        let mut pictures = Vec::new();
        match made.files.get(shown.document).map(|shown| &shown.content) {
            Some(DraftContent::Pages(pages)) if pages.shelf.count() > 0 => {
                shown.page = page.min(pages.shelf.count() - 1);
                let mut bytes = Vec::new();
                let written = pages.shelf.with_page(shown.page, |Page { drawing, .. }| {
                    shown.size = Some([drawing.size.width, drawing.size.height]);
                    shown.words = words_on(drawing);
                    svg::write(drawing, &pages.metadata, svg::SvgUse::Screen, &mut bytes)
                });
                written?.map_err(own_error)?;
                let name = "page.svg".to_owned();
                pictures.push(Attachment { name, bytes });
            }
            Some(DraftContent::Excerpt(excerpt)) => shown.excerpt = Some(excerpt),
            _ => {}
        }
        let reply = PreviewReply {
            documents: made.files.iter().map(Drafted::outline).collect(),
            shown,
            messages: made.diagnostics.iter().map(PageMessage::from).collect(),
            formats: made.files.first().map_or(&[], |main| &main.target.suitable),
            idle: &made.idle,
            chosen: &made.chosen,
            command_line: command_line::write(spec, &made.chosen),
        };
        Ok((reply, pictures))
    }
}

impl Drafted {
    fn outline(&self) -> DocumentOutline {
        DocumentOutline {
            file: self.target.path.display().to_string(),
            format: self.target.format,
            landmarks: match &self.content {
                DraftContent::Pages(pages) => pages.landmarks.clone(),
                DraftContent::Excerpt(_) => Landmarks::default(),
            },
        }
    }
}

/// All of them, even those that the PDF passes over as ornament.
fn words_on(page: &Drawing) -> String {
    let mut words = String::new();
    page.visit(&mut |item, _| {
        if let Item::Text(text) = item {
            words += text.run.text.trim();
            words += " ";
        }
    });
    words
}
