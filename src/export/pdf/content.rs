//! A drawing as printpdf operators. PDF's y axis points up, so every y changes its sign here.

use std::collections::BTreeMap;

use kurbo::{Affine, BezPath, Cap, Join, PathEl, Point, QuadBez};
use printpdf::{
    Cmyk, Codepoint, Color, CurTransMat, DictItem, ExtendedGraphicsStateId, LineCapStyle,
    LineDashPattern, LineJoinStyle, Op, Pt, Rgb, TextItem, TextMatrix,
};

use super::fonts::{self, Subset, UNITS};
use super::inventory::{Inventory, alphas, spelt};
use crate::base::length::thousandths;
use crate::page::drawing::{Colour, Drawing, Item, Shape, Stroke, Text};
use crate::page::glyphs::Glyph;

pub struct Painter<'a> {
    pub inventory: &'a Inventory,
    pub subsets: &'a [Subset],
    pub cmyk: bool,
}

/// What was last set, so that it is not set again. A form inherits its caller's state, so nothing is known at first.
#[derive(Clone, Default)]
struct State {
    fill: Option<[u8; 3]>,
    stroke: Option<[u8; 3]>,
    width: Option<f64>,
    dashes: Option<Vec<f64>>,
    ends: Option<(Cap, Join)>,
    font: Option<(usize, f64)>,
}

struct Content<'a> {
    painter: &'a Painter<'a>,
    ops: Vec<Op>,
    state: State,
    in_text: bool,
}

impl Painter<'_> {
    pub fn operators(&self, drawing: &Drawing, top: f64) -> Vec<Op> {
        let mut content = Content {
            painter: self,
            ops: Vec::new(),
            state: State::default(),
            in_text: false,
        };
        content.transform(Affine::translate((0.0, -top)));
        content.items(&drawing.items);
        content.ops
    }
}

pub fn alpha_name(fill: u8, stroke: u8) -> String {
    format!("A{fill}-{stroke}")
}

/// Takes all grey out as black ink, so that black and grey print in K alone.
pub fn to_cmyk(rgb: [u8; 3]) -> [f32; 4] {
    let [red, green, blue] = rgb.map(|level| f32::from(level) / 255.0);
    let lightest = red.max(green).max(blue);
    let ink = |level: f32| {
        if lightest > 0.0 {
            (lightest - level) / lightest
        } else {
            0.0
        }
    };
    [ink(red), ink(green), ink(blue), 1.0 - lightest]
}

fn rounded(number: f64) -> f32 {
    thousandths(number) as f32
}

/// Records a new value, and tells whether it differs from the last.
fn changes<T: PartialEq>(last: &mut Option<T>, new: T) -> bool {
    let differs = last.as_ref() != Some(&new);
    *last = Some(new);
    differs
}

