//! A class list: one person a row.

use std::path::Path;

use super::header::{Evidence, HeaderRule};
use super::headings::Heading;
use super::name_columns::{name_columns, name_evidence, name_in};
use super::table::List;
use super::text::printable;
use crate::base::diagnostic::Diagnostic;
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::phrase::phrase;
use crate::base::report::{Report, Reported};
use crate::base::setting::Setting;
use crate::base::wording::counted;

pub struct Person {
    pub line: usize,
    pub name: String,
    /// The cells of the `level` and `lang` columns, or empty.
    pub level: String,
    pub language: String,
}

pub fn read(bytes: &[u8], path: &Path, name_column: Option<&str>) -> Result<Reported<Vec<Person>>> {
    let mut report = Report::default();
    let evidence = |cell: &str| match Heading::of(cell) {
        Some(Heading::Level | Heading::Language) => Evidence::Beside,
        _ => name_evidence(cell, name_column),
    };
    let rule = HeaderRule {
        evidence: &evidence,
        lists_words: false,
    };
    let table = report.keep(List::read(bytes, path, &rule)?);
    if table.rows.is_empty() {
        return Err(Error::input("there are no names in this file")
            .with_hint("write one name a line")
            .in_file(path));
    }
    limits::PUPILS
        .check(table.rows.len())
        .map_err(|error| error.in_file(path))?;
    let columns = name_columns(&table, &table.filled_columns(), name_column)
        .map_err(|error| error.in_file(path))?;
    let [level, language] = [Heading::Level, Heading::Language]
        .map(|heading| table.columns_headed(heading).first().copied());

    let mut people = Vec::new();
    for row in &table.rows {
        let name =
            printable(&name_in(row, &columns)).map_err(|error| error.at_line(path, row.line))?;
        let setting =
            |column: Option<usize>| column.map_or("", |column| row.cell(column)).to_owned();
        if !name.contains(char::is_alphanumeric) {
            let message = format!(
                "{}, line {} has no name and was left out: {}",
                path.display(),
                row.line,
                row.quoted()
            );
            report.push(Diagnostic::warning(message).at_line(path, row.line));
        } else {
            people.push(Person {
                line: row.line,
                name,
                level: setting(level),
                language: setting(language),
            });
        }
    }
    let (Some(first), Some(last)) = (people.first(), people.last()) else {
        return Err(Error::input("the name column is empty")
            .with_hint(phrase!["choose another with ", Setting::NameColumn])
            .in_file(path));
    };
    let message = format!(
        "read {} from {} (first {}, last {}){}",
        counted(people.len(), "name"),
        path.display(),
        first.name,
        last.name,
        table.header_note()
    );
    report.push(Diagnostic::note(message).in_file(path));
    Ok(report.with(people))
}
