//! Headings: the title with its rule, sections, and questions with their numbers in badges.

use kurbo::{Circle, Vec2};

use super::piece::{Piece, Slice, Subdivision};
use super::setter::{FIGURE_TEXT, LineStyle, Setter};
use crate::base::error::Result;
use crate::layout::text::{Span, plain};
use crate::page::drawing::{Item, Stroke};
use crate::page::tag::Role;

/// Markdown's heading levels, by what they are used for.
const TITLE: u8 = 1;
const SECTION: u8 = 2;
const QUESTION: u8 = 3;

/// The height of a line without a badge, in ems of the heading.
const LEADING: f64 = 1.25;
/// The thickness of the rule under the title, in points.
const TITLE_RULE: f64 = 1.5;
/// A badge's radius, and the space between it and the words, in ems of running text.
const BADGE_RADIUS: f64 = 0.8;
const BADGE_GAP: f64 = 0.5;
/// A badge is this many times as large for a number of three digits.
const WIDE_BADGE: f64 = 1.3;

/// How far a heading stands out from running text.
struct Prominence {
    /// How much larger it is, as a share of the text's size.
    growth: f64,
    /// In gaps.
    space_before: f64,
}

impl Prominence {
    fn of(level: u8) -> Self {
        match level {
            TITLE => Self {
                growth: 1.0,
                space_before: 3.0,
            },
            SECTION => Self {
                growth: 0.3,
                space_before: 2.3,
            },
            _ => Self {
                growth: 0.05,
                space_before: 2.0,
            },
        }
    }
}

impl Setter<'_> {
    pub fn heading(&self, level: u8, spans: &[Span], width: f64) -> Result<Piece> {
        let mut spans = spans.to_vec();
        for span in &mut spans {
            span.style.bold = true;
        }
        let mut style = self.heading_style(level);
        let mut slice = Slice::default();
        let mut indent = 0.0;
        let mut opens = (level <= SECTION).then_some(Subdivision::Section);
        if level == QUESTION
            && let Some(number) = take_number(&mut spans)
        {
            opens = Some(Subdivision::Question);
            let text = self.scale.text;
            let mut radius = BADGE_RADIUS * text;
            if number > 99 {
                radius *= WIDE_BADGE;
            }
            slice.items = self.badge(number, Circle::new((radius, radius), radius), text)?;
            indent = 2.0 * radius + BADGE_GAP * text;
            // A line as high as the badge has its middle level with the badge's.
            style.leading = 2.0 * radius / style.size;
        }
        for line in self.lines(&spans, &style, width - indent)? {
            let top = slice.height;
            slice.height += line.height;
            line.draw_at(Vec2::new(indent, top), &mut slice.items);
        }
        slice.tag(Role::Heading(level), false);
        if level == TITLE {
            slice.height += self.gap();
            let y = slice.height - TITLE_RULE;
            let rule = Stroke::solid(style.colour, TITLE_RULE);
            slice.items.push(Item::line((0.0, y), (width, y), rule));
        }

        let mut piece = Piece::slice(slice, self.gap());
        piece.keep_with_next = true;
        piece.opens = opens;
        if !self.scale.tight {
            piece.space_before *= Prominence::of(level).space_before;
        }
        if level <= SECTION {
            piece.bookmark = Some(plain(&spans));
        }
        Ok(piece)
    }

    fn heading_style(&self, level: u8) -> LineStyle<'_> {
        let (theme, text) = (self.resources.theme, self.scale.text);
        let (family, colour) = match level {
            TITLE => (&theme.fonts.title, theme.colours.accent),
            SECTION => (&theme.fonts.heading, theme.colours.accent),
            _ => (&theme.fonts.heading, theme.colours.ink),
        };
        // Large print is large already, so its headings grow by the same points as those of
        // ordinary print, and not in proportion.
        let size = text + Prominence::of(level).growth * text.min(FIGURE_TEXT);
        LineStyle {
            family,
            size,
            leading: LEADING,
            colour,
        }
    }
}

/// Removes a leading "12. " from the text, and returns its number.
fn take_number(spans: &mut [Span]) -> Option<u64> {
    let first = spans.first_mut()?;
    let (number, rest) = first.text.split_once(". ")?;
    let number = number.parse().ok()?;
    first.text = rest.to_owned();
    Some(number)
}
