//! The lines of a paragraph or a heading, whose end may stand at the right margin.

use std::sync::Arc;

use kurbo::Point;

use super::piece::Slice;
use super::setter::{LineStyle, Setter};
use crate::base::error::Result;
use crate::layout::text::{HALF_CAP, Line, Paragraph, Span};
use crate::page::drawing::Item;
use crate::page::tag::Role;

/// The least space before words that are flush right, in ems.
const LEAST_SPACE: f64 = 1.0;
/// Between a link and the words beside it, in ems.
const WORD_SPACE: f64 = 0.3;

/// What shares a baseline, each with its distance from the left margin in ems.
type Strip<'a> = Vec<(f64, &'a Line, Option<&'a Span>)>;

/// The part of a paragraph that stands at one margin.
enum Side {
    Running(Arc<Paragraph>),
    /// One line that has links. Each span is set by itself, so that its place is known.
    Linked(Vec<(Span, Arc<Paragraph>)>),
}

impl Side {
    fn strips(&self) -> Vec<Strip<'_>> {
        match self {
            Self::Running(text) => text
                .lines
                .iter()
                .map(|line| vec![(0.0, line, None)])
                .collect(),
            Self::Linked(spans) => {
                let mut strip = Strip::new();
                for (span, text) in spans {
                    let left = if strip.is_empty() {
                        0.0
                    } else {
                        width_of(&strip) + WORD_SPACE
                    };
                    strip.extend(text.lines.first().map(|line| (left, line, Some(span))));
                }
                vec![strip]
            }
        }
    }
}

fn width_of(strip: &Strip) -> f64 {
    strip
        .last()
        .map_or(0.0, |(left, line, _)| left + line.width)
}

impl Setter<'_> {
    /// Text broken to a width, one slice a line.
    pub fn lines(&self, spans: &[Span], style: &LineStyle, width: f64) -> Result<Vec<Slice>> {
        let ems = width / style.size;
        let set = |spans: &[Span]| self.side(spans, style.family, ems);
        let (left, right) = match spans.iter().position(|span| span.style.flush_right) {
            None => (set(spans)?, None),
            Some(first) => {
                let (left, right) = parted(spans, first);
                (set(&left)?, Some(set(&right)?))
            }
        };
        let strips = strips(&left, right.as_ref(), ems);
        let slice = |(index, strip): (usize, &Strip)| self.strip(strip, style, index == 0);
        Ok(strips.iter().enumerate().map(slice).collect())
    }

    /// Links that would take more than a line stay plain text.
    fn side(&self, spans: &[Span], family: &str, ems: f64) -> Result<Side> {
        let whole = self.resources.set(spans, family, Some(ems))?;
        if whole.lines.len() != 1 || spans.iter().all(|span| span.link.is_none()) {
            return Ok(Side::Running(whole));
        }
        let mut linked = Vec::new();
        for span in spans.iter().filter(|span| !span.text.trim().is_empty()) {
            // The space takes no room, and parts the words when they are read.
            let text = format!("{} ", span.text.trim());
            let span = Span {
                text,
                ..span.clone()
            };
            let alone = self
                .resources
                .set(std::slice::from_ref(&span), family, None)?;
            linked.push((span, alone));
        }
        Ok(Side::Linked(linked))
    }

    fn strip(&self, strip: &Strip, style: &LineStyle, is_first: bool) -> Slice {
        let height = style.leading * style.size;
        // A blank needs room for handwriting, of which the gap above a first line is a part.
        let mut headroom = 0.0;
        if strip.iter().any(|(_, line, _)| line.has_blank()) {
            let above = if is_first { self.gap() } else { 0.0 };
            headroom = (self.writing_line() - height - above).max(0.0);
        }
        let baseline = headroom + height / 2.0 + HALF_CAP * style.size;
        let mut items = Vec::new();
        for &(left, line, span) in strip {
            let origin = Point::new(left * style.size, baseline);
            let Some((anchor, span)) = span.and_then(|span| Some((span.link.as_ref()?, span)))
            else {
                line.draw(origin, style.size, style.colour, &mut items);
                continue;
            };
            let mut words = Vec::new();
            line.draw(
                origin,
                style.size,
                self.resources.theme.colours.accent,
                &mut words,
            );
            let link = Role::Link {
                anchor: anchor.to_string(),
                words: span.text.trim().to_owned(),
            };
            items.push(Item::tagged(link, words));
        }
        Slice {
            height: headroom + height,
            items,
        }
    }
}

/// The spans before an index, and the rest. The space between them goes to the end of the first
/// part, where it takes no room and still parts the words when they are read.
fn parted(spans: &[Span], index: usize) -> (Vec<Span>, Vec<Span>) {
    let mut left = spans.to_vec();
    let mut right = left.split_off(index);
    if !left.last().is_some_and(|last| last.text.ends_with(' ')) {
        left.push(Span::new(" ", false));
    }
    if let Some(first) = right.first_mut() {
        first.text = first.text.trim_start_matches(' ').to_owned();
    }
    (left, right)
}

fn strips<'a>(left: &'a Side, right: Option<&'a Side>, width: f64) -> Vec<Strip<'a>> {
    let mut strips = left.strips();
    let mut flush = right.map(Side::strips).unwrap_or_default();
    for strip in &mut flush {
        let indent = width - width_of(strip);
        strip.iter_mut().for_each(|(left, ..)| *left += indent);
    }
    match (strips.last_mut(), &mut flush[..]) {
        (Some(last), [only])
            if only
                .first()
                .is_some_and(|(left, ..)| width_of(last) + LEAST_SPACE <= *left) =>
        {
            last.append(only);
        }
        _ => strips.append(&mut flush),
    }
    strips
}
