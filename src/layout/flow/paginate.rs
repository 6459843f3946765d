//! Stacking slices onto pages.

use kurbo::Vec2;

use super::piece::{Body, Piece, Slice, SlicedTable};
use crate::base::error::Result;
use crate::page::drawing::Item;
use crate::page::tag::Role;

/// Rounding must not push the last line of a full page onto the next.
const SLACK: f64 = 0.01;
/// A table does not start at the foot of a page with fewer rows than this.
const FIRST_ROWS: usize = 3;

/// The contents of one page's text area.
pub struct TextArea {
    pub items: Vec<Item>,
    pub bookmarks: Vec<String>,
    pub anchors: Vec<String>,
}

/// Where the slices of one text area go. It is worked out from their heights alone.
#[derive(Default)]
pub struct AreaPlan {
    placements: Vec<Placement>,
    bookmarks: Vec<String>,
    anchors: Vec<String>,
    /// The height that is filled.
    pub used: f64,
}

pub struct Placement {
    pub piece: usize,
    /// Which of the piece's slices, where a table's header is the first.
    pub slice: usize,
    /// A header that has been placed before.
    is_repeat: bool,
    corner: Vec2,
}

struct Stacker {
    obeys_breaks: bool,
    height: f64,
    full: Vec<AreaPlan>,
    open: AreaPlan,
}

/// There is always at least one area.
pub fn stack(pieces: &[Piece], height: f64) -> Vec<AreaPlan> {
    stack_with_break(pieces, height, None)
}

/// A chain that begins with the piece at `page_start` goes to a new page, even if it need not.
pub fn stack_with_break(pieces: &[Piece], height: f64, page_start: Option<usize>) -> Vec<AreaPlan> {
    stack_on(Stacker::new(height, true), pieces, page_start)
}

/// Passes over the page breaks among them.
pub fn stack_unbroken(pieces: &[Piece], height: f64) -> Vec<AreaPlan> {
    stack_on(Stacker::new(height, false), pieces, None)
}

fn stack_on(mut stacker: Stacker, pieces: &[Piece], page_start: Option<usize>) -> Vec<AreaPlan> {
    let height = stacker.height;
    let mut index = 0;
    while index < pieces.len() {
        let rest = &pieces[index..];
        let chain = &rest[..chain_length(rest, height)];
        if page_start == Some(index) || !stacker.has_room(room_for(chain)) {
            stacker.turn_page();
        }
        for piece in chain {
            stacker.place(index, piece);
            index += 1;
        }
    }
    if stacker.open.used > 0.0 || stacker.full.is_empty() {
        stacker.full.push(stacker.open);
    }
    stacker.full
}

/// Pieces that keep with the next form a chain, which starts a new page if it does not fit on this
/// one. A chain that is longer than any page is broken where it must be, but before a kept group
/// rather than inside it.
fn chain_length(pieces: &[Piece], height: f64) -> usize {
    let fits = |needed: f64| needed <= height + SLACK;
    let mut above = 0.0;
    for (index, piece) in pieces.iter().enumerate() {
        if index > 0 {
            let group = room_for(pieces[index..].iter().take(piece.group_length));
            if piece.group_length > 0 && fits(group - piece.space_before) && !fits(above + group) {
                return index;
            }
            above += piece.space_before;
        }
        above += piece.least_height();
        if !piece.holds_next() {
            return index + 1;
        }
    }
    pieces.len()
}

/// With the space before the first.
fn room_for<'a>(pieces: impl IntoIterator<Item = &'a Piece>) -> f64 {
    let room = |piece: &Piece| piece.space_before + piece.least_height();
    pieces.into_iter().map(room).sum()
}

/// All pieces as one slice of any height.
pub fn as_one(mut pieces: Vec<Piece>) -> Result<Slice> {
    pieces.retain(|piece| !matches!(piece.body, Body::PageBreak));
    let plan = stack(&pieces, f64::INFINITY).pop().unwrap_or_default();
    let area = plan.draw(|place| Ok(pieces[place.piece].take(place.slice)))?;
    Ok(Slice {
        height: plan.used,
        items: area.items,
    })
}

