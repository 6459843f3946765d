//! A user's SVG picture. Flat shapes stay vectors; one with effects is painted to pixels.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use kurbo::{Affine, BezPath, Cap, Join, Point, Size};
use resvg::tiny_skia::{self, PathSegment};
use resvg::usvg::{self, Node};

use super::raster::{self, unreadable};
use crate::base::diagnostic::Diagnostic;
use crate::base::error::{Error, Result};
use crate::base::report::{Report, Reported};
use crate::page::drawing::{Colour, Drawing, Item, Shape, Stroke};
use crate::page::font::{BUNDLED, DEJAVU_SANS};

/// The longer side of a painted picture: 600 dpi at 4 inches.
const PIXELS: f32 = 2400.0;

pub fn read(bytes: &[u8], path: &Path) -> Result<Reported<Drawing>> {
    let mut report = Report::default();
    let tree = parse(bytes)?;
    if tree.has_text_nodes() {
        let message = format!(
            "{}: its text is set in flipdeck's own fonts; convert it to outlines to keep yours",
            path.display()
        );
        report.push(Diagnostic::warning(message).in_file(path));
    }

    let size = Size::new(tree.size().width().into(), tree.size().height().into());
    let drawing = match flat(tree.root()) {
        Ok(items) => Drawing::new(size, vec![Item::clipped(size.to_rect(), items)]),
        Err(effect) => {
            let message = format!(
                "{} uses {effect}, so it is embedded as {PIXELS} pixels and not as vectors",
                path.display()
            );
            report.push(Diagnostic::warning(message).in_file(path));
            painted(&tree, size)?
        }
    };
    Ok(report.with(drawing))
}

fn parse(bytes: &[u8]) -> Result<usvg::Tree> {
    let links_out = AtomicBool::new(false);
    let mut options = usvg::Options::default();
    let fonts = options.fontdb_mut();
    for (_, data) in BUNDLED {
        fonts.load_font_source(usvg::fontdb::Source::Binary(Arc::new(data)));
    }
    fonts.set_serif_family(DEJAVU_SANS);
    fonts.set_sans_serif_family(DEJAVU_SANS);
    // The default resolver would read any local file that the picture names.
    options.image_href_resolver.resolve_string = Box::new(|_, _| {
        links_out.store(true, Ordering::Relaxed);
        None
    });
    let tree = usvg::Tree::from_data(bytes, &options).map_err(unreadable)?;
    if links_out.load(Ordering::Relaxed) {
        return Err(Error::input("an <image> in this SVG links to another file")
            .with_hint("embed that image in the SVG"));
    }
    Ok(tree)
}

fn painted(tree: &usvg::Tree, size: Size) -> Result<Drawing> {
    let scale = PIXELS / size.max_side() as f32;
    let [width, height] = [size.width, size.height].map(|side| (side as f32 * scale).ceil() as u32);
    let mut pixmap =
        tiny_skia::Pixmap::new(width, height).ok_or_else(|| unreadable("it has no size"))?;
    resvg::render(
        tree,
        tiny_skia::Transform::from_scale(scale, scale),
        &mut pixmap.as_mut(),
    );
    raster::read(
        pixmap.encode_png().map_err(unreadable)?,
        image::ImageFormat::Png,
    )
}

/// The error names the effect that flat shapes cannot show.
fn flat(group: &usvg::Group) -> Result<Vec<Item>, &'static str> {
    if group.should_isolate() {
        return Err("a clip, mask, filter or group opacity");
    }
    let mut items = Vec::new();
    for node in group.children() {
        match node {
            Node::Group(group) => items.extend(flat(group)?),
            Node::Text(text) => items.extend(flat(text.flattened())?),
            Node::Path(path) if path.is_visible() => items.push(shape(path)?),
            Node::Path(_) => {}
            Node::Image(_) => return Err("an embedded image"),
        }
    }
    let t = group.transform();
    Ok(vec![Item::group(
        Affine::new([t.sx, t.ky, t.kx, t.sy, t.tx, t.ty].map(f64::from)),
        items,
    )])
}

fn shape(source: &usvg::Path) -> Result<Item, &'static str> {
    let mut shape = Shape {
        path: outline(source),
        fill: None,
        even_odd: false,
        stroke: None,
    };
    if let Some(fill) = source.fill() {
        shape.fill = Some(colour(fill.paint(), fill.opacity())?);
        shape.even_odd = fill.rule() == usvg::FillRule::EvenOdd;
    }
    if let Some(stroke) = source.stroke() {
        if source.paint_order() != usvg::PaintOrder::FillAndStroke || stroke.dashoffset() != 0.0 {
            return Err("paint-order or stroke-dashoffset");
        }
        shape.stroke = Some(flat_stroke(stroke)?);
    }
    Ok(Item::Shape(shape))
}

fn colour(paint: &usvg::Paint, opacity: usvg::Opacity) -> Result<Colour, &'static str> {
    match paint {
        usvg::Paint::Color(colour) => Ok(Colour {
            rgb: [colour.red, colour.green, colour.blue],
            alpha: opacity.to_u8(),
        }),
        _ => Err("a gradient or pattern"),
    }
}

fn flat_stroke(stroke: &usvg::Stroke) -> Result<Stroke, &'static str> {
    let dashes = stroke.dasharray().unwrap_or_default();
    Ok(Stroke {
        colour: colour(stroke.paint(), stroke.opacity())?,
        width: stroke.width().get().into(),
        dashes: dashes.iter().copied().map(f64::from).collect(),
        cap: match stroke.linecap() {
            usvg::LineCap::Butt => Cap::Butt,
            usvg::LineCap::Round => Cap::Round,
            usvg::LineCap::Square => Cap::Square,
        },
        join: match stroke.linejoin() {
            usvg::LineJoin::Miter | usvg::LineJoin::MiterClip => Join::Miter,
            usvg::LineJoin::Round => Join::Round,
            usvg::LineJoin::Bevel => Join::Bevel,
        },
    })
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
