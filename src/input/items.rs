//! Words or pictures that stand in place of a set's numbers.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::headings::Heading;
use super::roster::{name_columns, name_evidence, name_in};
use super::table::{Evidence, HeaderRule, List};
use super::text::printable;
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

pub fn read(
    bytes: &[u8],
    path: &Path,
    name_column: Option<&str>,
) -> Result<Reported<Vec<ListedItem>>> {
    let mut report = Report::default();
    let evidence = |cell: &str| match Heading::of(cell) {
        Some(Heading::Item | Heading::Picture) => Evidence::Sure,
        _ => name_evidence(cell, name_column),
    };
    let mut table = report.keep(List::read(
        bytes,
        path,
        &HeaderRule {
            evidence: &evidence,
            lists_words: true,
        },
    )?);
    limits::NUMBERS
        .check(table.rows.len())
        .map_err(|error| error.in_file(path))?;
    // A plain list may give "cat, cat.png" on a line.
    for row in &mut table.rows {
        if let [cell] = &row.cells[..]
            && let Some((word, picture)) = cell
                .rsplit_once(',')
                .filter(|(_, picture)| is_picture(picture))
        {
            row.cells = vec![word.trim().to_owned(), picture.trim().to_owned()];
        }
    }

    let headed_pictures = table.columns_headed(Heading::Picture);
    let has_words = |column: &usize| {
        !headed_pictures.contains(column)
            && table
                .rows
                .iter()
                .any(|row| !row.cell(*column).is_empty() && !is_picture(row.cell(*column)))
    };
    let word_columns: Vec<usize> = table
        .filled_columns()
        .into_iter()
        .filter(has_words)
        .collect();
    let columns = match (&table.columns_headed(Heading::Item)[..], name_column) {
        _ if word_columns.is_empty() => Vec::new(),
        ([column], None) => vec![*column],
        _ => {
            name_columns(&table, &word_columns, name_column).map_err(|error| error.in_file(path))?
        }
    };

    let mut entries: Vec<ListedItem> = Vec::new();
    let mut first_lines = HashMap::new();
    for row in &table.rows {
        let here = |error: Error| error.at_line(path, row.line);
        let mut pictures = headed_pictures
            .iter()
            .map(|&column| row.cell(column))
            .chain(
                row.cells
                    .iter()
                    .map(String::as_str)
                    .filter(|cell| is_picture(cell)),
            );
        let file = pictures
            .find(|cell| !cell.is_empty())
            .map(|cell| PathBuf::from(cell.replace('\\', "/")));
        let word =
            Some(name_in(row, &columns)).filter(|word| !word.is_empty() && !is_picture(word));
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

        let shown_alone = file
            .as_ref()
            .filter(|_| word.is_none())
            .map(|file| file.display().to_string());
        for identity in [name.to_lowercase()].into_iter().chain(shown_alone) {
            if let Some(line) = first_lines
                .insert(identity, row.line)
                .filter(|&line| line != row.line)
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
