//! Any list, text or workbook, as rows of cells under an optional header.

use std::collections::{BTreeSet, HashMap};
use std::path::Path;

use super::cells;
use super::delimited;
use super::header::{HEADER_SEARCH, HeaderRule};
use super::headings::Heading;
use super::left_out::{LeftOut, Omission};
use super::options::ListOptions;
use super::record::Record;
use super::source::{self, ListSource};
use crate::base::diagnostic::Diagnostic;
use crate::base::error::{Error, Result};
use crate::base::phrase::phrase;
use crate::base::report::{Report, Reported};
use crate::base::setting::Setting;
use crate::base::wording::{excerpt, listed};
use crate::input::text::folded;

/// A message lists at most this many columns.
const LISTED_COLUMNS: usize = 40;

#[derive(Default)]
pub struct List {
    pub header: Option<Record>,
    pub rows: Vec<Record>,
    pub left_out: Vec<LeftOut>,
}

impl List {
    pub fn read(
        bytes: &[u8],
        path: &Path,
        options: &ListOptions,
        rule: &HeaderRule,
    ) -> Result<Reported<Self>> {
        let mut report = Report::default();
        let records = match report.keep(source::open(bytes, path, options, rule)?) {
            ListSource::Text(text) => report.keep(delimited::read(&text, path, rule)?),
            ListSource::Sheet(records) => records,
        };
        let header = report.keep(find_header(&records, path, options, rule));
        let lines: BTreeSet<usize> = records.iter().map(|record| record.line).collect();
        for (setting, named) in [
            (Setting::KeepLines, &options.kept_lines),
            (Setting::OmitLines, &options.omitted_lines),
        ] {
            if let Some(line) = named.iter().find(|line| !lines.contains(line)) {
                let why = format!(
                    " has no effect, since no row of {} begins there",
                    path.display()
                );
                let message = phrase![setting.set_to(line), why];
                report.push(Diagnostic::warning(message).about(setting).in_file(path));
            }
        }
        let mut list = Self::divided(records, header, options);
        list.tell_headings_apart();
        for column in &options.ignored_columns {
            list.ignore(column).map_err(|error| error.in_file(path))?;
        }
        Ok(report.with(list))
    }

    /// Parts the records into the titles, the header at this index, and the rows that are shown.
    pub fn divided(records: Vec<Record>, header: Option<usize>, options: &ListOptions) -> Self {
        let mut list = Self {
            header: header.map(|index| records[index].clone()),
            ..Self::default()
        };
        for (index, row) in records.into_iter().enumerate() {
            let why = match (&list.header, header) {
                _ if header == Some(index) => continue,
                _ if options.kept_lines.contains(&row.line) => None,
                _ if row.is_hidden && !options.reads_hidden_rows => Some(Omission::Hidden),
                (Some(header), Some(titles)) if index < titles => {
                    // Apart from one lone title, a row as wide as the header may be somebody's.
                    let is_wide =
                        row.filled() == header.filled() && (titles > 1 || row.filled() > 1);
                    Some(if is_wide {
                        Omission::AboveHeader
                    } else {
                        Omission::Title
                    })
                }
                // Lists that were pasted together repeat their header.
                (Some(header), _) if row.cells == header.cells => Some(Omission::RepeatedHeader),
                _ => None,
            };
            match why {
                Some(why) => list.left_out.push(LeftOut { row, why }),
                None => list.rows.push(row),
            }
        }
        list
    }

    /// "Parent" and "Student" may each stand over a "First name" and a "Last name". Such headings
    /// get the nearest word of the row above.
    fn tell_headings_apart(&mut self) {
        let Some(header) = &mut self.header else {
            return;
        };
        let mut titles = self.left_out.iter().map(|left| &left.row);
        let Some(above) = titles.find(|row| row.line + 1 == header.line && row.filled() > 1) else {
            return;
        };
        let mut counts: HashMap<String, usize> = HashMap::new();
        for heading in &header.cells {
            *counts.entry(heading.clone()).or_default() += 1;
        }
        let mut group = "";
        for (column, heading) in header.cells.iter_mut().enumerate() {
            if !above.cell(column).is_empty() {
                group = above.cell(column);
            }
            if counts[heading] > 1 && !heading.is_empty() && !group.is_empty() {
                *heading = format!("{group} {heading}");
            }
        }
    }

    /// A name or a heading that is merged down several rows counts once, in the first of them.
    pub fn drop_continued_rows(&mut self, name_columns: &[usize]) {
        let continues = |row: &Record, above: &Record| {
            let is_merged = |column: &usize| row.merged_from_above.contains(column);
            let is_same = |&column: &usize| row.cell(column) == above.cell(column);
            let is_own = |column: &usize| !is_merged(column) && !row.cell(*column).is_empty();
            name_columns.iter().any(is_merged)
                && name_columns.iter().all(is_same)
                && !name_columns.iter().any(is_own)
        };
        self.rows.dedup_by(|row, above| continues(row, above));
        if let Some(header) = &self.header {
            self.rows.retain(|row| !continues(row, header));
        }
    }

