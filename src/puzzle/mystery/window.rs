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
        (line_bits(row, self.row_bits) << self.column_bits | line_bits(column, self.column_bits))
            as u32
    }

    /// The windows of the card at this index, as it lies for "yes": strips right across the grid,
    /// parted by closed strips, so the card stays in one piece.
    pub fn windows(&self, index: usize) -> Vec<Window> {
        if index < self.column_bits {
            let strips = open_strips(self.column_bits, index).into_iter();
            strips
                .map(|columns| Window {
                    columns,
                    rows: 0..self.rows(),
                })
                .collect()
        } else {
            let strips = open_strips(self.row_bits, index - self.column_bits).into_iter();
            strips
                .map(|rows| Window {
                    columns: 0..self.columns(),
                    rows,
                })
                .collect()
        }
    }
}

/// A Gray code in the first half changes one bit a line, which keeps the windows few.
fn line_bits(line: usize, bits: usize) -> usize {
    let last = (1 << bits) - 1;
    let gray = |line: usize| line ^ line >> 1;
    if line <= last / 2 {
        gray(line)
    } else {
        last ^ gray(last - line)
    }
}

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
