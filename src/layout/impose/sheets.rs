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
    fn through(self, paper: Size) -> Affine {
        let turns_like_a_book = self.on_long_edge == (paper.height >= paper.width);
        let mirror = if turns_like_a_book {
            mirror_across(paper.width)
        } else {
            Affine::FLIP_Y.then_translate((0.0, paper.height).into())
        };
        mirror.then_translate(self.offset)
    }

    /// Where the back goes of a card whose front is placed so. Mirroring the sheet puts it behind
    /// the front; mirroring the card as well makes it readable again.
    pub(super) fn behind(self, front: Affine, card: Size, paper: Size) -> Affine {
        self.through(paper) * front * mirror_across(card.width)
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

    /// The first `skip` places of the first sheet stay empty. `furniture` gives what else stands on
    /// the front of a sheet with this many cards.
    pub fn pages(
        &self,
        cards: &[TwoSided],
        skip: usize,
        furniture: impl Fn(usize) -> Vec<Item>,
    ) -> Vec<Page> {
        let (mut pages, mut rest) = (Vec::new(), cards);
        let mut places = &self.slots.places[skip..];
        while !rest.is_empty() {
            let on_sheet;
            (on_sheet, rest) = rest.split_at(places.len().min(rest.len()));
            let mut front = self.front(on_sheet, places);
            front.items.extend(furniture(on_sheet.len()));
            pages.push(front.into());
            if let Some(reverse) = self.reverse {
                pages.push(Page {
                    is_back: true,
                    ..self.back(on_sheet, places, reverse).into()
                });
            }
            places = &self.slots.places;
        }
        pages
    }

    fn front(&self, cards: &[TwoSided], places: &[Affine]) -> Drawing {
        let mut items = Vec::new();
        for (card, &at) in cards.iter().zip(places) {
            if self.folded {
                items.push(self.folded_card(card, at));
            } else {
                items.extend(card.front_items(at));
            }
        }
        Drawing::new(self.slots.paper, items)
    }

    fn back(&self, cards: &[TwoSided], places: &[Affine], reverse: Reverse) -> Drawing {
        let paper = self.slots.paper;
        let mut items = Vec::new();
        for (card, &at) in cards.iter().zip(places) {
            items.extend(card.back_item(reverse.behind(at, self.card, paper)));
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
