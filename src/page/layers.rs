//! A drawing as the coats of paint that it is made of, so that one can ask what shows at a point.

use std::cell::OnceCell;
use std::rc::Rc;

use image::RgbaImage;
use kurbo::{
    Affine, BezPath, CubicBez, ParamCurve, PathEl, PathSeg, Point, Rect, Shape as _, Size,
    StrokeOpts,
};

use super::drawing::{Colour, Item, Shape, Stroke, TOLERANCE, Text};
use super::raster::Raster;

pub struct Layer<'a> {
    /// Which of the drawing's leaves it is, or is a part of. See [`Item::leaves`].
    pub leaf: usize,
    pub coat: Coat<'a>,
    pub to_drawing: Affine,
    /// In the drawing.
    pub bounds: Rect,
    /// In the drawing too.
    clips: Vec<Rc<BezPath>>,
}

pub enum Coat<'a> {
    Fill(&'a Shape, Colour),
    /// With its outline, once that is needed.
    Line(&'a BezPath, &'a Stroke, OnceCell<BezPath>),
    Words(&'a Text),
    /// With its alpha, and its pixels once they are needed.
    Pixels(&'a Raster, u8, OnceCell<Option<RgbaImage>>),
    /// The place of a picture, whose own layers follow. It paints nothing.
    Place(Size),
}

/// From the bottom up.
pub fn of(items: &[Item]) -> Vec<Layer<'_>> {
    let mut stack = LayerStack::default();
    stack.add(items, Affine::IDENTITY);
    stack.layers
}

#[derive(Default)]
struct LayerStack<'a> {
    layers: Vec<Layer<'a>>,
    clips: Vec<Rc<BezPath>>,
    leaf: usize,
    is_in_picture: bool,
}

impl<'a> LayerStack<'a> {
    fn add(&mut self, items: &'a [Item], at: Affine) {
        for item in items {
            match item {
                Item::Group(group) => {
                    let (at, outer_clips) = (at * group.transform, self.clips.len());
                    self.clips
                        .extend(group.clip.iter().map(|clip| Rc::new(at * clip)));
                    self.add(&group.items, at);
                    self.clips.truncate(outer_clips);
                    continue;
                }
                Item::Tagged(_, items) => {
                    self.add(items, at);
                    continue;
                }
                Item::Shape(shape) => self.add_shape(shape, at),
                Item::Text(text) => {
                    if let Some(bounds) = text.bounds() {
                        self.push(Coat::Words(text), bounds, at);
                    }
                }
                Item::Raster(raster, alpha) => {
                    let square = Rect::new(0.0, 0.0, 1.0, 1.0);
                    self.push(Coat::Pixels(raster, *alpha, OnceCell::new()), square, at);
                }
                Item::Placed(picture, transform) => {
                    let at = at * *transform;
                    self.push(Coat::Place(picture.size), picture.size.to_rect(), at);
                    let was_in_picture = std::mem::replace(&mut self.is_in_picture, true);
                    self.add(&picture.items, at);
                    self.is_in_picture = was_in_picture;
                }
            }
            self.leaf += usize::from(!self.is_in_picture);
        }
    }

    fn add_shape(&mut self, shape: &'a Shape, at: Affine) {
        let bounds = shape.path.control_box();
        if let Some(colour) = shape.fill {
            self.push(Coat::Fill(shape, colour), bounds, at);
        }
        if let Some(stroke) = &shape.stroke {
            let line = Coat::Line(&shape.path, stroke, OnceCell::new());
            self.push(line, bounds.inset(stroke.width), at);
        }
    }

    fn push(&mut self, coat: Coat<'a>, bounds: Rect, at: Affine) {
        self.layers.push(Layer {
            leaf: self.leaf,
            coat,
            to_drawing: at,
            bounds: at.transform_rect_bbox(bounds),
            clips: self.clips.clone(),
        });
    }
}

