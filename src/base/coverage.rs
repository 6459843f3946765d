//! Whether a font file can draw a character. The search of the system's fonts and the typesetter
//! must agree on that.

use skrifa::{FontRef, GlyphId, MetadataProvider, Tag};

/// A font with any of these tables paints its glyphs in colour, which no exporter can do.
const COLOUR_TABLES: [&[u8; 4]; 3] = [b"COLR", b"sbix", b"CBDT"];

pub fn draws(data: &[u8], index: u32, character: char) -> bool {
    let Ok(font) = FontRef::from_index(data, index) else {
        return false;
    };
    let glyph = font.charmap().map(character);
    glyph.is_some_and(|glyph| glyph != GlyphId::NOTDEF) && has_outlines(&font)
}

pub fn has_outlines(font: &FontRef) -> bool {
    let is_colour = COLOUR_TABLES
        .iter()
        .any(|tag| font.table_data(Tag::new(tag)).is_some());
    font.outline_glyphs().format().is_some() && !is_colour
}
