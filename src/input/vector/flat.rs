//! usvg's tree as the page's own shapes, where it has nothing that these cannot show.

use kurbo::{Affine, BezPath, Cap, Join, Point, Size};
use resvg::tiny_skia::{self, PathSegment};
use resvg::usvg::{self, Node};

use crate::page::drawing::{Colour, Drawing, Group, Item, Shape, Stroke, scale_of};

/// The error names the effect that flat shapes cannot show.
type Flat<T> = Result<T, &'static str>;

/// Files round lengths to thousandths and factors to millionths. That does no harm to a picture
/// that is between so many units across.
const FEWEST_UNITS: f64 = 10.0;
const MOST_UNITS: f64 = 10_000.0;

pub fn drawing(tree: &usvg::Tree) -> Flat<Drawing> {
    let size = Size::new(tree.size().width().into(), tree.size().height().into());
    let outside = Surroundings {
        units_across: size.max_side(),
        magnification: 1.0,
        opacity: 1.0,
    };
    let items = vec![group(tree.root(), outside)?];
    Ok(Drawing::new(
        size,
        vec![Item::clipped(size.to_rect(), items)],
    ))
}

#[derive(Clone, Copy)]
struct Surroundings {
    /// The picture's longer side, in the units that the SVG has here.
    units_across: f64,
    /// What lengths are multiplied by, to survive rounding. A group's transform undoes it.
    magnification: f64,
    opacity: f64,
}

fn group(source: &usvg::Group, outer: Surroundings) -> Flat<Item> {
    if !source.filters().is_empty() {
        return Err("a filter");
    } else if source.mask().is_some() {
        return Err("a mask");
    } else if source.blend_mode() != usvg::BlendMode::Normal {
        return Err("a blend mode");
    } else if source.opacity().get() < 1.0 && coats(source) > 1 {
        // Only a single coat of paint looks the same when the opacity goes to its colour.
        return Err("group opacity");
    }
    let transform = affine(source.transform());
    let units_across = outer.units_across / scale_of(transform);
    let is_harmless = (FEWEST_UNITS..=MOST_UNITS).contains(&units_across);
    let magnification = if is_harmless || !units_across.is_normal() {
        1.0
    } else {
        10_f64.powi(2 - units_across.log10().floor() as i32)
    };
    let inner = Surroundings {
        units_across,
        magnification,
        opacity: outer.opacity * f64::from(source.opacity().get()),
    };

    let mut items = Vec::new();
    for node in source.children() {
        match node {
            Node::Group(child) => items.push(group(child, inner)?),
            Node::Text(text) => items.push(group(text.flattened(), inner)?),
            Node::Path(path) if path.is_visible() => items.extend(shapes(path, inner)?),
            Node::Path(_) => {}
            Node::Image(_) => return Err("an embedded image"),
        }
    }
    let magnify = Affine::scale(magnification);
    let clip = source.clip_path().map(clip).transpose()?;
    Ok(Item::Group(Group {
        transform: Affine::scale(outer.magnification) * transform * magnify.inverse(),
        clip: clip.map(|path| magnify * path),
        items,
        ..Group::default()
    }))
}

/// How many fills and strokes a group paints.
fn coats(group: &usvg::Group) -> usize {
    let of = |node: &Node| match node {
        Node::Group(group) => coats(group),
        Node::Text(text) => coats(text.flattened()),
        Node::Path(path) => {
            // A single line has a fill by default, but no inside.
            let is_filled = path.fill().is_some() && path.data().points().len() > 2;
            usize::from(is_filled) + usize::from(path.stroke().is_some())
        }
        Node::Image(_) => 1,
    };
    group.children().iter().map(of).sum()
}

