//! What a teacher types in place of one mark.

use unicode_normalization::UnicodeNormalization;

use crate::base::score::Score;
use crate::input::list::record::Record;
use crate::input::text::folded;

/// As `folded` writes them.
const ABSENT: [&str; 9] = [
    "a", "abs", "absent", "absente", "ausente", "falta", "fehlt", "krank", "abwesend",
];
const DASHES: [&str; 3] = ["-", "–", "—"];

#[derive(Clone, Copy, PartialEq)]
pub enum MarkEntry {
    Empty,
    Absent,
    Given(Score),
    Unreadable,
}

impl MarkEntry {
    /// A workbook's number counts as it is: a cell without decimals shows half a mark as 1.
    pub fn of(row: &Record, column: usize) -> Self {
        let text = row.cell(column);
        if text.is_empty() || DASHES.contains(&text) {
            return Self::Empty;
        }
        if ABSENT.contains(&folded(text).as_str()) {
            return Self::Absent;
        }
        let marks = row.number(column).or_else(|| typed(text));
        marks
            .and_then(Score::nearest)
            .map_or(Self::Unreadable, Self::Given)
    }
}

/// Such as `1.5`, `1,5` or `1½`.
fn typed(text: &str) -> Option<f64> {
    let decimal = match text.strip_suffix('½') {
        Some(whole) => format!("{}.5", whole.trim_end()),
        // A Japanese keyboard types its digits in full width.
        None => text.nfkc().collect::<String>().replace(',', "."),
    };
    decimal.parse().ok()
}
