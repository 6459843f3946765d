//! How much of a labelled thing can be seen on its finished drawing, and how well.

use kurbo::{BezPath, ParamCurve, Point, Rect, Vec2};

use super::colour::contrast_of_luminances;
use super::drawing::{Colour, Drawing, Label, Text};
use super::layers::{self, Coat, Layer};

/// How many points of a glyph's or picture's box are looked at.
const SAMPLES: usize = 400;
/// Steps that spread points evenly over a square without ever lining them up, as a grid would with
/// a thin rule. They are the inverses of the plastic number and of its square.
const SPREAD: Vec2 = Vec2::new(0.754_877_666_2, 0.569_840_291);
/// Paint that lets less than this share through hides what is under it.
const LEAST_LIGHT: f64 = 0.15;

pub struct Sight {
    /// Of its worst glyph, the share that a clip cuts away.
    pub clipped: f64,
    /// The same for what later paint hides.
    pub covered: f64,
    /// Between its colour and the ground, from 1 to 21 as WCAG measures it. A picture has none.
    pub contrast: Option<f64>,
}

pub struct Viewer<'a> {
    layers: Vec<Layer<'a>>,
}

impl<'a> Viewer<'a> {
    pub fn new(drawing: &'a Drawing) -> Self {
        Self {
            layers: layers::of(&drawing.items),
        }
    }

    pub fn look_at(&self, label: &Label) -> Sight {
        let up_to = |leaf| self.layers.partition_point(|layer| layer.leaf < leaf);
        self.look_at_layers(up_to(label.leaves.start), up_to(label.leaves.end))
    }

    /// Wherever these words are written.
    pub fn look_for(&self, words: &str) -> impl Iterator<Item = Sight> {
        let is_written = move |&index: &usize| matches!(self.layers[index].coat, Coat::Words(text) if text.run.text.contains(words));
        let written = (0..self.layers.len()).filter(is_written);
        written.map(|index| self.look_at_layers(index, index + 1))
    }

    fn look_at_layers(&self, start: usize, end: usize) -> Sight {
        let mut own = &self.layers[start..end];
        if let [
            picture @ Layer {
                coat: Coat::Place(_),
                ..
            },
            ..,
        ] = own
        {
            own = std::slice::from_ref(picture);
        }
        let mut sight = Sight {
            clipped: 0.0,
            covered: 0.0,
            contrast: None,
        };
        // A ring is seen by its line, if it has one, whatever fills it.
        let has_line = own.iter().any(|layer| matches!(layer.coat, Coat::Line(..)));
        for layer in own {
            if has_line && matches!(layer.coat, Coat::Fill(..)) {
                continue;
            }
            let may_cover = |other: &&Layer| other.may_paint_in(layer.bounds);
            let above: Vec<&Layer> = self.layers[end..].iter().filter(may_cover).collect();
            if !above.is_empty() || layer.may_be_clipped() {
                for points in samples(layer) {
                    let share = |test: &dyn Fn(Point) -> bool| {
                        let passing = points.iter().filter(|&&point| test(point));
                        passing.count() as f64 / points.len().max(1) as f64
                    };
                    sight.clipped = sight
                        .clipped
                        .max(share(&|point| layer.is_clipped_at(point)));
                    sight.covered = sight.covered.max(share(&|point| hides(&above, point)));
                }
            }
            if let Some(contrast) = contrast(layer, &self.layers[..start], &above) {
                sight.contrast = Some(sight.contrast.map_or(contrast, |least| least.min(contrast)));
            }
        }
        sight
    }
}

fn hides(layers: &[&Layer], point: Point) -> bool {
    let colours = layers.iter().filter_map(|layer| layer.colour_at(point));
    let light: f64 = colours.map(|colour| 1.0 - opacity(colour)).product();
    light < LEAST_LIGHT
}

