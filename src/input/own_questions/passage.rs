//! What a file of questions is made of.
//!
//! Paragraphs are held line by line and lists item by item, since a question or its answer may begin
//! in the middle of either.

use std::ops::Range;

use pulldown_cmark::Alignment;

use crate::base::wording::joined;
use crate::input::text::tidy;

/// The fewest underscores that are a line to write on.
pub const BLANK: &str = "____";

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Lettering {
    pub bold: bool,
    pub italic: bool,
    pub code: bool,
}

/// One line of text, which can be cut anywhere without breaking its markup.
#[derive(Clone, Default)]
pub struct StyledLine {
    text: String,
    /// One for each byte.
    lettering: Vec<Lettering>,
}

impl StyledLine {
    pub fn plain(text: &str) -> Self {
        let mut line = Self::default();
        line.push(text, Lettering::default());
        line.part(0..text.len())
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn push(&mut self, text: &str, lettering: Lettering) {
        self.text.push_str(text);
        self.lettering.resize(self.text.len(), lettering);
    }

    /// Without white space at its ends.
    pub fn part(&self, range: Range<usize>) -> Self {
        let start = range.end - self.text[range.clone()].trim_start().len();
        let text = self.text[range].trim();
        Self {
            text: text.to_owned(),
            lettering: self.lettering[start..start + text.len()].to_vec(),
        }
    }

    /// What follows this many bytes.
    pub fn after(&self, start: usize) -> Self {
        self.part(start..self.text.len())
    }

    pub fn in_bold(mut self) -> Self {
        for lettering in &mut self.lettering {
            lettering.bold = true;
        }
        self
    }

    pub fn runs(&self) -> impl Iterator<Item = (&str, Lettering)> {
        let mut end = 0;
        self.lettering.chunk_by(PartialEq::eq).map(move |run| {
            end += run.len();
            (&self.text[end - run.len()..end], run[0])
        })
    }
}

#[derive(Clone)]
pub struct Passage {
    pub line: usize,
    pub kind: PassageKind,
}

#[derive(Clone)]
pub enum PassageKind {
    Text {
        words: StyledLine,
        role: TextRole,
    },
    Item {
        /// As it was typed; `None` for a bullet.
        number: Option<usize>,
        inside: Vec<Passage>,
    },
    Quote(Vec<Passage>),
    Code(String),
    Table {
        aligns: Vec<Alignment>,
        /// The header, then the body.
        rows: Vec<Vec<StyledLine>>,
    },
    Rule,
    /// A directive for lines or a box to write in, as it is written on a sheet.
    Room(String),
}

#[derive(Clone, Copy, PartialEq)]
pub enum TextRole {
    Heading(usize),
    /// The first line of a paragraph.
    Opening,
    Continuation,
}

impl Passage {
    pub fn of_text(line: usize, words: StyledLine, role: TextRole) -> Self {
        let kind = PassageKind::Text { words, role };
        Self { line, kind }
    }

    /// Of a heading or a line of a paragraph.
    pub fn text(&self) -> Option<&str> {
        match &self.kind {
            PassageKind::Text { words, .. } => Some(words.text()),
            _ => None,
        }
    }

    pub fn heading_level(&self) -> Option<usize> {
        match self.kind {
            PassageKind::Text {
                role: TextRole::Heading(level),
                ..
            } => Some(level),
            _ => None,
        }
    }

    pub fn is_rule(&self) -> bool {
        matches!(self.kind, PassageKind::Rule)
    }

    pub fn is_room(&self) -> bool {
        matches!(self.kind, PassageKind::Room(_))
    }

    pub fn inside(&self) -> &[Self] {
        match &self.kind {
            PassageKind::Item { inside, .. } | PassageKind::Quote(inside) => inside,
            _ => &[],
        }
    }

    pub fn inside_mut(&mut self) -> Option<&mut Vec<Self>> {
        match &mut self.kind {
            PassageKind::Item { inside, .. } | PassageKind::Quote(inside) => Some(inside),
            _ => None,
        }
    }

    /// The line with which it begins, however deep that lies.
    pub fn first_text(&self) -> Option<&str> {
        self.text().or_else(|| self.inside().first()?.first_text())
    }

    pub fn last_text(&self) -> Option<&str> {
        self.text().or_else(|| self.inside().last()?.last_text())
    }
}

/// The passages with all that is inside them, in the order of the file.
pub fn all_within(passages: &[Passage]) -> Vec<&Passage> {
    let mut all = Vec::new();
    for passage in passages {
        all.push(passage);
        all.extend(all_within(passage.inside()));
    }
    all
}

/// Calls `keep` on every passage at any depth, and removes those that it turns down.
pub fn sift(passages: &mut Vec<Passage>, keep: &mut impl FnMut(&mut Passage) -> bool) {
    passages.retain_mut(|passage| {
        if let Some(inside) = passage.inside_mut().filter(|inside| !inside.is_empty()) {
            sift(inside, keep);
            if inside.is_empty() {
                return false;
            }
        }
        keep(passage)
    });
}

/// All the words on one line.
pub fn plain_text(passages: &[Passage]) -> String {
    let words = all_within(passages)
        .into_iter()
        .map(|passage| match &passage.kind {
            PassageKind::Text { words, .. } => words.text().to_owned(),
            PassageKind::Item {
                number: Some(number),
                ..
            } => format!("{number}."),
            PassageKind::Code(code) => code.clone(),
            PassageKind::Table { rows, .. } => {
                joined(rows.iter().flatten().map(StyledLine::text), " ")
            }
            _ => String::new(),
        });
    tidy(&joined(words, " "))
}
