//! What turning SVG or Markdown into a drawing draws on: fonts, a theme and pictures.

use std::sync::Arc;

use serde::Deserialize;

use super::text::{Paragraph, Span, Typesetter};
use crate::base::error::Result;
use crate::base::language::Language;
use crate::page::drawing::{Colour, Drawing};

/// Finds a picture or figure by the address that a template gave.
pub type PictureFinder<'a> = &'a (dyn Fn(&str) -> Result<Arc<Drawing>> + Sync);

#[derive(Clone, Copy)]
pub struct Resources<'a> {
    pub typesetter: &'a Typesetter,
    pub theme: &'a TextTheme,
    pub pictures: PictureFinder<'a>,
    pub language: Language,
}

impl Resources<'_> {
    /// Sets text in a family, broken into lines of at most `width` ems if that is given.
    pub fn set(&self, spans: &[Span], family: &str, width: Option<f64>) -> Result<Arc<Paragraph>> {
        self.typesetter.set(spans, family, self.language, width)
    }
}

/// The part of `theme.toml` that typeset text needs.
#[derive(Deserialize)]
pub struct TextTheme {
    pub fonts: ThemeFonts,
    pub colours: ThemeColours,
}

#[derive(Deserialize)]
pub struct ThemeFonts {
    pub text: String,
    pub heading: String,
    pub title: String,
    pub numbers: String,
}

#[derive(Deserialize)]
pub struct ThemeColours {
    pub ink: Colour,
    pub accent: Colour,
    pub rule: Colour,
    pub tint: Colour,
    pub badge: Colour,
    pub on_badge: Colour,
}
