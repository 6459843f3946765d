//! Telling a mark book among files that may be anything, and of which nothing is to be said.

use std::path::Path;

use super::table::{BookColumn, BookTable};
use crate::base::named::Named;
use crate::base::report::Report;
use crate::input::list::options::ListOptions;
use crate::input::list::record::Record;
use crate::puzzle::question::SheetId;

/// Whose sheet a row of a mark book is for.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct BookEntry {
    pub name: String,
    pub id: String,
    /// The marks of the teacher's own questions, as the book writes them.
    pub extra: String,
}

/// A file that stands where a new mark book is to go.
pub enum EarlierFile {
    /// An empty book, or no book at all.
    Untouched,
    /// A book that has been typed in, with its entries in their sorted order.
    Filled(Vec<BookEntry>),
    /// It cannot be read as a book, and may yet be one.
    Doubtful,
}

impl EarlierFile {
    pub fn of(bytes: &[u8], path: &Path) -> Self {
        let options = ListOptions::default();
        if let Ok(table) = BookTable::read(bytes, path, &options, &mut Report::default()) {
            return Self::of_book(&table);
        }
        let has_id = |row: &Record| row.cells.iter().any(|cell| SheetId::parse(cell).is_ok());
        match BookTable::records(bytes, path, &options, &mut Report::default()) {
            Ok((rows, _)) if !rows.iter().any(has_id) => Self::Untouched,
            _ if bytes.is_empty() => Self::Untouched,
            _ => Self::Doubtful,
        }
    }

    /// A remark in a column of the teacher's own is as much work as a mark.
    fn of_book(table: &BookTable) -> Self {
        let is_typed = |row: &Record| {
            let mut cells = row.cells.iter().enumerate();
            cells.any(|(column, cell)| {
                let heading = BookColumn::named(table.header.cell(column));
                !cell.is_empty() && heading.is_none_or(|heading| heading == BookColumn::Total)
            })
        };
        let rows = Vec::from_iter((table.rows.iter()).filter(|row| !table.is_of_most_marks(row)));
        if !rows.iter().any(|row| is_typed(row)) {
            return Self::Untouched;
        }
        let entry = |row: &Record| {
            Some(BookEntry {
                id: SheetId::parse(row.cell(table.id_column)).ok()?.to_string(),
                name: table.typed_name(row).ok()?,
                extra: table.cell(row, BookColumn::Extra).to_owned(),
            })
        };
        let mut entries = Vec::from_iter(rows.into_iter().filter_map(entry));
        entries.sort();
        Self::Filled(entries)
    }
}

/// As against a class list that has a column headed `id`.
pub fn is_mark_book(bytes: &[u8], path: &Path) -> bool {
    let table = BookTable::read(bytes, path, &ListOptions::default(), &mut Report::default());
    table.is_ok_and(|table| {
        let has_sheet = |row: &Record| SheetId::parse(row.cell(table.id_column)).is_ok();
        table.part_columns().next().is_some() && table.rows.iter().any(has_sheet)
    })
}
