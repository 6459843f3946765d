//! The level and the language that a roster gives one pupil.

use super::text::folded;
use crate::base::error::{Error, Result};
use crate::base::language::Language;
use crate::base::named::Named;
use crate::base::wording::excerpt;
use crate::puzzle::question::Level;

/// Each language's codes, and its name in all four, as `folded` writes them.
const LANGUAGE_NAMES: [(Language, &str); 4] = [
    (Language::English, "en eng english anglais ingles englisch"),
    (
        Language::French,
        "fr fra french francais frances franzosisch",
    ),
    (
        Language::Spanish,
        "es spa spanish espagnol espanol castellano spanisch",
    ),
    (Language::German, "de deu german allemand aleman deutsch"),
];
const OTHER_MEANING: &str = "if this column means something else, give it another heading";

/// Reads "2", a spreadsheet's "2.0" or "2,0", and "Level 2". An empty cell gives none.
pub fn level(cell: &str) -> Result<Option<Level>> {
    if cell.is_empty() {
        return Ok(None);
    }
    let digits = cell
        .trim_start_matches(char::is_alphabetic)
        .trim()
        .replace(',', ".");
    let number = digits.parse::<f64>().ok();
    match number.and_then(|number| Level::named(&number.to_string())) {
        Some(level) => Ok(Some(level)),
        None => Err(
            Error::input(format!("\"{}\" is not a level", excerpt(cell)))
                .with_hint(format!("write 1, 2 or 3, or nothing; {OTHER_MEANING}")),
        ),
    }
}

/// Only the first word counts, so that "en-GB" and "English (UK)" are read too.
pub fn language(cell: &str) -> Result<Option<Language>> {
    let words = folded(cell);
    let Some(word) = words.split_whitespace().next() else {
        return Ok(None);
    };
    for (language, names) in LANGUAGE_NAMES {
        if names.split(' ').any(|name| name == word) {
            return Ok(Some(language));
        }
    }
    let message = format!(
        "\"{}\" is not a language that flipdeck prints",
        excerpt(cell)
    );
    Err(Error::input(message).with_hint(format!(
        "write en, fr, es or de, or nothing; {OTHER_MEANING}"
    )))
}
