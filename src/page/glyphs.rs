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
}

pub struct Glyph {
    pub id: u16,
    pub x: f32,
    pub y: f32,
    /// The part of the run's text that this glyph's cluster spells.
    pub cluster: Range<u32>,
}

impl GlyphRun {
    /// Each cluster's text with its glyphs. A cluster is the least stretch of text that has
    /// glyphs of its own: a letter with its accents, or the letters of a ligature.
    pub fn clusters(&self) -> impl Iterator<Item = (&str, &[Glyph])> {
        self.glyphs
            .chunk_by(|a, b| a.cluster == b.cluster)
            .map(|glyphs| {
                let range = &glyphs[0].cluster;
                (&self.text[range.start as usize..range.end as usize], glyphs)
            })
    }

    pub fn ink(&self) -> Option<Rect> {
        let boxes = self.glyphs.iter().filter_map(|glyph| {
            Some(self.font.ink(glyph.id)? + Vec2::new(glyph.x.into(), glyph.y.into()))
        });
        boxes.reduce(|all, next| all.union(next))
    }
}
