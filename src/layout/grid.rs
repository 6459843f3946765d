//! The even grid that shows a card's entries as large as its room allows.

use kurbo::{Rect, Size};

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

    /// The best grid for entries that can take any of these shapes, with a number of rows that `row_step` divides.
    pub fn best(area: Rect, count: usize, shapes: &[Size], row_step: usize) -> Self {
        let grids = (1..=count).flat_map(|columns| {
            let rows = count.div_ceil(columns).next_multiple_of(row_step);
            shapes
                .iter()
                .map(move |&entry| Self::new(area, columns, rows, entry))
        });
        // A full rectangle is worth slightly smaller type.
        let worth = |grid: &Self| {
            grid.size
                * if grid.columns * grid.rows == count {
                    1.12
                } else {
                    1.0
                }
        };
        grids
            .max_by(|a, b| worth(a).total_cmp(&worth(b)))
            .unwrap_or(Self {
                area,
                columns: 1,
                rows: 1,
                size: 0.0,
            })
    }

    pub fn cell_size(&self) -> Size {
        Size::new(
            self.area.width() / self.columns as f64,
            self.area.height() / self.rows as f64,
        )
    }

    pub fn cell(&self, column: usize, row: usize) -> Rect {
        let size = self.cell_size();
        Rect::from_origin_size(
            (
                self.area.x0 + column as f64 * size.width,
                self.area.y0 + row as f64 * size.height,
            ),
            size,
        )
    }
}
