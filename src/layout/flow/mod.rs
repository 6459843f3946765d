//! Markdown blocks set as pages: first cut into slices that cannot break, then stacked.

mod blocks;
mod paginate;
mod table;

use kurbo::{Rect, Size, Vec2};

pub use paginate::TextArea;

use super::markdown::Block;
use crate::base::error::Result;
use crate::layout::resources::Resources;
use crate::page::drawing::Item;
use blocks::Setter;

/// Figures are drawn for text of this size, and grow and shrink with it.
pub const FIGURE_TEXT: f64 = 11.0;

#[derive(Clone, Copy)]
pub struct Scale {
    pub text: f64,
    /// Tables and code are set smaller than running text, but never below this.
    pub least: f64,
    /// Close spacing, for the inside of a card.
    pub tight: bool,
}

/// A strip of the page that is never cut, drawn from its own top left corner.
#[derive(Clone, Default)]
struct Slice {
    height: f64,
    items: Vec<Item>,
}

#[derive(Default)]
struct Piece {
    body: Body,
    /// Dropped at the top of a page.
    space_before: f64,
    keep_with_next: bool,
    /// Set on a table inside a kept group.
    unbreakable: bool,
    bookmark: Option<String>,
}

enum Body {
    Slice(Slice),
    /// Rows under a header that repeats, in `columns` stacks that stand `pitch` apart.
    Table {
        header: Slice,
        rows: Vec<Slice>,
        columns: usize,
        pitch: f64,
    },
    PageBreak,
}

impl Default for Body {
    fn default() -> Self {
        Self::Slice(Slice::default())
    }
}

impl Slice {
    fn draw_at(self, corner: Vec2, items: &mut Vec<Item>) {
        items.extend(self.items.into_iter().map(|item| item.shifted(corner)));
    }
}

/// Sets blocks on as many text areas of this size as they need.
pub fn paginate(
    blocks: &[Block],
    area: Size,
    scale: Scale,
    resources: Resources,
) -> Result<Vec<TextArea>> {
    let pieces = Setter {
        resources,
        scale,
        page_height: area.height,
    }
    .pieces(blocks, area.width)?;
    Ok(paginate::stack(pieces, area.height))
}

/// Sets blocks in a box, at the largest size up to `largest` at which they fit.
pub fn fit(blocks: &[Block], into: Rect, largest: f64, resources: Resources) -> Result<Vec<Item>> {
    let mut size = largest;
    loop {
        let scale = Scale {
            text: size,
            least: size,
            tight: true,
        };
        let setter = Setter {
            resources,
            scale,
            page_height: f64::INFINITY,
        };
        let whole = paginate::as_one(setter.pieces(blocks, into.width().max(1.0))?);
        if whole.height <= into.height() || size < 0.5 {
            let mut items = Vec::new();
            let spare = into.height() - whole.height;
            whole.draw_at(
                into.origin().to_vec2() + Vec2::new(0.0, (spare / 2.0).min(2.0 * size)),
                &mut items,
            );
            return Ok(items);
        }
        // Text takes up room by the square of its size; a table may gain a column at any step.
        size *= (into.height() / whole.height).sqrt().clamp(0.92, 0.975);
    }
}
