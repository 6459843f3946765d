//! Where the numbers stand on the base card, and which windows uncover them.
//!
//! The low bits of a number choose its column and the high bits its row. Turning a card by 180°
//! must swap its open and closed cells, so opposite lines hold complementary bits.

use std::ops::Range;

pub struct WindowGrid {
    column_bits: usize,
    row_bits: usize,
}

/// A block of open cells.
pub struct Window {
    pub columns: Range<usize>,
    pub rows: Range<usize>,
}

impl WindowGrid {
    pub fn new(cards: usize) -> Self {
        Self {
            column_bits: cards / 2,
            row_bits: cards - cards / 2,
        }
    }

    pub fn columns(&self) -> usize {
        1 << self.column_bits
    }

    pub fn rows(&self) -> usize {
        1 << self.row_bits
    }

    pub fn number_at(&self, column: usize, row: usize) -> u32 {
        let high = line_bits(row, self.row_bits);
        let low = line_bits(column, self.column_bits);
        (high << self.column_bits | low) as u32
    }

    /// The windows of the card at this index, as it lies for "yes": strips right across the grid,
    /// parted by closed strips, so the card stays in one piece.
    pub fn windows(&self, index: usize) -> Vec<Window> {
        let mut windows = Vec::new();
        if index < self.column_bits {
            for columns in open_strips(self.column_bits, index) {
                let rows = 0..self.rows();
                windows.push(Window { columns, rows });
            }
        } else {
            for rows in open_strips(self.row_bits, index - self.column_bits) {
                let columns = 0..self.columns();
                windows.push(Window { columns, rows });
            }
        }
        windows
    }
}

/// The bits that a row or column stands for.
///
/// A card's window ends wherever its bit changes from one line to the next. So the first half of
/// the lines count in a Gray code, which changes only one bit a line and keeps the windows few.
/// Each line of the second half is the complement of the one that a half turn brings it to.
fn line_bits(line: usize, bits: usize) -> usize {
    let last = (1 << bits) - 1;
    let gray = |line: usize| line ^ (line >> 1);
    if line <= last / 2 {
        gray(line)
    } else {
        last ^ gray(last - line)
    }
}

/// The runs of neighbouring lines in which this bit is set.
fn open_strips(bits: usize, bit: usize) -> Vec<Range<usize>> {
    let mut strips: Vec<Range<usize>> = Vec::new();
    for line in (0..1 << bits).filter(|&line| line_bits(line, bits) >> bit & 1 == 1) {
        match strips.last_mut() {
            Some(strip) if strip.end == line => strip.end += 1,
            _ => strips.push(line..line + 1),
        }
    }
    strips
}
