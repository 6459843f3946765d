//! One large drawing over several pages, to be trimmed and glued together.

use kurbo::{Insets, Rect, Size, Vec2};

use crate::base::length::MM;

/// Around each piece. The foot has room for a line that says where the piece belongs.
const MARGINS: Insets = Insets::new(10.0 * MM, 10.0 * MM, 10.0 * MM, 16.0 * MM);
/// Each piece repeats this much of the ones to its left and above it, which are glued under it.
const OVERLAP: f64 = 6.0 * MM;

#[derive(Clone, Copy)]
pub struct Tiling {
    paper: Size,
    pub columns: usize,
    pub rows: usize,
}

impl Tiling {
    /// The fewest pages that hold a drawing of this size. `None` if the paper has no room at all.
    pub fn holding(size: Size, paper: Size) -> Option<Self> {
        let one = Self {
            paper,
            columns: 1,
            rows: 1,
        };
        let step = one.step();
        let count = |length: f64, step: f64| ((length - OVERLAP) / step).ceil().max(1.0) as usize;
        (step.x > 0.0 && step.y > 0.0).then(|| Self {
            columns: count(size.width, step.x),
            rows: count(size.height, step.y),
            ..one
        })
    }

    pub fn pages(self) -> usize {
        self.columns.saturating_mul(self.rows)
    }

    /// Where a piece stands on its page.
    pub fn window(self) -> Rect {
        self.paper.to_rect() - MARGINS
    }

    fn step(self) -> Vec2 {
        self.window().size().to_vec2() - Vec2::new(OVERLAP, OVERLAP)
    }

    /// Of all the pieces, once they are joined.
    pub fn size(self) -> Size {
        let step = self.step();
        Size::new(
            self.columns as f64 * step.x + OVERLAP,
            self.rows as f64 * step.y + OVERLAP,
        )
    }

    /// What takes the drawing to its place on the page of a row and a column, counted from 0.
    pub fn shift(self, row: usize, column: usize) -> Vec2 {
        let step = self.step();
        self.window().origin().to_vec2() - Vec2::new(column as f64 * step.x, row as f64 * step.y)
    }
}