impl Layer<'_> {
    /// False only where that is quickly told: inside clips that are upright rectangles.
    pub fn may_be_clipped(&self) -> bool {
        self.clips.iter().any(|clip| {
            let bounds = clip.control_box();
            let is_rectangle =
                clip.elements().len() <= 6 && clip.area().abs() >= 0.999 * bounds.area();
            !(is_rectangle && bounds.contains_rect(self.bounds))
        })
    }

    /// False only where that is quickly told. A sheet's cut marks are one line, whose bounds hold
    /// every card.
    pub fn may_paint_in(&self, area: Rect) -> bool {
        if !self.bounds.overlaps(area) {
            return false;
        }
        match &self.coat {
            Coat::Place(_) => false,
            Coat::Line(path, stroke, _) => {
                let own = self.to_drawing.inverse().transform_rect_bbox(area);
                (path.segments()).any(|part| control_box(&part).inset(stroke.width).overlaps(own))
            }
            _ => true,
        }
    }

    pub fn is_clipped_at(&self, point: Point) -> bool {
        self.clips.iter().any(|clip| winding(clip, point) == 0)
    }

    /// What it paints at a point of the drawing.
    pub fn colour_at(&self, point: Point) -> Option<Colour> {
        if !self.bounds.contains(point) {
            return None;
        }
        let own = self.to_drawing.inverse() * point;
        let colour = match &self.coat {
            Coat::Fill(shape, colour) => {
                let winding = winding(&shape.path, own);
                let is_inside = if shape.even_odd { winding % 2 } else { winding } != 0;
                is_inside.then_some(*colour)
            }
            Coat::Line(path, stroke, outline) => {
                let is_near = (path.segments())
                    .any(|part| control_box(&part).inset(stroke.width).contains(own));
                let outline = || outline.get_or_init(|| outline_of(path, stroke));
                (is_near && outline().contains(own)).then_some(stroke.colour)
            }
            Coat::Words(text) => is_inked(text, own).then_some(text.colour),
            Coat::Pixels(raster, overall, pixels) => {
                let decode = || Some(raster.pixels().ok()?.into_rgba8());
                let pixels = pixels.get_or_init(decode).as_ref()?;
                let (x, y) = (
                    own.x * f64::from(raster.width),
                    own.y * f64::from(raster.height),
                );
                let [red, green, blue, alpha] = pixels.get_pixel_checked(x as u32, y as u32)?.0;
                let rgb = [red, green, blue];
                let opacity = f64::from(*overall) / f64::from(Colour::OPAQUE);
                (own.x >= 0.0 && own.y >= 0.0)
                    .then_some(Colour::of_light(rgb, alpha).faded(opacity))
            }
            Coat::Place(_) => None,
        };
        colour.filter(|_| !self.is_clipped_at(point))
    }
}

/// As a fill has it, where each part of the path is closed. kurbo leaves them open.
pub fn winding(path: &BezPath, point: Point) -> i32 {
    let parts = path
        .elements()
        .chunk_by(|_, next| !matches!(next, PathEl::MoveTo(_)));
    let closed = parts.map(|part| part.iter().copied().chain([PathEl::ClosePath]));
    let segments = closed.flat_map(kurbo::segments).filter(|segment| {
        // Few segments are level with the point, and only those are worth solving.
        let hull = control_box(segment);
        (hull.y0..=hull.y1).contains(&point.y)
    });
    let alone = |segment: PathSeg| [PathEl::MoveTo(segment.start()), segment.as_path_el()];
    segments.map(|segment| alone(segment).winding(point)).sum()
}

fn control_box(segment: &PathSeg) -> Rect {
    let CubicBez { p0, p1, p2, p3 } = segment.to_cubic();
    Rect::from_points(p0, p1).union(Rect::from_points(p2, p3))
}

/// A dashed line counts as a whole one, since its dashes may be countless.
fn outline_of(path: &BezPath, stroke: &Stroke) -> BezPath {
    let pen = kurbo::Stroke::new(stroke.width)
        .with_caps(stroke.cap)
        .with_join(stroke.join)
        .with_miter_limit(stroke.mitre_limit);
    kurbo::stroke(path, &pen, &StrokeOpts::default(), 10.0 * TOLERANCE)
}

fn is_inked(text: &Text, point: Point) -> bool {
    let in_ems = (point - text.origin) / text.size;
    text.run.glyphs.iter().any(|glyph| {
        let in_glyph = Point::new(in_ems.x - f64::from(glyph.x), in_ems.y - f64::from(glyph.y));
        (text.run.font.outline(glyph.id)).is_ok_and(|outline| outline.contains(in_glyph))
    })
}
