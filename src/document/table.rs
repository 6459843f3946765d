//! Rows of cells, for CSV and XLSX.

use std::collections::BTreeMap;
use std::ops::Range;

use super::lazy::Lazy;

pub struct DataTable {
    header: Vec<String>,
    kinds: Vec<CellKind>,
    rows: Lazy<Vec<String>>,
    title: Option<String>,
    /// Of a mark book.
    pub marks: Option<Box<MarkGrid>>,
}

#[derive(Clone, Copy)]
pub enum CellKind {
    /// Whole numbers, of any length.
    Number,
    /// Small numbers that may have a fraction.
    Decimal,
    /// Whatever it looks like: a row of bits, an ID, a list of one move.
    Text,
}

/// What a workbook needs to check marks as they are typed. Their total is the next column.
pub struct MarkGrid {
    pub level_column: usize,
    pub part_columns: Range<usize>,
    /// For each level, and each of those columns; `None` where its sheets have no such part.
    pub most_marks: BTreeMap<usize, Vec<Option<usize>>>,
    /// What the teacher is told who types more.
    pub refusal: String,
}

impl DataTable {
    pub fn new(
        columns: impl IntoIterator<Item = (impl Into<String>, CellKind)>,
        rows: Lazy<Vec<String>>,
        title: Option<String>,
    ) -> Self {
        let columns = columns.into_iter();
        let (header, kinds) = columns.map(|(name, kind)| (name.into(), kind)).unzip();
        Self {
            header,
            kinds,
            rows,
            title,
            marks: None,
        }
    }

    pub fn for_marks(self, grid: MarkGrid) -> Self {
        Self {
            marks: Some(Box::new(grid)),
            ..self
        }
    }

    /// The header and the rows. A title, which a table has no place for, becomes a last column
    /// that the first row fills.
    pub fn lines(&self) -> impl Iterator<Item = Vec<String>> + '_ {
        let lines = std::iter::once(self.header.clone()).chain(self.rows.entries());
        lines.enumerate().map(|(index, mut line)| {
            if let Some(title) = &self.title {
                line.push(match index {
                    0 => "title".to_owned(),
                    1 => title.clone(),
                    _ => String::new(),
                });
            }
            line
        })
    }

    pub fn kind(&self, column: usize) -> CellKind {
        self.kinds.get(column).copied().unwrap_or(CellKind::Text)
    }
}
