//! Text before and after it is set: spans in their styles, and lines of glyphs.

use std::ops::Range;
use std::sync::Arc;

use kurbo::{Point, Vec2};

use crate::base::bidi;
use crate::page::drawing::{Colour, Item, Stroke, Text};
use crate::page::glyphs::GlyphRun;

/// How far the baseline lies below the middle of capitals and digits, in ems. One value serves all
/// fonts: the capitals of the bundled ones are 0.68 to 0.75 em high.
pub const HALF_CAP: f64 = 0.355;
/// Added to a measured width, in ems, so that the text still fits when it is set in that width:
/// the typesetter rounds a line's width down to a hundredth of an em.
pub const WIDTH_SLACK: f64 = 0.02;
/// How far below the baseline the line of a blank lies, in ems.
const BLANK_DROP: f64 = 0.2;
/// The thickness of that line, in points.
const BLANK_STROKE: f64 = 0.5;

/// A stretch of text in one style.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Span {
    pub text: String,
    pub style: SpanStyle,
    /// The anchor that it leads to.
    pub link: Option<Arc<str>>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct SpanStyle {
    pub bold: bool,
    pub italic: bool,
    pub code: bool,
    /// Underscores that stand for a line to write on.
    pub blank: bool,
    /// The end of a paragraph that stands at the right margin, as a question's marks do.
    pub flush_right: bool,
}

impl Span {
    pub fn new(text: impl Into<String>, bold: bool) -> Self {
        Self {
            text: text.into(),
            style: SpanStyle {
                bold,
                ..SpanStyle::default()
            },
            link: None,
        }
    }
}

/// The words alone, without the marks that order them.
pub fn plain(spans: &[Span]) -> String {
    spans.iter().map(|span| bidi::bare(&span.text)).collect()
}

#[derive(Clone, Copy, PartialEq)]
pub enum Align {
    Start,
    Middle,
    End,
}

impl Align {
    /// The share of the spare room that goes before the text.
    pub fn share(self) -> f64 {
        match self {
            Self::Start => 0.0,
            Self::Middle => 0.5,
            Self::End => 1.0,
        }
    }
}

pub struct Paragraph {
    pub lines: Vec<Line>,
    pub width: f64,
    /// The widest stretch that cannot be broken at a space.
    pub longest_word: f64,
}

#[derive(Default)]
pub struct Line {
    pub width: f64,
    /// From left to right, each with its distance from the left end.
    pub(super) runs: Vec<(f64, Arc<GlyphRun>)>,
    /// The stretches that are lines to write on.
    pub(super) blanks: Vec<Range<f64>>,
}

impl Line {
    /// Draws the line with its baseline starting at `origin`.
    pub fn draw(&self, origin: Point, size: f64, colour: Colour, items: &mut Vec<Item>) {
        let at = |x: f64, y: f64| origin + Vec2::new(x, y) * size;
        for (left, run) in &self.runs {
            items.push(Item::Text(Text {
                run: run.clone(),
                origin: at(*left, 0.0),
                size,
                colour,
            }));
        }
        for blank in &self.blanks {
            let (from, to) = (at(blank.start, BLANK_DROP), at(blank.end, BLANK_DROP));
            items.push(Item::line(from, to, Stroke::solid(colour, BLANK_STROKE)));
        }
    }

    pub fn has_blank(&self) -> bool {
        !self.blanks.is_empty()
    }
}
