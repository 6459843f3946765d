//! Stacking slices onto pages.

use std::collections::VecDeque;

use kurbo::Vec2;

use super::piece::{Body, Piece, Slice, SlicedTable};
use crate::page::drawing::Item;

/// Rounding must not push the last line of a full page onto the next.
const SLACK: f64 = 0.01;
/// A table does not start at the foot of a page with fewer rows than this.
const FIRST_ROWS: usize = 3;

/// The contents of one page's text area.
#[derive(Default)]
pub struct TextArea {
    pub items: Vec<Item>,
    pub bookmarks: Vec<String>,
    /// The height that is filled.
    used: f64,
}

struct Stacker {
    height: f64,
    full: Vec<TextArea>,
    open: TextArea,
}

pub(super) fn stack(pieces: Vec<Piece>, height: f64) -> Vec<TextArea> {
    let mut stacker = Stacker {
        height,
        full: Vec::new(),
        open: TextArea::default(),
    };
    let mut pieces = VecDeque::from(pieces);
    while !pieces.is_empty() {
        // Pieces that keep with the next form a chain, which starts a new page if it does not fit
        // on this one. A chain that is longer than any page is broken where it must be.
        let chain_end = pieces
            .iter()
            .position(|piece| !piece.keep_with_next || piece.can_break())
            .unwrap_or(pieces.len() - 1);
        let chain: Vec<Piece> = pieces.drain(..=chain_end).collect();
        let needed: f64 = chain
            .iter()
            .map(|piece| piece.space_before + piece.least_height())
            .sum();
        if !stacker.has_room(needed) {
            stacker.turn_page();
        }
        for piece in chain {
            stacker.place(piece);
        }
    }
    if stacker.open.used > 0.0 || stacker.full.is_empty() {
        stacker.full.push(stacker.open);
    }
    stacker.full
}

/// All pieces as one slice of any height.
pub(super) fn as_one(mut pieces: Vec<Piece>) -> Slice {
    pieces.retain(|piece| !matches!(piece.body, Body::PageBreak));
    let sheet = stack(pieces, f64::INFINITY).pop().unwrap_or_default();
    Slice {
        height: sheet.used,
        items: sheet.items,
    }
}

impl Piece {
    fn can_break(&self) -> bool {
        matches!(self.body, Body::Table(_)) && !self.unbreakable
    }

    /// The room that the piece needs on the page where it starts.
    fn least_height(&self) -> f64 {
        match &self.body {
            Body::Slice(slice) => slice.height,
            Body::Table(table) => {
                let count = if self.unbreakable {
                    table.rows.len().div_ceil(table.stacks)
                } else {
                    FIRST_ROWS
                };
                let rows = table.rows.iter().take(count);
                table.header.height + rows.map(|row| row.height).sum::<f64>()
            }
            Body::PageBreak => 0.0,
        }
    }
}

impl Stacker {
    fn has_room(&self, height: f64) -> bool {
        self.open.used + height <= self.height + SLACK
    }

    fn turn_page(&mut self) {
        if self.open.used > 0.0 {
            self.full.push(std::mem::take(&mut self.open));
        }
    }

    fn place(&mut self, piece: Piece) {
        if !self.has_room(piece.space_before + piece.least_height()) {
            self.turn_page();
        }
        if self.open.used > 0.0 {
            self.open.used += piece.space_before;
        }
        self.open.bookmarks.extend(piece.bookmark);
        match piece.body {
            Body::Slice(slice) => self.draw(slice, 0.0),
            Body::Table(table) => self.place_table(table),
            Body::PageBreak => self.turn_page(),
        }
    }

    fn draw(&mut self, slice: Slice, left: f64) {
        let top = self.open.used;
        self.open.used += slice.height;
        slice.draw_at(Vec2::new(left, top), &mut self.open.items);
    }

    fn place_table(&mut self, table: SlicedTable) {
        let mut rows = VecDeque::from(table.rows);
        loop {
            let top = self.open.used;
            let mut bottom = top;
            // The rows on the last page are shared evenly among its stacks.
            let even_share = rows.len().div_ceil(table.stacks);
            for stack in 0..table.stacks {
                if stack > 0 && rows.is_empty() {
                    break;
                }
                let left = stack as f64 * table.pitch;
                self.open.used = top;
                self.draw(table.header.clone(), left);
                for count in 0..even_share {
                    // A first row is taken even if it overflows, or the table would never end.
                    let fits = |row: &mut Slice| count == 0 || self.has_room(row.height);
                    let Some(row) = rows.pop_front_if(fits) else {
                        break;
                    };
                    self.draw(row, left);
                }
                bottom = bottom.max(self.open.used);
            }
            self.open.used = bottom;
            if rows.is_empty() {
                return;
            }
            self.turn_page();
        }
    }
}
