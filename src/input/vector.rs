//! A user's SVG picture. Flat shapes stay vectors; one with effects is painted to pixels.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use kurbo::{Affine, BezPath, Cap, Join, Point, Size};
use resvg::tiny_skia::{self, PathSegment};
use resvg::usvg::{self, Node};

use super::picture::{raster, unreadable};
use crate::base::diagnostic::Diagnostic;
use crate::base::error::{Error, Result};
use crate::base::report::{Report, Reported};
use crate::page::drawing::{Colour, Drawing, Item, Shape, Stroke};
use crate::page::font::{BUNDLED, FALLBACKS};

/// The longer side of a painted picture: 600 dpi at 4 inches.
const PIXELS: f32 = 2400.0;

pub fn read(bytes: &[u8], path: &Path) -> Result<Reported<Drawing>> {
    let mut report = Report::default();
    let links_out = AtomicBool::new(false);
    let mut options = usvg::Options::default();
    let fonts = options.fontdb_mut();
    for (_, data) in BUNDLED {
        fonts.load_font_source(usvg::fontdb::Source::Binary(Arc::new(data)));
    }
    fonts.set_serif_family(FALLBACKS[1]);
    fonts.set_sans_serif_family(FALLBACKS[1]);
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
            let scale = PIXELS / size.max_side() as f32;
            let [width, height] =
                [size.width, size.height].map(|side| (side as f32 * scale).ceil() as u32);
            let mut pixmap = tiny_skia::Pixmap::new(width, height)
                .ok_or_else(|| unreadable("it has no size"))?;
            resvg::render(
                &tree,
                tiny_skia::Transform::from_scale(scale, scale),
                &mut pixmap.as_mut(),
            );
            raster(
                pixmap.encode_png().map_err(unreadable)?,
                image::ImageFormat::Png,
            )?
        }
    };
    Ok(report.with(drawing))
}

/// The error names the effect that flat shapes cannot show.
fn flat(group: &usvg::Group) -> Result<Vec<Item>, &'static str> {
    if group.should_isolate() {
        return Err("a clip, mask, filter or group opacity");
    }
    let child = |node: &Node| match node {
        Node::Group(group) => flat(group),
        Node::Text(text) => flat(text.flattened()),
        Node::Path(path) if path.is_visible() => shape(path).map(|shape| vec![shape]),
        Node::Path(_) => Ok(Vec::new()),
        Node::Image(_) => Err("an embedded image"),
    };
    let items = group
        .children()
        .iter()
        .map(child)
        .collect::<Result<Vec<_>, _>>()?
        .into_iter()
        .flatten()
        .collect();
    let t = group.transform();
    Ok(vec![Item::group(
        Affine::new([t.sx, t.ky, t.kx, t.sy, t.tx, t.ty].map(f64::from)),
        items,
    )])
}

fn shape(source: &usvg::Path) -> Result<Item, &'static str> {
    let colour = |paint: &usvg::Paint, opacity: usvg::Opacity| match paint {
        usvg::Paint::Color(colour) => Ok(Colour {
            rgb: [colour.red, colour.green, colour.blue],
            alpha: opacity.to_u8(),
        }),
        _ => Err("a gradient or pattern"),
    };
    let stroke = |stroke: &usvg::Stroke| {
        if source.paint_order() != usvg::PaintOrder::FillAndStroke || stroke.dashoffset() != 0.0 {
            return Err("paint-order or stroke-dashoffset");
        }
        Ok(Stroke {
            colour: colour(stroke.paint(), stroke.opacity())?,
            width: stroke.width().get().into(),
            dashes: stroke
                .dasharray()
                .unwrap_or_default()
                .iter()
                .copied()
                .map(f64::from)
                .collect(),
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
    };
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
    Ok(Item::Shape(Shape {
        path,
        fill: source
            .fill()
            .map(|fill| colour(fill.paint(), fill.opacity()))
            .transpose()?,
        even_odd: source
            .fill()
            .is_some_and(|fill| fill.rule() == usvg::FillRule::EvenOdd),
        stroke: source.stroke().map(stroke).transpose()?,
    }))
}
