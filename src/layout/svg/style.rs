//! SVG presentation attributes, as elements inherit them.

use std::rc::Rc;

use kurbo::{Cap, Join};

use super::geometry::parse_number;
use crate::layout::resources::TextTheme;
use crate::layout::text::{Align, SpanStyle};
use crate::page::drawing::{Colour, Stroke};

pub const PROPERTIES: [&str; 16] = [
    "fill",
    "fill-opacity",
    "fill-rule",
    "stroke",
    "stroke-opacity",
    "stroke-width",
    "stroke-dasharray",
    "stroke-linecap",
    "stroke-linejoin",
    "opacity",
    "font-family",
    "font-size",
    "font-weight",
    "font-style",
    "text-anchor",
    "dominant-baseline",
];

#[derive(Clone)]
pub struct Style {
    fill: Option<Colour>,
    fill_opacity: f64,
    stroke: Option<Colour>,
    stroke_opacity: f64,
    opacity: f64,
    pen: Stroke,
    pub even_odd: bool,
    pub family: Rc<str>,
    pub size: f64,
    pub span: SpanStyle,
    pub anchor: Align,
    /// Whether `y` is the middle of the text and not its baseline.
    pub centred: bool,
}

impl Style {
    pub fn new(theme: &TextTheme) -> Self {
        Self {
            fill: Some(Colour::BLACK),
            fill_opacity: 1.0,
            stroke: None,
            stroke_opacity: 1.0,
            opacity: 1.0,
            pen: Stroke::solid(Colour::BLACK, 1.0),
            even_odd: false,
            family: theme.fonts.text.as_str().into(),
            size: 11.0,
            span: SpanStyle::default(),
            anchor: Align::Start,
            centred: false,
        }
    }

    /// `None` if the property or its value cannot be drawn.
    pub fn set(&mut self, property: &str, value: &str) -> Option<()> {
        let paint = || {
            if value == "none" {
                Some(None)
            } else {
                Colour::parse(value).map(Some)
            }
        };
        let amount = || parse_number(value).filter(|&number| number >= 0.0);
        let share = || amount().map(|share| share.min(1.0));
        match (property, value) {
            ("fill", _) => self.fill = paint()?,
            ("fill-opacity", _) => self.fill_opacity = share()?,
            ("fill-rule", "evenodd" | "nonzero") => self.even_odd = value == "evenodd",
            ("stroke", _) => self.stroke = paint()?,
            ("stroke-opacity", _) => self.stroke_opacity = share()?,
            ("stroke-width", _) => self.pen.width = amount()?,
            ("stroke-dasharray", "none") => self.pen.dashes.clear(),
            ("stroke-dasharray", _) => {
                let dashes = value.split([' ', ',']).filter(|dash| !dash.is_empty());
                let dashes: Option<Vec<f64>> = dashes
                    .map(|dash| parse_number(dash).filter(|&dash| dash >= 0.0))
                    .collect();
                self.pen.dashes = dashes.filter(|dashes| dashes.iter().sum::<f64>() > 0.0)?;
            }
            ("stroke-linecap", "butt") => self.pen.cap = Cap::Butt,
            ("stroke-linecap", "round") => self.pen.cap = Cap::Round,
            ("stroke-linecap", "square") => self.pen.cap = Cap::Square,
            ("stroke-linejoin", "miter") => self.pen.join = Join::Miter,
            ("stroke-linejoin", "round") => self.pen.join = Join::Round,
            ("stroke-linejoin", "bevel") => self.pen.join = Join::Bevel,
            ("opacity", _) => self.opacity *= share()?,
            ("font-family", _) => {
                self.family = value
                    .split(',')
                    .next()?
                    .trim()
                    .trim_matches(['"', '\''])
                    .into()
            }
            ("font-size", _) => self.size = amount().filter(|&size| size > 0.0)?,
            ("font-weight", "bold" | "normal") => self.span.bold = value == "bold",
            ("font-weight", _) => self.span.bold = amount()? >= 600.0,
            ("font-style", "italic" | "normal") => self.span.italic = value == "italic",
            ("text-anchor", "start") => self.anchor = Align::Start,
            ("text-anchor", "middle") => self.anchor = Align::Middle,
            ("text-anchor", "end") => self.anchor = Align::End,
            ("dominant-baseline", "central" | "middle" | "auto" | "alphabetic") => {
                self.centred = matches!(value, "central" | "middle")
            }
            _ => return None,
        }
        Some(())
    }

    pub fn fill(&self) -> Option<Colour> {
        self.fill
            .map(|colour| colour.faded(self.opacity * self.fill_opacity))
            .filter(|colour| colour.alpha > 0)
    }

    pub fn stroke(&self) -> Option<Stroke> {
        let colour = self
            .stroke
            .filter(|_| self.pen.width > 0.0)?
            .faded(self.opacity * self.stroke_opacity);
        Some(Stroke {
            colour,
            ..self.pen.clone()
        })
    }
}
