//! Where PDF would stroke a path otherwise than SVG does.

use std::borrow::Cow;

use kurbo::{BezPath, Cap, PathEl, Vec2};
use printpdf::LineDashPattern;

use crate::base::length::thousandths;
use crate::page::drawing::{Shape, Stroke};

/// SVG draws a dot as a line of no length with caps, of which PDF viewers show few. They show
/// one of this length.
const DOT_LENGTH: f64 = 0.004;

pub fn dash_pattern(stroke: &Stroke) -> LineDashPattern {
    let least = if stroke.cap == Cap::Butt {
        0.0
    } else {
        DOT_LENGTH
    };
    let length = |dash: &f64| thousandths(dash.max(least)) as f32;
    let dashes: Vec<f32> = stroke.dashes.iter().map(length).collect();
    // PDF has no negative offset. An odd number of lengths repeats only after two rounds.
    let period = 2.0 * stroke.dashes.iter().sum::<f64>();
    let offset = if period > 0.0 {
        stroke.dash_offset.rem_euclid(period)
    } else {
        0.0
    };
    LineDashPattern::new(thousandths(offset) as f32, &dashes)
}

/// The shape's path, in which each dot has a length.
pub fn with_dots(shape: &Shape) -> Cow<'_, BezPath> {
    if shape.stroke.as_ref().is_none_or(|pen| pen.cap == Cap::Butt) {
        return Cow::Borrowed(&shape.path);
    }
    let mut path = BezPath::new();
    let goes_on = |_: &PathEl, next: &PathEl| !matches!(next, PathEl::MoveTo(_));
    for part in shape.path.elements().chunk_by(goes_on) {
        if let [PathEl::MoveTo(start), rest @ ..] = part
            && !rest.is_empty()
            && rest
                .iter()
                .all(|step| [PathEl::LineTo(*start), PathEl::ClosePath].contains(step))
        {
            path.move_to(*start);
            path.line_to(*start + Vec2::new(DOT_LENGTH, 0.0));
        } else {
            path.extend(part.iter().copied());
        }
    }
    Cow::Owned(path)
}
