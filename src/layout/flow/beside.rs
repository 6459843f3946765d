//! A figure with blocks at its right.

use kurbo::Vec2;

use super::paginate;
use super::piece::{self, Piece, Slice};
use super::setter::Setter;
use crate::base::error::Result;
use crate::layout::markdown::Block;

/// Between the figure and the blocks, in ems.
const GUTTER: f64 = 1.5;
/// A narrower column, in ems, has no room for a label with its blank.
const LEAST_COLUMN: f64 = 17.0;
/// In small type that is a sliver, so it is also at least this share of the width.
const LEAST_SHARE: f64 = 0.36;

impl Setter<'_> {
    /// `None` if the first block is no figure, or the others have no room beside it.
    pub fn side_by_side(&self, blocks: &[Block], width: f64) -> Result<Option<Piece>> {
        let [Block::Figure(picture), others @ ..] = blocks else {
            return Ok(None);
        };
        let indent = self.figure_width(&picture.address)? + GUTTER * self.scale.text;
        if width - indent < (LEAST_COLUMN * self.scale.text).max(LEAST_SHARE * width) {
            return Ok(None);
        }
        // Neither side is cut down to the page, so that one which is too tall shows as such.
        let unbounded = Setter {
            page_height: f64::INFINITY,
            ..*self
        };
        let figure = unbounded.figure(picture, width)?;
        let column = unbounded.pieces(others, width - indent)?;
        let opens = piece::opened_by(&column);
        let column = paginate::as_one(column)?;
        let height = figure.height.max(column.height);
        if height > self.page_height {
            return Ok(None);
        }
        let mut items = Vec::new();
        for (left, side) in [(0.0, figure), (indent, column)] {
            let top = (height - side.height) / 2.0;
            side.draw_at(Vec2::new(left, top), &mut items);
        }
        let pair = Piece::slice(Slice { height, items }, self.gap());
        Ok(Some(Piece { opens, ..pair }))
    }
}
