//! Pages that hold one face each.

use kurbo::{Size, Vec2};

use super::sheets::Reverse;
use super::slots::turn;
use super::two_sided::TwoSided;
use crate::page::Page;
use crate::page::drawing::Drawing;

pub struct Singles {
    pub bleed: f64,
    /// Whether a wide card is stood on its end.
    pub is_upright: bool,
    pub reverse: Reverse,
}

impl Singles {
    /// Each front is followed by its back, if it has one.
    pub fn pages(&self, cards: &[TwoSided]) -> Vec<Page> {
        let mut pages = Vec::new();
        for card in cards {
            let size = card.front.size;
            let is_turned = self.is_upright && size.width > size.height;
            let at = turn(size, is_turned).then_translate(Vec2::splat(self.bleed));
            let trim = at.transform_rect_bbox(size.to_rect());
            let paper = trim.size() + Size::new(2.0, 2.0) * self.bleed;
            let page = |face: &Drawing, items, is_back| Page {
                trim: Some(trim),
                is_back,
                ..Page::from(Drawing {
                    description: face.description.clone(),
                    ..Drawing::new(paper, items)
                })
            };
            pages.push(page(&card.front, card.front_items(at), false));
            if let Some(back) = &card.back {
                let behind = self.reverse.behind(at, size, paper);
                pages.push(page(back, Vec::from_iter(card.back_item(behind)), true));
            }
        }
        pages
    }
}
