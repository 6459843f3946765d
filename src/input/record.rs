//! One row of a list, with the line of the file that it starts on.

use crate::base::wording::{excerpt, listed};

#[derive(Clone)]
pub struct Record {
    pub line: usize,
    pub cells: Vec<String>,
    /// A workbook's row that is hidden or filtered out.
    pub is_hidden: bool,
    /// Cells that hold their plain value, because the workbook's format for them cannot be shown.
    pub unshown: Vec<UnshownCell>,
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
        }
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn quoted(&self) -> String {
        format!(
            "\"{}\"",
            excerpt(&listed(self.cells.iter().filter(|cell| !cell.is_empty())))
        )
    }

    pub fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }
}
