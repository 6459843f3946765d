//! Any list, text or workbook, as rows of cells under an optional header.

use std::collections::BTreeSet;
use std::path::Path;

use super::header::{HeaderMatch, HeaderRule};
use super::headings::Heading;
use super::record::Record;
use super::{delimited, text, workbook};
use crate::base::diagnostic::{Diagnostic, Severity};
use crate::base::error::Result;
use crate::base::report::{Report, Reported};

pub struct List {
    pub header: Option<Record>,
    pub rows: Vec<Record>,
}

impl List {
    pub fn read(bytes: &[u8], path: &Path, rule: &HeaderRule) -> Result<Reported<Self>> {
        let mut report = Report::default();
        let sheets = workbook::sheets(bytes).map_err(|error| error.in_file(path))?;
        let mut rows = if let Some(mut sheets) = sheets {
            sheets.retain(|sheet| !sheet.records.is_empty());
            let chosen = sheets
                .iter()
                .position(|sheet| rule.find(&sheet.records).is_some())
                .unwrap_or(0);
            if sheets.len() > 1 {
                let message = format!(
                    "{} has {} sheets; only \"{}\" was read",
                    path.display(),
                    sheets.len(),
                    sheets[chosen].name
                );
                report.push(Diagnostic::warning(message).in_file(path));
            }
            sheets
                .into_iter()
                .nth(chosen)
                .map(|sheet| sheet.records)
                .unwrap_or_default()
        } else {
            let text = report.keep(text::decode(bytes, path)?);
            report.keep(delimited::read(&text, path, rule)?)
        };
        let Some(HeaderMatch { index, .. }) = rule.find(&rows) else {
            return Ok(report.with(Self { header: None, rows }));
        };
        for title in &rows[..index] {
            report.push(passed_over(title, &rows[index], index, path));
        }
        let has_digits =
            |row: &Record| row.cells.iter().any(|cell| cell.contains(char::is_numeric));
        if !rule.is_sure(&rows[index]) && rows[index].filled() > 1 && !rows.iter().any(has_digits) {
            let (line, text) = (rows[index].line, rows[index].quoted());
            let message = format!(
                "{}, line {line} was taken for the header, though it could be a name: {text}",
                path.display()
            );
            report.push(Diagnostic::warning(message).at_line(path, line));
        }
        let header = rows.drain(..=index).next_back();
        // Lists that were pasted together repeat their header.
        if let Some(header) = &header {
            rows.retain(|row| row.cells != header.cells);
        }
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
        let mut filled = BTreeSet::new();
        for row in &self.rows {
            filled.extend((0..row.cells.len()).filter(|&column| !row.cell(column).is_empty()));
        }
        filled.into_iter().collect()
    }
}

/// Tells of one of the `titles` rows that stand above the header.
fn passed_over(title: &Record, header: &Record, titles: usize, path: &Path) -> Diagnostic {
    // Apart from one lone title, a row as wide as the header may be somebody's.
    let may_be_a_row = title.filled() == header.filled() && (titles > 1 || title.filled() > 1);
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
    Diagnostic::new(severity, message).at_line(path, title.line)
}
