//! The even grid that shows a card's entries as large as its room allows.

use std::ops::RangeInclusive;

use kurbo::{Rect, Size};

/// A grid without empty cells is worth slightly smaller type: it is judged as if its type were
/// this many times as large.
const FULL_GRID_BONUS: f64 = 1.12;
/// The same for a grid that ends in two short rows, so that its last entry has company.
const STEPPED: f64 = 0.8;
/// And for one whose last entry is alone on its row, which is the last resort.
const STRANDED: f64 = 0.55;
/// And for a row or column alone, which looks like a list and leaves much of the card bare.
const IN_ONE_LINE: f64 = 0.7;
/// How much of a grid's worth is lost with a last row that is all but empty.
const RAGGED: f64 = 0.12;
/// Among grids whose type is as large as is allowed, this is enough to prefer the roomiest.
const SPARE_ROOM: f64 = 0.01;

#[derive(Clone, Copy)]
pub struct Grid {
    pub area: Rect,
    pub columns: usize,
    pub rows: usize,
    /// The font size at which an entry fits its cell.
    pub size: f64,
}

impl Grid {
    /// `entry` is the room that one entry needs, in ems.
    pub fn new(area: Rect, columns: usize, rows: usize, entry: Size) -> Self {
        let size = (area.width() / columns as f64 / entry.width)
            .min(area.height() / rows as f64 / entry.height);
        Self {
            area,
            columns,
            rows,
            size,
        }
    }

    /// The best grid for entries that can take any of these shapes, with a number of rows that
    /// `row_step` divides. Type never passes the end of `sizes`, and no neatness is worth type
    /// under their start.
    pub fn best(
        area: Rect,
        count: usize,
        shapes: &[Size],
        row_step: usize,
        sizes: RangeInclusive<f64>,
    ) -> Self {
        let mut grids = Vec::new();
        for columns in 1..=count {
            let rows = count.div_ceil(columns).next_multiple_of(row_step);
            for &entry in shapes {
                grids.push(Self::new(area, columns, rows, entry));
            }
        }
        let (least, most) = sizes.into_inner();
        let worth = |grid: &Self| match grid.size {
            size if size < least => size - least,
            size => (size.min(most) + SPARE_ROOM * size) * grid.neatness(count),
        };
        let best = grids
            .into_iter()
            .max_by(|a, b| worth(a).total_cmp(&worth(b)));
        let mut best = best.unwrap_or(Self {
            area,
            columns: 1,
            rows: 1,
            size: 0.0,
        });
        best.size = best.size.min(most);
        best
    }

    fn neatness(&self, count: usize) -> f64 {
        let empty = self.columns * self.rows - count;
        let filling = match count % self.columns {
            _ if empty == 0 => FULL_GRID_BONUS,
            _ if self.is_stepped(count) => STEPPED,
            1 => STRANDED,
            _ => 1.0 - RAGGED * empty as f64 / self.columns as f64,
        };
        if self.columns == 1 || self.rows == 1 {
            filling * IN_ONE_LINE
        } else {
            filling
        }
    }

    /// Whether a row hands an entry down to a last one that would be alone, and still keeps two.
    fn is_stepped(&self, count: usize) -> bool {
        self.columns > 2 && count > self.columns && count % self.columns == 1
    }

    /// The column and the row of each of so many entries.
    pub fn places(&self, count: usize) -> impl Iterator<Item = (usize, usize)> {
        let is_stepped = self.is_stepped(count);
        (0..count)
            .map(move |entry| entry + usize::from(is_stepped && entry + 2 >= count))
            .map(|place| (place % self.columns, place / self.columns))
    }

    pub fn cell_size(&self) -> Size {
        Size::new(
            self.area.width() / self.columns as f64,
            self.area.height() / self.rows as f64,
        )
    }

    pub fn cells(&self) -> impl Iterator<Item = Rect> {
        (0..self.columns * self.rows)
            .map(|place| self.cell(place % self.columns, place / self.columns))
    }

    pub fn cell(&self, column: usize, row: usize) -> Rect {
        let size = self.cell_size();
        let left = self.area.x0 + column as f64 * size.width;
        let top = self.area.y0 + row as f64 * size.height;
        Rect::from_origin_size((left, top), size)
    }
}