impl AreaPlan {
    /// The index of each slice's piece.
    pub fn pieces(&self) -> impl Iterator<Item = usize> {
        self.placements.iter().map(|place| place.piece)
    }

    /// For a plan of pieces that do not begin with the first of all.
    pub fn renumber_from(&mut self, first: usize) {
        (self.placements.iter_mut()).for_each(|place| place.piece += first);
    }

    /// Adds a space above each piece that `is_spaced`, except at the top.
    pub fn spread(&mut self, space: f64, is_spaced: impl Fn(usize) -> bool) {
        let mut added = 0.0;
        for place in self.placements.iter_mut().skip(1) {
            if place.slice == 0 && !place.is_repeat && is_spaced(place.piece) {
                added += space;
            }
            place.corner.y += added;
        }
        self.used += added;
    }

    pub fn draw(&self, mut slice_at: impl FnMut(&Placement) -> Result<Slice>) -> Result<TextArea> {
        let mut items = Vec::new();
        for place in &self.placements {
            let mut slice = slice_at(place)?;
            if place.is_repeat {
                slice.tag(Role::Ornament, false);
            }
            slice.draw_at(place.corner, &mut items);
        }
        Ok(TextArea {
            items,
            bookmarks: self.bookmarks.clone(),
            anchors: self.anchors.clone(),
        })
    }
}

impl Piece {
    /// Whether the next piece is in its chain. A table that may break ends one.
    pub fn holds_next(&self) -> bool {
        let can_break = matches!(self.body, Body::Table(_)) && !self.unbreakable;
        self.keep_with_next && !can_break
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
    fn new(height: f64, obeys_breaks: bool) -> Self {
        Self {
            obeys_breaks,
            height,
            full: Vec::new(),
            open: AreaPlan::default(),
        }
    }

    fn has_room(&self, height: f64) -> bool {
        self.open.used + height <= self.height + SLACK
    }

    fn turn_page(&mut self) {
        if self.open.used > 0.0 {
            self.full.push(std::mem::take(&mut self.open));
        }
    }

    fn place(&mut self, index: usize, piece: &Piece) {
        if !self.obeys_breaks && matches!(piece.body, Body::PageBreak) {
            return;
        }
        if !self.has_room(piece.space_before + piece.least_height()) {
            self.turn_page();
        }
        if self.open.used > 0.0 {
            self.open.used += piece.space_before;
        }
        self.open.bookmarks.extend(piece.bookmark.clone());
        self.open.anchors.extend(piece.anchors.clone());
        match &piece.body {
            Body::Slice(slice) => self.put(Placement::first_of(index), slice),
            Body::Table(table) => self.place_table(index, table),
            Body::PageBreak => self.turn_page(),
        }
    }

    /// Puts it under what is there.
    fn put(&mut self, mut place: Placement, slice: &Slice) {
        place.corner.y = self.open.used;
        self.open.used += slice.height;
        self.open.placements.push(place);
    }

    fn place_table(&mut self, index: usize, table: &SlicedTable) {
        let mut placed = 0;
        loop {
            let top = self.open.used;
            let mut bottom = top;
            // The rows on the last page are shared evenly among its stacks.
            let even_share = (table.rows.len() - placed).div_ceil(table.stacks);
            for stack in 0..table.stacks {
                if stack > 0 && placed == table.rows.len() {
                    break;
                }
                let place = |slice, is_repeat| Placement {
                    piece: index,
                    slice,
                    is_repeat,
                    corner: Vec2::new(stack as f64 * table.pitch, 0.0),
                };
                self.open.used = top;
                self.put(place(0, placed > 0), &table.header);
                for (count, row) in table.rows[placed..].iter().take(even_share).enumerate() {
                    // A first row is taken even if it overflows, or the table would never end.
                    if count > 0 && !self.has_room(row.height) {
                        break;
                    }
                    placed += 1;
                    self.put(place(placed, false), row);
                }
                bottom = bottom.max(self.open.used);
            }
            self.open.used = bottom;
            if placed == table.rows.len() {
                return;
            }
            self.turn_page();
        }
    }
}

impl Placement {
    fn first_of(piece: usize) -> Self {
        Self {
            piece,
            slice: 0,
            is_repeat: false,
            corner: Vec2::ZERO,
        }
    }
}
