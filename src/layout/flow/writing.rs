//! Room to write: ruled lines and answer boxes.

use kurbo::Rect;

use super::piece::Slice;
use super::setter::{OUTLINE, Setter};
use crate::page::drawing::{Item, Stroke};

/// The thickness of a ruled line, in points.
const RULE: f64 = 0.5;
/// The radius of an answer box's corners, in points.
const BOX_CORNER: f64 = 4.0;

impl Setter<'_> {
    /// `count` strips of height `pitch` with a line at the foot of each, or as many as fit a page.
    pub fn ruled(&self, count: usize, pitch: f64, width: f64) -> Slice {
        let count = count.min((self.page_height / pitch) as usize);
        let stroke = Stroke::solid(self.resources.theme.colours.rule, RULE);
        let mut items = Vec::new();
        for line in 1..=count {
            let y = line as f64 * pitch - RULE;
            items.push(Item::line((0.0, y), (width, y), stroke.clone()));
        }
        Slice {
            height: count as f64 * pitch,
            items,
        }
    }

    pub fn answer_box(&self, lines: usize, width: f64) -> Slice {
        let height = (lines as f64 * self.writing_line()).min(self.page_height);
        let frame = Rect::new(0.0, 0.0, width, height)
            .inset(-OUTLINE / 2.0)
            .to_rounded_rect(BOX_CORNER);
        let outline = Stroke::solid(self.resources.theme.colours.rule, OUTLINE);
        Slice {
            height,
            items: vec![Item::shape(frame, None, Some(outline))],
        }
    }
}
