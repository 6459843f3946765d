//! Imposition: card faces onto sheets, with each back behind its own front.

mod marks;
mod slots;

use std::sync::Arc;

use kurbo::{Affine, Point, Rect, Size, Vec2};

pub use slots::{PRINTER_MARGIN, Slots};

use crate::base::error::Result;
use crate::page::Page;
use crate::page::drawing::{Drawing, Item};

/// Both sides of a card, each drawn from the corner of its trim and cut off at its bleed.
#[derive(Clone)]
pub struct TwoSided {
    pub front: Arc<Drawing>,
    pub back: Option<Arc<Drawing>>,
    /// The name and mark of the card's set, which is all that differs between sets.
    pub tag: Option<(Arc<Drawing>, Point)>,
}

impl TwoSided {
    fn front_items(&self, at: Affine) -> impl Iterator<Item = Item> {
        let tag = self
            .tag
            .clone()
            .map(|(tag, corner)| Item::Placed(tag, at.pre_translate(corner.to_vec2())));
        [Item::Placed(self.front.clone(), at)]
            .into_iter()
            .chain(tag)
    }

    fn back_item(&self, at: Affine) -> Option<Item> {
        self.back.clone().map(|back| Item::Placed(back, at))
    }
}

/// One face a page, each followed by its back if it has one.
pub fn singles(cards: &[TwoSided], bleed: f64, back_offset: Vec2) -> Vec<Page> {
    let at = Affine::translate((bleed, bleed));
    let page = |face: &Drawing, items| {
        let trim = Rect::from_origin_size((bleed, bleed), face.size);
        let drawing = Drawing {
            description: face.description.clone(),
            ..Drawing::new(trim.inflate(bleed, bleed).size(), items)
        };
        Page {
            trim: Some(trim),
            ..drawing.into()
        }
    };
    let sides = |card: &TwoSided| {
        let back = card.back.as_ref().map(|back| {
            page(
                back,
                vec![Item::Placed(back.clone(), at.then_translate(back_offset))],
            )
        });
        [
            Some(page(&card.front, card.front_items(at).collect())),
            back,
        ]
    };
    cards.iter().flat_map(sides).flatten().collect()
}

/// How the second side of a sheet is printed.
#[derive(Clone, Copy)]
pub struct Reverse {
    pub on_long_edge: bool,
    pub offset: Vec2,
}

impl Reverse {
    /// Takes a point on the front of the sheet to the point behind it, as the back is printed.
    pub fn through(self, paper: Size) -> Affine {
        let turns_like_a_book = self.on_long_edge == (paper.height >= paper.width);
        let mirror = if turns_like_a_book {
            mirror_across(paper.width)
        } else {
            Affine::FLIP_Y.then_translate((0.0, paper.height).into())
        };
        mirror.then_translate(self.offset)
    }
}

fn mirror_across(width: f64) -> Affine {
    Affine::FLIP_X.then_translate((width, 0.0).into())
}

pub struct Imposition {
    pub slots: Slots,
    pub card: Size,
    pub folded: bool,
    pub reverse: Option<Reverse>,
}

impl Imposition {
    /// `furniture` gives what else stands on the front of a sheet with this many cards.
    pub fn pages(
        &self,
        cards: &[TwoSided],
        furniture: impl Fn(usize) -> Result<Vec<Item>>,
    ) -> Result<Vec<Page>> {
        let paper = self.slots.paper;
        let mut pages = Vec::new();
        for on_sheet in cards.chunks(self.slots.places.len()) {
            let placed = || on_sheet.iter().zip(&self.slots.places);
            let mut items: Vec<Item> = placed()
                .flat_map(|(card, &at)| self.front(card, at))
                .collect();
            items.extend(furniture(on_sheet.len())?);
            let descriptions: Vec<&str> = on_sheet
                .iter()
                .map(|card| card.front.description.as_str())
                .collect();
            pages.push(
                Drawing {
                    description: descriptions.join(" "),
                    ..Drawing::new(paper, items)
                }
                .into(),
            );
            if let Some(reverse) = self.reverse {
                // Mirroring the sheet puts the back behind the front; mirroring the card again makes it readable.
                let behind =
                    |at: Affine| reverse.through(paper) * at * mirror_across(self.card.width);
                pages.push(
                    Drawing::new(
                        paper,
                        placed()
                            .filter_map(|(card, &at)| card.back_item(behind(at)))
                            .collect(),
                    )
                    .into(),
                );
            }
        }
        Ok(pages)
    }

    fn front(&self, card: &TwoSided, at: Affine) -> Vec<Item> {
        if !self.folded {
            return card.front_items(at).collect();
        }
        // Neither half may bleed across the fold.
        let (width, bleed) = (self.card.width, self.slots.bleed);
        let half = |from: f64, to: f64| Rect::new(from, -bleed, to, self.card.height + bleed);
        let front = Item::clipped(
            half(-bleed, width),
            card.front_items(Affine::IDENTITY).collect(),
        );
        let back = Item::clipped(
            half(width, 2.0 * width + bleed),
            card.back_item(Affine::translate((width, 0.0)))
                .into_iter()
                .collect(),
        );
        vec![Item::group(at, vec![front, back])]
    }
}
