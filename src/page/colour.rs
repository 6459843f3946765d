//! Colours, as themes and templates write them.

use serde::{Deserialize, Deserializer};

#[derive(Clone, Copy, PartialEq)]
pub struct Colour {
    pub rgb: [u8; 3],
    pub alpha: u8,
}

impl Colour {
    pub const BLACK: Self = Self::grey(0);
    pub const WHITE: Self = Self::grey(255);
    /// The `alpha` of a colour that hides what lies behind it.
    pub const OPAQUE: u8 = 255;

    pub const fn grey(level: u8) -> Self {
        Self {
            rgb: [level; 3],
            alpha: Self::OPAQUE,
        }
    }

    pub fn parse(text: &str) -> Option<Self> {
        let colour: svgtypes::Color = text.parse().ok()?;
        Some(Self {
            rgb: [colour.red, colour.green, colour.blue],
            alpha: colour.alpha,
        })
    }

    pub fn faded(self, opacity: f64) -> Self {
        Self {
            alpha: (f64::from(self.alpha) * opacity).round() as u8,
            ..self
        }
    }
}

impl<'de> Deserialize<'de> for Colour {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        Self::parse(&text).ok_or_else(|| {
            serde::de::Error::custom(format!("\"{text}\" is not a colour such as #a01828"))
        })
    }
}
