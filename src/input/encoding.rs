//! Bytes to text.

use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use crate::base::diagnostic::Diagnostic;
use crate::base::error::{Error, Result};
use crate::base::phrase::phrase;
use crate::base::report::{Report, Reported};
use crate::base::setting::Setting;

/// chardetng takes a country's domain as its hint. Without one it misreads short Western lists.
const WESTERN_DOMAIN: &str = "uk";

/// Whether the user has named the encoding, or could.
#[derive(Clone, Copy)]
pub enum EncodingChoice {
    Named(&'static Encoding),
    LeftOpen,
    /// For a job file, which has no settings of its own.
    NotOffered,
}

/// The text of a file, with `\n` for every kind of line end. A byte-order mark goes before any
/// encoding that is named or guessed.
pub fn decode(
    bytes: &[u8],
    path: &Path,
    choice: EncodingChoice,
    region: Option<&str>,
) -> Result<Reported<String>> {
    let encoding = match choice {
        EncodingChoice::Named(encoding) => encoding,
        EncodingChoice::LeftOpen | EncodingChoice::NotOffered => {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(bytes, true);
            let domain = region.unwrap_or(WESTERN_DOMAIN).to_ascii_lowercase();
            detector.guess(Some(domain.as_bytes()), Utf8Detection::Allow)
        }
    };
    let (text, used, is_damaged) = encoding.decode(bytes);
    let name = used.name().replace("windows", "Windows");
    let mut advice = phrase!["save it as UTF-8"];
    if !matches!(choice, EncodingChoice::NotOffered) {
        advice = phrase![advice, ", or name its encoding with ", Setting::Encoding];
    }
    if is_damaged || text.contains('\0') {
        let message = format!("this is not a text file in {name}, or it is damaged");
        return Err(Error::input(message).with_hint(advice).in_file(path));
    }
    let mut report = Report::default();
    if !matches!(choice, EncodingChoice::Named(_)) && used == encoding && used != UTF_8 {
        let guess = format!(
            "{} is not UTF-8, so it was read as {name}, which is a guess: ",
            path.display()
        );
        report.push(Diagnostic::warning(phrase![guess, advice]).in_file(path));
    }
    // DOS programs end a file with Ctrl-Z.
    let text = text.trim_end_matches('\u{1a}');
    Ok(report.with(text.replace("\r\n", "\n").replace('\r', "\n")))
}
