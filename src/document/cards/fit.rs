//! The grid of entries on a card, and whether they can be read in it.

use kurbo::{Rect, Size};

use super::deck::Deck;
use crate::base::error::Result;
use crate::base::length::{MM, millimetres};
use crate::base::wording::at_least;
use crate::document::composer::Composer;
use crate::document::print::{FaceMeasures, Frame};
use crate::layout::grid::Grid;
use crate::layout::text::Span;
use crate::puzzle::mystery::Scheme;
use crate::puzzle::mystery::window::WindowGrid;

/// What a card must offer.
#[derive(Clone, Copy)]
pub struct Demand {
    /// The least font size, in points.
    text: f64,
    /// The least side of a window, which has to be cut out by hand.
    window: f64,
}

/// Of a size that flipdeck chooses.
pub const COMFORTABLE: Demand = Demand {
    text: 8.0,
    window: 5.0 * MM,
};
/// Of a size that the user chose.
pub const POSSIBLE: Demand = Demand {
    text: 5.0,
    window: 3.5 * MM,
};
/// In points on a poker card, however few the entries.
const LARGEST_TEXT: f64 = 36.0;
/// A card with few entries has type up to this many times that of its set's fullest.
const MOST_GROWTH: f64 = 1.6;
/// How far a window may be cut from its line, and still show its entry alone.
pub const CUT_LEEWAY: f64 = 1.0 * MM;
/// In ems: what an entry's shape has beyond its ink. For its height, that is the leading too.
const AROUND_INK: Size = Size::new(0.6, 0.5);

/// The windows' field, as shares of the body. Above its usual height it only grows to keep the
/// windows comfortable.
const FIELD_WIDTH: f64 = 0.94;
const USUAL_FIELD_HEIGHT: f64 = 0.5;
const MOST_FIELD_HEIGHT: f64 = 0.64;
/// In points on a poker card, between the field and the numbers above and below it.
const FIELD_GAP: f64 = 4.0;
/// In points: keeps a window that is just wide enough from being rounded to just too narrow.
const ROUNDING: f64 = 0.01;

/// In ems: the side of a picture, a line of an entry, and the gap under a picture that has none.
pub const PICTURE: f64 = 3.2;
const LINE: f64 = 1.16;
const UNDER_PICTURE: f64 = 0.3;
/// In ems: the room around an entry, and around one that may have a ring.
const AIR: Size = Size::new(0.62, 0.12);
const AIR_WITH_RING: Size = Size::new(0.95, 0.4);

pub struct FaceLayout {
    /// One for each card, so that each is filled.
    pub grids: Vec<Grid>,
    /// For window cards, the base card's grid. Half of the entries stand above it, and half below.
    pub field: Option<Grid>,
    /// The room in ems that the largest entry needs on one line.
    pub entry: Size,
}

impl FaceLayout {
    pub fn new(deck: &Deck, shapes: &[Size], frame: &Frame) -> Self {
        let FaceMeasures { body, unit, .. } = frame.measures;
        let mut field = window_field(deck, shapes, frame);
        let (area, row_step) = match field {
            Some(field) => {
                let zone =
                    (field.area.y0 - body.y0).min(body.y1 - field.area.y1) - FIELD_GAP * unit;
                // One grid with an even number of rows, as high as both zones together.
                (body.with_size((body.width(), 2.0 * zone)), 2)
            }
            None => (body, 1),
        };
        let grid_for = |count, largest| best_grid(area, count, shapes, row_step, largest);
        let counts = deck.cards.iter().map(|card| card.numbers.len());
        let fullest = grid_for(counts.clone().max().unwrap_or(1), LARGEST_TEXT * unit);
        let largest = (MOST_GROWTH * fullest.size).min(LARGEST_TEXT * unit);
        if let Some(field) = &mut field {
            field.size = field.size.min(LARGEST_TEXT * unit);
        }
        Self {
            grids: counts.map(|count| grid_for(count, largest)).collect(),
            field,
            entry: shapes[0],
        }
    }

    pub fn text_size(&self) -> f64 {
        let sizes = self.grids.iter().chain(&self.field).map(|grid| grid.size);
        sizes.fold(f64::INFINITY, f64::min).max(0.0)
    }

