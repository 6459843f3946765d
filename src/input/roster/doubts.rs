//! Doubts about a class list as a whole, once its people are read.

use std::collections::BTreeMap;
use std::path::Path;

use crate::base::diagnostic::Diagnostic;
use crate::base::phrase::phrase;
use crate::base::setting::Setting;
use crate::base::wording::{excerpt, listed};
use crate::input::list::cells;
use crate::input::list::headings::Heading;
use crate::input::list::name::NameRecipe;
use crate::input::list::name_choice::how_to_choose;
use crate::input::list::table::List;

/// A list whose rows are all people.
pub struct ReadList<'a> {
    pub path: &'a Path,
    pub list: &'a List,
    pub recipe: &'a NameRecipe,
}

/// `rivals` are the columns that may hold the names too.
pub fn of(roster: &ReadList, rivals: &[usize]) -> Vec<Diagnostic> {
    let doubts = [
        other_column(roster, rivals),
        names_across(roster),
        repeated_name(roster),
    ];
    let doubts = doubts.into_iter().flatten();
    doubts.map(|doubt| doubt.in_file(roster.path)).collect()
}

fn other_column(roster: &ReadList, rivals: &[usize]) -> Option<Diagnostic> {
    let (list, read) = (roster.list, roster.recipe.columns());
    let is_repeated = |&rival: &usize| {
        read.iter()
            .any(|&own| list.heading(own) == list.heading(rival))
    };
    let start = format!(
        "{}: the names were read from column {}, but column {} ",
        roster.path.display(),
        list.describe(&read),
        list.describe(rivals)
    );
    let message = match rivals {
        [] => return None,
        _ if rivals.iter().all(is_repeated) => phrase![
            start,
            "has the same heading; move a second list under the first, or choose by number with ",
            Setting::NameColumn
        ],
        _ => phrase![
            start,
            "may hold them, or a part of them, too; to choose a column, ",
            how_to_choose()
        ],
    };
    Some(Diagnostic::warning(message).about(Setting::NameColumn))
}

/// A mark book may have a column for each pupil, and a row for each test.
fn names_across(roster: &ReadList) -> Option<Diagnostic> {
    let (_, others) = roster.list.header.as_ref()?.cells.split_first()?;
    let is_whole_name = |cell: &String| {
        cells::word_count(cell) > 1
            && cell
                .split(' ')
                .all(|word| word.starts_with(char::is_uppercase))
            && Heading::of(cell).is_none()
    };
    let has_numbered_rows = roster
        .list
        .rows
        .iter()
        .any(|row| cells::has_digits(&roster.recipe.name_in(row)));
    let message = format!(
        "{}: the headings look like names, such as \"{}\", and the rows do not; \
         each pupil needs a row, so transpose the table",
        roster.path.display(),
        excerpt(others.first()?)
    );
    let is_turned = others.len() > 1 && others.iter().all(is_whole_name) && has_numbered_rows;
    is_turned.then(|| Diagnostic::warning(message))
}

/// Two pupils may share both their names, but more repeats than that suggest a log.
fn repeated_name(roster: &ReadList) -> Option<Diagnostic> {
    let mut lines: BTreeMap<String, Vec<usize>> = BTreeMap::new();
    for row in &roster.list.rows {
        lines
            .entry(roster.recipe.name_in(row))
            .or_default()
            .push(row.line);
    }
    lines.retain(|name, lines| lines.len() > 1 && cells::word_count(name) > 1);
    if lines.values().map(|lines| lines.len() - 1).sum::<usize>() < 2 {
        return None;
    }
    let (name, first) = lines.iter().min_by_key(|(_, lines)| lines[0])?;
    let others = match lines.len() - 1 {
        0 => String::new(),
        count => format!(", and so for {count} more"),
    };
    Some(Diagnostic::warning(format!(
        "{}: \"{}\" stands in lines {} and counts as {} people{others}",
        roster.path.display(),
        excerpt(name),
        excerpt(&listed(first)),
        first.len()
    )))
}
