//! A class list: one person a row.

use std::path::Path;

use super::headings::Heading;
use super::table::{Evidence, HeaderRule, List, Record};
use super::text::{folded, printable};
use crate::base::diagnostic::Diagnostic;
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::phrase::phrase;
use crate::base::report::{Report, Reported};
use crate::base::setting::Setting;
use crate::base::wording::{counted, excerpt, listed};

const NAME_HEADINGS: [Heading; 5] = [
    Heading::FullName,
    Heading::Name,
    Heading::Person,
    Heading::FirstName,
    Heading::LastName,
];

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
    let table = report.keep(List::read(
        bytes,
        path,
        &HeaderRule {
            evidence: &evidence,
            lists_words: false,
        },
    )?);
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

pub(super) fn name_evidence(cell: &str, name_column: Option<&str>) -> Evidence {
    match Heading::of(cell) {
        _ if is_chosen(cell, name_column) => Evidence::Sure,
        Some(Heading::FullName | Heading::Name) => Evidence::Sure,
        Some(Heading::FirstName | Heading::LastName) if cell.len() > "first".len() => {
            Evidence::Sure
        }
        Some(Heading::FirstName | Heading::LastName | Heading::Person) => Evidence::Doubtful,
        _ => Evidence::None,
    }
}

fn is_chosen(cell: &str, name_column: Option<&str>) -> bool {
    let mut chosen = name_column
        .into_iter()
        .flat_map(|chosen| chosen.split([',', '+']).chain([chosen]));
    chosen.any(|heading| {
        heading.trim().parse::<usize>().is_err()
            && !cell.is_empty()
            && folded(heading) == folded(cell)
    })
}

pub(super) fn name_in(row: &Record, columns: &[usize]) -> String {
    let parts = columns
        .iter()
        .map(|&column| row.cell(column))
        .filter(|part| !part.is_empty());
    parts.collect::<Vec<_>>().join(" ")
}

/// The columns, among the candidates, whose cells make up a name.
pub(super) fn name_columns(
    table: &List,
    candidates: &[usize],
    chosen: Option<&str>,
) -> Result<Vec<usize>> {
    let top = table.header.as_ref().or(table.rows.first());
    let refuse = |message: String| {
        let columns = listed(candidates.iter().take(40).map(|&column| {
            format!(
                "{} \"{}\"",
                column + 1,
                excerpt(top.map_or("", |row| row.cell(column)))
            )
        }));
        Error::input(format!("{message}; the columns are {columns}")).with_hint(phrase![
            "give its heading or number with ",
            Setting::NameColumn,
            ", or two of them as in ",
            Setting::NameColumn.set_to("2,1")
        ])
    };
    if let Some(chosen) = chosen {
        let find = |wanted: &str| {
            let by_heading = table.header.as_ref().and_then(|header| {
                header
                    .cells
                    .iter()
                    .position(|cell| !cell.is_empty() && folded(cell) == folded(wanted))
            });
            by_heading.or_else(|| {
                wanted
                    .trim()
                    .parse::<usize>()
                    .ok()?
                    .checked_sub(1)
                    .filter(|column| candidates.contains(column))
            })
        };
        let columns = find(chosen)
            .map(|column| vec![column])
            .or_else(|| chosen.split([',', '+']).map(find).collect());
        return columns
            .ok_or_else(|| refuse(format!("there is no column \"{}\"", excerpt(chosen))));
    }

    let has_words = |column: &usize| {
        table
            .rows
            .iter()
            .any(|row| row.cell(*column).contains(char::is_alphabetic))
    };
    let [full, name, person, first, last] = NAME_HEADINGS.map(|heading| {
        table
            .columns_headed(heading)
            .into_iter()
            .filter(has_words)
            .collect::<Vec<_>>()
    });
    // "Name" beside "Vorname" is the surname, but beside "First name" it may be the whole name.
    let whole_or_joined = |whole: usize, part: usize, joined: Vec<usize>| {
        let holds_part = |row: &Record| row.cell(whole).contains(row.cell(part));
        if table.rows.iter().all(holds_part) {
            vec![whole]
        } else {
            joined
        }
    };
    Ok(
        match (&full[..], &name[..], &person[..], &first[..], &last[..]) {
            (_, _, _, [first], [_, ..]) => [&[*first], &last[..]].concat(),
            ([full], ..) => vec![*full],
            ([], [name], _, [first], []) => whole_or_joined(*name, *first, vec![*first, *name]),
            ([], [name], _, [], [surname, ..]) => {
                whole_or_joined(*name, *surname, [&[*name], &last[..]].concat())
            }
            ([], [only], _, [], [])
            | ([], [], [only], ..)
            | ([], [], [], [only], [])
            | ([], [], [], [], [only]) => {
                vec![*only]
            }
            _ if candidates.len() == 1 => candidates.to_vec(),
            _ => return Err(refuse("the name column cannot be told".into())),
        },
    )
}
