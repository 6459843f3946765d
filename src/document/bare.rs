//! One figure alone, cropped to its ink, to be placed on someone else's page.

use std::sync::Arc;

use kurbo::Affine;
use serde::Serialize;

use super::composer::Composer;
use super::part::{Document, Part};
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::report::Reported;
use crate::base::setting::Setting;
use crate::page::drawing::{Drawing, Item};
use crate::page::source::PageSource;
use crate::spec::choices::Format;
use crate::view::strip::{StripLine, StripView};

pub const FORMATS: [Format; 3] = [Format::Svg, Format::Pdf, Format::Png];

/// In points: a shape's bounds leave out its outline.
const BORDER: f64 = 1.5;
/// It is meant for print.
const DPI: u32 = 600;
/// In points, where no paper bounds it: enough for any row that is drawn on one line.
const WIDEST: f64 = 1400.0;

pub struct BareFigure<V> {
    /// The name of its template among the figures.
    pub kind: &'static str,
    pub view: V,
    pub title: String,
}

impl BareFigure<StripView> {
    /// A row, or a game from its start.
    pub fn of_rows(lines: Vec<StripLine>, paper_width: Option<f64>, title: String) -> Result<Self> {
        let at_bare = |error: Error| error.about(Setting::Bare);
        if let [start, moves @ ..] = &lines[..]
            && !moves.is_empty()
        {
            limits::DRAWN_CARDS
                .check(start.row.len())
                .map_err(at_bare)?;
            limits::BARE_MOVES.check(moves.len()).map_err(at_bare)?;
        }
        let view = StripView {
            lines,
            width: room_on(paper_width).unwrap_or(WIDEST),
            alt: "",
        };
        Ok(Self {
            kind: "strip",
            view,
            title,
        })
    }
}

/// What a figure may plan for, so that it is no wider than the paper.
pub fn room_on(paper_width: Option<f64>) -> Option<f64> {
    paper_width.map(|width| width - 2.0 * BORDER)
}

impl<V: Serialize + Sync> Document for BareFigure<V> {
    fn compose(&self, composer: &Arc<Composer>, _: Format) -> Result<Reported<Part>> {
        let drawing = composer.draw_alone(self.kind, &self.view)?;
        Ok(Reported::plain(cropped(drawing, &self.title, composer)))
    }
}

pub fn cropped(drawing: Drawing, title: &str, composer: &Composer) -> Part {
    let drawing = drawing.read_at_least_as_figure(title);
    let whole = Item::group(Affine::IDENTITY, drawing.items);
    let ink = whole.bounds().unwrap_or(drawing.size.to_rect());
    let frame = ink.inflate(BORDER, BORDER);
    let page = Drawing {
        description: drawing.description,
        ..Drawing::new(frame.size(), vec![whole.shifted(-frame.origin().to_vec2())])
    };
    let pages = PageSource::few(vec![page.into()]);
    Part::pages(composer, pages, composer.metadata(title), DPI)
}
