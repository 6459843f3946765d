//! A class list row by row, for a front end in which it can be put right.
//!
//! As much is shown as can be read. What is wrong with the rest is for the job that uses it to say.

use std::path::Path;
use std::sync::Arc;

use serde::Serialize;

use super::roster::{local_options, with_own_columns};
use crate::base::error::{Error, Result};
use crate::base::language::Language;
use crate::base::limits;
use crate::base::report::Report;
use crate::base::setting::Setting;
use crate::document::composer::Composer;
use crate::document::roster::ClassList;
use crate::engine::looks::SharedLooks;
use crate::engine::resolver::Resolver;
use crate::host::Host;
use crate::input::list::options::ListOptions;
use crate::input::list::record::Record;
use crate::input::list::table::List;
use crate::input::roster::Roster;
use crate::input::workbook;
use crate::puzzle::question::Level;
use crate::spec::Spec;
use crate::spec::command::Task;

/// No list of people has its names further to the right.
const MOST_COLUMNS: usize = 60;

#[derive(Default, Serialize)]
pub struct Survey {
    /// Of a workbook.
    sheets: Vec<String>,
    /// Those with anything in them.
    columns: Vec<SurveyedColumn>,
    /// In the order of the file, without the header.
    rows: Vec<SurveyedRow>,
}

#[derive(Serialize)]
struct SurveyedColumn {
    /// Counted from 1.
    number: usize,
    heading: String,
    /// Its first filled cell.
    example: String,
    holds_names: bool,
}

#[derive(Default, Serialize)]
struct SurveyedRow {
    line: usize,
    /// The name as it is printed; where there is none, all cells.
    text: String,
    /// The reason, if it is left out.
    why: Option<String>,
    /// What the list's own columns say.
    level: Option<usize>,
    lang: Option<Language>,
    large_print: Option<bool>,
    lacks_font: bool,
}

impl SurveyedRow {
    fn of(record: &Record) -> Self {
        Self {
            line: record.line,
            text: record.text(),
            ..Self::default()
        }
    }
}

/// `spec` is one of the command `roster`.
pub fn survey(spec: &Spec, host: &Arc<dyn Host>) -> Result<Survey> {
    let Task::Roster { file, list } = &spec.task else {
        return Err(Error::failure("only a class list can be surveyed"));
    };
    let looks = SharedLooks::default();
    let mut resolver = Resolver::new(spec, Path::new(""), host, &looks);
    let composer = resolver.composer()?;
    let (path, bytes) = resolver.read_setting(Setting::File, file, limits::LIST_BYTES)?;
    let options = local_options(list, &resolver);

    let mut survey = match class_list(&bytes, &path, &options, &composer, &mut resolver) {
        Ok(class) => of_people(&class, &composer)?,
        Err(_) => match Roster::table(&bytes, &path, &options) {
            Ok(table) => of_table(&Report::default().keep(table), &[], &composer)?,
            Err(_) => Survey::default(),
        },
    };
    survey.rows.sort_by_key(|row| row.line);
    survey.rows.truncate(2 * limits::PUPILS.most);
    if let Ok(Some(sheets)) = workbook::sheets(&bytes, None) {
        survey.sheets = sheets.into_iter().map(|sheet| sheet.name).collect();
    }
    Ok(survey)
}

/// Everybody is read, since a row that is not wanted now must be there to be ticked again.
fn class_list(
    bytes: &[u8],
    path: &Path,
    options: &ListOptions,
    composer: &Composer,
    resolver: &mut Resolver,
) -> Result<ClassList> {
    let options = ListOptions {
        omitted_lines: Vec::new(),
        ..options.clone()
    };
    let read = || Roster::read(bytes, path, &options).map(|read| Report::default().keep(read));
    // One wrong level is no reason to hide the names.
    with_own_columns(Setting::File, read()?, composer, resolver).or_else(|_| {
        Ok(ClassList {
            roster: read()?,
            levels: None,
            languages: None,
            large_print: None,
        })
    })
}

fn of_people(class: &ClassList, composer: &Composer) -> Result<Survey> {
    let roster = &class.roster;
    let mut survey = of_table(&roster.list, &roster.recipe.columns(), composer)?;
    for (index, (row, person)) in survey.rows.iter_mut().zip(&roster.people).enumerate() {
        row.text.clone_from(&person.name);
        row.level = class.level(index).map(Level::number);
        row.lang = class.language(index);
        row.large_print = class.has_large_print(index);
        row.lacks_font = composer.check_drawable(&person.name).is_err();
    }
    Ok(survey)
}

/// The rows that are read come first.
fn of_table(list: &List, name_columns: &[usize], composer: &Composer) -> Result<Survey> {
    let column = |column: usize| {
        let mut cells = list.rows.iter().map(|row| row.cell(column));
        SurveyedColumn {
            number: column + 1,
            heading: list.heading(column).to_owned(),
            example: cells.find(|cell| !cell.is_empty()).unwrap_or("").to_owned(),
            holds_names: name_columns.contains(&column),
        }
    };
    let mut rows: Vec<_> = list.rows.iter().map(SurveyedRow::of).collect();
    for left in &list.left_out {
        rows.push(SurveyedRow {
            why: Some(composer.say(&format!("left-out-{}", left.why))?),
            ..SurveyedRow::of(&left.row)
        });
    }
    let filled = list.filled_columns().into_iter();
    Ok(Survey {
        sheets: Vec::new(),
        columns: filled.take(MOST_COLUMNS).map(column).collect(),
        rows,
    })
}
