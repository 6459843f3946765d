//! Words or pictures that stand in place of a set's numbers.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::header::{Evidence, HeaderRule};
use super::headings::{Heading, NamePart};
use super::name::{NameColumns, NameRecipe};
use super::name_choice::{self, name_evidence};
use super::options::ListOptions;
use super::record::Record;
use super::table::List;
use super::text::printable;
use super::{cells, left_out};
use crate::base::diagnostic::Diagnostic;
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::report::{Report, Reported};
use crate::base::wording::counted;

/// The name of the built-in list.
pub const LETTERS: &str = "letters";

pub struct ListedItem {
    pub line: usize,
    /// For a picture without a caption, the name of its file.
    pub name: String,
    pub is_captioned: bool,
    pub picture: Option<PathBuf>,
}

pub fn letters() -> Vec<ListedItem> {
    (1..)
        .zip('A'..='Z')
        .map(|(line, letter)| ListedItem {
            line,
            name: letter.into(),
            is_captioned: true,
            picture: None,
        })
        .collect()
}

fn is_picture(cell: &str) -> bool {
    let extension = cell
        .rsplit_once('.')
        .map(|(_, extension)| extension.to_ascii_lowercase());
    extension.is_some_and(|extension| {
        ["png", "jpg", "jpeg", "svg", "gif", "webp", "bmp", "heic"].contains(&extension.as_str())
    })
}

pub fn read(bytes: &[u8], path: &Path, options: &ListOptions) -> Result<Reported<Vec<ListedItem>>> {
    let name_column = options.name_column.as_deref();
    let mut report = Report::default();
    let evidence = |cell: &str| match Heading::of(cell) {
        Some(Heading::Item | Heading::Picture) => Evidence::Sure,
        _ => name_evidence(cell, name_column),
    };
    let rule = HeaderRule {
        evidence: &evidence,
        lists_words: true,
    };
    let mut table = report.keep(List::read(bytes, path, options, &rule)?);
    report.extend(left_out::messages(&table.left_out, path));
    limits::NUMBERS
        .check(table.rows.len())
        .map_err(|error| error.in_file(path))?;
    for row in &mut table.rows {
        split_off_picture(row);
    }

    let headed_pictures = table.columns_headed(Heading::Picture);
    let recipe =
        word_columns(&table, &headed_pictures, name_column).map_err(|error| error.in_file(path))?;

    table.drop_continued_rows(&recipe.columns());

    let mut entries: Vec<ListedItem> = Vec::new();
    let mut first_lines = HashMap::new();
    for row in &table.rows {
        let here = |error: Error| error.at_line(path, row.line);
        let file = picture_in(row, &headed_pictures);
        row.check_shown(&recipe.columns()).map_err(here)?;
        if let Some(error) = recipe
            .columns()
            .iter()
            .map(|&column| row.cell(column))
            .find(|cell| cells::is_error(cell))
        {
            return Err(here(
                Error::input(format!("{error} is a spreadsheet's error, and no item"))
                    .with_hint("mend that cell, or remove its row"),
            ));
        }
        let word = Some(recipe.name_in(row)).filter(|word| !word.is_empty() && !is_picture(word));
        let stem = file
            .as_ref()
            .and_then(|file| file.file_stem())
            .map(|stem| stem.to_string_lossy().into_owned());
        let name = word.clone().or(stem).ok_or_else(|| {
            here(
                Error::input("this row has no item")
                    .with_hint("give it a word or a picture, or remove it"),
            )
        })?;
        let name = printable(&name).map_err(here)?;

        let mut identities = vec![name.to_lowercase()];
        if word.is_none()
            && let Some(file) = &file
        {
            identities.push(file.display().to_string());
        }
        for identity in identities {
            if let Some(line) = first_lines.insert(identity, row.line)
                && line != row.line
            {
                return Err(here(
                    Error::input(format!("\"{name}\" is already in line {line}"))
                        .with_hint("every item must differ, or the trick cannot tell them apart"),
                ));
            }
        }
        let picture = file.map(|file| path.parent().unwrap_or(Path::new("")).join(file));
        entries.push(ListedItem {
            line: row.line,
            name,
            is_captioned: word.is_some(),
            picture,
        });
    }
    let heading = table.header_note();
    let message = format!(
        "read {} from {}{heading}",
        counted(entries.len(), "item"),
        path.display()
    );
    report.push(Diagnostic::note(message).in_file(path));
    Ok(report.with(entries))
}

/// A plain list may give "cat, cat.png" on a line.
fn split_off_picture(row: &mut Record) {
    if let [cell] = &row.cells[..]
        && let Some((word, picture)) = cell.rsplit_once(',')
        && is_picture(picture)
    {
        row.cells = vec![word.trim().to_owned(), picture.trim().to_owned()];
    }
}

/// The columns whose cells make up an item's word; none in a list of pictures alone.
fn word_columns(
    table: &List,
    headed_pictures: &[usize],
    name_column: Option<&str>,
) -> Result<NameRecipe> {
    let is_word = |cell: &str| !cell.is_empty() && !is_picture(cell);
    let mut candidates = table.filled_columns();
    candidates.retain(|column| !headed_pictures.contains(column));
    candidates.retain(|&column| table.rows.iter().any(|row| is_word(row.cell(column))));
    if candidates.is_empty() {
        return Ok(NameRecipe::default());
    }
    match (&table.columns_headed(Heading::Item)[..], name_column) {
        ([column], None) => Ok(NameRecipe(vec![NameColumns {
            part: NamePart::Whole,
            columns: vec![*column],
        }])),
        _ => Ok(name_choice::choose(table, &candidates, name_column)?.recipe),
    }
}

/// The file under a heading for pictures, or else any cell that names a picture.
fn picture_in(row: &Record, headed_pictures: &[usize]) -> Option<PathBuf> {
    let mut headed = headed_pictures.iter().map(|&column| row.cell(column));
    let cell = match headed.find(|cell| !cell.is_empty()) {
        Some(cell) => cell,
        None => row.cells.iter().find(|cell| is_picture(cell))?,
    };
    Some(PathBuf::from(cell.replace('\\', "/")))
}
