//! The walk through an SVG's elements that turns them into a drawing.

use kurbo::{Affine, BezPath, Rect, Size, Vec2};
use roxmltree::{Document, Node};

use super::geometry::{LARGEST, number, outline, rectangle, transform};
use super::style::Style;
use super::{roles, text};
use crate::base::error::{Error, Result};
use crate::base::wording::excerpt;
use crate::layout::resources::Resources;
use crate::page::drawing::{Drawing, Group, Item, Label, Shape};

/// Without these, a `<use>` could refer to itself for ever, or multiply a small file beyond bounds.
const DEEPEST: usize = 64;
const MOST_ELEMENTS: usize = 500_000;

/// One user unit is one point.
pub fn read(source: &str, resources: Resources) -> Result<Drawing> {
    let source = source.trim_start();
    let document = Document::parse(source).map_err(|error| malformed(source, &error))?;
    let root = document.root_element();
    let mut reader = SvgReader {
        resources,
        drawing: Drawing::new(size(root)?, Vec::new()),
        elements: 0,
        leaves: 0,
    };
    let mut items = Vec::new();
    let outside = Inherited {
        style: Style::new(resources.theme),
        to_drawing: Affine::IDENTITY,
        depth: 0,
    };
    reader.element(root, &outside, &mut items)?;
    Ok(Drawing {
        items,
        ..reader.drawing
    })
}

/// A line of the output is no line of any template, so the fault is shown by its text.
fn malformed(source: &str, error: &roxmltree::Error) -> Error {
    let (said, place) = (error.to_string(), error.pos());
    let mut message = said.replace(&format!(" at {place}"), "");
    if message != said
        && let Some(line) = source.lines().nth(place.row as usize - 1)
    {
        message += &format!(", in \"{}\"", excerpt(line.trim()));
    }
    Error::input(format!("the output is not well-formed SVG: {message}"))
}

fn size(root: Node) -> Result<Size> {
    let view_box = root.attribute("viewBox");
    let size = match view_box.map(str::parse::<svgtypes::ViewBox>) {
        Some(Ok(view)) if view.x == 0.0 && view.y == 0.0 => Size::new(view.w, view.h),
        Some(_) => Size::ZERO,
        None => rectangle(root)?.size(),
    };
    if !root.has_tag_name("svg") || size.min_side() <= 0.0 || size.max_side() > LARGEST {
        return Err(Error::input("the output has no size")
            .with_hint("begin with <svg viewBox=\"0 0 WIDTH HEIGHT\">, in points"));
    }
    Ok(size)
}

struct SvgReader<'a> {
    resources: Resources<'a>,
    /// Collects the description and the labels.
    drawing: Drawing,
    /// How many were read, counting each again for every `<use>` of it.
    elements: usize,
    /// How many leaves have been drawn.
    leaves: usize,
}

/// What an element inherits.
struct Inherited {
    style: Style,
    to_drawing: Affine,
    depth: usize,
}

