//! A document's Markdown, and the room that it is written for.

use std::sync::Arc;

use kurbo::{Insets, Rect};
use serde::Serialize;

use super::foot::Foot;
use super::size::TypeSize;
use crate::base::error::Result;
use crate::base::language::Language;
use crate::base::length::MM;
use crate::document::composer::Composer;
use crate::layout::flow::{FIGURE_TEXT, Scale};
use crate::page::metadata::Duplex;
use crate::spec::choices::Format;
use crate::view::page::ProseView;

/// The side margins as a share of the paper's shorter side: 18 mm on A4.
const MARGIN: f64 = 0.086;
const LEAST_MARGIN: f64 = 8.0 * MM;
const MOST_MARGIN: f64 = 20.0 * MM;
/// A column gets its margins from the page that it is placed on.
const COLUMN_MARGIN: f64 = 1.5 * MM;
/// The margins above the text and below the foot, as shares of those at the sides.
const TOP_MARGIN: f64 = 0.85;
const BOTTOM_MARGIN: f64 = 0.65;
/// The foot takes two lines of the smallest type, and this many points more.
const FOOT_GAP: f64 = 6.0;

/// One rendering of a template, which starts on a new page and counts its own pages.
pub struct Chapter<V> {
    pub view: V,
    pub language: Language,
    pub size: TypeSize,
    pub foot: Foot,
    /// Its only bookmark, and what a screen reader calls it.
    pub name: String,
}

#[derive(Clone)]
pub struct Prose {
    pub composer: Arc<Composer>,
    pub template: &'static str,
    pub title: String,
    /// Of a text without chapters. Each chapter has its own.
    pub size: TypeSize,
    pub duplex: Option<Duplex>,
}

impl Prose {
    pub fn new(composer: &Arc<Composer>, template: &'static str, title: &str) -> Self {
        Self {
            composer: composer.clone(),
            template,
            title: title.to_owned(),
            size: if composer.paper.is_column() {
                TypeSize::Compact
            } else {
                TypeSize::Usual
            },
            duplex: None,
        }
    }

    /// The same, in the type that a size comes to in a format.
    pub(super) fn sized(&self, size: TypeSize, format: Format) -> Self {
        Self {
            size: size.in_format(format),
            ..self.clone()
        }
    }

    pub(super) fn scale(&self) -> Scale {
        self.size.scale()
    }

    /// Where the text stands on a page whose foot is one line.
    pub fn area(&self) -> Rect {
        let paper = self.composer.paper.size;
        let side = if self.composer.paper.is_column() {
            COLUMN_MARGIN
        } else {
            (MARGIN * paper.min_side()).clamp(LEAST_MARGIN, MOST_MARGIN)
        };
        let bottom = BOTTOM_MARGIN * side + 2.0 * self.scale().least + FOOT_GAP;
        paper.to_rect() - Insets::new(side, TOP_MARGIN * side, side, bottom)
    }

    pub(super) fn view<'v, V>(&self, content: &'v V, format: Format) -> ProseView<'v, V> {
        ProseView {
            // Figures are enlarged with the text, so in large print they have less room to plan
            // for.
            width: (self.area().width() * FIGURE_TEXT / self.scale().text).floor(),
            drawn: format.is_paged() || format == Format::Html,
            paged: format.is_paged(),
            content,
        }
    }

    pub(super) fn source(
        &self,
        view: &impl Serialize,
        language: Language,
        format: Format,
    ) -> Result<String> {
        let view = self.view(view, format);
        (self.composer.templates).render(self.template, language, &view)
    }
}