    /// Empties a column, so that the others keep their numbers.
    pub fn ignore(&mut self, wanted: &str) -> Result<()> {
        let Some(column) = self.column(wanted) else {
            return Err(
                Error::input(format!("there is no column \"{}\"", excerpt(wanted)))
                    .with_hint(format!(
                        "the columns are {}",
                        self.describe(&self.filled_columns())
                    ))
                    .about(Setting::IgnoreColumn),
            );
        };
        for row in self.rows.iter_mut().chain(&mut self.header) {
            if let Some(cell) = row.cells.get_mut(column) {
                cell.clear();
            }
        }
        Ok(())
    }

    /// The column with this heading or, failing that, this number.
    pub fn column(&self, wanted: &str) -> Option<usize> {
        let is_wanted = |cell: &String| !cell.is_empty() && folded(cell) == folded(wanted);
        if let Some(header) = &self.header
            && let Some(column) = header.cells.iter().position(is_wanted)
        {
            return Some(column);
        }
        let column = wanted.trim().parse::<usize>().ok()?.checked_sub(1)?;
        let mut all_rows = self.rows.iter().chain(&self.header);
        all_rows
            .any(|row| column < row.cells.len())
            .then_some(column)
    }

    /// What stands over a column; nothing in a list without a header.
    pub fn heading(&self, column: usize) -> &str {
        self.header
            .as_ref()
            .map_or("", |header| header.cell(column))
    }

    /// Each column's number with its top cell: `1 "Kid", 2 "Tutor"`.
    pub fn describe(&self, columns: &[usize]) -> String {
        let top = self.header.as_ref().or(self.rows.first());
        let describe = |&column: &usize| {
            format!(
                "{} \"{}\"",
                column + 1,
                excerpt(top.map_or("", |row| row.cell(column)))
            )
        };
        listed(columns.iter().take(LISTED_COLUMNS).map(describe))
    }

    /// For the message that says what was read.
    pub fn header_note(&self) -> String {
        match &self.header {
            Some(header) => format!(", under the header {}", header.quoted()),
            None => String::new(),
        }
    }

    pub fn columns_headed(&self, heading: Heading) -> Vec<usize> {
        let width = self.header.as_ref().map_or(0, |header| header.cells.len());
        (0..width)
            .filter(|&column| Heading::of(self.heading(column)) == Some(heading))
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

/// The index of the header: by the user's word, by its headings, or by the cells under it.
fn find_header(
    records: &[Record],
    path: &Path,
    options: &ListOptions,
    rule: &HeaderRule,
) -> Reported<Option<usize>> {
    let headed = rule.find(records).map(|found| found.index);
    let Some(first) = first_wide_row(records) else {
        return Reported::plain(None);
    };
    let index = headed.unwrap_or(first);
    if let Some(has_header) = options.has_header {
        return Reported::plain(has_header.then_some(index));
    }

    let (top, below) = (&records[index], &records[index + 1..]);
    let has_digits = |row: &Record| row.cells.iter().any(|cell| cell.contains(char::is_numeric));
    let is_header =
        headed.is_some() || cells::stands_apart(top, below) || has_other_headings(top, below);
    let is_in_doubt = if headed.is_some() {
        !rule.is_sure(top)
            && top.filled() > 1
            && !has_other_headings(top, below)
            && !records.iter().any(has_digits)
    } else if is_header {
        true
    } else {
        // With a heading that is unknown, the header would become a pupil.
        (options.name_column.is_some() || top.filled() > 1) && !cells::blends_in(top, below)
    };
    let mut report = Report::default();
    if is_in_doubt {
        report.push(doubt(top, is_header, path));
    }
    report.with(is_header.then_some(index))
}

fn doubt(top: &Record, is_header: bool, path: &Path) -> Diagnostic {
    let (taken_for, setting, otherwise) = if is_header {
        (
            "the header, though it could be a name",
            Setting::NoHeader,
            " reads it as a row",
        )
    } else {
        (
            "a row, though it could be the header",
            Setting::Header,
            " leaves it out",
        )
    };
    let (file, line, row) = (path.display(), top.line, top.quoted());
    let doubt = format!("{file}, line {line} was taken for {taken_for}: {row}; ");
    Diagnostic::warning(phrase![doubt, setting, otherwise])
        .about(setting)
        .at_line(path, line)
}

/// "Tutor" or "Class" shows a header, even where the heading of the names is not known.
fn has_other_headings(top: &Record, below: &[Record]) -> bool {
    let is_heading =
        |cell: &&String| !cells::has_digits(cell) && Heading::of(cell) == Some(Heading::Other);
    let headings = top.cells.iter().filter(is_heading).count();
    (top.filled() > 1 && 2 * headings >= top.filled() && !cells::blends_in(top, below))
        || heads_large_print(top, below)
}

/// The words alone show no header, since they may be a note beside the first pupil.
fn heads_large_print(top: &Record, below: &[Record]) -> bool {
    let is_tick = |cell| cells::yes_or_no(cell).is_some();
    top.cells.iter().enumerate().any(|(column, cell)| {
        Heading::of(cell) == Some(Heading::LargePrint)
            && cells::most(cells::filled(below, column), is_tick)
    })
}

/// The first row that is no title. In a table of several columns, a title is a lone cell.
fn first_wide_row(records: &[Record]) -> Option<usize> {
    if records.is_empty() {
        return None;
    }
    let wide = records
        .iter()
        .take(HEADER_SEARCH)
        .position(|row| row.filled() > 1);
    let is_table = cells::most(records, |row| row.filled() > 1);
    Some(wide.filter(|_| is_table).unwrap_or(0))
}
