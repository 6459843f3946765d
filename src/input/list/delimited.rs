//! Plain lists, and CSV or TSV with any usual separator.

use std::path::Path;

use super::header::{HEADER_SEARCH, HeaderRule};
use super::record::Record;
use crate::base::diagnostic::Diagnostic;
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::report::{Report, Reported};
use crate::input::text::tidy;

const SEPARATORS: [u8; 4] = *b"\t;|,";
/// Splits nothing, so that each line is one cell.
const NO_SEPARATOR: u8 = 0;

pub fn read(text: &str, path: &Path, rule: &HeaderRule) -> Result<Reported<Vec<Record>>> {
    let (text, separator) = match declared_separator(text) {
        Some(declared) => declared,
        None => (text, separator(text, path, rule)),
    };
    if separator == NO_SEPARATOR {
        let lines = (1..)
            .zip(text.lines())
            .map(|(line, text)| Record::new(line, vec![lone_cell(text)]));
        return within_limit(lines.filter(has_content), path).map(Reported::plain);
    }
    let records = within_limit(split(text, separator), path)?;
    if let Some(last) = records.last()
        && has_open_quote(text, last)
    {
        let error =
            Error::input("a quotation mark is never closed, which would swallow the rows after it");
        return Err(error
            .with_hint("close it or remove it")
            .at_line(path, last.line));
    }
    let report = swallowed_rows(text, &records, separator, path);
    Ok(report.with(records))
}

/// Excel's way of naming the separator is a first line such as `sep=;`. In the text that is
/// returned that line stays, empty, so that the others keep their numbers.
fn declared_separator(text: &str) -> Option<(&str, u8)> {
    let (key, rest) = text.split_at_checked("sep=".len())?;
    match rest.as_bytes() {
        [separator, b'\n', ..] if key.eq_ignore_ascii_case("sep=") => {
            Some((&rest[1..], *separator))
        }
        _ => None,
    }
}

/// Whether the last record runs on over later lines, with an odd number of quotation marks.
fn has_open_quote(text: &str, last: &Record) -> bool {
    let lines = || text.lines().skip(last.line - 1);
    let runs_on = lines().skip(1).any(|line| !line.trim().is_empty());
    let quotes: usize = lines().map(|line| line.matches('"').count()).sum();
    runs_on && quotes % 2 == 1
}

/// Warns where two stray quotation marks have made one cell of all the rows between them.
fn swallowed_rows(text: &str, records: &[Record], separator: u8, path: &Path) -> Report {
    let mut report = Report::default();
    let mut starts = records.iter().peekable();
    let mut open: Option<&Record> = None;
    for (line, content) in (1..).zip(text.lines()) {
        let separators = content.bytes().filter(|&byte| byte == separator).count();
        let looks_like_a_row = |record: &mut &Record| {
            separators + 1 >= record.cells.len().max(2) && content.contains(char::is_alphabetic)
        };
        if let Some(record) = starts.next_if(|record| record.line == line) {
            open = Some(record);
        } else if let Some(record) = open.take_if(looks_like_a_row) {
            let message = format!(
                "{}, line {line} looks like a row, but lies inside quotation marks \
                 opened in line {}",
                path.display(),
                record.line
            );
            report.push(Diagnostic::warning(message).at_line(path, line));
        }
    }
    report
}

fn within_limit(records: impl Iterator<Item = Record>, path: &Path) -> Result<Vec<Record>> {
    let mut cells = 0;
    let mut kept = Vec::new();
    for record in records {
        cells += record.cells.len();
        if cells > limits::CELLS.most {
            return Err(limits::CELLS.passed().in_file(path));
        }
        kept.push(record);
    }
    Ok(kept)
}

/// The separator that makes the best header; without a header, one that most rows have.
fn separator(text: &str, path: &Path, rule: &HeaderRule) -> u8 {
    let samples = SEPARATORS.map(|separator| {
        let records: Vec<Record> = split(text, separator).take(HEADER_SEARCH).collect();
        (separator, records)
    });
    let headed = samples.iter().filter_map(|(separator, records)| {
        let header = rule.find(records)?;
        Some((
            header.strength,
            records[header.index].cells.len(),
            *separator,
        ))
    });
    let best = headed.max_by_key(|&(strength, columns, _)| (strength, columns));
    if let Some((_, columns, separator)) = best {
        return if columns > 1 { separator } else { NO_SEPARATOR };
    }
    // In a plain list, a comma is part of a name such as "Martin, Zoë".
    let is_csv = path
        .extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("csv"));
    for (separator, records) in &samples {
        let fewest_cells = if is_csv || *separator != b',' { 2 } else { 3 };
        let split = records.iter().filter(|row| row.cells.len() >= fewest_cells);
        if 2 * split.count() > records.len() {
            return *separator;
        }
    }
    NO_SEPARATOR
}

fn lone_cell(line: &str) -> String {
    let cell = line.trim().trim_end_matches(',');
    let quoted = cell
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'))
        .filter(|inner| !inner.replace("\"\"", "").contains('"'));
    tidy(&quoted.map_or_else(|| cell.to_owned(), |inner| inner.replace("\"\"", "\"")))
}

fn split(text: &str, separator: u8) -> impl Iterator<Item = Record> + '_ {
    let reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let (mut line, mut counted_to) = (1, 0);
    let records = reader.into_byte_records().map_while(Result::ok);
    let records = records.map(move |record| {
        let bytes = text.as_bytes();
        // A record's position lies before any empty lines that precede it.
        let mut start = record
            .position()
            .map_or(counted_to, |position| position.byte() as usize);
        while bytes.get(start) == Some(&b'\n') {
            start += 1;
        }
        let passed = &bytes[counted_to..start];
        line += passed.iter().filter(|&&byte| byte == b'\n').count();
        counted_to = start;
        let cells = record.iter().take(limits::CELLS.most + 1);
        Record::new(line, cells.map(split_cell).collect())
    });
    records.filter(has_content)
}

/// A list that is copied from a chat or a web page may bring the fences of its code block along.
fn has_content(record: &Record) -> bool {
    record.filled() > 0 && !record.cell(0).starts_with("```")
}

fn split_cell(bytes: &[u8]) -> String {
    let cell = String::from_utf8_lossy(bytes);
    // After ", " the CSV reader takes quotation marks for text.
    if cell.starts_with(' ') && cell.trim_start().starts_with('"') {
        lone_cell(&cell)
    } else {
        tidy(&cell)
    }
}
