//! Choosing the card size, and the grid of entries on it.

use kurbo::{Rect, Size};

use super::deck::Deck;
use crate::base::error::{Error, Result};
use crate::base::length::{MM, millimetres};
use crate::base::setting::Setting;
use crate::base::stock::{NamedSize, STOCK};
use crate::document::print::{Frame, Order, Plan};
use crate::document::studio::Studio;
use crate::layout::grid::Grid;
use crate::layout::text::Span;
use crate::puzzle::mystery::Scheme;
use crate::puzzle::mystery::window::WindowGrid;
use crate::run::Run;

/// The least font size in points and the least window, for a default card and for a chosen one.
const COMFORTABLE: Demand = Demand {
    text: 8.0,
    window: 5.0 * MM,
};
const POSSIBLE: Demand = Demand {
    text: 5.0,
    window: 3.5 * MM,
};
/// On a poker card, however few the entries.
const LARGEST_TEXT: f64 = 36.0;
/// The side of a picture, in ems.
const PICTURE: f64 = 3.2;

#[derive(Clone, Copy)]
struct Demand {
    text: f64,
    window: f64,
}

pub struct Layout {
    pub frame: Frame,
    pub grid: Grid,
    /// For window cards, the base card's grid. Half of the entries stand above it, and half below.
    pub field: Option<Grid>,
}

impl Layout {
    fn new(deck: &Deck, shapes: &[Size], frame: Frame) -> Self {
        let count = deck
            .cards
            .iter()
            .map(|card| card.numbers.len())
            .max()
            .unwrap_or(1);
        let body = frame.body;
        let field = (deck.set.scheme == Scheme::Window).then(|| {
            let windows = WindowGrid::new(deck.set.len());
            let height = (0.5 * body.height())
                .max(windows.rows() as f64 * COMFORTABLE.window + 0.01)
                .min(0.64 * body.height());
            // Only a field in the very middle covers itself when the card is turned.
            let area = Rect::from_center_size(
                frame.size.to_rect().center(),
                (0.94 * body.width(), height),
            );
            shapes
                .iter()
                .map(|&shape| Grid::new(area, windows.columns(), windows.rows(), shape))
                .max_by(|a, b| a.size.total_cmp(&b.size))
        });
        let mut field = field.flatten();
        let mut grid = match field {
            Some(field) => {
                let zone =
                    (field.area.y0 - body.y0).min(body.y1 - field.area.y1) - 2.0 * frame.unit;
                Grid::best(
                    Rect {
                        y1: body.y0 + 2.0 * zone,
                        ..body
                    },
                    count,
                    shapes,
                    2,
                )
            }
            None => Grid::best(body, count, shapes, 1),
        };
        for grid in [Some(&mut grid), field.as_mut()].into_iter().flatten() {
            grid.size = grid.size.min(LARGEST_TEXT * frame.unit);
        }
        Self { frame, grid, field }
    }

    fn text_size(&self) -> f64 {
        self.field
            .map_or(self.grid.size, |field| field.size.min(self.grid.size))
            .max(0.0)
    }

    /// Says what falls short of the demand, if anything does.
    fn shortfall(&self, demand: Demand) -> Option<String> {
        let window = self
            .field
            .map(|field| field.cell_size().min_side())
            .filter(|&window| window < demand.window);
        match window {
            _ if self.text_size() < demand.text => Some(format!(
                "the entries would be {:.1} pt, under {} pt",
                (self.text_size() * 10.0).floor() / 10.0,
                demand.text
            )),
            Some(window) => Some(format!(
                "a window would be {} mm wide, under {} mm",
                millimetres(window - 0.05 * MM),
                millimetres(demand.window)
            )),
            None => None,
        }
    }
}

