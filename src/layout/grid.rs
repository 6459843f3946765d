//! The even grid that shows a card's entries as large as its room allows.

use kurbo::{Rect, Size};

/// A grid without empty cells is worth slightly smaller type: it is judged as if its type were
/// this many times as large.
const FULL_GRID_BONUS: f64 = 1.12;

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
    /// `row_step` divides.
    pub fn best(area: Rect, count: usize, shapes: &[Size], row_step: usize) -> Self {
        let mut grids = Vec::new();
        for columns in 1..=count {
            let rows = count.div_ceil(columns).next_multiple_of(row_step);
            for &entry in shapes {
                grids.push(Self::new(area, columns, rows, entry));
            }
        }
        let best = grids
            .into_iter()
            .max_by(|a, b| a.worth(count).total_cmp(&b.worth(count)));
        best.unwrap_or(Self {
            area,
            columns: 1,
            rows: 1,
            size: 0.0,
        })
    }

    fn worth(&self, count: usize) -> f64 {
        if self.columns * self.rows == count {
            self.size * FULL_GRID_BONUS
        } else {
            self.size
        }
    }

    pub fn cell_size(&self) -> Size {
        Size::new(
            self.area.width() / self.columns as f64,
            self.area.height() / self.rows as f64,
        )
    }

    pub fn cell(&self, column: usize, row: usize) -> Rect {
        let size = self.cell_size();
        let left = self.area.x0 + column as f64 * size.width;
        let top = self.area.y0 + row as f64 * size.height;
        Rect::from_origin_size((left, top), size)
    }
}
