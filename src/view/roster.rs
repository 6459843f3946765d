//! How a class list is read.

use serde::Serialize;

use crate::base::language::Language;

/// For `roster/list.md`, and the JSON of `roster`.
#[derive(Serialize)]
pub struct RosterView {
    /// The list's path.
    pub file: String,
    /// The line of its header, if it has one.
    pub header_line: Option<usize>,
    /// The columns that make up a name.
    pub name_columns: Vec<ColumnView>,
    /// Whether a column gives pupils levels of their own.
    pub has_levels: bool,
    /// Whether one gives them languages.
    pub has_languages: bool,
    /// Whether one says who has large print.
    pub has_large_print: bool,
    /// In the order of the list.
    pub people: Vec<PersonView>,
    /// Every other row but the header, in the same order.
    pub left_out: Vec<LeftOutView>,
}

/// A column of the list.
#[derive(Serialize)]
pub struct ColumnView {
    /// Counted from 1.
    pub number: usize,
    /// Empty in a list without a header.
    pub heading: String,
}

/// Somebody who gets a sheet or a set.
#[derive(Serialize)]
pub struct PersonView {
    /// The line of the file, or the row of the sheet.
    pub line: usize,
    /// As it is printed.
    pub name: String,
    /// The pupil's own.
    pub level: Option<usize>,
    /// The pupil's own.
    pub lang: Option<Language>,
    /// The pupil's own.
    pub large_print: Option<bool>,
}

/// A row that was not read as a person.
#[derive(Serialize)]
pub struct LeftOutView {
    /// The line of the file, or the row of the sheet.
    pub line: usize,
    /// Its cells, with commas between them.
    pub text: String,
    /// The reason in a word that does not change, such as "summary" or "hidden".
    pub kind: &'static str,
    /// The reason for people to read.
    pub why: String,
}
