//! A mark book's header and rows, before any mark is judged.

use std::path::Path;

use crate::base::error::{Error, Result};
use crate::base::named::{Named, named_enum};
use crate::base::report::Report;
use crate::base::wording::excerpt;
use crate::input::list::delimited;
use crate::input::list::header::{Evidence, HeaderRule};
use crate::input::list::headings::Heading;
use crate::input::list::options::ListOptions;
use crate::input::list::record::Record;
use crate::input::list::source::{self, ListSource};
use crate::input::list::table::List;
use crate::puzzle::question::SheetId;

/// What a workbook shows before each number in its rows of the most marks.
pub const MOST_PREFIX: &str = "max ";
/// No sheet has a question whose number is longer.
const LABEL_DIGITS: usize = 3;

named_enum! {
    /// The headings beside those of the parts. They are the same in every language.
    pub enum BookColumn {
        Name = "name",
        Id = "id",
        Level = "level",
        Version = "version",
        Total = "total",
        OutOf = "out of",
        Seed = "seed",
        Extra = "extra",
        Lang = "lang",
        LargePrint = "large print",
        Title = "title",
    }
}

pub struct BookTable {
    pub header: Record,
    /// Hidden ones too: a filter hides a pupil, and takes none out of the class.
    pub rows: Vec<Record>,
    pub id_column: usize,
    pub name_column: Option<usize>,
}

impl BookTable {
    pub fn read(
        bytes: &[u8],
        path: &Path,
        options: &ListOptions,
        report: &mut Report,
    ) -> Result<Self> {
        let evidence = |cell: &str| match BookColumn::named(cell) {
            Some(BookColumn::Id) => Evidence::Sure,
            _ => Evidence::None,
        };
        let rule = HeaderRule {
            evidence: &evidence,
            lists_words: false,
        };
        let (mut rows, is_text) = match report.keep(source::open(bytes, path, options, &rule)?) {
            ListSource::Text(text) => (report.keep(delimited::read(&text, path, &rule)?), true),
            ListSource::Sheet(records) => (records, false),
        };
        // Sorting may have moved the header anywhere.
        let is_header = |row: &Record| headed(row, BookColumn::Id).next().is_some();
        let Some(index) = rows.iter().position(is_header) else {
            return Err(Error::input("this is no mark book: no column is headed id")
                .with_hint("a mark book is made together with its worksheets")
                .in_file(path));
        };
        let header = rows.remove(index);
        rows.retain(|row| row.cells != header.cells);
        if is_text && let Some(row) = rows.iter().find(|row| row.cells.len() > header.cells.len()) {
            return Err(Error::input("this row has more cells than the header")
                .with_hint("write half a mark as 0.5, and give every column a heading")
                .at_line(path, row.line));
        }
        let mut list = List {
            header: Some(header),
            rows,
            left_out: Vec::new(),
        };
        for column in &options.ignored_columns {
            list.ignore(column).map_err(|error| error.in_file(path))?;
        }
        Self::of_list(list).map_err(|error| error.in_file(path))
    }

    fn of_list(list: List) -> Result<Self> {
        let header = list.header.unwrap_or_else(|| Record::new(1, Vec::new()));
        // A school's own numbers may stand beside the sheets' IDs, under the same heading.
        let sheet_ids = |&column: &usize| {
            let cells = list.rows.iter().map(|row| row.cell(column));
            cells.filter(|cell| SheetId::parse(cell).is_ok()).count()
        };
        let id_column = (headed(&header, BookColumn::Id).max_by_key(sheet_ids))
            .ok_or_else(|| Error::input("this is no mark book: no column is headed id"))?;
        let is_name = |cell: &String| matches!(Heading::of(cell), Some(Heading::Name(_)));
        let name_column = headed(&header, BookColumn::Name).next();
        Ok(Self {
            name_column: name_column.or_else(|| header.cells.iter().position(is_name)),
            header,
            rows: list.rows,
            id_column,
        })
    }

    pub fn column(&self, column: BookColumn) -> Option<usize> {
        headed(&self.header, column).next()
    }

    /// Empty if the book has no such column.
    pub fn cell<'a>(&self, row: &'a Record, column: BookColumn) -> &'a str {
        self.column(column).map_or("", |column| row.cell(column))
    }

    /// The columns that are headed like a part, each with its label.
    pub fn part_columns(&self) -> impl Iterator<Item = (usize, String)> {
        let headings = self.header.cells.iter().enumerate();
        headings.filter_map(|(column, heading)| Some((column, label(heading)?)))
    }

    /// Fails if the label heads two, of which either could hold the marks.
    pub fn column_of_part(&self, label: &str) -> Result<Option<usize>> {
        let mut columns = self.part_columns().filter(|(_, other)| other == label);
        match (columns.next(), columns.next()) {
            (Some((first, _)), Some((second, _))) => Err(Error::input(format!(
                "cells {} and {} both head the part {}",
                self.header.cell_name(first),
                self.header.cell_name(second),
                excerpt(label)
            ))
            .with_hint("give the column that you added another heading")),
            (only, _) => Ok(only.map(|(column, _)| column)),
        }
    }

    /// Whether a file is a mark book, and not a class list with a column of that name.
    pub fn is_in(bytes: &[u8], path: &Path) -> bool {
        Self::peek(bytes, path).is_some_and(|table| {
            let has_sheet = |row: &Record| SheetId::parse(row.cell(table.id_column)).is_ok();
            table.part_columns().next().is_some() && table.rows.iter().any(has_sheet)
        })
    }

    /// Of a file that may be anything, and of which nothing is to be said.
    pub fn peek(bytes: &[u8], path: &Path) -> Option<Self> {
        Self::read(bytes, path, &ListOptions::default(), &mut Report::default()).ok()
    }

    /// The sheets' IDs in the order of the alphabet, if anything has been typed for any of them.
    pub fn ids_if_marked(&self) -> Option<Vec<&str>> {
        let parts = Vec::from_iter(self.part_columns().map(|(column, _)| column));
        let pupils = || (self.rows.iter()).filter(|row| !row.cell(self.id_column).is_empty());
        let is_marked = |row: &Record| parts.iter().any(|&column| !row.cell(column).is_empty());
        let mut ids = Vec::from_iter(pupils().map(|row| row.cell(self.id_column)));
        ids.sort_unstable();
        pupils().any(is_marked).then_some(ids)
    }
}

fn headed(row: &Record, column: BookColumn) -> impl Iterator<Item = usize> {
    (0..row.cells.len()).filter(move |&index| BookColumn::named(row.cell(index)) == Some(column))
}

/// Such as `3` or `3a`.
fn label(heading: &str) -> Option<String> {
    let number =
        (heading.strip_suffix(|letter: char| letter.is_ascii_alphabetic())).unwrap_or(heading);
    let is_number = (1..=LABEL_DIGITS).contains(&number.len())
        && number.bytes().all(|digit| digit.is_ascii_digit());
    is_number.then(|| heading.to_ascii_lowercase())
}
