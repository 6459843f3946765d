//! A file of questions as text that can be printed.

use std::path::Path;

use unicode_normalization::UnicodeNormalization;

use crate::base::error::{Error, Result};
use crate::base::report::{Report, Reported};
use crate::input::encoding::{self, EncodingChoice};
use crate::input::text::{check_controls, is_invisible};

/// The first bytes, and what they begin.
const SIGNATURES: [(&[u8], &str); 4] = [
    (b"%PDF-", "a PDF"),
    (b"{\\rtf", "an RTF document"),
    (b"PK\x03\x04", "a Word document or another Office file"),
    (
        b"\xd0\xcf\x11\xe0",
        "a Word document or another Office file",
    ),
];

/// The text has no control characters but tabs and line ends.
pub fn text_of(bytes: &[u8], path: &Path, region: Option<&str>) -> Result<Reported<String>> {
    if let Some((_, kind)) = SIGNATURES
        .iter()
        .find(|(start, _)| bytes.starts_with(start))
    {
        let message = format!("this is {kind}, which cannot be read as questions");
        return Err(Error::input(message)
            .with_hint("copy its questions into a plain text file, and give that")
            .in_file(path));
    }
    Report::gather(|report| {
        let text = report.keep(encoding::decode(
            bytes,
            path,
            EncodingChoice::NotOffered,
            region,
        )?);
        for (index, line) in text.lines().enumerate() {
            check_controls(&line.replace('\t', " "))
                .map_err(|error| error.at_line(path, index + 1))?;
        }
        Ok(text
            .nfc()
            .filter(|&character| !is_invisible(character))
            .collect())
    })
}