impl SvgReader<'_> {
    fn element(&mut self, node: Node, outer: &Inherited, siblings: &mut Vec<Item>) -> Result<()> {
        self.elements += 1;
        if outer.depth > DEEPEST || self.elements > MOST_ELEMENTS {
            return Err(Error::input(format!(
                "the SVG is past the limit of {MOST_ELEMENTS} elements, nested {DEEPEST} deep"
            )));
        }
        let own = transform(node)?;
        let place = Inherited {
            style: outer.style.inside(node)?,
            to_drawing: outer.to_drawing * own,
            depth: outer.depth + 1,
        };
        let mut items = roles::tagged(node, self.contents(node, place)?)?;

        // An element becomes a group only if it has something that a group must carry.
        let id = match node.tag_name().name() {
            "g" => node.attribute("id").map(str::to_owned),
            _ => None,
        };
        let clip = clip(node)?;
        if id.is_none() && clip.is_none() && own == Affine::IDENTITY {
            siblings.append(&mut items);
        } else {
            siblings.push(Item::Group(Group {
                id,
                transform: own,
                clip,
                items,
            }));
        }
        Ok(())
    }

    /// What an element draws, before its own transform and clip.
    fn contents(&mut self, node: Node, place: Inherited) -> Result<Vec<Item>> {
        let name = node.tag_name().name();
        let is_root = place.depth == 1;
        let mut items = Vec::new();
        match name {
            "svg" | "g" if name == "g" || is_root => {
                for child in node.children().filter(Node::is_element) {
                    self.element(child, &place, &mut items)?;
                }
            }
            "defs" | "clipPath" | "title" => {}
            "desc" => self.drawing.description = node.text().unwrap_or_default().trim().to_owned(),
            "use" => items = self.used(node, place)?,
            "text" => {
                let (words, bounds) = text::draw(node, &place.style, self.resources, &mut items)?;
                self.record(node, words, bounds, &place, &items);
            }
            "foreignObject" => {
                text::draw_markdown(node, &place.style, self.resources, &mut items)?;
                self.record(node, String::new(), Rect::ZERO, &place, &items);
            }
            "image" => {
                let bounds = rectangle(node)?;
                let mut picture = (self.resources.pictures)(href(node))?;
                if place.style.opacity < 1.0 {
                    picture = picture.faded(place.style.opacity).into();
                }
                items.push(Item::fitted(picture, bounds));
                self.record(node, href(node).to_owned(), bounds, &place, &items);
            }
            _ => {
                let shape = shape(node, &place.style)?;
                if !shape.path.is_empty() && (shape.fill.is_some() || shape.stroke.is_some()) {
                    let bounds = shape.bounds();
                    items.push(Item::Shape(shape));
                    self.record(node, String::new(), bounds, &place, &items);
                }
            }
        }
        Ok(items)
    }

    /// The element that a `<use>` refers to, drawn in the style and at the place of the `<use>`.
    fn used(&mut self, node: Node, place: Inherited) -> Result<Vec<Item>> {
        let shift = Vec2::new(number(node, "x")?, number(node, "y")?);
        let inner = Inherited {
            to_drawing: place.to_drawing * Affine::translate(shift),
            ..place
        };
        let original = referenced(node, href(node).strip_prefix('#'))?;
        let mut items = Vec::new();
        self.element(original, &inner, &mut items)?;
        Ok(items.into_iter().map(|item| item.shifted(shift)).collect())
    }

    /// Counts what an element has drawn, and labels it if it has a role.
    fn record(
        &mut self,
        node: Node,
        text: String,
        bounds: Rect,
        place: &Inherited,
        drawn: &[Item],
    ) {
        let first = self.leaves;
        self.leaves += drawn.iter().map(Item::leaves).sum::<usize>();
        if let Some(role) = node.attribute("data-role")
            && bounds.area() > 0.0
        {
            self.drawing.labels.push(Label {
                role: role.to_owned(),
                text,
                bounds: place.to_drawing.transform_rect_bbox(bounds),
                leaves: first..self.leaves,
            });
        }
    }
}

fn shape(node: Node, style: &Style) -> Result<Shape> {
    let is_line = node.has_tag_name("line");
    Ok(Shape {
        path: outline(node)?,
        fill: if is_line { None } else { style.fill() },
        even_odd: style.even_odd,
        stroke: style.stroke(),
    })
}

fn referenced<'a, 'input>(node: Node<'a, 'input>, id: Option<&str>) -> Result<Node<'a, 'input>> {
    let mut all = node.document().descendants();
    if id.is_some()
        && let Some(found) = all.find(|other| other.attribute("id") == id)
    {
        return Ok(found);
    }
    let name = node.tag_name().name();
    Err(Error::input(format!(
        "<{name}> refers to an element that is not in this SVG"
    )))
}

/// With or without the `xlink` namespace.
fn href<'a>(node: Node<'a, '_>) -> &'a str {
    node.attributes()
        .find(|attribute| attribute.name() == "href")
        .map_or("", |attribute| attribute.value())
}

fn clip(node: Node) -> Result<Option<BezPath>> {
    let Some(address) = node.attribute("clip-path") else {
        return Ok(None);
    };
    let id = address
        .strip_prefix("url(#")
        .and_then(|rest| rest.strip_suffix(')'));
    let mut path = BezPath::new();
    for shape in referenced(node, id)?.children().filter(Node::is_element) {
        path.extend(transform(shape)? * outline(shape)?);
    }
    Ok(Some(path))
}
