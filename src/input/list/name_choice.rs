//! Which columns of a list hold the names: those that the user chose, or those that the headings
//! and the cells point to.

use super::cells::{self, most};
use super::header::Evidence;
use super::headings::{Heading, NameHeading, NamePart, NameVersion};
use super::name::{NameColumns, NameRecipe};
use super::table::List;
use crate::base::error::{Error, Result};
use crate::base::phrase::{Phrase, phrase};
use crate::base::setting::Setting;
use crate::base::wording::excerpt;
use crate::input::text::folded;

pub struct NameChoice {
    pub recipe: NameRecipe,
    /// Columns that were not read, though they may hold the names or a part of them.
    pub rivals: Vec<usize>,
}

/// How sure it is that a cell is the heading of a name.
pub fn name_evidence(cell: &str, chosen: Option<&str>) -> Evidence {
    if chosen.is_some_and(|chosen| is_chosen(cell, chosen)) {
        return Evidence::Sure;
    }
    match Heading::name(cell) {
        Some(name) if name.is_qualified => Evidence::Beside,
        Some(name) if name.is_doubtful => Evidence::Doubtful,
        Some(_) => Evidence::Sure,
        None => Evidence::None,
    }
}

fn is_chosen(cell: &str, chosen: &str) -> bool {
    let is_this =
        |heading: &str| heading.trim().parse::<usize>().is_err() && folded(heading) == folded(cell);
    !cell.is_empty() && chosen.split([',', '+']).chain([chosen]).any(is_this)
}

pub fn how_to_choose() -> Phrase {
    phrase![
        "give its heading or number with ",
        Setting::NameColumn,
        ", or two of them as in ",
        Setting::NameColumn.set_to("2,1")
    ]
}

/// Chooses among the candidates.
pub fn choose(list: &List, candidates: &[usize], chosen: Option<&str>) -> Result<NameChoice> {
    let (choice, refusal) = match chosen {
        Some(chosen) => (
            as_chosen(list, chosen),
            format!("there is no column \"{}\"", excerpt(chosen)),
        ),
        None => (
            by_headings(list, candidates).or_else(|| by_cells(list, candidates)),
            "the name column cannot be told".to_owned(),
        ),
    };
    choice.ok_or_else(|| {
        let message = format!("{refusal}; the columns are {}", list.describe(candidates));
        let hint = match list.rows[..] {
            [_] if list.header.is_none() => phrase!["write one name a line, or ", how_to_choose()],
            _ => how_to_choose(),
        };
        Error::input(message).with_hint(hint)
    })
}

fn as_chosen(list: &List, chosen: &str) -> Option<NameChoice> {
    // A heading may itself hold a comma, so the whole is tried before its parts.
    let columns: Vec<usize> = match list.column(chosen) {
        Some(column) => vec![column],
        None => chosen
            .split([',', '+'])
            .map(|part| list.column(part))
            .collect::<Option<_>>()?,
    };
    let part = |column| NameColumns {
        part: Heading::name(list.heading(column)).map_or(NamePart::Unstated, |name| name.part),
        columns: vec![column],
    };
    Some(NameChoice {
        recipe: NameRecipe(columns.into_iter().map(part).collect()),
        rivals: Vec::new(),
    })
}

/// The only column there is, or the only one whose cells could be names.
fn by_cells(list: &List, candidates: &[usize]) -> Option<NameChoice> {
    // Beside an empty column that is headed "Name", the only one that is filled holds no names.
    let mut headings = list.header.iter().flat_map(|header| &header.cells);
    let has_name_column =
        headings.clone().count() > 1 && headings.any(|cell| Heading::name(cell).is_some());
    let ticked = list.columns_headed(Heading::LargePrint);
    let possible = match candidates {
        [only] if !has_name_column && !ticked.contains(only) => vec![*only],
        _ => unread_names(list, candidates, &NameRecipe::default()),
    };
    let recipe = NameRecipe(vec![NameColumns {
        part: NamePart::Unstated,
        columns: possible.clone(),
    }]);
    (possible.len() == 1).then_some(NameChoice {
        recipe,
        rivals: Vec::new(),
    })
}

