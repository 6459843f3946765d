//! The elements and attributes that templates can use, and the refusals of all others.

use roxmltree::Node;

use crate::base::error::{Error, Result};
use crate::base::wording::{excerpt, listed};

/// Each element that is drawn, with its own attributes.
const ELEMENTS: [(&str, &[&str]); 18] = [
    ("svg", &["width", "height", "viewBox", "version"]),
    ("g", &[]),
    ("defs", &[]),
    ("use", &["href", "x", "y"]),
    ("clipPath", &[]),
    ("title", &[]),
    ("desc", &[]),
    ("rect", &["x", "y", "width", "height", "rx"]),
    ("circle", &["cx", "cy", "r"]),
    ("ellipse", &["cx", "cy", "rx", "ry"]),
    ("line", &["x1", "y1", "x2", "y2"]),
    ("polyline", &["points"]),
    ("polygon", &["points"]),
    ("path", &["d"]),
    ("text", &["x", "y", "data-width", "data-height"]),
    ("tspan", &[]),
    ("image", &["href", "x", "y", "width", "height"]),
    ("foreignObject", &["x", "y", "width", "height"]),
];

pub const COMMON_ATTRIBUTES: [&str; 8] = [
    "id",
    "class",
    "transform",
    "clip-path",
    "data-role",
    "role",
    "aria-label",
    "aria-level",
];

/// What `Style::set` understands, for the hint that lists it.
const PROPERTIES: [&str; 18] = [
    "fill",
    "fill-opacity",
    "fill-rule",
    "stroke",
    "stroke-opacity",
    "stroke-width",
    "stroke-dasharray",
    "stroke-dashoffset",
    "stroke-linecap",
    "stroke-linejoin",
    "stroke-miterlimit",
    "opacity",
    "font-family",
    "font-size",
    "font-weight",
    "font-style",
    "text-anchor",
    "dominant-baseline",
];

/// The attributes of this kind of element alone. Fails for a kind that cannot be drawn.
pub fn own_attributes(node: Node) -> Result<&'static [&'static str]> {
    let name = node.tag_name().name();
    match ELEMENTS.iter().find(|(known, _)| *known == name) {
        Some((_, attributes)) => Ok(attributes),
        None => Err(undrawable(node)),
    }
}

pub fn undrawable(node: Node) -> Error {
    let name = node.tag_name().name();
    let hint = match name {
        "svg" => "an included file such as frame.svg is a fragment: remove the <svg> around it, \
                  or keep the drawing as a file of its own and show it with <image>"
            .to_owned(),
        _ => format!(
            "templates can use {}",
            listed(ELEMENTS.iter().map(|(name, _)| name))
        ),
    };
    Error::input(format!("the element <{name}> cannot be drawn here")).with_hint(hint)
}

pub fn bad_attribute(node: Node, name: &str, value: &str) -> Error {
    Error::input(format!(
        "<{}> has {name}=\"{}\", which cannot be drawn",
        node.tag_name().name(),
        excerpt(value)
    ))
    .with_hint(format!(
        "lengths are plain numbers, paints are flat colours, and the style attributes are {}",
        listed(PROPERTIES)
    ))
}
