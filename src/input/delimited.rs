//! Plain lists, and CSV or TSV with any usual separator.

use std::path::Path;

use super::table::{HEADER_SEARCH, HeaderRule, Record};
use super::text::tidy;
use crate::base::diagnostic::Diagnostic;
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::report::{Report, Reported};

const SEPARATORS: [u8; 4] = *b"\t;|,";
/// Splits nothing, so that each line is one cell.
const NO_SEPARATOR: u8 = 0;

pub fn read(text: &str, path: &Path, rule: &HeaderRule) -> Result<Reported<Vec<Record>>> {
    // Excel's way of naming the separator. Its line stays, empty, so that the others keep their numbers.
    let (text, separator) = match text.as_bytes() {
        [
            b's' | b'S',
            b'e' | b'E',
            b'p' | b'P',
            b'=',
            separator,
            b'\n',
            ..,
        ] => (&text[5..], *separator),
        _ => (text, separator(text, path, rule)),
    };
    if separator == NO_SEPARATOR {
        let lines = (1..).zip(text.lines()).map(|(line, text)| Record {
            line,
            cells: vec![lone_cell(text)],
        });
        return within_limit(lines.filter(|record| record.filled() > 0), path).map(Reported::plain);
    }
    let records = within_limit(split(text, separator), path)?;
    if let Some(last) = records.last()
        && text
            .lines()
            .skip(last.line)
            .any(|line| !line.trim().is_empty())
        && text
            .lines()
            .skip(last.line - 1)
            .map(|line| line.matches('"').count())
            .sum::<usize>()
            % 2
            == 1
    {
        let error =
            Error::input("a quotation mark is never closed, which would swallow the rows after it");
        return Err(error
            .with_hint("close it or remove it")
            .at_line(path, last.line));
    }
    // Two stray quotation marks make one cell of all the rows between them.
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
                "{}, line {line} looks like a row, but lies inside quotation marks opened in line {}",
                path.display(),
                record.line
            );
            report.push(Diagnostic::warning(message).at_line(path, line));
        }
    }
    Ok(report.with(records))
}

fn within_limit(records: impl Iterator<Item = Record>, path: &Path) -> Result<Vec<Record>> {
    let mut cells = 0;
    let counted = records.map(|record| {
        cells += record.cells.len();
        if cells > limits::CELLS.most {
            Err(limits::CELLS.passed().in_file(path))
        } else {
            Ok(record)
        }
    });
    counted.collect()
}

/// The separator that makes the best header; without a header, one that most rows have.
fn separator(text: &str, path: &Path, rule: &HeaderRule) -> u8 {
    let samples = SEPARATORS.map(|separator| {
        (
            separator,
            split(text, separator)
                .take(HEADER_SEARCH)
                .collect::<Vec<_>>(),
        )
    });
    let headed = samples.iter().filter_map(|(separator, records)| {
        let (score, index) = rule.find(records)?;
        Some(((score, records[index].cells.len()), *separator))
    });
    if let Some(((_, columns), separator)) = headed.max_by_key(|(score, _)| *score) {
        return if columns > 1 { separator } else { NO_SEPARATOR };
    }
    // In a plain list, a comma is part of a name such as "Martin, Zoë".
    let is_csv = path
        .extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("csv"));
    let splits = |(separator, records): &&(u8, Vec<Record>)| {
        let is_pair = |record: &&Record| {
            record.cells.len() > 1 && (is_csv || *separator != b',' || record.cells.len() > 2)
        };
        2 * records.iter().filter(is_pair).count() > records.len()
    };
    samples
        .iter()
        .find(splits)
        .map_or(NO_SEPARATOR, |(separator, _)| *separator)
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
    let records = reader
        .into_byte_records()
        .map_while(Result::ok)
        .map(move |record| {
            // A record's position lies before any empty lines that precede it.
            let after_last = record
                .position()
                .map_or(counted_to, |position| position.byte() as usize);
            let start = after_last
                + text.as_bytes()[after_last..]
                    .iter()
                    .take_while(|&&byte| byte == b'\n')
                    .count();
            line += text.as_bytes()[counted_to..start]
                .iter()
                .filter(|&&byte| byte == b'\n')
                .count();
            counted_to = start;
            let cell = |bytes| match String::from_utf8_lossy(bytes) {
                // After ", " the CSV reader takes quotation marks for text.
                cell if cell.starts_with(' ') && cell.trim_start().starts_with('"') => {
                    lone_cell(&cell)
                }
                cell => tidy(&cell),
            };
            Record {
                line,
                cells: record
                    .iter()
                    .take(limits::CELLS.most + 1)
                    .map(cell)
                    .collect(),
            }
        });
    records.filter(|record| record.filled() > 0)
}
