//! Outlines, paints and words, as SVG writes them.

use kurbo::{BezPath, Cap, Join, PathEl, Point};

use crate::base::length::thousandths;
use crate::base::wording::joined;
use crate::page::drawing::{Colour, Shape, Stroke};

/// Lengths are rounded to one part in so many.
pub const LENGTH_PRECISION: f64 = 1e3;

pub fn shape_element(shape: &Shape) -> String {
    let mut element = format!(
        "<path d=\"{}\"{}",
        path_data(&shape.path, LENGTH_PRECISION),
        paint("fill", shape.fill)
    );
    if shape.even_odd {
        element += " fill-rule=\"evenodd\"";
    }
    if let Some(stroke) = &shape.stroke {
        element += &format!(
            "{} stroke-width=\"{}\"",
            paint("stroke", Some(stroke.colour)),
            thousandths(stroke.width)
        );
        if !stroke.dashes.is_empty() {
            element += &format!(
                " stroke-dasharray=\"{}\"",
                joined(stroke.dashes.iter().copied().map(thousandths), " ")
            );
        }
        if stroke.dash_offset != 0.0 {
            element += &format!(" stroke-dashoffset=\"{}\"", thousandths(stroke.dash_offset));
        }
        if stroke.mitre_limit != Stroke::USUAL_MITRE_LIMIT {
            element += &format!(" stroke-miterlimit=\"{}\"", thousandths(stroke.mitre_limit));
        }
        element += match stroke.cap {
            Cap::Butt => "",
            Cap::Round => " stroke-linecap=\"round\"",
            Cap::Square => " stroke-linecap=\"square\"",
        };
        element += match stroke.join {
            Join::Miter => "",
            Join::Round => " stroke-linejoin=\"round\"",
            Join::Bevel => " stroke-linejoin=\"bevel\"",
        };
    }
    element + "/>\n"
}

/// The attributes for a fill or a stroke, each with a space before it.
pub fn paint(property: &str, colour: Option<Colour>) -> String {
    let Some(colour) = colour else {
        return format!(" {property}=\"none\"");
    };
    let [red, green, blue] = colour.rgb;
    let mut attributes = format!(" {property}=\"#{red:02x}{green:02x}{blue:02x}\"");
    if colour.alpha != Colour::OPAQUE {
        let opacity = thousandths(f64::from(colour.alpha) / 255.0);
        attributes += &format!(" {property}-opacity=\"{opacity}\"");
    }
    attributes
}

pub fn rounded(number: f64, precision: f64) -> f64 {
    // Adding zero turns −0 into 0.
    (number * precision).round() / precision + 0.0
}

/// Coordinates are rounded to one part in `precision` of a unit.
pub fn path_data(path: &BezPath, precision: f64) -> String {
    let command = |letter: char, points: &[Point]| {
        let numbers = points
            .iter()
            .flat_map(|point| [point.x, point.y])
            .map(|number| rounded(number, precision));
        format!("{letter}{}", joined(numbers, " "))
    };
    let commands = path.iter().map(|element| match element {
        PathEl::MoveTo(to) => command('M', &[to]),
        PathEl::LineTo(to) => command('L', &[to]),
        PathEl::QuadTo(control, to) => command('Q', &[control, to]),
        PathEl::CurveTo(first, second, to) => command('C', &[first, second, to]),
        PathEl::ClosePath => command('Z', &[]),
    });
    commands.collect()
}

/// Escapes text for XML and HTML, in content or in a quoted attribute.
pub fn escape_xml(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '&' => escaped.push_str("&amp;"),
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '"' => escaped.push_str("&quot;"),
            _ => escaped.push(character),
        }
    }
    escaped
}
