//! A finished card.

use std::sync::Arc;

use kurbo::{Affine, Point};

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
    /// With a back that is only ornament, if it has one.
    pub fn new(front: Arc<Drawing>, back: Option<Arc<Drawing>>) -> Self {
        Self {
            front,
            back,
            is_back_read: false,
            tag: None,
        }
    }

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
