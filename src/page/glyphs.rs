//! Shaped text, in ems: glyphs at their places, with the words that they spell.

use std::ops::Range;
use std::sync::Arc;

use kurbo::{Rect, Vec2};

use super::font::Font;

/// Glyphs of one font, from left to right.
pub struct GlyphRun {
    pub font: Arc<Font>,
    /// In reading order.
    pub text: String,
    pub glyphs: Vec<Glyph>,
    pub width: f64,
    pub is_right_to_left: bool,
    /// The space after it was left out, because its line breaks there.
    pub ends_a_word: bool,
}

pub struct Glyph {
    pub id: u16,
    pub x: f32,
    pub y: f32,
    /// How far it moves the pen.
    pub advance: f32,
    /// The part of the run's text that this glyph's cluster spells.
    pub cluster: Range<u32>,
}

impl GlyphRun {
    /// A cluster is the least stretch of text that has glyphs of its own: a letter with its
    /// accents, or the letters of a ligature.
    pub fn cluster_text(&self, glyph: &Glyph) -> &str {
        &self.text[glyph.cluster.start as usize..glyph.cluster.end as usize]
    }

    pub fn ink(&self) -> Option<Rect> {
        let boxes = self.glyphs.iter().filter_map(|glyph| {
            Some(self.font.ink(glyph.id)? + Vec2::new(glyph.x.into(), glyph.y.into()))
        });
        boxes.reduce(|all, next| all.union(next))
    }
}
