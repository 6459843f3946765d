//! What cells look like, where headings say too little.

use std::collections::HashSet;

use super::record::Record;
use crate::input::text::folded;

/// A name has no more words than this; a sentence may.
pub const LONGEST_NAME: usize = 7;

/// As `folded` writes them, with what spreadsheets show for true and false in each language.
const YES: &str = "yes y x true oui o vrai si s verdadero ja j wahr";
const NO: &str = "no n false non faux falso nein falsch";
const TICKS: [char; 6] = ['✓', '✔', '☑', '☒', '✅', '√'];
/// A cross such as ✗ is in neither list, since it means yes in some countries and no in others.
const UNTICKED: [char; 4] = ['☐', '-', '–', '—'];

/// Whether more than half pass the test.
pub fn most<T>(all: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> bool {
    let (mut count, mut passed) = (0, 0);
    for one in all {
        count += 1;
        passed += usize::from(test(one));
    }
    2 * passed > count
}

/// The cells of a column that are not empty.
pub fn filled(rows: &[Record], column: usize) -> impl Iterator<Item = &str> {
    rows.iter()
        .map(move |row| row.cell(column))
        .filter(|cell| !cell.is_empty())
}

pub fn has_letters(cell: &str) -> bool {
    cell.contains(char::is_alphabetic)
}

pub fn has_digits(cell: &str) -> bool {
    cell.contains(char::is_numeric)
}

pub fn word_count(cell: &str) -> usize {
    cell.split([' ', ','])
        .filter(|word| has_letters(word))
        .count()
}

/// A mark, perhaps with a decimal comma or a per cent sign.
pub fn number(cell: &str) -> Option<f64> {
    let number: f64 = cell
        .trim_end_matches(['%', ' '])
        .replace(',', ".")
        .parse()
        .ok()?;
    number.is_finite().then_some(number)
}

/// A word for yes or no, a tick, a dash, 1 or 0.
pub fn yes_or_no(cell: &str) -> Option<bool> {
    if let Some(number) = number(cell) {
        return (number == 0.0 || number == 1.0).then_some(number == 1.0);
    }
    let word = folded(cell);
    let is_among = |words: &str, signs: &[char]| {
        words.split(' ').any(|known| known == word) || (word.is_empty() && cell.starts_with(signs))
    };
    if is_among(YES, &TICKS) {
        return Some(true);
    }
    is_among(NO, &UNTICKED).then_some(false)
}

/// An address, or one word with digits in it: a login or a pupil's number.
pub fn is_code(cell: &str) -> bool {
    cell.contains('@') || (has_digits(cell) && !cell.contains(' '))
}

/// What a formula shows when it fails, in any language: `#N/A`, `#REF!`, `#NV`, `Err:502`.
pub fn is_error(cell: &str) -> bool {
    match cell.strip_prefix('#') {
        // "#TBT" and "#FF0000" are items like any other.
        Some(code) => {
            ["N/A", "NV", "N/D", "N/B"].contains(&code)
                || (code.ends_with(['!', '?'])
                    && !code.contains(char::is_lowercase)
                    && has_letters(code))
        }
        None => cell.starts_with("Err:"),
    }
}

/// Whether a column's cells are short runs of words, and mostly different from each other, which
/// those of a class or a gender are not.
pub fn could_be_names(rows: &[Record], column: usize) -> bool {
    let is_name = |cell: &str| {
        let is_initial = cell.len() == 1;
        !is_initial
            && !is_code(cell)
            && !has_digits(cell)
            && (1..=LONGEST_NAME).contains(&word_count(cell))
    };
    let distinct: HashSet<&str> = filled(rows, column).collect();
    // A name may be merged down a few rows, and a class is merged down many.
    let is_own = |row: &&Record| !row.merged_from_above.contains(&column);
    let entries = rows.iter().filter(is_own).count().max(rows.len() / 2);
    most(filled(rows, column), is_name) && 2 * distinct.len() > entries
}

/// Whether some column holds numbers, dates or codes in all rows below, and words in the top one.
pub fn stands_apart(top: &Record, below: &[Record]) -> bool {
    let is_figure = |cell: &str| is_code(cell) || (has_digits(cell) && !has_letters(cell));
    let heads_figures = |column: usize| {
        let heading = top.cell(column);
        !heading.is_empty()
            && !is_figure(heading)
            && most(below, |row| !row.cell(column).is_empty())
            && filled(below, column).all(is_figure)
    };
    top.filled() > 1 && (0..top.cells.len()).any(heads_figures)
}

/// Whether the top row has a figure, or a cell that its column has again, as no header has.
pub fn blends_in(top: &Record, below: &[Record]) -> bool {
    (0..top.cells.len()).any(|column| {
        let cell = top.cell(column);
        (has_digits(cell) && !has_letters(cell)) || filled(below, column).any(|other| other == cell)
    })
}
