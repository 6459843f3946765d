//! One row of a list, with the line of the file that it starts on.

use crate::base::error::{Error, Result};
use crate::base::wording::{excerpt, listed};

#[derive(Clone)]
pub struct Record {
    pub line: usize,
    pub cells: Vec<String>,
    /// A workbook's row that is hidden or filtered out.
    pub is_hidden: bool,
    /// Cells that hold their plain value, because the workbook's format for them cannot be shown.
    pub unshown: Vec<UnshownCell>,
    /// The columns whose cells are merged with those of a row above, and repeat them.
    pub merged_from_above: Vec<usize>,
    /// Of a workbook's row, each cell's number before it was rounded to be shown.
    pub numbers: Vec<Option<f64>>,
}

#[derive(Clone)]
pub struct UnshownCell {
    pub column: usize,
    /// Names the cell and its format.
    pub why: String,
}

impl Record {
    pub fn new(line: usize, cells: Vec<String>) -> Self {
        Self {
            line,
            cells,
            is_hidden: false,
            unshown: Vec::new(),
            merged_from_above: Vec::new(),
            numbers: Vec::new(),
        }
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn number(&self, column: usize) -> Option<f64> {
        self.numbers.get(column).copied().flatten()
    }

    /// As a spreadsheet program calls it, such as `B7`.
    pub fn cell_name(&self, column: usize) -> String {
        format!("{}{}", column_letters(column), self.line)
    }

    /// The cells that are filled, with commas between them.
    pub fn text(&self) -> String {
        listed(self.cells.iter().filter(|cell| !cell.is_empty()))
    }

    pub fn quoted(&self) -> String {
        format!("\"{}\"", excerpt(&self.text()))
    }

    /// Fails if one of these cells would not be printed as its workbook shows it.
    pub fn check_shown(&self, columns: &[usize]) -> Result<()> {
        match self
            .unshown
            .iter()
            .find(|cell| columns.contains(&cell.column))
        {
            Some(cell) => Err(Error::input(cell.why.clone())
                .with_hint("type that cell as text, or save the sheet as CSV")),
            None => Ok(()),
        }
    }

    pub fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }
}

/// `A` for column 0, and `AA` after `Z`.
fn column_letters(column: usize) -> String {
    let mut letters = (column / 26)
        .checked_sub(1)
        .map_or_else(String::new, column_letters);
    letters.push(char::from(b'A' + (column % 26) as u8));
    letters
}
