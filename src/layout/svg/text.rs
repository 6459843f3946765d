//! Text in SVG templates, which can shrink and wrap to fit a box.

use kurbo::{Point, Rect};
use roxmltree::Node;

use super::geometry::{number, optional_number, rectangle};
use super::style::Style;
use super::{bad_attribute, styled, undrawable};
use crate::base::error::{Error, Result};
use crate::layout::resources::Resources;
use crate::layout::text::{HALF_CAP, Span, plain};
use crate::layout::{flow, markdown};
use crate::page::drawing::Item;

const LEADING: f64 = 1.15;

/// Draws a `<text>`, and returns its words and the box that they stand in.
///
/// With `data-width` it shrinks to that width. With `data-height` as well it may wrap, and its
/// lines are centred on `y`.
pub fn draw(
    node: Node,
    style: &Style,
    resources: Resources,
    items: &mut Vec<Item>,
) -> Result<(String, Rect)> {
    if style.stroke().is_some() {
        return Err(Error::input("<text> cannot be drawn with a stroke")
            .with_hint("give it stroke=\"none\""));
    }
    let spans = spans(node, style)?;
    let Some(colour) = style.fill().filter(|_| !spans.is_empty()) else {
        return Ok((String::new(), Rect::ZERO));
    };
    let set = |width| resources.typesetter.set(&spans, &style.family, width);

    let mut paragraph = set(None)?;
    let mut size = style.size;
    let height = optional_number(node, "data-height")?;
    if let Some(width) = optional_number(node, "data-width")?.map(|width| width.max(1.0)) {
        let one_line = size
            .min(width / paragraph.width)
            .min(height.map_or(size, |height| height.max(1.0)));
        // Words are only broken apart where keeping them whole would make the text tiny.
        size = size.min((width / (paragraph.longest_word + 0.02)).max(5.0));
        loop {
            let Some(height) = height.filter(|_| size > one_line) else {
                size = one_line;
                break;
            };
            let wrapped = set(Some(width / size))?;
            if wrapped.lines.len() as f64 * LEADING * size <= height {
                paragraph = wrapped;
                break;
            }
            size *= 0.95;
        }
    }

    let anchor = Point::new(number(node, "x")?, number(node, "y")?);
    let middle = if style.centred || height.is_some() {
        anchor.y
    } else {
        anchor.y - HALF_CAP * size
    };
    let spread = (paragraph.lines.len().max(1) - 1) as f64 * LEADING * size;
    let left = |width: f64| anchor.x - width * size * style.anchor.share();
    for (index, line) in paragraph.lines.iter().enumerate() {
        let baseline = middle - spread / 2.0 + (index as f64 * LEADING + HALF_CAP) * size;
        line.draw(Point::new(left(line.width), baseline), size, colour, items);
    }
    let half = spread / 2.0 + HALF_CAP * size;
    Ok((
        plain(&spans),
        Rect::from_origin_size(
            (left(paragraph.width), middle - half),
            (paragraph.width * size, 2.0 * half),
        ),
    ))
}

/// The text and its `<tspan>`s, with white space collapsed as SVG does.
fn spans(node: Node, style: &Style) -> Result<Vec<Span>> {
    let mut spans: Vec<Span> = Vec::new();
    let mut after_space = true;
    for child in node.children().filter(|child| !child.is_comment()) {
        let mut span = Span {
            text: String::new(),
            style: style.span,
        };
        if child.is_element() {
            if let Some(other) = child.descendants().find(|inner| {
                inner.is_element() && (*inner != child || !inner.has_tag_name("tspan"))
            }) {
                return Err(undrawable(other));
            }
            if let Some(other) = child
                .attributes()
                .find(|attribute| !["font-weight", "font-style"].contains(&attribute.name()))
            {
                return Err(bad_attribute(child, other.name(), other.value()));
            }
            span.style = styled(child, style)?.span;
        }
        for character in child.text().unwrap_or_default().chars() {
            let is_space = character.is_ascii_whitespace();
            if !(is_space && after_space) {
                span.text.push(if is_space { ' ' } else { character });
            }
            after_space = is_space;
        }
        spans.extend((!span.text.is_empty()).then_some(span));
    }
    if let Some(last) = spans.last_mut().filter(|_| after_space) {
        last.text.pop();
    }
    Ok(spans)
}

/// Draws the Markdown in a `<foreignObject>`, as large as fits, up to its font size.
pub fn draw_markdown(
    node: Node,
    style: &Style,
    resources: Resources,
    items: &mut Vec<Item>,
) -> Result<()> {
    if let Some(element) = node.children().find(Node::is_element) {
        return Err(undrawable(element));
    }
    let blocks = markdown::parse(node.text().unwrap_or_default())?;
    items.extend(flow::fit(&blocks, rectangle(node)?, style.size, resources)?);
    Ok(())
}
