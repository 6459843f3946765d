//! The simple tree that every exporter paints.

use std::sync::Arc;

use kurbo::{Affine, BezPath, Cap, Join, Point, Rect, Shape as _, Size, Vec2};

pub use super::colour::{Colour, LEAST_CONTRAST};
use super::glyphs::GlyphRun;
use super::identity::DrawingId;
use super::raster::Raster;
use super::tag::Tag;

#[derive(Clone, Default)]
pub struct Drawing {
    pub id: DrawingId,
    pub size: Size,
    pub items: Vec<Item>,
    /// What a screen reader says of it.
    pub description: String,
    /// Whether, as a card, it is read by its tags and not by its description alone.
    pub is_read_in_parts: bool,
    pub labels: Vec<Label>,
}

/// Something that was drawn with a `data-role`, so that a proof can read the face back.
#[derive(Clone)]
pub struct Label {
    pub role: String,
    /// The words drawn, or the address of the picture.
    pub text: String,
    pub bounds: Rect,
    /// Which of the drawing's leaves paint it. See [`Item::leaves`].
    pub leaves: std::ops::Range<usize>,
}

#[derive(Clone)]
pub enum Item {
    Shape(Shape),
    Text(Text),
    /// Fills the square from (0, 0) to (1, 1), with this alpha.
    Raster(Arc<Raster>, u8),
    Group(Group),
    /// A drawing that may stand in many places and is stored once.
    Placed(Arc<Drawing>, Affine),
    Tagged(Tag, Vec<Item>),
}

#[derive(Clone)]
pub struct Shape {
    pub path: BezPath,
    pub fill: Option<Colour>,
    pub even_odd: bool,
    pub stroke: Option<Stroke>,
}

#[derive(Clone)]
pub struct Stroke {
    pub colour: Colour,
    pub width: f64,
    pub dashes: Vec<f64>,
    /// How far into the dashes the line begins.
    pub dash_offset: f64,
    pub cap: Cap,
    pub join: Join,
    /// A mitre that would be longer than so many widths is cut off.
    pub mitre_limit: f64,
}

#[derive(Clone)]
pub struct Text {
    pub run: Arc<GlyphRun>,
    /// The left end of the baseline.
    pub origin: Point,
    /// The em, in points.
    pub size: f64,
    pub colour: Colour,
}

#[derive(Clone, Default)]
pub struct Group {
    pub id: Option<String>,
    pub transform: Affine,
    /// In the coordinates of the items.
    pub clip: Option<BezPath>,
    pub items: Vec<Item>,
}

impl Stroke {
    /// SVG's default. PDF's is 10.
    pub const USUAL_MITRE_LIMIT: f64 = 4.0;

    pub fn solid(colour: Colour, width: f64) -> Self {
        Self {
            colour,
            width,
            dashes: Vec::new(),
            dash_offset: 0.0,
            cap: Cap::Butt,
            join: Join::Miter,
            mitre_limit: Self::USUAL_MITRE_LIMIT,
        }
    }
}

/// The IDs of the groups that a cutting machine follows. An SVG file gathers each kind into one.
pub const CUT_LINES: &str = "cut-lines";
pub const SCORE_LINES: &str = "score-lines";

/// How far a curve may stray from the shape that it stands for, in points.
pub const TOLERANCE: f64 = 0.01;

impl Item {
    pub fn shape(shape: impl kurbo::Shape, fill: Option<Colour>, stroke: Option<Stroke>) -> Self {
        Self::Shape(Shape {
            path: shape.into_path(TOLERANCE),
            fill,
            even_odd: false,
            stroke,
        })
    }

    pub fn line(from: impl Into<Point>, to: impl Into<Point>, stroke: Stroke) -> Self {
        Self::shape(kurbo::Line::new(from, to), None, Some(stroke))
    }

    pub fn group(transform: Affine, items: Vec<Self>) -> Self {
        Self::Group(Group {
            transform,
            items,
            ..Group::default()
        })
    }

    pub fn clipped(to: Rect, items: Vec<Self>) -> Self {
        Self::Group(Group {
            clip: Some(to.to_path(TOLERANCE)),
            items,
            ..Group::default()
        })
    }

    /// The drawing as large as it fits in a box, and centred there.
    pub fn fitted(drawing: Arc<Drawing>, into: Rect) -> Self {
        let scale = (into.width() / drawing.size.width).min(into.height() / drawing.size.height);
        let corner = into.center() - drawing.size.to_vec2() * scale / 2.0;
        Self::Placed(
            drawing,
            Affine::scale(scale).then_translate(corner.to_vec2()),
        )
    }

    /// The items that it paints, in their own coordinates.
    pub fn children(&self) -> &[Self] {
        match self {
            Self::Group(Group { items, .. }) | Self::Tagged(_, items) => items,
            Self::Placed(drawing, _) => &drawing.items,
            Self::Shape(_) | Self::Text(_) | Self::Raster(..) => &[],
        }
    }

