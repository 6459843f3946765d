//! Markdown blocks set as pages: first cut into slices that cannot break, then stacked.

mod beside;
mod blocks;
mod even;
mod heading;
mod lines;
mod long_text;
mod paginate;
mod piece;
mod setter;
mod stray;
mod table;
mod writing;

use kurbo::{Point, Rect, Size, Vec2};

pub use long_text::LongText;
pub use paginate::TextArea;
pub use setter::{FIGURE_TEXT, Scale};

use crate::base::error::Result;
use crate::layout::markdown::Block;
use crate::layout::resources::Resources;
use crate::page::drawing::Item;
use paginate::AreaPlan;
use piece::{Piece, Slice};
use setter::Setter;

/// Text that overflows its box even at this size, in points, is left to overflow.
const SMALLEST_FITTED: f64 = 0.5;
/// Each try at fitting a box multiplies the size by something between these. The steps are small,
/// since a table may gain a column at any of them.
const BOLDEST_SHRINK: f64 = 0.92;
const GENTLEST_SHRINK: f64 = 0.975;
/// Text is centred in its box, but starts at most this many ems from the top.
const MOST_HEADROOM: f64 = 2.0;

/// Sets a chapter on as many text areas of this size as it needs.
pub fn paginate(
    blocks: &[Block],
    area: Size,
    scale: Scale,
    resources: Resources,
) -> Result<Vec<TextArea>> {
    stacked_by(stray::stack, blocks, area, scale, resources)
}

/// The same for a book, whose pages are all about as full.
pub fn paginate_evenly(
    blocks: &[Block],
    area: Size,
    scale: Scale,
    resources: Resources,
) -> Result<Vec<TextArea>> {
    stacked_by(even::stack, blocks, area, scale, resources)
}

fn stacked_by(
    stack: fn(&[Piece], f64) -> Vec<AreaPlan>,
    blocks: &[Block],
    area: Size,
    scale: Scale,
    resources: Resources,
) -> Result<Vec<TextArea>> {
    let setter = Setter {
        resources,
        scale,
        page_height: area.height,
    };
    let mut pieces = setter.pieces(blocks, area.width)?;
    let plans = stack(&pieces, area.height);
    let draw = |plan: &AreaPlan| plan.draw(|place| Ok(pieces[place.piece].take(place.slice)));
    plans.iter().map(draw).collect()
}

/// Blocks that have been set one under another.
pub struct Column(Slice);

impl Column {
    pub fn height(&self) -> f64 {
        self.0.height
    }

    pub fn at(self, corner: Point) -> Vec<Item> {
        let mut items = Vec::new();
        self.0.draw_at(corner.to_vec2(), &mut items);
        items
    }
}

/// Sets blocks closely at one size, as high as they come.
pub fn column(blocks: &[Block], width: f64, size: f64, resources: Resources) -> Result<Column> {
    let setter = Setter {
        resources,
        scale: Scale {
            text: size,
            least: size,
            tight: true,
        },
        page_height: f64::INFINITY,
    };
    paginate::as_one(setter.pieces(blocks, width.max(1.0))?).map(Column)
}

/// Sets blocks in a box, at the largest size up to `largest` at which they fit.
pub fn fit(blocks: &[Block], into: Rect, largest: f64, resources: Resources) -> Result<Vec<Item>> {
    let mut size = largest;
    loop {
        let whole = column(blocks, into.width(), size, resources)?;
        if whole.height() <= into.height() || size < SMALLEST_FITTED {
            let spare = into.height() - whole.height();
            let headroom = (spare / 2.0).min(MOST_HEADROOM * size);
            return Ok(whole.at(into.origin() + Vec2::new(0.0, headroom)));
        }
        // Text takes up room by the square of its size.
        let fitting = (into.height() / whole.height()).sqrt();
        size *= fitting.clamp(BOLDEST_SHRINK, GENTLEST_SHRINK);
    }
}
