//! Operators for the graphics state and for paths, leaving out those that would change nothing.
//!
//! PDF's y axis points up, so every y changes its sign here.

use kurbo::{Affine, BezPath, Cap, Join, PathEl, Point, QuadBez};
use printpdf::{Cmyk, Color, CurTransMat, DictItem, LineCapStyle, LineJoinStyle, Op, Pt, Rgb};

use super::fonts;
use super::strokes::{dash_pattern, with_dots};
use crate::base::length::thousandths;
use crate::page::drawing::{Colour, Shape, Stroke};
use crate::page::press::Press;

/// A transform's factors are rounded to one part in this many. They multiply lengths as large as
/// the page, so they need more digits than a length does.
const FACTOR_PRECISION: f64 = 1e6;

/// What was last set, so that it is not set again. A form inherits its caller's state, so nothing
/// is known at first.
#[derive(Clone, Default)]
pub struct GraphicsState {
    fill: Option<Colour>,
    stroke: Option<Colour>,
    width: Option<f64>,
    /// With their offset.
    dashes: Option<(Vec<f64>, f64)>,
    mitre_limit: Option<f64>,
    ends: Option<(Cap, Join)>,
    /// The font's number, and its size.
    font: Option<(usize, f64)>,
}

/// The operators of one content stream so far, and the state that they leave.
pub struct Operators {
    ops: Vec<Op>,
    state: GraphicsState,
    in_text: bool,
    press: Option<Press>,
}

impl Operators {
    pub fn new(press: Option<Press>) -> Self {
        Self {
            ops: Vec::new(),
            state: GraphicsState::default(),
            in_text: false,
            press,
        }
    }

    pub fn push(&mut self, op: Op) {
        self.ops.push(op);
    }

    pub fn finish(mut self) -> Vec<Op> {
        self.set_in_text(false);
        self.ops
    }

    /// Begins a stretch whose changes [`Self::restore`] undoes, given what this returns.
    #[must_use]
    pub fn save(&mut self) -> GraphicsState {
        self.set_in_text(false);
        self.ops.push(Op::SaveGraphicsState);
        self.state.clone()
    }

    pub fn restore(&mut self, saved: GraphicsState) {
        self.set_in_text(false);
        self.ops.push(Op::RestoreGraphicsState);
        self.state = saved;
    }

    /// Glyphs can be shown only inside a text section, and paths, transforms and saves only
    /// outside. A section stays open for as long as text follows text.
    pub fn set_in_text(&mut self, in_text: bool) {
        match (self.in_text, in_text) {
            (false, true) => self.ops.push(Op::StartTextSection),
            (true, false) => self.ops.push(Op::EndTextSection),
            _ => {}
        }
        self.in_text = in_text;
    }

    pub fn transform(&mut self, transform: Affine) {
        if transform == Affine::IDENTITY {
            return;
        }
        // The same movement with y pointing up: flip to our axes, move, and flip back.
        let [a, b, c, d, e, f] = (Affine::FLIP_Y * transform * Affine::FLIP_Y).as_coeffs();
        let [a, b, c, d] = [a, b, c, d].map(rounded_factor);
        let matrix = CurTransMat::Raw([a, b, c, d, rounded(e), rounded(f)]);
        self.ops.push(Op::SetTransformationMatrix { matrix });
    }

    /// Paints the form or picture of this name.
    pub fn invoke(&mut self, name: String) {
        self.plain("Do", vec![DictItem::Name(name.into_bytes())]);
    }

    /// An operator that printpdf writes as it is given.
    pub fn plain(&mut self, operator: &str, value: Vec<DictItem>) {
        let key = operator.into();
        self.ops.push(Op::Unknown { key, value });
    }

    pub fn clip(&mut self, path: &BezPath) {
        self.path(path);
        // Clip to the path, and end it without painting.
        self.raw("W", []);
        self.raw("n", []);
    }

    pub fn shape(&mut self, shape: &Shape) {
        if let Some(fill) = shape.fill {
            self.set_fill(fill);
        }
        if let Some(stroke) = &shape.stroke {
            self.set_stroke(stroke);
        }
        let path = with_dots(shape);
        self.path(&path);
        let operator = match (shape.fill, &shape.stroke) {
            // Painted in one go, a stroke replaces the fill under it, which should show through.
            (Some(_), Some(stroke)) if stroke.colour.alpha != Colour::OPAQUE => {
                self.raw(if shape.even_odd { "f*" } else { "f" }, []);
                self.path(&path);
                "S"
            }
            (Some(_), Some(_)) if shape.even_odd => "B*",
            (Some(_), Some(_)) => "B",
            (Some(_), None) if shape.even_odd => "f*",
            (Some(_), None) => "f",
            (None, Some(_)) => "S",
            (None, None) => "n",
        };
        self.raw(operator, []);
    }

