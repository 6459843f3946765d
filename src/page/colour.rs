//! Colours, as themes, templates and pictures write them: in CSS.

use color::{ColorSpaceTag, DynamicColor, HueDirection, OpaqueColor, Srgb};
use serde::{Deserialize, Deserializer};

use super::ink_mix::InkMix;

/// What WCAG asks of large or bold text.
pub const LEAST_CONTRAST: f64 = 3.0;
/// How deep mixtures of mixtures may go, so that the stack has room.
const DEEPEST: usize = 16;

#[derive(Clone, Copy, PartialEq)]
pub struct Colour {
    pub rgb: [u8; 3],
    pub alpha: u8,
    /// Where it was written as printing inks. `rgb` is then only how those look.
    pub inks: Option<InkMix>,
}

impl Colour {
    pub const BLACK: Self = Self::grey(0);
    pub const WHITE: Self = Self::grey(255);
    /// The `alpha` of a colour that hides what lies behind it.
    pub const OPAQUE: u8 = 255;

    pub const fn grey(level: u8) -> Self {
        Self::of_light([level; 3], Self::OPAQUE)
    }

    pub const fn of_light(rgb: [u8; 3], alpha: u8) -> Self {
        Self {
            rgb,
            alpha,
            inks: None,
        }
    }

    /// A colour beyond sRGB has each channel cut off, as a browser does on an ordinary screen.
    pub fn parse(text: &str) -> Option<Self> {
        if let Some(inks) = InkMix::parse(text) {
            return Some(Self {
                inks: Some(inks),
                ..Self::of_light(inks.look(), Self::OPAQUE)
            });
        }
        let [red, green, blue, alpha] = match Self::unclipped(text) {
            Some(colour) => colour.to_alpha_color::<Srgb>().to_rgba8().to_u8_array(),
            // SVG's own reader allows a few looser spellings, such as `rgb(1, 2 3)`.
            None => {
                let colour: svgtypes::Color = text.parse().ok()?;
                [colour.red, colour.green, colour.blue, colour.alpha]
            }
        };
        Some(Self::of_light([red, green, blue], alpha))
    }

    /// In the colour space that the text names.
    pub fn unclipped(text: &str) -> Option<DynamicColor> {
        match leading_colour(&text.to_ascii_lowercase(), 0)? {
            (colour, "") => Some(colour),
            _ => None,
        }
    }

    /// From 1 to 21, as WCAG measures it.
    pub fn contrast(self, other: Self) -> f64 {
        let [a, b] = [self, other].map(|colour| {
            let [red, green, blue] = colour.rgb;
            f64::from(OpaqueColor::<Srgb>::from_rgb8(red, green, blue).relative_luminance())
        });
        contrast_of_luminances(a, b)
    }

    pub fn faded(self, opacity: f64) -> Self {
        Self {
            alpha: (f64::from(self.alpha) * opacity).round() as u8,
            ..self
        }
    }
}

pub fn contrast_of_luminances(a: f64, b: f64) -> f64 {
    (a.max(b) + 0.05) / (a.min(b) + 0.05)
}

/// The colour that a text in lower case begins with, and what follows it.
fn leading_colour(text: &str, depth: usize) -> Option<(DynamicColor, &str)> {
    let text = text.trim_start();
    let (colour, rest) = if depth > DEEPEST {
        return None;
    } else if let Some(arguments) = text.strip_prefix("color-mix(") {
        mixture(arguments, depth + 1)?
    } else if let Some(arguments) = text.strip_prefix("light-dark(") {
        // Paper is light.
        let (light, rest) = leading_colour(arguments, depth + 1)?;
        let (_, rest) = leading_colour(rest.strip_prefix(',')?, depth + 1)?;
        (light, rest.strip_prefix(')')?)
    } else {
        let (length, mut colour) = color::parse_color_prefix(text).ok()?;
        // The crate takes a chroma of 100% for 125, and CSS for 150.
        let chroma = text
            .strip_prefix("lch(")
            .and_then(|rest| rest.split_whitespace().nth(1));
        if chroma.is_some_and(|chroma| chroma.ends_with('%')) {
            colour.components[1] *= 150.0 / 125.0;
        }
        (colour, text.get(length..)?)
    };
    Some((colour, rest.trim_start()))
}

/// Reads what follows `color-mix(`, such as `in oklch, red 30%, blue)`.
fn mixture(arguments: &str, depth: usize) -> Option<(DynamicColor, &str)> {
    let (method, rest) = match arguments.trim_start().strip_prefix("in ") {
        Some(rest) => rest.split_once(',')?,
        None => ("oklab", arguments),
    };
    let (space, direction) = mixing_method(method)?;
    let (first, first_share, rest) = ingredient(rest, depth)?;
    let (second, second_share, rest) = ingredient(rest.strip_prefix(',')?, depth)?;
    let first_share = first_share.unwrap_or(1.0 - second_share.unwrap_or(0.5));
    let second_share = second_share.unwrap_or(1.0 - first_share);
    let total = first_share + second_share;
    if total <= 0.0 {
        return None;
    }
    let between = first.interpolate(second, space, direction);
    // What the shares leave of the whole is transparent.
    let mixed = between.eval(second_share / total);
    Some((
        mixed.multiply_alpha(total.min(1.0)),
        rest.strip_prefix(')')?,
    ))
}

fn mixing_method(method: &str) -> Option<(ColorSpaceTag, HueDirection)> {
    let words: Vec<&str> = method.split_whitespace().collect();
    let (space, direction) = words.split_first()?;
    let direction = match direction {
        [] | ["shorter", "hue"] => HueDirection::Shorter,
        ["longer", "hue"] => HueDirection::Longer,
        ["increasing", "hue"] => HueDirection::Increasing,
        ["decreasing", "hue"] => HueDirection::Decreasing,
        _ => return None,
    };
    let space = match *space {
        "hsl" => ColorSpaceTag::Hsl,
        "hwb" => ColorSpaceTag::Hwb,
        other => other.parse().ok()?,
    };
    Some((space, direction))
}

/// A colour, the share that stands before or after it, and the rest of the text.
fn ingredient(text: &str, depth: usize) -> Option<(DynamicColor, Option<f32>, &str)> {
    let (before, rest) = leading_share(text);
    let (colour, rest) = leading_colour(rest, depth)?;
    let (after, rest) = leading_share(rest);
    Some((colour, before.or(after), rest))
}

fn leading_share(text: &str) -> (Option<f32>, &str) {
    if let Some((digits, rest)) = text.split_once('%')
        && let Ok(percent @ 0.0..=100.0) = digits.trim().parse::<f32>()
    {
        return (Some(percent / 100.0), rest.trim_start());
    }
    (None, text)
}

impl<'de> Deserialize<'de> for Colour {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        Self::parse(&text).ok_or_else(|| {
            serde::de::Error::custom(format!("\"{text}\" is not a colour such as #a01828"))
        })
    }
}