/// The columns that could be names, and that no heading explains otherwise.
fn unread_names(list: &List, candidates: &[usize], recipe: &NameRecipe) -> Vec<usize> {
    let is_unexplained = |column| {
        matches!(
            Heading::of(list.heading(column)),
            None | Some(Heading::Name(_))
        )
    };
    let mut columns = candidates.to_vec();
    columns.retain(|&column| {
        !recipe.reads(column) && is_unexplained(column) && cells::could_be_names(&list.rows, column)
    });
    columns
}

#[derive(Clone, Copy)]
struct NameColumn {
    index: usize,
    heading: NameHeading,
    /// Most of its cells have several words.
    looks_whole: bool,
}

fn by_headings(list: &List, candidates: &[usize]) -> Option<NameChoice> {
    let columns = headed_columns(list, candidates);
    let [whole, unstated, first, last] = [
        NamePart::Whole,
        NamePart::Unstated,
        NamePart::First,
        NamePart::Last,
    ]
    .map(|part| {
        let mut alike: Vec<NameColumn> = columns
            .iter()
            .copied()
            .filter(|column| column.heading.part == part)
            .collect();
        alike.sort_by_key(|column| {
            (
                part == NamePart::Unstated && !column.looks_whole,
                column.heading.version,
            )
        });
        alike
    });
    let parts = match (&whole[..], &unstated[..]) {
        ([_, ..], _) => vec![(NamePart::Whole, whole)],
        ([], []) => vec![(NamePart::First, first), (NamePart::Last, last)],
        ([], [_, ..]) => with_unstated(list, unstated, first, last),
    };

    let mut choice = NameChoice {
        recipe: NameRecipe::default(),
        rivals: Vec::new(),
    };
    for (part, alike) in parts {
        let particles = list.columns_headed(Heading::Particle);
        if part == NamePart::Last && !alike.is_empty() && !particles.is_empty() {
            choice.recipe.0.push(NameColumns {
                part,
                columns: particles,
            });
        }
        add_part(&mut choice, list, part, &alike);
    }
    match &choice.recipe.0[..] {
        [] => return None,
        [only] if is_half_a_name(list, only) => {
            let mut unread = unread_names(list, candidates, &choice.recipe);
            unread.retain(|column| !choice.rivals.contains(column));
            choice.rivals.extend(unread);
        }
        _ => {}
    }
    let is_pupils =
        |&column: &usize| Heading::name(list.heading(column)).is_some_and(|name| name.is_pupils);
    if !choice.recipe.columns().iter().any(is_pupils) {
        // The plain "Name" of a form is that of whoever filled it in.
        let mut unread = unread_names(list, candidates, &choice.recipe);
        let may_be_pupils = |&column: &usize| {
            let is_someones = |name: NameHeading| name.is_qualified && looks_whole(list, column);
            is_pupils(&column) || Heading::name(list.heading(column)).is_some_and(is_someones)
        };
        unread.retain(|column| may_be_pupils(column) && !choice.rivals.contains(column));
        choice.rivals.extend(unread);
    }
    Some(choice)
}

fn looks_whole(list: &List, column: usize) -> bool {
    most(cells::filled(&list.rows, column), |cell| {
        cells::word_count(cell) > 1
    })
}

fn is_half_a_name(list: &List, only: &NameColumns) -> bool {
    match only.part {
        NamePart::Whole => false,
        NamePart::Unstated => !looks_whole(list, only.columns[0]),
        NamePart::First | NamePart::Last => true,
    }
}

/// The columns that are headed as a name and hold words, without those that are less likely to be
/// the pupil's than others.
fn headed_columns(list: &List, candidates: &[usize]) -> Vec<NameColumn> {
    let mut columns = Vec::new();
    for &index in candidates {
        if let Some(heading) = Heading::name(list.heading(index))
            && cells::filled(&list.rows, index).any(cells::has_letters)
            && (heading.is_pupils || !heading.is_qualified || heading.part != NamePart::Unstated)
        {
            columns.push(NameColumn {
                index,
                heading,
                looks_whole: looks_whole(list, index),
            });
        }
    }
    prefer(&mut columns, |column| {
        !most(cells::filled(&list.rows, column.index), cells::is_code)
    });
    let plain_parts: Vec<NamePart> = columns
        .iter()
        .filter(|column| !column.heading.is_qualified)
        .map(|column| column.heading.part)
        .collect();
    columns.retain(|column| {
        !column.heading.is_qualified || !plain_parts.contains(&column.heading.part)
    });

    // Where the pupil's own columns make a whole name, any others may be a parent's.
    let own = || columns.iter().filter(|column| column.heading.is_pupils);
    let is_complete = |column: &NameColumn| match column.heading.part {
        NamePart::Whole => true,
        NamePart::Unstated => {
            column.looks_whole && column.heading.version != NameVersion::Preferred
        }
        NamePart::First => own().any(|other| other.heading.part != NamePart::First),
        NamePart::Last => own().any(|other| other.heading.part != NamePart::Last),
    };
    // "Nombre del alumno" beside "Apellidos" holds first names, however many.
    let has_lone_surname = columns
        .iter()
        .any(|column| column.heading.part == NamePart::Last)
        && !columns
            .iter()
            .any(|column| column.heading.part == NamePart::First);
    if own().any(is_complete) && !has_lone_surname {
        columns.retain(|column| column.heading.is_pupils);
    }
    columns
}