/// A page's clip is one outline, with the non-zero rule.
fn clip(source: &usvg::ClipPath) -> Flat<BezPath> {
    const INTRICATE: &str = "a clip of several parts";
    if source.clip_path().is_some() {
        return Err(INTRICATE);
    }
    let (mut group, mut transform) = (source.root(), affine(source.transform()));
    loop {
        match group.children() {
            [Node::Group(inner)] if inner.clip_path().is_none() => {
                transform *= affine(inner.transform());
                group = inner;
            }
            [Node::Path(path)] if path.is_visible() => {
                return match path.fill().map(usvg::Fill::rule) {
                    Some(usvg::FillRule::NonZero) => Ok(transform * outline(path)),
                    _ => Err("a clip with the even-odd rule"),
                };
            }
            _ => return Err(INTRICATE),
        }
    }
}

/// One shape, or two where the stroke lies under the fill.
fn shapes(source: &usvg::Path, around: Surroundings) -> Flat<Vec<Item>> {
    let mut shape = Shape {
        path: Affine::scale(around.magnification) * outline(source),
        fill: None,
        even_odd: false,
        stroke: None,
    };
    let mut items = Vec::new();
    if let Some(pen) = source.stroke() {
        shape.stroke = Some(stroke(pen, around)?);
    }
    if let Some(fill) = source.fill() {
        if source.paint_order() == usvg::PaintOrder::StrokeAndFill && shape.stroke.is_some() {
            items.push(Item::Shape(shape.clone()));
            shape.stroke = None;
        }
        shape.fill = Some(colour(fill.paint(), fill.opacity())?.faded(around.opacity));
        shape.even_odd = fill.rule() == usvg::FillRule::EvenOdd;
    }
    items.push(Item::Shape(shape));
    Ok(items)
}

fn colour(paint: &usvg::Paint, opacity: usvg::Opacity) -> Flat<Colour> {
    match paint {
        usvg::Paint::Color(colour) => Ok(Colour::of_light(
            [colour.red, colour.green, colour.blue],
            opacity.to_u8(),
        )),
        usvg::Paint::LinearGradient(_) | usvg::Paint::RadialGradient(_) => Err("a gradient"),
        usvg::Paint::Pattern(_) => Err("a pattern"),
    }
}

fn stroke(source: &usvg::Stroke, around: Surroundings) -> Flat<Stroke> {
    let length = |length: f32| f64::from(length) * around.magnification;
    let dashes = source.dasharray().unwrap_or_default();
    Ok(Stroke {
        colour: colour(source.paint(), source.opacity())?.faded(around.opacity),
        width: length(source.width().get()),
        dashes: dashes.iter().copied().map(length).collect(),
        dash_offset: length(source.dashoffset()),
        cap: match source.linecap() {
            usvg::LineCap::Butt => Cap::Butt,
            usvg::LineCap::Round => Cap::Round,
            usvg::LineCap::Square => Cap::Square,
        },
        join: match source.linejoin() {
            usvg::LineJoin::Miter | usvg::LineJoin::MiterClip => Join::Miter,
            usvg::LineJoin::Round => Join::Round,
            usvg::LineJoin::Bevel => Join::Bevel,
        },
        mitre_limit: source.miterlimit().get().into(),
    })
}

fn affine(transform: usvg::Transform) -> Affine {
    let t = transform;
    Affine::new([t.sx, t.ky, t.kx, t.sy, t.tx, t.ty].map(f64::from))
}

fn outline(source: &usvg::Path) -> BezPath {
    let point = |point: tiny_skia::Point| Point::new(point.x.into(), point.y.into());
    let mut path = BezPath::new();
    for segment in source.data().segments() {
        match segment {
            PathSegment::MoveTo(to) => path.move_to(point(to)),
            PathSegment::LineTo(to) => path.line_to(point(to)),
            PathSegment::QuadTo(control, to) => path.quad_to(point(control), point(to)),
            PathSegment::CubicTo(first, second, to) => {
                path.curve_to(point(first), point(second), point(to))
            }
            PathSegment::Close => path.close_path(),
        }
    }
    path
}
