//! Gradients between modern CSS colours. A browser mixes those in Oklab, where usvg mixes all in
//! sRGB, so the way between two stops is marked by further stops.

use color::{AlphaColor, Oklab, Srgb};
use roxmltree::Node;
use svgtypes::{Length, LengthUnit};

use super::computed::ComputedStyle;
use super::findings::Findings;
use crate::page::drawing::Colour;

/// From one stop to the next.
const STEPS: u8 = 32;
const STOP_BYTES: usize = 50;
const MODERN_NOTATIONS: [&str; 4] = ["lab(", "lch(", "color(", "color-mix("];

pub struct GradientStop {
    offset: f32,
    colour: AlphaColor<Oklab>,
    is_modern: bool,
}

impl GradientStop {
    /// `None` if its colour is inherited.
    pub fn new(node: Node, style: &ComputedStyle) -> Option<Self> {
        let written = style.stop_colour.as_deref().unwrap_or("black");
        let opacity = style.values.get("stop-opacity");
        let opacity = opacity.map_or(Some(1.0), |opacity| share(opacity))?;
        let colour = Colour::unclipped(written)?.to_alpha_color();
        let written = written.to_ascii_lowercase();
        Some(Self {
            offset: node.attribute("offset").and_then(share).unwrap_or(0.0),
            colour: colour.multiply_alpha(opacity),
            is_modern: MODERN_NOTATIONS.iter().any(|name| written.contains(name)),
        })
    }
}

fn share(text: &str) -> Option<f32> {
    let Length { number, unit } = text.trim().parse().ok()?;
    let whole = if unit == LengthUnit::Percent {
        100.0
    } else {
        1.0
    };
    Some((number / whole).clamp(0.0, 1.0) as f32)
}

/// The `<stop>` elements to put in the place of these, unless they can stay as they are.
pub fn refined(stops: &[GradientStop], findings: &Findings) -> Option<String> {
    let is_needed = stops.len() > 1 && stops.iter().any(|stop| stop.is_modern);
    if !is_needed || !findings.spend(stops.len() * usize::from(STEPS) * STOP_BYTES) {
        return None;
    }
    let mut elements = String::new();
    let mut start = stops[0].offset;
    for (from, to) in stops.iter().zip(&stops[1..]) {
        let end = to.offset.max(start);
        let steps = if end > start { STEPS } else { 1 };
        for step in 0..=steps {
            let between = |a: f32, b: f32| a + (b - a) * f32::from(step) / f32::from(steps);
            let (first, second) = (from.colour.components, to.colour.components);
            let mixed =
                AlphaColor::<Oklab>::new([0, 1, 2, 3].map(|i| between(first[i], second[i])));
            let (offset, colour) = (between(start, end), mixed.convert::<Srgb>().to_rgba8());
            elements += &format!("<stop offset=\"{offset}\" stop-color=\"{colour:x}\"/>");
        }
        start = end;
    }
    Some(elements)
}