/// Keeps those that pass the test, if any does.
fn prefer(columns: &mut Vec<NameColumn>, test: impl Fn(&NameColumn) -> bool) {
    if columns.iter().any(&test) {
        columns.retain(test);
    }
}

/// "Name" beside "Vorname" is the surname, "Nombre" beside "Apellidos" is the first name, and
/// beside either it may be the whole name.
fn with_unstated(
    list: &List,
    unstated: Vec<NameColumn>,
    first: Vec<NameColumn>,
    last: Vec<NameColumn>,
) -> Vec<(NamePart, Vec<NameColumn>)> {
    let name = unstated[0];
    let holds = |whole: &NameColumn, part: &NameColumn| {
        let with_part = list
            .rows
            .iter()
            .filter(|row| !row.cell(part.index).is_empty());
        most(with_part, |row| {
            row.cell(whole.index)
                .to_lowercase()
                .contains(&row.cell(part.index).to_lowercase())
        })
    };
    let is_plain = name.heading.version == NameVersion::Plain;
    match (first.first(), last.first()) {
        (None, None) => vec![(NamePart::Unstated, unstated)],
        (Some(_), Some(_))
            if name.looks_whole && is_plain && cells::could_be_names(&list.rows, name.index) =>
        {
            vec![(NamePart::Whole, unstated)]
        }
        // "Nom d'usage" is only filled where it differs from "Nom".
        (Some(_), Some(surname))
            if is_plain && surname.heading.version == NameVersion::Preferred =>
        {
            vec![
                (NamePart::First, first),
                (NamePart::Last, [last, unstated].concat()),
            ]
        }
        (Some(_), Some(_)) => vec![(NamePart::First, first), (NamePart::Last, last)],
        (Some(part), None) | (None, Some(part)) if holds(&name, part) => {
            vec![(NamePart::Whole, unstated)]
        }
        (Some(_), None) if !is_plain && name.looks_whole => vec![(NamePart::Whole, unstated)],
        // A preferred name is another first name, and never a surname.
        (Some(_), None) if name.heading.version == NameVersion::Preferred => {
            vec![(NamePart::First, [first, unstated].concat())]
        }
        (Some(_), None) => vec![(NamePart::First, first), (NamePart::Last, unstated)],
        (None, Some(part)) if holds(part, &name) => vec![(NamePart::Whole, last)],
        (None, Some(_)) => vec![(NamePart::First, unstated), (NamePart::Last, last)],
    }
}

/// Columns for the same part are alternatives, but for the two halves of a Spanish surname.
fn add_part(choice: &mut NameChoice, list: &List, part: NamePart, alike: &[NameColumn]) {
    let Some((best, others)) = alike.split_first() else {
        return;
    };
    let parts = &mut choice.recipe.0;
    let mut alternatives = NameColumns {
        part,
        columns: vec![best.index],
    };
    let mut second_halves = Vec::new();
    for other in others {
        if other.heading.version != best.heading.version {
            alternatives.columns.push(other.index);
        } else if part == NamePart::Last && other.heading.is_numbered {
            second_halves.push(NameColumns {
                part,
                columns: vec![other.index],
            });
        } else if list
            .rows
            .iter()
            .any(|row| !row.cell(best.index).contains(row.cell(other.index)))
        {
            choice.rivals.push(other.index);
        }
    }
    parts.push(alternatives);
    parts.extend(second_halves);
}
