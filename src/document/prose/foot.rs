//! The foot of a chapter's pages, which takes more lines rather than smaller type.

use kurbo::Rect;
use unicode_normalization::char::is_combining_mark;

use crate::base::error::Result;
use crate::base::length::thousandths;
use crate::layout::resources::Resources;
use crate::layout::text::Span;
use crate::view::page::FootLine;

/// From one baseline to the next, in ems.
const LEADING: f64 = 1.25;
/// The least space between `left` and `middle`, in ems.
const SPACE: f64 = 1.0;
/// Kept for the page number, in ems. It holds "100 / 100", since the foot decides how many pages
/// there are and so is set first.
const NUMBER_ROOM: f64 = 5.0;
/// The first baseline lies this many ems under the text, and this many points more.
const DROP_EMS: f64 = 2.0;
const DROP: f64 = 2.0;
/// On a scrap of paper, the foot would otherwise leave the text no height at all.
const MOST_OF_AREA: f64 = 0.75;

/// The words at the foot of each page.
pub struct Foot {
    /// In a chapter, it is cut short if it is longer than a whole line.
    pub left: String,
    /// Beside the page's number. It is printed whole, and broken after hyphens and spaces.
    pub middle: String,
}

/// What all pages of a text share.
pub struct PagePlan<'a> {
    pub area: Rect,
    pub foot: &'a Foot,
    /// Empty unless the text is a chapter.
    pub lines: Vec<FootLine>,
}

/// One line's words, before it has a height.
#[derive(Default)]
struct FootWords {
    left: String,
    middle: String,
    /// Where `middle` starts, in ems from the left.
    indent: f64,
}

struct FootSetter<'a> {
    resources: Resources<'a>,
    /// Of a line, in ems.
    width: f64,
}

impl Foot {
    /// Sets it in type of a size. `area` leaves room for one line, and gives way to any others.
    pub(super) fn plan(&self, area: Rect, size: f64, resources: Resources) -> Result<PagePlan<'_>> {
        let width = area.width() / size;
        let words = FootSetter { resources, width }.lines(self)?;
        let extra = words.len().saturating_sub(1) as f64 * LEADING * size;
        let y1 = area.y1 - extra.min(MOST_OF_AREA * area.height());
        let line = |(index, words): (usize, FootWords)| FootLine {
            y: thousandths(y1 + DROP + (DROP_EMS + index as f64 * LEADING) * size),
            left: words.left,
            middle: words.middle,
            middle_x: thousandths(area.x0 + words.indent * size),
        };
        Ok(PagePlan {
            area: Rect { y1, ..area },
            foot: self,
            lines: words.into_iter().enumerate().map(line).collect(),
        })
    }
}

impl FootSetter<'_> {
    fn lines(&self, Foot { left, middle }: &Foot) -> Result<Vec<FootWords>> {
        let indent = self.width - NUMBER_ROOM - self.measure_middle(middle)?;
        let taken = match left.as_str() {
            "" => 0.0,
            left => self.measure_left(left)? + SPACE,
        };
        if taken <= indent {
            return Ok(vec![FootWords {
                left: left.clone(),
                middle: middle.clone(),
                indent,
            }]);
        }
        let mut lines = Vec::new();
        if !left.is_empty() {
            lines.push(FootWords {
                left: self.shortened(left)?,
                ..FootWords::default()
            });
        }
        lines.extend(self.broken(middle)?.into_iter().map(|middle| FootWords {
            middle,
            ..FootWords::default()
        }));
        Ok(lines)
    }

    /// At least one line, of which the last leaves room for the page number.
    fn broken(&self, text: &str) -> Result<Vec<String>> {
        let mut lines = Vec::new();
        let mut line = String::new();
        let mut groups = text.split_inclusive(['-', ' ']).peekable();
        while let Some(group) = groups.next() {
            let room = match groups.peek() {
                Some(_) => self.width,
                None => self.width - NUMBER_ROOM,
            };
            if !line.is_empty() && self.measure_middle(&format!("{line}{group}"))? > room {
                lines.push(std::mem::take(&mut line));
            }
            line += group;
        }
        lines.push(line);
        Ok(lines)
    }

    /// As much as fits a line, with an ellipsis if that is not all.
    fn shortened(&self, text: &str) -> Result<String> {
        if self.measure_left(text)? <= self.width {
            return Ok(text.to_owned());
        }
        // An accent stays with its letter.
        let letters = text.match_indices(|character| !is_combining_mark(character));
        let ends: Vec<usize> = letters.map(|(start, _)| start).collect();
        let cut = |end: usize| format!("{}…", text[..end].trim_end());
        let fits = |&end: &usize| {
            let width = self.measure_left(&cut(end));
            width.is_ok_and(|width| width <= self.width)
        };
        let fitting = &ends[..ends.partition_point(fits)];
        Ok(cut(fitting.last().copied().unwrap_or(0)))
    }

    fn measure_left(&self, text: &str) -> Result<f64> {
        self.measure(text, false)
    }

    /// The middle is bold.
    fn measure_middle(&self, text: &str) -> Result<f64> {
        self.measure(text, true)
    }

    /// In ems, and in the font and language in which `page.svg` will draw it.
    fn measure(&self, text: &str, bold: bool) -> Result<f64> {
        let family = &self.resources.theme.fonts.text;
        let spans = [Span::new(text, bold)];
        Ok(self.resources.set(&spans, family, None)?.width)
    }
}
