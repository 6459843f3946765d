//! The lines of a paragraph or a heading, whose end may stand at the right margin.

use kurbo::Point;

use super::piece::Slice;
use super::setter::{LineStyle, Setter};
use crate::base::error::Result;
use crate::layout::text::{HALF_CAP, Line, Paragraph, Span};

/// The least space before words that are flush right, in ems.
const LEAST_SPACE: f64 = 1.0;

/// What shares a baseline, each with its distance from the left margin in ems.
type Strip<'a> = Vec<(f64, &'a Line)>;

impl Setter<'_> {
    /// Text broken to a width, one slice a line.
    pub fn lines(&self, spans: &[Span], style: &LineStyle, width: f64) -> Result<Vec<Slice>> {
        let ems = width / style.size;
        let set = |spans: &[Span]| self.resources.set(spans, style.family, Some(ems));
        let (left, right) = match spans.iter().position(|span| span.style.flush_right) {
            None => (set(spans)?, None),
            Some(first) => {
                let (left, right) = parted(spans, first);
                (set(&left)?, Some(set(&right)?))
            }
        };
        let strips = strips(&left, right.as_deref(), ems);
        let slice = |(index, strip): (usize, &Strip)| self.strip(strip, style, index == 0);
        Ok(strips.iter().enumerate().map(slice).collect())
    }

    fn strip(&self, strip: &Strip, style: &LineStyle, is_first: bool) -> Slice {
        let height = style.leading * style.size;
        // A blank needs room for handwriting, of which the gap above a first line is a part.
        let mut headroom = 0.0;
        if strip.iter().any(|(_, line)| line.has_blank()) {
            let above = if is_first { self.gap() } else { 0.0 };
            headroom = (self.writing_line() - height - above).max(0.0);
        }
        let baseline = headroom + height / 2.0 + HALF_CAP * style.size;
        let mut items = Vec::new();
        for (left, line) in strip {
            let origin = Point::new(left * style.size, baseline);
            line.draw(origin, style.size, style.colour, &mut items);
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

fn strips<'a>(left: &'a Paragraph, right: Option<&'a Paragraph>, width: f64) -> Vec<Strip<'a>> {
    let mut strips: Vec<Strip> = left.lines.iter().map(|line| vec![(0.0, line)]).collect();
    let Some(right) = right else {
        return strips;
    };
    let flush = |line: &'a Line| (width - line.width, line);
    match (left.lines.last(), &right.lines[..], strips.last_mut()) {
        (Some(last), [only], Some(strip)) if last.width + LEAST_SPACE + only.width <= width => {
            strip.push(flush(only));
        }
        _ => strips.extend(right.lines.iter().map(|line| vec![flush(line)])),
    }
    strips
}
