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
use crate::input::text::printable;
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
    name_column: Option<usize>,
}

impl BookTable {
    pub fn read(
        bytes: &[u8],
        path: &Path,
        options: &ListOptions,
        report: &mut Report,
    ) -> Result<Self> {
        let (mut rows, is_text) = Self::records(bytes, path, options, report)?;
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

    /// Every row of the file, and whether that is text.
    pub fn records(
        bytes: &[u8],
        path: &Path,
        options: &ListOptions,
        report: &mut Report,
    ) -> Result<(Vec<Record>, bool)> {
        let evidence = |cell: &str| match BookColumn::named(cell) {
            Some(BookColumn::Id) => Evidence::Sure,
            _ => Evidence::None,
        };
        let rule = HeaderRule {
            evidence: &evidence,
            lists_words: false,
        };
        Ok(
            match report.keep(source::open(bytes, path, options, &rule)?) {
                ListSource::Text(text) => (report.keep(delimited::read(&text, path, &rule)?), true),
                ListSource::Sheet(records) => (records, false),
            },
        )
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

    /// Beside a book's own `id`, a `Title` or an `Extra` is a column that the teacher has added.
    pub fn column(&self, column: BookColumn) -> Option<usize> {
        let is_as_written = self.header.cell(self.id_column) == BookColumn::Id.name();
        let is_strict = is_as_written && matches!(column, BookColumn::Title | BookColumn::Extra);
        headed(&self.header, column)
            .find(|&index| !is_strict || self.header.cell(index) == column.name())
    }

    pub fn name<'a>(&self, row: &'a Record) -> &'a str {
        self.name_column.map_or("", |column| row.cell(column))
    }

    pub fn typed_name(&self, row: &Record) -> Result<String> {
        as_typed(self.name(row))
    }

    pub fn title(&self) -> Result<Option<String>> {
        let mut titles = (self.rows.iter()).map(|row| self.cell(row, BookColumn::Title));
        titles
            .find(|title| !title.is_empty())
            .map(as_typed)
            .transpose()
    }

    /// Such rows stand above the first pupil in a workbook.
    pub fn is_of_most_marks(&self, row: &Record) -> bool {
        let is_nobodys = self.name(row).is_empty() && row.cell(self.id_column).is_empty();
        is_nobodys && row.cells.iter().any(|cell| cell.starts_with(MOST_PREFIX))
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

/// Without the apostrophe that keeps a spreadsheet from running a name in a CSV file.
fn as_typed(cell: &str) -> Result<String> {
    let bare = cell.strip_prefix('\'');
    printable(
        bare.filter(|rest| rest.starts_with(['=', '+', '-', '@']))
            .unwrap_or(cell),
    )
}