    /// From the coordinates of its children to its own.
    pub fn transform(&self) -> Affine {
        match self {
            Self::Group(Group { transform, .. }) | Self::Placed(_, transform) => *transform,
            _ => Affine::IDENTITY,
        }
    }

    /// The box around what it paints, where a placed drawing takes up its size.
    pub fn bounds(&self) -> Option<Rect> {
        let own = match self {
            Self::Shape(shape) => Some(shape.bounds()),
            Self::Text(text) => text.bounds(),
            Self::Raster(..) => Some(Rect::new(0.0, 0.0, 1.0, 1.0)),
            Self::Placed(drawing, _) => Some(drawing.size.to_rect()),
            Self::Group(_) | Self::Tagged(..) => (self.children().iter())
                .filter_map(Self::bounds)
                .reduce(|all, next| all.union(next)),
        };
        Some(self.transform().transform_rect_bbox(own?))
    }

    /// How many things it paints, where a placed drawing is one thing and a group is its items.
    pub fn leaves(&self) -> usize {
        match self {
            Self::Group(_) | Self::Tagged(..) => self.children().iter().map(Self::leaves).sum(),
            _ => 1,
        }
    }

    /// Gives the opacity to each of its paints.
    fn fade(&mut self, opacity: f64) {
        match self {
            Self::Shape(shape) => {
                let stroke = shape.stroke.as_mut().map(|stroke| &mut stroke.colour);
                for colour in shape.fill.iter_mut().chain(stroke) {
                    *colour = colour.faded(opacity);
                }
            }
            Self::Text(text) => text.colour = text.colour.faded(opacity),
            Self::Raster(_, alpha) => *alpha = (f64::from(*alpha) * opacity).round() as u8,
            Self::Group(Group { items, .. }) | Self::Tagged(_, items) => {
                items.iter_mut().for_each(|item| item.fade(opacity))
            }
            Self::Placed(drawing, _) => *drawing = Arc::new(drawing.faded(opacity)),
        }
    }

    pub fn shifted(mut self, by: Vec2) -> Self {
        match &mut self {
            Self::Shape(shape) => shape.path.apply_affine(Affine::translate(by)),
            Self::Text(text) => text.origin += by,
            Self::Group(Group { transform, .. }) | Self::Placed(_, transform) => {
                *transform = transform.then_translate(by)
            }
            Self::Tagged(_, items) => {
                let unshifted = std::mem::take(items).into_iter();
                *items = unshifted.map(|item| item.shifted(by)).collect();
            }
            // A picture has no place of its own to change.
            Self::Raster(..) => return Self::group(Affine::translate(by), vec![self]),
        }
        self
    }
}

impl Drawing {
    pub fn new(size: Size, items: Vec<Item>) -> Self {
        Self {
            size,
            items,
            ..Self::default()
        }
    }

    /// The bytes that it holds, apart from the drawings that it places.
    pub fn rough_size(&self) -> usize {
        const LEAF: usize = 400;
        LEAF * self.items.iter().map(Item::leaves).sum::<usize>() + self.description.len()
    }

    pub fn faded(&self, opacity: f64) -> Self {
        let mut faded = self.clone();
        faded.id = DrawingId::named(format!("{} at {opacity}", self.id.number()));
        faded.items.iter_mut().for_each(|item| item.fade(opacity));
        faded
    }

    /// With another drawing of the same size laid over it.
    pub fn overlaid(mut self, top: Self) -> Self {
        let below: usize = self.items.iter().map(Item::leaves).sum();
        self.labels
            .extend(top.labels.into_iter().map(|label| Label {
                leaves: below + label.leaves.start..below + label.leaves.end,
                ..label
            }));
        self.items.extend(top.items);
        self
    }

    pub fn labelled<'a>(&'a self, role: &'a str) -> impl Iterator<Item = &'a Label> {
        self.labels.iter().filter(move |label| label.role == role)
    }

    /// Visits every item at any depth, with the transform that takes it to this drawing.
    pub fn visit(&self, visit: &mut impl FnMut(&Item, Affine)) {
        fn walk(items: &[Item], at: Affine, visit: &mut impl FnMut(&Item, Affine)) {
            for item in items {
                visit(item, at);
                if !item.children().is_empty() {
                    walk(item.children(), at * item.transform(), visit);
                }
            }
        }
        walk(&self.items, Affine::IDENTITY, visit);
    }
}

impl Shape {
    pub fn bounds(&self) -> Rect {
        self.path.bounding_box()
    }
}

impl Text {
    /// The box around the ink, which a run of spaces does not have.
    pub fn bounds(&self) -> Option<Rect> {
        Some(self.run.ink()?.scale_from_origin(self.size) + self.origin.to_vec2())
    }
}

/// By how much a transform enlarges lengths.
pub fn scale_of(transform: Affine) -> f64 {
    transform.determinant().abs().sqrt()
}