impl Content<'_> {
    fn items(&mut self, items: &[Item]) {
        for item in items {
            match alphas(item) {
                Some((fill, stroke)) => self.isolated(|content| {
                    content.ops.push(Op::LoadGraphicsState {
                        gs: ExtendedGraphicsStateId(alpha_name(fill, stroke)),
                    });
                    content.item(item);
                }),
                None => self.item(item),
            }
        }
        self.set_in_text(false);
    }

    fn item(&mut self, item: &Item) {
        self.set_in_text(matches!(item, Item::Text(_)));
        match item {
            Item::Shape(shape) => self.shape(shape),
            Item::Text(text) => self.text(text),
            Item::Raster(raster) => self.isolated(|content| {
                content.transform(Affine::translate((0.0, 1.0)));
                content
                    .painter
                    .inventory
                    .number(raster)
                    .into_iter()
                    .for_each(|number| content.invoke(format!("I{number}")));
            }),
            Item::Group(group) => self.isolated(|content| {
                content.transform(group.transform);
                if let Some(clip) = &group.clip {
                    content.path(clip);
                    content.raw("W", []);
                    content.raw("n", []);
                }
                content.items(&group.items);
            }),
            Item::Placed(drawing, transform) => self.isolated(|content| {
                content.transform(*transform);
                match content.painter.inventory.number(drawing) {
                    Some(number) => content.invoke(format!("X{number}")),
                    None => content.items(&drawing.items),
                }
            }),
        }
    }

    fn isolated(&mut self, paint: impl FnOnce(&mut Self)) {
        self.set_in_text(false);
        let outer = self.state.clone();
        self.ops.push(Op::SaveGraphicsState);
        paint(self);
        self.set_in_text(false);
        self.ops.push(Op::RestoreGraphicsState);
        // printpdf measures text by the last font set, even one that the restore has undone.
        self.state = State {
            font: outer.font.filter(|_| outer.font == self.state.font),
            ..outer
        };
    }

    fn set_in_text(&mut self, in_text: bool) {
        if std::mem::replace(&mut self.in_text, in_text) != in_text {
            self.ops.push(if in_text {
                Op::StartTextSection
            } else {
                Op::EndTextSection
            });
        }
    }

    fn transform(&mut self, transform: Affine) {
        if transform != Affine::IDENTITY {
            let [a, b, c, d, e, f] = (Affine::FLIP_Y * transform * Affine::FLIP_Y).as_coeffs();
            let [a, b, c, d] =
                [a, b, c, d].map(|factor| ((factor * 1e6).round() / 1e6) as f32 + 0.0);
            self.ops.push(Op::SetTransformationMatrix {
                matrix: CurTransMat::Raw([a, b, c, d, rounded(e), rounded(f)]),
            });
        }
    }

    fn invoke(&mut self, name: String) {
        self.ops.push(Op::Unknown {
            key: "Do".into(),
            value: vec![DictItem::Name(name.into_bytes())],
        });
    }

    fn raw<const N: usize>(&mut self, operator: &str, points: [Point; N]) {
        let value = points
            .iter()
            .flat_map(|point| [point.x, -point.y])
            .map(|number| DictItem::Real(rounded(number)))
            .collect();
        self.ops.push(Op::Unknown {
            key: operator.into(),
            value,
        });
    }

    /// printpdf's polygons cannot mix open and closed parts, so paths go through it as plain operators.
    fn path(&mut self, path: &BezPath) {
        let mut last = Point::ZERO;
        for element in path.elements() {
            match *element {
                PathEl::MoveTo(to) => self.raw("m", [to]),
                PathEl::LineTo(to) => self.raw("l", [to]),
                PathEl::QuadTo(control, to) => {
                    let cubic = QuadBez::new(last, control, to).raise();
                    self.raw("c", [cubic.p1, cubic.p2, to]);
                }
                PathEl::CurveTo(first, second, to) => self.raw("c", [first, second, to]),
                PathEl::ClosePath => self.raw("h", []),
            }
            last = element.end_point().unwrap_or(last);
        }
    }

    fn colour(&self, colour: Colour) -> Color {
        let share = |level: f32| rounded(level.into());
        if self.painter.cmyk {
            let [c, m, y, k] = to_cmyk(colour.rgb).map(share);
            Color::Cmyk(Cmyk::new(c, m, y, k, None))
        } else {
            let [r, g, b] = colour.rgb.map(|level| share(f32::from(level) / 255.0));
            Color::Rgb(Rgb::new(r, g, b, None))
        }
    }

    fn set_fill(&mut self, colour: Colour) {
        if changes(&mut self.state.fill, colour.rgb) {
            self.ops.push(Op::SetFillColor {
                col: self.colour(colour),
            });
        }
    }

    fn set_stroke(&mut self, stroke: &Stroke) {
        if changes(&mut self.state.stroke, stroke.colour.rgb) {
            self.ops.push(Op::SetOutlineColor {
                col: self.colour(stroke.colour),
            });
        }
        if changes(&mut self.state.width, stroke.width) {
            self.ops.push(Op::SetOutlineThickness {
                pt: Pt(rounded(stroke.width)),
            });
        }
        if changes(&mut self.state.dashes, stroke.dashes.clone()) {
            let dashes: Vec<f32> = stroke.dashes.iter().copied().map(rounded).collect();
            self.ops.push(Op::SetLineDashPattern {
                dash: LineDashPattern::new(0.0, &dashes),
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

    fn shape(&mut self, shape: &Shape) {
        shape.fill.into_iter().for_each(|fill| self.set_fill(fill));
        shape
            .stroke
            .iter()
            .for_each(|stroke| self.set_stroke(stroke));
        self.path(&shape.path);
        let operator = match (shape.fill.is_some(), shape.stroke.is_some(), shape.even_odd) {
            (true, true, false) => "B",
            (true, true, true) => "B*",
            (true, false, false) => "f",
            (true, false, true) => "f*",
            (false, true, _) => "S",
            (false, false, _) => "n",
        };
        self.raw(operator, []);
    }

    fn text(&mut self, text: &Text) {
        let Some(number) = self.painter.inventory.number(&text.run.font) else {
            return;
        };
        let subset = &self.painter.subsets[number];
        self.set_fill(text.colour);
        if changes(&mut self.state.font, (number, text.size)) {
            self.ops.push(fonts::select(number, rounded(text.size)));
        }
        let (mut shown, mut next) = (0, 0);
        for (cluster, glyphs) in text.run.clusters() {
            let first = next;
            next += glyphs.len();
            // Where glyphs do not spell their text one by one, the text is stated beside them.
            if !matches!(glyphs, [glyph] if subset.glyphs[&glyph.id].text == spelt(cluster)) {
                self.show(&text.run.glyphs[shown..first], text, subset);
                let data = [0xfeff]
                    .into_iter()
                    .chain(cluster.encode_utf16())
                    .flat_map(u16::to_be_bytes)
                    .collect();
                let map = BTreeMap::from([(
                    "ActualText".to_owned(),
                    DictItem::String {
                        data,
                        literal: false,
                    },
                )]);
                self.ops.push(Op::BeginMarkedContentWithProperties {
                    tag: "Span".into(),
                    properties: DictItem::Dict { map },
                });
                self.show(glyphs, text, subset);
                self.ops.push(Op::EndMarkedContent);
                shown = next;
            }
        }
        self.show(&text.run.glyphs[shown..], text, subset);
    }

    fn show(&mut self, glyphs: &[Glyph], text: &Text, subset: &Subset) {
        for level in glyphs.chunk_by(|a, b| a.y == b.y) {
            let start =
                text.origin + kurbo::Vec2::new(level[0].x.into(), level[0].y.into()) * text.size;
            let mut pen = level[0].x * UNITS;
            let mut codepoints = Vec::with_capacity(level.len());
            for (index, glyph) in level.iter().enumerate() {
                let embedded = &subset.glyphs[&glyph.id];
                pen += embedded.width;
                // Less than this is the rounding of widths, and is made up once it has added up.
                let offset = level
                    .get(index + 1)
                    .map(|next| (pen - next.x * UNITS).round())
                    .filter(|offset| offset.abs() > 4.0);
                pen -= offset.unwrap_or(0.0);
                codepoints.push(Codepoint {
                    gid: embedded.id,
                    offset: offset.unwrap_or(0.0),
                    cid: Some(String::new()),
                });
            }
            self.ops.push(Op::SetTextMatrix {
                matrix: TextMatrix::Raw([1.0, 0.0, 0.0, 1.0, rounded(start.x), rounded(-start.y)]),
            });
            self.ops.push(Op::ShowText {
                items: vec![TextItem::GlyphIds(codepoints)],
            });
        }
    }
}
