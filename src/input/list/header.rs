//! Telling a list's header from its titles and its rows.

use super::record::Record;

/// Titles and notes may take up this many rows above the header.
pub const HEADER_SEARCH: usize = 12;

/// How sure it is that a cell is a heading. A doubtful one, such as "Child", may be a name too.
#[derive(Clone, Copy)]
pub enum Evidence {
    None,
    /// A heading such as "Level", which only counts beside another column.
    Beside,
    Doubtful,
    Sure,
}

/// The score of a header that needs no other sign.
const SURE: usize = 2;

/// How to tell the header from the rows.
pub struct HeaderRule<'a> {
    pub evidence: &'a dyn Fn(&str) -> Evidence,
    /// In a list of words, "first" is a word, and so is "name" unless it leads the list.
    pub lists_words: bool,
}

/// A row that may be the header.
pub struct HeaderMatch {
    pub index: usize,
    pub strength: HeaderStrength,
}

/// How much a row looks like a header: by its headings first, and then by its width.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct HeaderStrength {
    score: usize,
    filled: usize,
}

impl HeaderRule<'_> {
    fn score(&self, record: &Record) -> usize {
        let weight = |cell: &String| match (self.evidence)(cell) {
            Evidence::None => 0,
            Evidence::Beside => usize::from(record.filled() > 1),
            Evidence::Doubtful => 1,
            Evidence::Sure => SURE,
        };
        record.cells.iter().map(weight).sum()
    }

    pub fn is_sure(&self, record: &Record) -> bool {
        self.score(record) >= SURE
    }

    /// The row that looks most like a header; of several alike, the first.
    pub fn find(&self, records: &[Record]) -> Option<HeaderMatch> {
        let mut best: Option<HeaderMatch> = None;
        for (index, record) in records.iter().enumerate().take(HEADER_SEARCH) {
            let (score, filled) = (self.score(record), record.filled());
            // The row starts the file, or follows an empty line, a comment or a Markdown fence.
            let leads = records[..index].last().is_none_or(|above| {
                record.line > above.line + 1
                    || ["# ", "```"]
                        .iter()
                        .any(|mark| above.cell(0).starts_with(mark))
            });
            let is_header = match score {
                0 => false,
                _ if self.lists_words && filled == 1 => score >= SURE && leads,
                SURE.. => true,
                _ if leads && index <= 1 => true,
                _ => records[..index].iter().all(|title| title.filled() < filled),
            };
            let strength = HeaderStrength { score, filled };
            if is_header && best.as_ref().is_none_or(|best| strength > best.strength) {
                best = Some(HeaderMatch { index, strength });
            }
        }
        best
    }
}
