//! Small helpers for writing values into text.

use std::fmt;

/// On paper, a longer list is shortened to its first few and its last.
pub const LONGEST_LIST: usize = 48;
const SHORTENED_LIST: usize = 8;

/// Joins values for a message: `1, 2, 3`.
pub fn listed<T: fmt::Display>(values: impl IntoIterator<Item = T>) -> String {
    joined(values, ", ")
}

pub fn joined<T: fmt::Display>(values: impl IntoIterator<Item = T>, between: &str) -> String {
    values
        .into_iter()
        .map(|value| value.to_string())
        .collect::<Vec<_>>()
        .join(between)
}

/// Rounded down to a tenth, so that what is too small never seems to be enough.
pub fn at_least(measure: f64) -> f64 {
    (10.0 * measure).floor() / 10.0
}

pub fn shortened(numbers: &[usize], between: &str) -> String {
    match numbers {
        [.., last] if numbers.len() > LONGEST_LIST => {
            let first = joined(&numbers[..SHORTENED_LIST], between);
            format!("{first}{between}…{between}{last}")
        }
        _ => joined(numbers, between),
    }
}

/// Ascending numbers as `2+5`, or as `2-5` if three or more follow each other.
pub fn as_group(numbers: &[usize]) -> String {
    match *numbers {
        [first, _, .., last] if last.checked_sub(first) == Some(numbers.len() - 1) => {
            format!("{first}-{last}")
        }
        _ => joined(numbers, "+"),
    }
}

/// `1 card`, `2 cards`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The start of a text that may be too long to quote whole.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(70) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// The known word that is most like a misspelt one.
pub fn nearest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = excerpt(word).to_lowercase();
    let likeness = |other: &str| {
        strsim::normalized_damerau_levenshtein(&word, other) + strsim::jaro_winkler(&word, other)
    };
    known
        .into_iter()
        .max_by(|a, b| likeness(a).total_cmp(&likeness(b)))
}
