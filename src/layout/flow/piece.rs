//! What blocks are cut into before they are stacked on pages.

use kurbo::Vec2;

use crate::base::error::Result;
use crate::layout::directive::Directive;
use crate::layout::markdown::Block;
use crate::page::drawing::Item;
use crate::page::tag::{Role, Tag};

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
    /// On the first piece of a kept group, how many pieces that has; otherwise 0.
    pub group_length: usize,
    pub opens: Option<Subdivision>,
    pub bookmark: Option<String>,
    /// The names by which links lead here.
    pub anchors: Vec<String>,
}

/// What a heading begins.
#[derive(Clone, Copy, PartialEq)]
pub enum Subdivision {
    Section,
    Question,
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

    pub fn tag(&mut self, role: Role, goes_on: bool) {
        let items = std::mem::take(&mut self.items);
        self.items = vec![Item::tagged(Tag { role, goes_on }, items)];
    }

    /// Keeps only its height.
    pub fn hollow(&mut self) {
        self.items = Vec::new();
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
            group_length: 0,
            opens: None,
            bookmark: None,
            anchors: Vec::new(),
        }
    }

    pub fn slice(slice: Slice, space_before: f64) -> Self {
        Self::new(Body::Slice(slice), space_before)
    }

    /// From the top down: of a table, the header and then the rows.
    pub fn slices(&mut self) -> impl Iterator<Item = &mut Slice> {
        let (first, rest) = match &mut self.body {
            Body::Slice(slice) => (Some(slice), &mut [][..]),
            Body::Table(table) => (Some(&mut table.header), &mut table.rows[..]),
            Body::PageBreak => (None, &mut [][..]),
        };
        first.into_iter().chain(rest)
    }

    /// Gives up the slice at an index. A table keeps its header, to repeat it.
    pub fn take(&mut self, index: usize) -> Slice {
        match &mut self.body {
            Body::Slice(slice) => std::mem::take(slice),
            Body::Table(table) if index == 0 => table.header.clone(),
            Body::Table(table) => std::mem::take(&mut table.rows[index - 1]),
            Body::PageBreak => Slice::default(),
        }
    }

    pub fn indent(&mut self, by: f64) {
        self.slices().for_each(|slice| slice.indent(by));
    }
}

/// Makes all of the pieces one element.
pub fn tag_as_one(pieces: &mut [Piece], role: Role) {
    for (index, slice) in pieces.iter_mut().flat_map(Piece::slices).enumerate() {
        slice.tag(role.clone(), index > 0);
    }
}

/// What the pieces begin, once they are drawn as one slice.
pub fn opened_by(pieces: &[Piece]) -> Option<Subdivision> {
    pieces.iter().rev().find_map(|piece| piece.opens)
}

/// The pieces of all blocks, with those of each kept group bound together. `pieces_of` gives those
/// of the block at an index.
pub fn of_blocks(
    blocks: &[Block],
    mut pieces_of: impl FnMut(usize) -> Result<Vec<Piece>>,
) -> Result<Vec<Piece>> {
    let mut pieces = Vec::new();
    let mut open_groups = Vec::new();
    let mut anchors = Vec::new();
    for (index, block) in blocks.iter().enumerate() {
        let mut own = pieces_of(index)?;
        if let Some(first) = own.first_mut() {
            first.anchors.append(&mut anchors);
        }
        pieces.append(&mut own);
        match block {
            Block::Anchor(name) => anchors.push(name.clone()),
            Block::Directive(Directive::Keep) => open_groups.push(pieces.len()),
            Block::Directive(Directive::End) => {
                if let Some(first) = open_groups.pop() {
                    keep_together(&mut pieces[first..]);
                }
            }
            _ => {}
        }
    }
    Ok(pieces)
}

fn keep_together(pieces: &mut [Piece]) {
    let count = pieces.len();
    for (index, piece) in pieces.iter_mut().enumerate() {
        piece.keep_with_next |= index + 1 < count;
        piece.unbreakable = true;
        if index == 0 {
            piece.group_length = count;
        }
    }
}
