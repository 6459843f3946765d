//! A finished card, and pages that hold one face each.

use std::sync::Arc;

use kurbo::{Affine, Point, Rect, Vec2};

use crate::page::Page;
use crate::page::drawing::{Drawing, Item};
use crate::page::tag::Role;

/// Both sides of a card, each drawn from the corner of its trim and cut off at its bleed.
#[derive(Clone)]
pub struct TwoSided {
    pub front: Arc<Drawing>,
    pub back: Option<Arc<Drawing>>,
    /// Whether the back tells something, and is not the ornament that a set shares.
    pub is_back_read: bool,
    /// The name and mark of the card's set, which is all that differs between sets.
    pub tag: Option<(Arc<Drawing>, Point)>,
}

impl TwoSided {
    pub(super) fn front_items(&self, at: Affine) -> Vec<Item> {
        let mut items = vec![readable(&self.front, at)];
        if let Some((tag, corner)) = &self.tag {
            let at = at.pre_translate(corner.to_vec2());
            let placed = Item::Placed(tag.clone(), at);
            items.push(Item::tagged(Role::Paragraph, vec![placed]));
        }
        items
    }

    pub(super) fn back_item(&self, at: Affine) -> Option<Item> {
        let back = self.back.as_ref()?;
        Some(if self.is_back_read {
            readable(back, at)
        } else {
            Item::tagged(Role::Ornament, vec![Item::Placed(back.clone(), at)])
        })
    }
}

/// A face is stored once for all its copies, so it is tagged where it is placed.
fn readable(face: &Arc<Drawing>, at: Affine) -> Item {
    let placed = Item::Placed(face.clone(), at);
    if face.is_read_in_parts {
        placed
    } else {
        Item::figure(&face.description, vec![placed])
    }
}

/// One face a page, each followed by its back if it has one.
pub fn singles(cards: &[TwoSided], bleed: f64, back_offset: Vec2) -> Vec<Page> {
    let at = Affine::translate((bleed, bleed));
    let mut pages = Vec::new();
    for card in cards {
        pages.push(single(&card.front, bleed, card.front_items(at)));
        if let Some(back) = &card.back {
            let items = Vec::from_iter(card.back_item(at.then_translate(back_offset)));
            pages.push(Page {
                is_back: true,
                ..single(back, bleed, items)
            });
        }
    }
    pages
}

fn single(face: &Drawing, bleed: f64, items: Vec<Item>) -> Page {
    let trim = Rect::from_origin_size((bleed, bleed), face.size);
    let drawing = Drawing {
        description: face.description.clone(),
        ..Drawing::new(trim.inflate(bleed, bleed).size(), items)
    };
    Page {
        trim: Some(trim),
        ..drawing.into()
    }
}
