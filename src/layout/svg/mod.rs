//! Reading the SVG that templates write. Anything that cannot be drawn is an error that names it.

mod geometry;
mod style;
mod text;

use kurbo::{Affine, BezPath, Rect, Size};
use roxmltree::{Document, Node};

use crate::base::error::{Error, Result};
use crate::base::wording::listed;
use crate::layout::resources::Resources;
use crate::page::drawing::{Drawing, Group, Item, Label, Shape};
use geometry::{number, outline, rectangle, transform};
use style::Style;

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
const COMMON_ATTRIBUTES: [&str; 5] = ["id", "class", "transform", "clip-path", "data-role"];
const DEEPEST: usize = 64;
const MOST_ELEMENTS: usize = 500_000;

/// One user unit is one point.
pub fn read(source: &str, resources: Resources) -> Result<Drawing> {
    let document = Document::parse(source.trim_start())
        .map_err(|error| Error::input(format!("the output is not well-formed SVG: {error}")))?;
    let root = document.root_element();
    let size = match root
        .attribute("viewBox")
        .map(str::parse::<svgtypes::ViewBox>)
    {
        Some(Ok(view)) if view.x == 0.0 && view.y == 0.0 => Size::new(view.w, view.h),
        Some(_) => Size::ZERO,
        None => rectangle(root)?.size(),
    };
    if !root.has_tag_name("svg") || size.min_side() <= 0.0 || size.max_side() > 1e6 {
        return Err(Error::input("the output has no size")
            .with_hint("begin with <svg viewBox=\"0 0 WIDTH HEIGHT\">, in points"));
    }
    let mut reader = SvgReader {
        resources,
        drawing: Drawing::new(size, Vec::new()),
        elements: 0,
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

struct SvgReader<'a> {
    resources: Resources<'a>,
    drawing: Drawing,
    elements: usize,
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
            style: styled(node, &outer.style)?,
            to_drawing: outer.to_drawing * own,
            depth: outer.depth + 1,
        };
        let mut items = Vec::new();
        match node.tag_name().name() {
            "svg" | "g" if node.has_tag_name("g") || outer.depth == 0 => {
                for child in node.children().filter(Node::is_element) {
                    self.element(child, &place, &mut items)?;
                }
            }
            "defs" | "clipPath" | "title" => {}
            "desc" => self.drawing.description = node.text().unwrap_or_default().trim().to_owned(),
            "use" => {
                let shift = Affine::translate((number(node, "x")?, number(node, "y")?));
                let inner = Inherited {
                    to_drawing: place.to_drawing * shift,
                    ..place
                };
                self.element(
                    referenced(node, href(node).strip_prefix('#'))?,
                    &inner,
                    &mut items,
                )?;
                items = items
                    .into_iter()
                    .map(|item| item.shifted(shift.translation()))
                    .collect();
            }
            "text" => {
                let (words, bounds) = text::draw(node, &place.style, self.resources, &mut items)?;
                self.label(node, words, bounds, &place);
            }
            "foreignObject" => text::draw_markdown(node, &place.style, self.resources, &mut items)?,
            "image" => {
                let bounds = rectangle(node)?;
                items.push(Item::fitted((self.resources.pictures)(href(node))?, bounds));
                self.label(node, href(node).to_owned(), bounds, &place);
            }
            _ => {
                let (fill, stroke) = (
                    place.style.fill().filter(|_| !node.has_tag_name("line")),
                    place.style.stroke(),
                );
                let shape = Shape {
                    path: outline(node)?,
                    fill,
                    even_odd: place.style.even_odd,
                    stroke,
                };
                if !shape.path.is_empty() && (shape.fill.is_some() || shape.stroke.is_some()) {
                    self.label(node, String::new(), shape.bounds(), &place);
                    items.push(Item::Shape(shape));
                }
            }
        }

        let id = node
            .attribute("id")
            .filter(|_| node.has_tag_name("g"))
            .map(str::to_owned);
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

    fn label(&mut self, node: Node, text: String, bounds: Rect, place: &Inherited) {
        if let Some(role) = node.attribute("data-role").filter(|_| bounds.area() > 0.0) {
            self.drawing.labels.push(Label {
                role: role.to_owned(),
                text,
                bounds: place.to_drawing.transform_rect_bbox(bounds),
            });
        }
    }
}

/// Applies an element's presentation attributes, and refuses any that would be ignored.
fn styled(node: Node, inherited: &Style) -> Result<Style> {
    let name = node.tag_name().name();
    let (_, own) = ELEMENTS
        .iter()
        .find(|(known, _)| *known == name)
        .ok_or_else(|| undrawable(node))?;
    let mut style = inherited.clone();
    for attribute in node.attributes() {
        let (key, value) = (attribute.name(), attribute.value());
        if own.contains(&key) || COMMON_ATTRIBUTES.contains(&key) {
            continue;
        }
        if key == "style" {
            for (key, value) in value
                .split(';')
                .filter_map(|declaration| declaration.split_once(':'))
            {
                style
                    .set(key.trim(), value.trim())
                    .ok_or_else(|| bad_attribute(node, key.trim(), value.trim()))?;
            }
        } else {
            style
                .set(key, value.trim())
                .ok_or_else(|| bad_attribute(node, key, value))?;
        }
    }
    Ok(style)
}

fn href<'a>(node: Node<'a, '_>) -> &'a str {
    node.attributes()
        .find(|attribute| attribute.name() == "href")
        .map_or("", |attribute| attribute.value())
}

fn referenced<'a, 'input>(node: Node<'a, 'input>, id: Option<&str>) -> Result<Node<'a, 'input>> {
    id.and_then(|id| {
        node.document()
            .descendants()
            .find(|other| other.attribute("id") == Some(id))
    })
    .ok_or_else(|| {
        Error::input(format!(
            "<{}> refers to an element that is not in this SVG",
            node.tag_name().name()
        ))
    })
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

fn undrawable(node: Node) -> Error {
    Error::input(format!(
        "the element <{}> cannot be drawn here",
        node.tag_name().name()
    ))
    .with_hint(format!(
        "templates can use {}",
        listed(ELEMENTS.iter().map(|(name, _)| name))
    ))
}

fn bad_attribute(node: Node, name: &str, value: &str) -> Error {
    Error::input(format!(
        "<{}> has {name}=\"{}\", which cannot be drawn",
        node.tag_name().name(),
        crate::base::wording::excerpt(value)
    ))
    .with_hint(format!(
        "lengths are plain numbers, paints are flat colours, and the style attributes are {}",
        listed(style::PROPERTIES)
    ))
}
