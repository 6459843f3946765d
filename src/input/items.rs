//! Words or pictures that stand in place of a set's numbers.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::list::header::{Evidence, HeaderRule};
use super::list::headings::{Heading, NamePart};
use super::list::name::{NameColumns, NameRecipe};
use super::list::name_choice::{self, name_evidence};
use super::list::options::ListOptions;
use super::list::record::Record;
use super::list::table::List;
use super::list::{cells, left_out};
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

impl ListedItem {
    pub fn word(line: usize, name: String) -> Self {
        Self {
            line,
            name,
            is_captioned: true,
            picture: None,
        }
    }
}

pub fn letters() -> Vec<ListedItem> {
    let letters = (1..).zip('A'..='Z');
    letters
        .map(|(line, letter)| ListedItem::word(line, letter.into()))
        .collect()
}

/// The pictures among the files of a folder, in the order of their names.
pub fn of_folder(folder: &Path, files: &[PathBuf]) -> Result<Reported<Vec<ListedItem>>> {
    let own = files
        .iter()
        .filter(|file| file.parent() == Some(Path::new("")));
    let names = own.map(|file| (file.display().to_string(), file));
    let (mut pictures, others): (Vec<_>, Vec<_>) = names.partition(|(name, _)| is_picture(name));
    pictures.sort_by_cached_key(|(name, _)| (sort_key(name), name.clone()));
    if pictures.is_empty() {
        return Err(
            Error::input(format!("{} holds no pictures", folder.display()))
                .with_hint("name the folder in which the PNG, JPEG or SVG files themselves lie"),
        );
    }
    (limits::NUMBERS.check(pictures.len())).map_err(|error| error.in_file(folder))?;

    let mut items: Vec<ListedItem> = Vec::new();
    for (line, (_, file)) in (1..).zip(&pictures) {
        let stem = file.file_stem().unwrap_or_default().display().to_string();
        let name = printable(&stem).map_err(|error| error.in_file(&folder.join(file)))?;
        if items
            .iter()
            .any(|item| item.name.to_lowercase() == name.to_lowercase())
        {
            let message = format!("{} has two pictures named \"{name}\"", folder.display());
            return Err(Error::input(message).with_hint("rename one, or take it out"));
        }
        items.push(ListedItem {
            is_captioned: false,
            picture: Some(folder.join(file)),
            ..ListedItem::word(line, name)
        });
    }
    let mut report = Report::default();
    let count = counted(items.len(), "item");
    report
        .push(Diagnostic::note(format!("read {count} from {}", folder.display())).in_file(folder));
    if let Some((first, _)) = others.iter().min() {
        let message = format!(
            "left out what is no picture: {}, such as {first}",
            counted(others.len(), "file")
        );
        report.push(Diagnostic::note(message).in_file(folder));
    }
    Ok(report.with(items))
}

/// As in a file manager: letter case does not count, and 2 comes before 10.
fn sort_key(name: &str) -> Vec<(usize, Vec<u8>)> {
    let name = name.to_lowercase();
    let runs = (name.as_bytes()).chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    let key = |run: &[u8]| match run.first() {
        Some(b'0'..=b'9') => {
            let digits = Vec::from_iter(run.iter().copied().skip_while(|&digit| digit == b'0'));
            (digits.len(), digits)
        }
        _ => (usize::MAX, run.to_vec()),
    };
    runs.map(key).collect()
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
    Report::gather(|report| read_reporting(bytes, path, options, report))
}

fn read_reporting(
    bytes: &[u8],
    path: &Path,
    options: &ListOptions,
    report: &mut Report,
) -> Result<Vec<ListedItem>> {
    let name_column = options.name_column.as_deref();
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

    let folder = path.parent().unwrap_or(Path::new(""));
    let mut entries = Vec::new();
    let mut first_lines = HashMap::new();
    for row in &table.rows {
        let here = |error: Error| error.at_line(path, row.line);
        let picture = picture_in(row, &headed_pictures).map(|file| folder.join(file));
        let item = item_in(row, &recipe, picture).map_err(here)?;
        check_distinct(&item, &mut first_lines).map_err(here)?;
        entries.push(item);
    }
    let heading = table.header_note();
    let message = format!(
        "read {} from {}{heading}",
        counted(entries.len(), "item"),
        path.display()
    );
    report.push(Diagnostic::note(message).in_file(path));
    Ok(entries)
}

fn item_in(row: &Record, recipe: &NameRecipe, picture: Option<PathBuf>) -> Result<ListedItem> {
    row.check_shown(&recipe.columns())?;
    for column in recipe.columns() {
        let cell = row.cell(column);
        if cells::is_error(cell) {
            return Err(
                Error::input(format!("{cell} is a spreadsheet's error, and no item"))
                    .with_hint("mend that cell, or remove its row"),
            );
        }
    }
    let word = Some(recipe.name_in(row)).filter(|word| !word.is_empty() && !is_picture(word));
    let is_captioned = word.is_some();
    let stem = picture.as_deref().and_then(Path::file_stem);
    let Some(name) = word.or(stem.map(|stem| stem.display().to_string())) else {
        return Err(Error::input("this row has no item")
            .with_hint("give it a word or a picture, or remove it"));
    };
    Ok(ListedItem {
        line: row.line,
        name: printable(&name)?,
        is_captioned,
        picture,
    })
}

/// `first_lines` has the line of each name so far. An item with no word is named by its picture.
fn check_distinct(item: &ListedItem, first_lines: &mut HashMap<String, usize>) -> Result<()> {
    match first_lines.insert(item.name.to_lowercase(), item.line) {
        Some(line) => Err(
            Error::input(format!("\"{}\" is already in line {line}", item.name))
                .with_hint("every item must differ, or the trick cannot tell them apart"),
        ),
        None => Ok(()),
    }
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
