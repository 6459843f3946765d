//! Sheets of several cards, printed on one side or on both.

use kurbo::{Affine, Rect, Size, Vec2};

use super::slots::Slots;
use super::two_sided::TwoSided;
use crate::page::Page;
use crate::page::drawing::{Drawing, Item};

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
    /// Whether each back stands to the right of its front, to be folded behind it.
    pub folded: bool,
    pub reverse: Option<Reverse>,
}

impl Imposition {
    pub fn cards_a_sheet(&self) -> usize {
        self.slots.places.len()
    }

    /// `furniture` gives what else stands on the front of a sheet with this many cards.
    pub fn pages(&self, cards: &[TwoSided], furniture: impl Fn(usize) -> Vec<Item>) -> Vec<Page> {
        let mut pages = Vec::new();
        for on_sheet in cards.chunks(self.cards_a_sheet()) {
            let mut front = self.front(on_sheet);
            front.items.extend(furniture(on_sheet.len()));
            pages.push(front.into());
            if let Some(reverse) = self.reverse {
                pages.push(Page {
                    is_back: true,
                    ..self.back(on_sheet, reverse).into()
                });
            }
        }
        pages
    }

    fn front(&self, cards: &[TwoSided]) -> Drawing {
        let mut items = Vec::new();
        for (card, &at) in cards.iter().zip(&self.slots.places) {
            if self.folded {
                items.push(self.folded_card(card, at));
            } else {
                items.extend(card.front_items(at));
            }
        }
        Drawing::new(self.slots.paper, items)
    }

    fn back(&self, cards: &[TwoSided], reverse: Reverse) -> Drawing {
        let paper = self.slots.paper;
        let mut items = Vec::new();
        for (card, &at) in cards.iter().zip(&self.slots.places) {
            // Mirroring the sheet puts the back behind the front; mirroring the card as well makes
            // it readable again.
            let behind = reverse.through(paper) * at * mirror_across(self.card.width);
            items.extend(card.back_item(behind));
        }
        Drawing::new(paper, items)
    }

    /// Both faces side by side. Neither may bleed across the fold.
    fn folded_card(&self, card: &TwoSided, at: Affine) -> Item {
        let (width, bleed) = (self.card.width, self.slots.bleed);
        let half = |from: f64, to: f64| Rect::new(from, -bleed, to, self.card.height + bleed);
        let front = Item::clipped(half(-bleed, width), card.front_items(Affine::IDENTITY));
        let back = Vec::from_iter(card.back_item(Affine::translate((width, 0.0))));
        let back = Item::clipped(half(width, 2.0 * width + bleed), back);
        Item::group(at, vec![front, back])
    }
}
