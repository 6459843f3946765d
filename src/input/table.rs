//! Any list, text or workbook, as rows of cells under an optional header.

use std::path::Path;

use super::headings::Heading;
use super::{delimited, text, workbook};
use crate::base::diagnostic::{Diagnostic, Severity};
use crate::base::error::Result;
use crate::base::report::{Report, Reported};
use crate::base::wording::{excerpt, listed};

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

pub struct List {
    pub header: Option<Record>,
    pub rows: Vec<Record>,
}

/// How sure it is that a cell is a heading. A doubtful one, such as "Child", may be a name too.
#[derive(Clone, Copy)]
pub enum Evidence {
    None,
    /// A heading such as "Level", which only counts beside another column.
    Beside,
    Doubtful,
    Sure,
}

/// The score of a header that needs no other sign.
const SURE: usize = 2;

/// How to tell the header from the rows.
pub struct HeaderRule<'a> {
    pub evidence: &'a dyn Fn(&str) -> Evidence,
    /// In a list of words, "first" is a word, and so is "name" unless it leads the list.
    pub lists_words: bool,
}

impl HeaderRule<'_> {
    fn score(&self, record: &Record) -> usize {
        let weight = |cell: &String| match (self.evidence)(cell) {
            Evidence::None => 0,
            Evidence::Beside => usize::from(record.filled() > 1),
            Evidence::Doubtful => 1,
            Evidence::Sure => SURE,
        };
        record.cells.iter().map(weight).sum()
    }

    /// The index of the row that looks most like a header, after how much it does.
    pub fn find(&self, records: &[Record]) -> Option<((usize, usize), usize)> {
        let scored =
            records
                .iter()
                .enumerate()
                .take(HEADER_SEARCH)
                .filter_map(|(index, record)| {
                    let (score, filled) = (self.score(record), record.filled());
                    let leads = index == 0 || record.line > records[index - 1].line + 1;
                    let is_header = match score {
                        0 => false,
                        _ if self.lists_words && filled == 1 => score >= SURE && leads,
                        SURE.. => true,
                        _ => {
                            (leads && index <= 1)
                                || records[..index].iter().all(|title| title.filled() < filled)
                        }
                    };
                    is_header.then_some(((score, filled), index))
                });
        scored.rev().max_by_key(|(score, _)| *score)
    }
}

impl List {
    pub fn read(bytes: &[u8], path: &Path, rule: &HeaderRule) -> Result<Reported<Self>> {
        let mut report = Report::default();
        let mut rows = if workbook::is_workbook(bytes) {
            report.keep(workbook::read(bytes, path, rule).map_err(|error| error.in_file(path))?)
        } else {
            let text = report.keep(text::decode(bytes, path)?);
            report.keep(delimited::read(&text, path, rule)?)
        };
        let Some((_, index)) = rule.find(&rows) else {
            return Ok(report.with(Self { header: None, rows }));
        };
        for title in &rows[..index] {
            // Apart from one lone title, a row as wide as the header may be somebody's.
            let may_be_a_row =
                title.filled() == rows[index].filled() && (index > 1 || title.filled() > 1);
            let severity = if may_be_a_row {
                Severity::Warning
            } else {
                Severity::Note
            };
            let message = format!(
                "{}, line {} stands above the header and was passed over: {}",
                path.display(),
                title.line,
                title.quoted()
            );
            report.push(Diagnostic::new(severity, message).at_line(path, title.line));
        }
        let has_digits =
            |row: &Record| row.cells.iter().any(|cell| cell.contains(char::is_numeric));
        if rule.score(&rows[index]) < SURE
            && rows[index].filled() > 1
            && !rows.iter().any(has_digits)
        {
            let (line, text) = (rows[index].line, rows[index].quoted());
            let message = format!(
                "{}, line {line} was taken for the header, though it could be a name: {text}",
                path.display()
            );
            report.push(Diagnostic::warning(message).at_line(path, line));
        }
        let header = rows.drain(..=index).next_back();
        // Lists that were pasted together repeat their header.
        rows.retain(|row| {
            header
                .as_ref()
                .is_none_or(|header| header.cells != row.cells)
        });
        Ok(report.with(Self { header, rows }))
    }

    /// For the message that says what was read.
    pub fn header_note(&self) -> String {
        self.header
            .as_ref()
            .map(|header| format!(", under the header {}", header.quoted()))
            .unwrap_or_default()
    }

    pub fn columns_headed(&self, heading: Heading) -> Vec<usize> {
        let cells = self
            .header
            .iter()
            .flat_map(|header| header.cells.iter().enumerate());
        cells
            .filter(|(_, cell)| Heading::of(cell) == Some(heading))
            .map(|(column, _)| column)
            .collect()
    }

    pub fn filled_columns(&self) -> Vec<usize> {
        let filled = self
            .rows
            .iter()
            .flat_map(|row| (0..row.cells.len()).filter(|&column| !row.cell(column).is_empty()));
        filled
            .collect::<std::collections::BTreeSet<_>>()
            .into_iter()
            .collect()
    }
}
