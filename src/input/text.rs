//! Bytes to text, and text to one clean line.

use std::path::Path;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use unicode_normalization::UnicodeNormalization;

use crate::base::diagnostic::Diagnostic;
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::report::{Report, Reported};
use crate::base::wording::excerpt;

/// The text of a file, with `\n` for every kind of line end.
pub fn decode(bytes: &[u8], path: &Path) -> Result<Reported<String>> {
    let mut report = Report::default();
    let encoding = match (Encoding::for_bom(bytes), bytes) {
        (Some((encoding, _)), _) => encoding,
        (None, [1..=255, 0, ..]) => UTF_16LE,
        (None, [0, 1..=255, ..]) => UTF_16BE,
        _ if std::str::from_utf8(bytes).is_ok() => UTF_8,
        _ => {
            let message = format!(
                "{} is not UTF-8, so it was read as Windows-1252: check any accents",
                path.display()
            );
            report.push(Diagnostic::warning(message).in_file(path));
            WINDOWS_1252
        }
    };
    let (text, _, is_damaged) = encoding.decode(bytes);
    if is_damaged || text.contains('\0') {
        return Err(Error::input("this is not a text file, or it is damaged")
            .with_hint("save it as text in UTF-8")
            .in_file(path));
    }
    // DOS programs end a file with Ctrl-Z.
    let text = text.trim_end_matches('\u{1a}');
    Ok(report.with(text.replace("\r\n", "\n").replace('\r', "\n")))
}

/// Single spaces and composed accents, so that the same name is the same however it was typed.
pub fn tidy(text: &str) -> String {
    let visible: String = text
        .nfc()
        .filter(|character| !matches!(character, '\u{feff}' | '\u{200b}' | '\u{ad}'))
        .collect();
    visible.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A title, name or item, fit to print.
pub fn printable(text: &str) -> Result<String> {
    let text = tidy(text);
    limits::TEXT.check(text.chars().count())?;
    match text
        .chars()
        .find(|&character| character.is_control() || matches!(character, '\u{fffe}' | '\u{ffff}'))
    {
        Some(control) => {
            let message = format!(
                "{:?} holds the control character U+{:04X}",
                excerpt(&text),
                u32::from(control)
            );
            Err(Error::input(message).with_hint("type it again without that character"))
        }
        None => Ok(text),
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
    words.split_whitespace().collect::<Vec<_>>().join(" ")
}