/// Points of the drawing that the layer paints, with one list for each glyph.
fn samples(layer: &Layer) -> Vec<Vec<Point>> {
    let mut lists = match &layer.coat {
        Coat::Words(text) => glyph_samples(text),
        Coat::Line(path, ..) => vec![along(path).collect()],
        Coat::Fill(shape, _) => vec![inside(&shape.path).collect()],
        Coat::Place(size) => vec![spread_over(size.to_rect()).collect()],
        Coat::Pixels(..) => Vec::new(),
    };
    for point in lists.iter_mut().flatten() {
        *point = layer.to_drawing * *point;
    }
    lists
}

fn spread_over(area: Rect) -> impl Iterator<Item = Point> {
    (1..=SAMPLES).map(move |step| {
        let share = SPREAD * step as f64;
        area.origin()
            + Vec2::new(
                share.x.fract() * area.width(),
                share.y.fract() * area.height(),
            )
    })
}

fn inside(path: &BezPath) -> impl Iterator<Item = Point> {
    spread_over(path.control_box()).filter(|&point| layers::winding(path, point) != 0)
}

fn along(path: &BezPath) -> impl Iterator<Item = Point> {
    (path.segments()).flat_map(|part| [0.25, 0.75].map(|share| part.eval(share)))
}

fn glyph_samples(text: &Text) -> Vec<Vec<Point>> {
    let mut lists = Vec::new();
    for glyph in &text.run.glyphs {
        let Ok(outline) = text.run.font.outline(glyph.id) else {
            continue;
        };
        let shift = Vec2::new(glyph.x.into(), glyph.y.into());
        let place = |point: Point| text.origin + (point.to_vec2() + shift) * text.size;
        lists.push(inside(&outline).map(place).collect());
    }
    lists
}

/// Judged at three places, of which the middling one counts, so that a thin rule does not.
fn contrast(layer: &Layer, below: &[Layer], above: &[&Layer]) -> Option<f64> {
    let bounds = layer.bounds;
    let within =
        |x: f64, y: f64| bounds.origin() + Vec2::new(x * bounds.width(), y * bounds.height());
    let (ink, places) = match &layer.coat {
        Coat::Words(text) => (
            text.colour,
            [within(0.25, 0.3), within(0.5, 0.55), within(0.75, 0.8)],
        ),
        Coat::Fill(shape, colour) => {
            let mut painted = inside(&shape.path).map(|point| layer.to_drawing * point);
            (*colour, [painted.next()?, painted.next()?, painted.next()?])
        }
        Coat::Line(path, stroke, _) => (stroke.colour, [layer.to_drawing * along(path).next()?; 3]),
        Coat::Pixels(..) | Coat::Place(_) => return None,
    };
    let below: Vec<&Layer> = below
        .iter()
        .filter(|other| other.bounds.overlaps(bounds))
        .collect();
    let mut contrasts = places.map(|point| {
        let ground = coated([1.0; 3], &below, point);
        let [a, b] =
            [ground, painted(ground, ink)].map(|colour| luminance(coated(colour, above, point)));
        contrast_of_luminances(a, b)
    });
    contrasts.sort_by(f64::total_cmp);
    Some(contrasts[1])
}

/// What shows at a point once the layers lie on the ground. None under an opaque one is looked at.
fn coated(ground: [f64; 3], layers: &[&Layer], point: Point) -> [f64; 3] {
    let mut showing = Vec::new();
    for colour in layers
        .iter()
        .rev()
        .filter_map(|layer| layer.colour_at(point))
    {
        showing.push(colour);
        if colour.alpha == Colour::OPAQUE {
            break;
        }
    }
    showing.into_iter().rev().fold(ground, painted)
}

fn opacity(colour: Colour) -> f64 {
    f64::from(colour.alpha) / f64::from(Colour::OPAQUE)
}

/// Each channel runs from 0 to 1.
fn painted(ground: [f64; 3], paint: Colour) -> [f64; 3] {
    let opacity = opacity(paint);
    std::array::from_fn(|channel| {
        ground[channel] * (1.0 - opacity) + f64::from(paint.rgb[channel]) / 255.0 * opacity
    })
}

fn luminance(rgb: [f64; 3]) -> f64 {
    let colour = color::OpaqueColor::<color::Srgb>::new(rgb.map(|channel| channel as f32));
    colour.relative_luminance().into()
}
