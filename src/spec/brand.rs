//! What makes a set the user's own without a template folder.

use std::path::PathBuf;

use super::field::{FieldGroup, FieldReader};
use super::values;
use crate::base::error::{Error, Result};
use crate::base::length::{self, MM};
use crate::base::named::named_enum;
use crate::base::setting::Setting;
use crate::base::wording::excerpt;
use crate::page::drawing::Colour;

/// A smaller logo is a mistake of unit.
const SMALLEST_LOGO: f64 = 2.0 * MM;

named_enum! {
    pub enum LogoPlace {
        Left = "left",
        Right = "right",
        Top = "top",
        Bottom = "bottom",
        Back = "back",
    }
}

#[derive(Debug, Clone)]
pub struct LogoSettings {
    pub file: Option<PathBuf>,
    /// On the fronts, in points.
    pub height: Option<f64>,
    /// `None` is wherever it shows well.
    pub place: Option<LogoPlace>,
}

impl LogoSettings {
    pub(super) fn read(reader: &mut FieldReader) -> Self {
        reader.group = FieldGroup::Brand;
        Self {
            file: reader.path(Setting::Logo),
            height: reader.value(Setting::LogoSize, logo_height),
            place: reader.choice(Setting::LogoPlace),
        }
    }
}

#[derive(Debug, Clone, Default)]
pub struct BrandSettings {
    pub colours: Option<Palette>,
    pub footer: Option<String>,
    pub back_text: Option<String>,
    pub back: Option<PathBuf>,
}

impl BrandSettings {
    pub const NAMES: [Setting; 4] = [
        Setting::Colours,
        Setting::Footer,
        Setting::BackText,
        Setting::Back,
    ];

    pub(super) fn read(reader: &mut FieldReader) -> Self {
        reader.group = FieldGroup::Brand;
        Self {
            colours: reader.value(Setting::Colours, Palette::parse),
            footer: reader.value(Setting::Footer, values::wording),
            back_text: reader.value(Setting::BackText, values::wording),
            back: reader.path(Setting::Back),
        }
    }
}

/// Each colour is spelt as a theme would spell it.
#[derive(Debug, Clone, Default)]
pub struct Palette {
    /// Those that the cards take in turn.
    pub cards: Vec<String>,
    /// Each with its name in `theme.toml`.
    pub named: Vec<(String, String)>,
}

impl Palette {
    /// Such as `#1c4b86, cmyk(0,80,70,20), panel=white`.
    fn parse(text: &str) -> Result<Self> {
        let mut palette = Self::default();
        for word in words(text) {
            match word.split_once('=') {
                Some((name, colour)) => palette.named.push((name.to_lowercase(), spelt(colour)?)),
                None => palette.cards.push(spelt(word)?),
            }
        }
        if palette.cards.is_empty() && palette.named.is_empty() {
            return Err(Error::input("name at least one colour, such as #1c4b86"));
        }
        Ok(palette)
    }
}

/// Commas, semicolons and spaces part them, except inside brackets.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let mut depth = 0;
    let parts = move |character: char| {
        depth += i32::from(character == '(') - i32::from(character == ')');
        depth == 0 && (character == ',' || character == ';' || character.is_whitespace())
    };
    text.split(parts).filter(|word| !word.is_empty())
}

fn spelt(word: &str) -> Result<String> {
    // A shell takes a bare # for the start of a comment.
    let is_bare_hex = word.len() == 6 && word.bytes().all(|byte| byte.is_ascii_hexdigit());
    let spelt = format!("{}{word}", if is_bare_hex { "#" } else { "" });
    let refuse = |message: String| {
        Error::input(message)
            .with_hint("write hex, as in #1c4b86, or inks in per cent, as in cmyk(100,60,0,20)")
    };
    let colour = Colour::parse(&spelt).filter(|colour| colour.alpha == Colour::OPAQUE);
    let Some(colour) = colour else {
        return Err(refuse(format!(
            "\"{}\" is not a solid colour",
            excerpt(word)
        )));
    };
    let most_ink = colour
        .inks
        .map_or(0.0, |inks| inks.shares().into_iter().fold(0.0, f32::max));
    // Inks are in per cent, so at most 1 of each was meant as a share of 1.
    if most_ink > 0.0 && most_ink <= 0.01 {
        return Err(refuse(format!("\"{}\" has next to no ink", excerpt(word))));
    }
    Ok(spelt)
}

fn logo_height(text: &str) -> Result<f64> {
    let height = length::parse_length(text)?;
    if height < SMALLEST_LOGO {
        return Err(Error::input("a logo is at least 2mm high; 10mm is usual"));
    }
    Ok(height)
}
