//! Text as one clean line.

use unicode_normalization::UnicodeNormalization;

use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::wording::excerpt;

/// What word processors leave in a text, and nobody means to print.
pub fn is_invisible(character: char) -> bool {
    matches!(character, '\u{feff}' | '\u{200b}' | '\u{ad}')
}

/// Single spaces and composed accents, so that the same name is the same however it was typed.
pub fn tidy(text: &str) -> String {
    let visible: String = text
        .nfc()
        .filter(|character| !is_invisible(*character))
        .collect();
    visible.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A title, name or item, fit to print.
pub fn printable(text: &str) -> Result<String> {
    let text = tidy(text);
    limits::TEXT.check(text.chars().count())?;
    check_controls(&text)?;
    Ok(text)
}

pub fn check_controls(text: &str) -> Result<()> {
    match text
        .chars()
        .find(|&character| character.is_control() || matches!(character, '\u{fffe}' | '\u{ffff}'))
    {
        Some(control) => {
            let message = format!(
                "{:?} holds the control character U+{:04X}",
                excerpt(text),
                u32::from(control)
            );
            Err(Error::input(message).with_hint("type it again without that character"))
        }
        None => Ok(()),
    }
}

/// Lower-case words without accents or punctuation, for comparing headings.
pub fn folded(text: &str) -> String {
    let letters = text
        .nfd()
        .filter(|&character| !unicode_normalization::char::is_combining_mark(character));
    let words: String = letters
        .flat_map(char::to_lowercase)
        .map(|letter| {
            if letter.is_alphanumeric() {
                letter
            } else {
                ' '
            }
        })
        .collect();
    let words: Vec<&str> = words.split_whitespace().collect();
    // Hangul has no accents, but was taken apart like them.
    words.join(" ").nfc().collect()
}
