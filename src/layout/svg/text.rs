//! Text in SVG templates, which can shrink and wrap to fit a box.

use std::sync::Arc;

use kurbo::{Point, Rect};
use roxmltree::Node;

use super::geometry::{number, optional_number, rectangle};
use super::style::Style;
use super::vocabulary::{bad_attribute, undrawable};
use crate::base::error::{Error, Result};
use crate::layout::resources::Resources;
use crate::layout::text::{HALF_CAP, Paragraph, Span, WIDTH_SLACK, plain};
use crate::layout::{flow, markdown};
use crate::page::drawing::Item;

/// From one baseline of wrapped text to the next, in ems.
const LEADING: f64 = 1.15;
/// Text shrinks to keep its words whole, but not below this size; then words are broken apart.
const SMALLEST_FOR_WHOLE_WORDS: f64 = 5.0;
/// Each try at fitting wrapped text multiplies its size by this.
const SHRINK: f64 = 0.95;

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
    let colour = match style.fill() {
        Some(colour) if !spans.is_empty() => colour,
        _ => return Ok((String::new(), Rect::ZERO)),
    };
    let unbroken = resources.set(&spans, &style.family, None)?;
    let height = optional_number(node, "data-height")?;
    let (paragraph, size) = match optional_number(node, "data-width")? {
        Some(width) => {
            let wrap = |ems| resources.set(&spans, &style.family, Some(ems));
            fit(unbroken, wrap, style.size, width.max(1.0), height)?
        }
        None => (unbroken, style.size),
    };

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
    let corner = (left(paragraph.width), middle - half);
    let bounds = Rect::from_origin_size(corner, (paragraph.width * size, 2.0 * half));
    Ok((plain(&spans), bounds))
}

/// The text and its size, up to `largest`, in a box. It wraps only if the box has a height, and
/// only if that lets it be larger than on one line. `wrap` sets it to a width in ems.
fn fit(
    unbroken: Arc<Paragraph>,
    wrap: impl Fn(f64) -> Result<Arc<Paragraph>>,
    largest: f64,
    width: f64,
    height: Option<f64>,
) -> Result<(Arc<Paragraph>, f64)> {
    let one_line = largest.min(width / unbroken.width);
    let Some(height) = height else {
        return Ok((unbroken, one_line));
    };
    let one_line = one_line.min(height.max(1.0));
    let whole_words = width / (unbroken.longest_word + WIDTH_SLACK);
    let mut size = largest.min(whole_words.max(SMALLEST_FOR_WHOLE_WORDS));
    while size > one_line {
        let wrapped = wrap(width / size)?;
        if wrapped.lines.len() as f64 * LEADING * size <= height {
            return Ok((wrapped, size));
        }
        size *= SHRINK;
    }
    Ok((unbroken, one_line))
}

/// The text and its `<tspan>`s, with white space collapsed as SVG does.
fn spans(node: Node, style: &Style) -> Result<Vec<Span>> {
    let mut spans: Vec<Span> = Vec::new();
    let mut after_space = true;
    for child in node.children().filter(|child| !child.is_comment()) {
        let mut span = Span {
            text: String::new(),
            style: style.span,
            link: None,
        };
        if child.is_element() {
            check_tspan(child)?;
            span.style = style.inside(child)?.span;
        }
        for character in child.text().unwrap_or_default().chars() {
            let is_space = character.is_ascii_whitespace();
            if !(is_space && after_space) {
                span.text.push(if is_space { ' ' } else { character });
            }
            after_space = is_space;
        }
        if !span.text.is_empty() {
            spans.push(span);
        }
    }
    if after_space && let Some(last) = spans.last_mut() {
        last.text.pop();
    }
    Ok(spans)
}

/// The only element inside a `<text>` is a `<tspan>` of plain text, with a weight or a style.
fn check_tspan(node: Node) -> Result<()> {
    if !node.has_tag_name("tspan") {
        return Err(undrawable(node));
    }
    if let Some(inner) = node.children().find(Node::is_element) {
        return Err(undrawable(inner));
    }
    for attribute in node.attributes() {
        if !["font-weight", "font-style"].contains(&attribute.name()) {
            return Err(bad_attribute(node, attribute.name(), attribute.value()));
        }
    }
    Ok(())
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