    pub fn set_font(&mut self, number: usize, size: f64) {
        if changes(&mut self.state.font, (number, size)) {
            let name = DictItem::Name(fonts::id(number).0.into_bytes());
            self.plain("Tf", vec![name, operand(size)]);
        }
    }

    pub fn set_fill(&mut self, colour: Colour) {
        if changes(&mut self.state.fill, colour) {
            self.ops.push(Op::SetFillColor {
                col: self.colour(colour),
            });
        }
    }

    fn set_stroke(&mut self, stroke: &Stroke) {
        if changes(&mut self.state.stroke, stroke.colour) {
            self.ops.push(Op::SetOutlineColor {
                col: self.colour(stroke.colour),
            });
        }
        if changes(&mut self.state.width, stroke.width) {
            self.ops.push(Op::SetOutlineThickness {
                pt: Pt(rounded(stroke.width)),
            });
        }
        if changes(
            &mut self.state.dashes,
            (stroke.dashes.clone(), stroke.dash_offset),
        ) {
            self.ops.push(Op::SetLineDashPattern {
                dash: dash_pattern(stroke),
            });
        }
        if stroke.join == Join::Miter && changes(&mut self.state.mitre_limit, stroke.mitre_limit) {
            self.ops.push(Op::SetMiterLimit {
                limit: Pt(rounded(stroke.mitre_limit)),
            });
        }
        if changes(&mut self.state.ends, (stroke.cap, stroke.join)) {
            let cap = match stroke.cap {
                Cap::Butt => LineCapStyle::Butt,
                Cap::Round => LineCapStyle::Round,
                Cap::Square => LineCapStyle::ProjectingSquare,
            };
            let join = match stroke.join {
                Join::Miter => LineJoinStyle::Miter,
                Join::Round => LineJoinStyle::Round,
                Join::Bevel => LineJoinStyle::Bevel,
            };
            self.ops
                .extend([Op::SetLineCapStyle { cap }, Op::SetLineJoinStyle { join }]);
        }
    }

    fn colour(&self, colour: Colour) -> Color {
        let share = |level: f32| rounded(level.into());
        if let Some(press) = &self.press {
            let [c, m, y, k] = press.inks(colour).map(share);
            Color::Cmyk(Cmyk::new(c, m, y, k, None))
        } else {
            let [r, g, b] = colour.rgb.map(|level| share(f32::from(level) / 255.0));
            Color::Rgb(Rgb::new(r, g, b, None))
        }
    }

    /// printpdf's polygons cannot mix open and closed parts, so paths go through it as plain
    /// operators.
    fn path(&mut self, path: &BezPath) {
        let mut last = Point::ZERO;
        for element in path.elements() {
            match *element {
                PathEl::MoveTo(to) => self.raw("m", [to]),
                PathEl::LineTo(to) => self.raw("l", [to]),
                PathEl::QuadTo(control, to) => {
                    // PDF has only cubic curves.
                    let cubic = QuadBez::new(last, control, to).raise();
                    self.raw("c", [cubic.p1, cubic.p2, to]);
                }
                PathEl::CurveTo(first, second, to) => self.raw("c", [first, second, to]),
                PathEl::ClosePath => self.raw("h", []),
            }
            last = element.end_point().unwrap_or(last);
        }
    }

    fn raw<const N: usize>(&mut self, operator: &str, points: [Point; N]) {
        let mut value = Vec::with_capacity(2 * N);
        for point in points {
            value.extend([operand(point.x), operand(-point.y)]);
        }
        self.plain(operator, value);
    }
}

/// A whole number is much quicker to write.
pub fn operand(number: f64) -> DictItem {
    match rounded(number) {
        whole if whole == f32::from(whole as i16) => DictItem::Int(whole as i64),
        other => DictItem::Real(other),
    }
}

pub fn rounded(number: f64) -> f32 {
    thousandths(number) as f32
}

fn rounded_factor(factor: f64) -> f32 {
    // Adding zero turns −0 into 0.
    ((factor * FACTOR_PRECISION).round() / FACTOR_PRECISION) as f32 + 0.0
}

/// Records a new value, and tells whether it differs from the last.
fn changes<T: PartialEq>(last: &mut Option<T>, new: T) -> bool {
    let differs = last.as_ref() != Some(&new);
    *last = Some(new);
    differs
}