pub fn choose(
    deck: &Deck,
    title: &str,
    plan: &Plan,
    order: &Order,
    studio: &Studio,
    run: &mut Run,
) -> Result<Layout> {
    let shapes = entry_shapes(deck, studio)?;
    let slim = deck.set.scheme == Scheme::Window;
    let lay_out = |size: &NamedSize| {
        Ok(Layout::new(
            deck,
            &shapes,
            Frame::new(size.size, title, slim, plan, order, studio)?,
        ))
    };
    // A size that goes on the paper is worth smaller type than one that does not.
    let roomy = || -> Result<Option<(&NamedSize, Layout)>> {
        for (demand, on_paper) in [(COMFORTABLE, true), (POSSIBLE, true), (POSSIBLE, false)] {
            let mut sizes: Vec<&NamedSize> = STOCK.cards.iter().filter(|size| size.grows).collect();
            sizes.retain(|size| !on_paper || plan.imposition(size.size, 1).is_ok());
            if demand.text < COMFORTABLE.text {
                sizes.reverse();
            }
            for size in sizes {
                let layout: Layout = lay_out(size)?;
                if layout.shortfall(demand).is_none() {
                    return Ok(Some((size, layout)));
                }
            }
        }
        Ok(None)
    };

    let asked = plan
        .size
        .as_ref()
        .or(STOCK.cards.iter().find(|size| size.grows))
        .ok_or_else(|| Error::failure("there is no default card size"))?;
    let layout = lay_out(asked)?;
    let Some(shortfall) = layout.shortfall(if plan.size.is_some() {
        POSSIBLE
    } else {
        COMFORTABLE
    }) else {
        return Ok(layout);
    };
    let why = format!("on {} cards {shortfall}", asked.name);
    match roomy()? {
        Some((size, layout)) if plan.size.is_none() => {
            run.note(format!(
                "{why}, so the size grows to {} ({:.1} pt)",
                size.name,
                layout.text_size()
            ));
            Ok(layout)
        }
        Some((size, _)) => Err(Error::input(why)
            .with_hint(format!("--size {} fits", size.name))
            .about(Setting::Size)),
        None => Err(Error::input(why)
            .with_hint("no named size fits: use fewer or shorter entries, or a larger --size WxH")
            .about(Setting::Size)),
    }
}

/// The room in ems that the largest entry needs: on one line, and on two if that is narrower.
/// The caption of a picture keeps to one line.
fn entry_shapes(deck: &Deck, studio: &Studio) -> Result<Vec<Size>> {
    let family = if deck.items.is_empty() {
        &studio.look.fonts.numbers
    } else {
        &studio.look.fonts.text
    };
    let width = |text: &str| {
        studio
            .typesetter
            .set(&[Span::new(text, true)], family, None)
            .map(|set| set.width)
    };
    let (mut one_line, mut two_lines) = (0.0f64, 0.0f64);
    // Digits are all equally wide, so the largest number stands for all.
    let first = if deck.items.is_empty() {
        deck.set.max
    } else {
        1
    };
    for caption in (first..=deck.set.max).map(|number| deck.caption(number)) {
        let whole = width(&caption)?;
        let mut halved = whole;
        for (space, _) in caption.match_indices(' ') {
            halved = halved.min(width(&caption[..space])?.max(width(&caption[space + 1..])?));
        }
        (one_line, two_lines) = (one_line.max(whole), two_lines.max(halved));
    }
    let has_pictures = deck.items.iter().any(|item| item.picture.is_some());
    let picture = if has_pictures { PICTURE } else { 0.0 };
    // A ring around a marked number needs room of its own.
    let air = if deck.set.scheme == Scheme::Ternary {
        Size::new(0.95, 0.4)
    } else {
        Size::new(0.62, 0.12)
    };
    let shape = |width: f64, lines: f64| {
        Size::new(
            width.max(picture),
            picture + if width > 0.0 { 1.16 * lines } else { 0.3 },
        ) + air
    };
    Ok([
        Some(shape(one_line, 1.0)),
        (two_lines < one_line && !has_pictures).then(|| shape(two_lines, 2.0)),
    ]
    .into_iter()
    .flatten()
    .collect())
}
