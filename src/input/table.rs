//! Any list, text or workbook, as rows of cells under an optional header.

use std::path::Path;

use super::headings::Heading;
use super::{delimited, text, workbook};
use crate::error::{Result, counted};
use crate::output::Output;

/// Titles and notes may take up this many rows above the header.
pub const HEADER_SEARCH: usize = 12;

pub struct Record {
    pub line: usize,
    pub cells: Vec<String>,
}

impl Record {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }
}

pub struct Table {
    pub header: Option<Record>,
    pub rows: Vec<Record>,
}

/// How to tell the header from the rows.
pub struct HeaderRule<'a> {
    pub is_heading: &'a dyn Fn(&str) -> bool,
    /// In a list of words, "name" or "picture" further down is a word and not a header.
    pub lone_heading_must_lead: bool,
}

impl HeaderRule<'_> {
    /// The index of the row that looks most like a header, after how much it does.
    pub fn find(&self, records: &[Record]) -> Option<((usize, usize), usize)> {
        let leads = |index: usize| index == 0 || records[index].line > records[index - 1].line + 1;
        let rows = records.iter().enumerate().take(HEADER_SEARCH);
        let rows = rows.filter(|&(index, record)| !self.lone_heading_must_lead || record.filled() > 1 || leads(index));
        let scores = rows.map(|(index, record)| {
            ((record.cells.iter().filter(|cell| (self.is_heading)(cell)).count(), record.filled()), index)
        });
        scores.filter(|((headings, _), _)| *headings > 0).rev().max_by_key(|(score, _)| *score)
    }
}

impl Table {
    pub fn read(bytes: &[u8], path: &Path, rule: &HeaderRule, report: &mut Output) -> Result<Self> {
        let mut rows = if workbook::is_workbook(bytes) {
            workbook::read(bytes, path, rule, report).map_err(|error| error.in_file(path))?
        } else {
            delimited::read(&text::decode(bytes, path, report)?, path, rule)?
        };
        let Some((_, index)) = rule.find(&rows) else { return Ok(Self { header: None, rows }) };
        if index > 0 {
            report.notes.push(format!(
                "{}: passed over {} above the header in line {}",
                path.display(),
                counted(index, "row"),
                rows[index].line
            ));
        }
        let header = rows.drain(..=index).next_back();
        // Lists that were pasted together repeat their header.
        rows.retain(|row| header.as_ref().is_none_or(|header| header.cells != row.cells));
        Ok(Self { header, rows })
    }

    pub fn columns_headed(&self, heading: Heading) -> Vec<usize> {
        let cells = self.header.iter().flat_map(|header| header.cells.iter().enumerate());
        cells.filter(|(_, cell)| Heading::of(cell) == Some(heading)).map(|(column, _)| column).collect()
    }

    pub fn filled_columns(&self) -> Vec<usize> {
        let filled =
            self.rows.iter().flat_map(|row| (0..row.cells.len()).filter(|&column| !row.cell(column).is_empty()));
        filled.collect::<std::collections::BTreeSet<_>>().into_iter().collect()
    }
}
