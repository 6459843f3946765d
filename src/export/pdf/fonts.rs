//! The glyphs that a PDF uses of each font. They are numbered as they come, so that a page can be
//! written before it is known which others there will be.

use std::collections::BTreeMap;
use std::sync::Arc;

use printpdf::FontId;
use skrifa::MetadataProvider;
use skrifa::instance::Size;

use crate::base::error::Result;
use crate::page::font::Font;

/// PDF measures glyphs in thousandths of an em.
pub const UNITS: f32 = 1000.0;

pub struct UsedFont {
    pub font: Arc<Font>,
    /// The glyph of a space, in the whole font.
    pub space: Option<u16>,
    glyphs: Vec<SubsetGlyph>,
    /// By a glyph's number in the whole font, that in the subset, or 0.
    ids: Vec<u16>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct SubsetGlyph {
    /// Its number in the subset, which begins with the glyph for a missing character.
    pub id: u16,
    /// Its number in the whole font.
    pub original: u16,
    /// In `UNITS`.
    pub width: u16,
    /// What it spells when it stands alone.
    pub text: String,
}

pub fn id(index: usize) -> FontId {
    FontId(format!("F{index}"))
}

impl UsedFont {
    pub fn new(font: Arc<Font>) -> Result<Self> {
        let space = font.open()?.0.charmap().map(' ');
        Ok(Self {
            space: space.and_then(|glyph| glyph.to_u32().try_into().ok()),
            font,
            glyphs: Vec::new(),
            ids: Vec::new(),
        })
    }

    pub fn glyphs(&self) -> &[SubsetGlyph] {
        &self.glyphs
    }

    /// By its number in the whole font. It must have been added.
    pub fn glyph(&self, original: u16) -> &SubsetGlyph {
        &self.glyphs[usize::from(self.ids[usize::from(original)]) - 1]
    }

    /// One that is there already keeps its text.
    pub fn add(&mut self, original: u16, text: &str) -> Result<()> {
        let place = usize::from(original);
        if place >= self.ids.len() {
            self.ids.resize(place + 1, 0);
        }
        if self.ids[place] == 0 {
            let (face, location) = self.font.open()?;
            let advances = face.glyph_metrics(Size::new(UNITS), &location);
            self.ids[place] = self.glyphs.len() as u16 + 1;
            self.glyphs.push(SubsetGlyph {
                id: self.ids[place],
                original,
                width: advances
                    .advance_width(original.into())
                    .unwrap_or(0.0)
                    .round() as u16,
                // PDF/UA lets no glyph spell a byte-order mark. The word joiner means the same.
                text: text.replace('\u{feff}', "\u{2060}"),
            });
        }
        Ok(())
    }

    pub fn widths(&self) -> BTreeMap<u16, u16> {
        let widths = self.glyphs.iter().map(|glyph| (glyph.id, glyph.width));
        widths.collect()
    }
}
