//! The outlines and transforms of SVG elements.

use kurbo::{Affine, BezPath, Circle, Ellipse, Line, Rect, Shape};
use roxmltree::Node;

use super::vocabulary::{bad_attribute, undrawable};
use crate::base::error::Result;
use crate::page::drawing::TOLERANCE;

/// Far beyond any page, and small enough that no sum of such numbers overflows a PDF's.
pub const LARGEST: f64 = 1e6;

pub fn parse_number(text: &str) -> Option<f64> {
    let digits = text.trim().trim_end_matches("pt").trim_end_matches("px");
    digits
        .parse()
        .ok()
        .filter(|number: &f64| number.abs() <= LARGEST)
}

pub fn optional_number(node: Node, name: &str) -> Result<Option<f64>> {
    node.attribute(name)
        .map(|text| parse_number(text).ok_or_else(|| bad_attribute(node, name, text)))
        .transpose()
}

pub fn number(node: Node, name: &str) -> Result<f64> {
    Ok(optional_number(node, name)?.unwrap_or(0.0))
}

pub fn rectangle(node: Node) -> Result<Rect> {
    let size = (
        number(node, "width")?.max(0.0),
        number(node, "height")?.max(0.0),
    );
    Ok(Rect::from_origin_size(
        (number(node, "x")?, number(node, "y")?),
        size,
    ))
}

pub fn transform(node: Node) -> Result<Affine> {
    let Some(text) = node.attribute("transform") else {
        return Ok(Affine::IDENTITY);
    };
    if let Ok(svgtypes::Transform { a, b, c, d, e, f }) = text.parse() {
        let matrix = [a, b, c, d, e, f];
        if matrix.iter().all(|number| number.abs() <= LARGEST) {
            return Ok(Affine::new(matrix));
        }
    }
    Err(bad_attribute(node, "transform", text))
}

pub fn outline(node: Node) -> Result<BezPath> {
    let get = |name| number(node, name);
    Ok(match node.tag_name().name() {
        "rect" if get("rx")? > 0.0 => rectangle(node)?
            .to_rounded_rect(get("rx")?)
            .to_path(TOLERANCE),
        "rect" => rectangle(node)?.to_path(TOLERANCE),
        "circle" => Circle::new((get("cx")?, get("cy")?), get("r")?).to_path(TOLERANCE),
        "ellipse" => {
            Ellipse::new((get("cx")?, get("cy")?), (get("rx")?, get("ry")?), 0.0).to_path(TOLERANCE)
        }
        "line" => Line::new((get("x1")?, get("y1")?), (get("x2")?, get("y2")?)).to_path(TOLERANCE),
        "polyline" => path_data(node, "points", "M", "")?,
        "polygon" => path_data(node, "points", "M", "Z")?,
        "path" => path_data(node, "d", "", "")?,
        _ => return Err(undrawable(node)),
    })
}

/// Reads an attribute as path data. A list of points becomes that with a command `before` it and,
/// to close it, one `after`.
fn path_data(node: Node, name: &str, before: &str, after: &str) -> Result<BezPath> {
    use svgtypes::SimplePathSegment::{ClosePath, CurveTo, LineTo, MoveTo, Quadratic};
    let text = node.attribute(name).unwrap_or_default().trim();
    let mut path = BezPath::new();
    if text.is_empty() {
        return Ok(path);
    }
    let data = format!("{before}{text}{after}");
    for segment in svgtypes::SimplifyingPathParser::from(data.as_str()) {
        match segment.map_err(|_| bad_attribute(node, name, text))? {
            MoveTo { x, y } => path.move_to((x, y)),
            LineTo { x, y } => path.line_to((x, y)),
            Quadratic { x1, y1, x, y } => path.quad_to((x1, y1), (x, y)),
            CurveTo {
                x1,
                y1,
                x2,
                y2,
                x,
                y,
            } => path.curve_to((x1, y1), (x2, y2), (x, y)),
            ClosePath => path.close_path(),
        }
    }
    let extent = path.control_box().union_pt((0.0, 0.0)).size().max_side();
    if extent <= LARGEST {
        Ok(path)
    } else {
        Err(bad_attribute(node, name, text))
    }
}
