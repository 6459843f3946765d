//! Which columns of a list hold the names: those that the user chose, or those that the headings
//! point to.

use super::header::Evidence;
use super::headings::Heading;
use super::record::Record;
use super::table::List;
use super::text::folded;
use crate::base::error::{Error, Result};
use crate::base::phrase::phrase;
use crate::base::setting::Setting;
use crate::base::wording::{excerpt, listed};

/// A refusal lists at most this many columns.
const LISTED_COLUMNS: usize = 40;

const NAME_HEADINGS: [Heading; 5] = [
    Heading::FullName,
    Heading::Name,
    Heading::Person,
    Heading::FirstName,
    Heading::LastName,
];

pub fn name_evidence(cell: &str, name_column: Option<&str>) -> Evidence {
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

pub fn name_in(row: &Record, columns: &[usize]) -> String {
    let parts = columns
        .iter()
        .map(|&column| row.cell(column))
        .filter(|part| !part.is_empty());
    parts.collect::<Vec<_>>().join(" ")
}

/// The columns, among the candidates, whose cells make up a name.
pub fn name_columns(
    table: &List,
    candidates: &[usize],
    chosen: Option<&str>,
) -> Result<Vec<usize>> {
    let found = match chosen {
        Some(chosen) => chosen_columns(table, candidates, chosen)
            .ok_or_else(|| format!("there is no column \"{}\"", excerpt(chosen))),
        None => headed_columns(table, candidates)
            .ok_or_else(|| "the name column cannot be told".to_owned()),
    };
    found.map_err(|message| refusal(&message, table, candidates))
}

fn refusal(message: &str, table: &List, candidates: &[usize]) -> Error {
    let top = table.header.as_ref().or(table.rows.first());
    let describe = |&column: &usize| {
        let cell = top.map_or("", |row| row.cell(column));
        format!("{} \"{}\"", column + 1, excerpt(cell))
    };
    let columns = listed(candidates.iter().take(LISTED_COLUMNS).map(describe));
    Error::input(format!("{message}; the columns are {columns}")).with_hint(phrase![
        "give its heading or number with ",
        Setting::NameColumn,
        ", or two of them as in ",
        Setting::NameColumn.set_to("2,1")
    ])
}

fn chosen_columns(table: &List, candidates: &[usize], chosen: &str) -> Option<Vec<usize>> {
    let find = |wanted: &str| {
        let is_wanted = |cell: &String| !cell.is_empty() && folded(cell) == folded(wanted);
        if let Some(header) = &table.header
            && let Some(column) = header.cells.iter().position(is_wanted)
        {
            return Some(column);
        }
        let number: usize = wanted.trim().parse().ok()?;
        number
            .checked_sub(1)
            .filter(|column| candidates.contains(column))
    };
    // A heading may itself hold a comma, so the whole is tried before its parts.
    match find(chosen) {
        Some(column) => Some(vec![column]),
        None => chosen.split([',', '+']).map(find).collect(),
    }
}

fn headed_columns(table: &List, candidates: &[usize]) -> Option<Vec<usize>> {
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
    let columns = match (&full[..], &name[..], &person[..], &first[..], &last[..]) {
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
        _ => return None,
    };
    Some(columns)
}
