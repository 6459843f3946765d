//! Resolved pages: paths, glyph runs and pictures at known places, in points, with y pointing down.

pub mod drawing;
pub mod flow;
pub mod graph;
pub mod grid;
pub mod impose;
pub mod length;
pub mod markdown;
pub mod stock;
pub mod svg;
pub mod text;

use std::sync::Arc;

use kurbo::Rect;
use serde::Deserialize;

use crate::error::Result;
use drawing::{Colour, Drawing};
use text::Typesetter;

pub struct Page {
    pub drawing: Drawing,
    /// The finished size, where the page is one card with its bleed.
    pub trim: Option<Rect>,
    pub bookmarks: Vec<String>,
}

impl From<Drawing> for Page {
    fn from(drawing: Drawing) -> Self {
        Self {
            drawing,
            trim: None,
            bookmarks: Vec::new(),
        }
    }
}

/// The part of a theme that typeset text needs.
#[derive(Deserialize)]
pub struct Look {
    pub fonts: LookFonts,
    pub colours: LookColours,
}

#[derive(Deserialize)]
pub struct LookFonts {
    pub text: String,
    pub heading: String,
    pub title: String,
    pub numbers: String,
}

#[derive(Deserialize)]
pub struct LookColours {
    pub ink: Colour,
    pub accent: Colour,
    pub rule: Colour,
    pub tint: Colour,
    pub badge: Colour,
    pub on_badge: Colour,
}

/// What turning SVG or Markdown into a drawing draws on.
#[derive(Clone, Copy)]
pub struct Tools<'a> {
    pub typesetter: &'a Typesetter,
    pub look: &'a Look,
    /// Finds a picture or figure by the address that a template gave.
    pub pictures: &'a (dyn Fn(&str) -> Result<Arc<Drawing>> + Sync),
}
