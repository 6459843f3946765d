//! What blocks are cut into before they are stacked on pages.

use kurbo::Vec2;

use crate::page::drawing::Item;

/// A strip of the page that is never cut, drawn from its own top left corner.
#[derive(Clone, Default)]
pub struct Slice {
    pub height: f64,
    pub items: Vec<Item>,
}

/// A slice, a table or a page break, with the rules for where a page may end around it.
pub struct Piece {
    pub body: Body,
    /// Dropped at the top of a page.
    pub space_before: f64,
    pub keep_with_next: bool,
    /// Set on a table inside a kept group.
    pub unbreakable: bool,
    pub bookmark: Option<String>,
}

pub enum Body {
    Slice(Slice),
    Table(SlicedTable),
    PageBreak,
}

/// Rows under a header that repeats, in stacks that stand `pitch` apart.
pub struct SlicedTable {
    pub header: Slice,
    pub rows: Vec<Slice>,
    pub stacks: usize,
    pub pitch: f64,
}

impl Slice {
    pub fn draw_at(self, corner: Vec2, items: &mut Vec<Item>) {
        items.extend(self.items.into_iter().map(|item| item.shifted(corner)));
    }

    fn indent(&mut self, by: f64) {
        let items = std::mem::take(&mut self.items).into_iter();
        self.items = items.map(|item| item.shifted(Vec2::new(by, 0.0))).collect();
    }
}

impl Piece {
    pub fn new(body: Body, space_before: f64) -> Self {
        Self {
            body,
            space_before,
            keep_with_next: false,
            unbreakable: false,
            bookmark: None,
        }
    }

    pub fn slice(slice: Slice, space_before: f64) -> Self {
        Self::new(Body::Slice(slice), space_before)
    }

    pub fn top_slice(&mut self) -> Option<&mut Slice> {
        match &mut self.body {
            Body::Slice(slice) => Some(slice),
            Body::Table(table) => Some(&mut table.header),
            Body::PageBreak => None,
        }
    }

    pub fn indent(&mut self, by: f64) {
        match &mut self.body {
            Body::Slice(slice) => slice.indent(by),
            Body::Table(table) => {
                table.header.indent(by);
                for row in &mut table.rows {
                    row.indent(by);
                }
            }
            Body::PageBreak => {}
        }
    }
}

pub fn keep_together(pieces: &mut [Piece]) {
    let count = pieces.len();
    for (index, piece) in pieces.iter_mut().enumerate() {
        piece.keep_with_next |= index + 1 < count;
        piece.unbreakable = true;
    }
}
