//! SVG presentation attributes, as elements inherit them.

use std::rc::Rc;

use kurbo::{Cap, Join};
use roxmltree::Node;

use super::geometry::parse_number;
use super::vocabulary::{COMMON_ATTRIBUTES, bad_attribute, own_attributes};
use crate::base::error::Result;
use crate::layout::resources::TextTheme;
use crate::layout::text::{Align, SpanStyle};
use crate::page::drawing::{Colour, Stroke};

/// The size of text that names none, in points.
const DEFAULT_SIZE: f64 = 11.0;
/// Text is either regular or bold. It is bold from this weight on, which CSS calls semi-bold.
const LIGHTEST_BOLD: f64 = 600.0;

#[derive(Clone)]
pub struct Style {
    fill: Option<Colour>,
    fill_opacity: f64,
    stroke: Option<Colour>,
    stroke_opacity: f64,
    pub opacity: f64,
    /// All of the stroke but its colour.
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
            size: DEFAULT_SIZE,
            span: SpanStyle::default(),
            anchor: Align::Start,
            centred: false,
        }
    }

    /// The style of an element that inherits this one. Any attribute that would be ignored is
    /// refused.
    pub fn inside(&self, node: Node) -> Result<Self> {
        let own = own_attributes(node)?;
        let mut style = Self {
            opacity: 1.0,
            ..self.clone()
        };
        for attribute in node.attributes() {
            let (key, value) = (attribute.name(), attribute.value());
            if key != "style" && !own.contains(&key) && !COMMON_ATTRIBUTES.contains(&key) {
                style
                    .set(key, value.trim())
                    .ok_or_else(|| bad_attribute(node, key, value))?;
            }
        }
        // This goes before the attributes, wherever it stands among them.
        style.set_declarations(node, node.attribute("style").unwrap_or_default())?;
        style.opacity *= self.opacity;
        Ok(style)
    }

    /// Applies a `style` attribute, such as `fill: red; stroke: none`.
    fn set_declarations(&mut self, node: Node, declarations: &str) -> Result<()> {
        for declaration in declarations.split(';') {
            if let Some((key, value)) = declaration.split_once(':') {
                let (key, value) = (key.trim(), value.trim());
                self.set(key, value)
                    .ok_or_else(|| bad_attribute(node, key, value))?;
            }
        }
        Ok(())
    }

    /// `None` if the property or its value cannot be drawn.
    fn set(&mut self, property: &str, value: &str) -> Option<()> {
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
            ("stroke-dasharray", _) => self.pen.dashes = parse_dashes(value)?,
            ("stroke-dashoffset", _) => self.pen.dash_offset = parse_number(value)?,
            ("stroke-miterlimit", _) => {
                self.pen.mitre_limit = amount().filter(|&limit| limit >= 1.0)?
            }
            ("stroke-linecap", "butt") => self.pen.cap = Cap::Butt,
            ("stroke-linecap", "round") => self.pen.cap = Cap::Round,
            ("stroke-linecap", "square") => self.pen.cap = Cap::Square,
            ("stroke-linejoin", "miter") => self.pen.join = Join::Miter,
            ("stroke-linejoin", "round") => self.pen.join = Join::Round,
            ("stroke-linejoin", "bevel") => self.pen.join = Join::Bevel,
            ("opacity", _) => self.opacity = share()?,
            ("font-family", _) => {
                let first = value.split(',').next()?.trim();
                self.family = first.trim_matches(['"', '\'']).into();
            }
            ("font-size", _) => self.size = amount().filter(|&size| size > 0.0)?,
            ("font-weight", "bold" | "normal") => self.span.bold = value == "bold",
            ("font-weight", _) => self.span.bold = amount()? >= LIGHTEST_BOLD,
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
        if self.pen.width <= 0.0 {
            return None;
        }
        let colour = self.stroke?.faded(self.opacity * self.stroke_opacity);
        Some(Stroke {
            colour,
            ..self.pen.clone()
        })
    }
}

/// Lengths that are not negative, and not all zero.
fn parse_dashes(value: &str) -> Option<Vec<f64>> {
    let mut dashes = Vec::new();
    for word in value.split([' ', ',']).filter(|word| !word.is_empty()) {
        dashes.push(parse_number(word).filter(|&dash| dash >= 0.0)?);
    }
    if dashes.iter().sum::<f64>() > 0.0 {
        Some(dashes)
    } else {
        None
    }
}
