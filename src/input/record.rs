//! One row of a list, with the line of the file that it starts on.

use crate::base::wording::{excerpt, listed};

pub struct Record {
    pub line: usize,
    pub cells: Vec<String>,
}

impl Record {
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