    /// Says what falls short of the demand, if anything does. Figures are rounded down, so that
    /// none reads as if it met the demand.
    pub fn shortfall(&self, demand: Demand) -> Option<String> {
        if self.text_size() < demand.text {
            let size = at_least(self.text_size());
            return Some(format!(
                "the entries would be {size:.1} pt, under {} pt",
                demand.text
            ));
        }
        let window = self.field?.cell_size().min_side();
        if window >= demand.window {
            return None;
        }
        let (width, least) = (at_least(window / MM), millimetres(demand.window));
        Some(format!(
            "a window would be {width} mm wide, under {least} mm"
        ))
    }
}

/// The neatest whose type is comfortable; if none is, the neatest whose type can be read.
pub fn best_grid(area: Rect, count: usize, shapes: &[Size], row_step: usize, largest: f64) -> Grid {
    let from = |least: f64| Grid::best(area, count, shapes, row_step, least.min(largest)..=largest);
    Some(from(COMFORTABLE.text))
        .filter(|grid| grid.size >= COMFORTABLE.text)
        .unwrap_or_else(|| from(POSSIBLE.text))
}

fn window_field(deck: &Deck, shapes: &[Size], frame: &Frame) -> Option<Grid> {
    if deck.set.scheme != Scheme::Window {
        return None;
    }
    let (windows, body) = (WindowGrid::new(deck.set.len()), frame.measures.body);
    let height = (USUAL_FIELD_HEIGHT * body.height())
        .max(windows.rows() as f64 * COMFORTABLE.window + ROUNDING)
        .min(MOST_FIELD_HEIGHT * body.height());
    // Only a field in the very middle covers itself when the card is turned.
    let area = Rect::from_center_size(
        frame.size.to_rect().center(),
        (FIELD_WIDTH * body.width(), height),
    );
    shapes
        .iter()
        .map(|&shape| {
            with_leeway(
                Grid::new(area, windows.columns(), windows.rows(), shape),
                shape,
            )
        })
        .max_by(|a, b| a.size.total_cmp(&b.size))
}

/// With type that keeps clear of the windows' edges, unless it could then not be read.
fn with_leeway(field: Grid, entry: Size) -> Grid {
    let room = field.cell_size() - Size::new(2.0, 2.0) * (CUT_LEEWAY + ROUNDING);
    let ink = entry - AROUND_INK;
    let size = (room.width / ink.width).min(room.height / ink.height);
    if size < POSSIBLE.text {
        return field;
    }
    Grid {
        size: size.min(field.size),
        ..field
    }
}

/// What an entry of the base card may fill of its window. A picture would take all that it is given.
pub fn inside_window(window: Rect, size: f64, has_pictures: bool) -> Rect {
    /// In ems: what templates leave free around a picture, at the least.
    const AROUND_PICTURE: f64 = 0.2;
    let inset = if has_pictures {
        CUT_LEEWAY + ROUNDING - AROUND_PICTURE * size
    } else {
        0.0
    };
    window.inset(-inset.max(0.0))
}

pub fn entry_font<'a>(deck: &Deck, composer: &'a Composer) -> &'a str {
    let fonts = &composer.theme.fonts;
    if deck.items.is_empty() {
        &fonts.numbers
    } else {
        &fonts.text
    }
}

/// The room in ems that the largest entry needs: on one line, and on two if that is narrower.
/// The caption of a picture keeps to one line.
pub fn entry_shapes(deck: &Deck, composer: &Composer) -> Result<Vec<Size>> {
    let width = |text: &str| composer.text_width(Span::new(text, true), entry_font(deck, composer));
    let (mut one_line, mut two_lines) = (0.0f64, 0.0f64);
    // Digits are all equally wide, so the largest number stands for all.
    let first = if deck.items.is_empty() {
        deck.set.max
    } else {
        1
    };
    for number in first..=deck.set.max {
        let caption = deck.caption(number);
        let whole = width(&caption)?;
        let mut halved = whole;
        for (space, _) in caption.match_indices(' ') {
            halved = halved.min(width(&caption[..space])?.max(width(&caption[space + 1..])?));
        }
        one_line = one_line.max(whole);
        two_lines = two_lines.max(halved);
    }

    let has_pictures = deck.has_pictures();
    let picture = if has_pictures { PICTURE } else { 0.0 };
    let air = if deck.set.scheme == Scheme::Ternary {
        AIR_WITH_RING
    } else {
        AIR
    };
    let shape = |width: f64, lines: f64| {
        let words = if width > 0.0 {
            LINE * lines
        } else {
            UNDER_PICTURE
        };
        Size::new(width.max(picture), picture + words) + air
    };
    let mut shapes = vec![shape(one_line, 1.0)];
    if two_lines < one_line && !has_pictures {
        shapes.push(shape(two_lines, 2.0));
    }
    Ok(shapes)
}
