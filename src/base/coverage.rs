//! What a font file can draw, and whether it may. The search of the system's fonts and the
//! typesetter must agree on that.

use skrifa::attribute::Weight;
use skrifa::raw::TableProvider;
use skrifa::string::StringId;
use skrifa::{FontRef, GlyphId, MetadataProvider, Tag};

/// A font with any of these tables paints its glyphs in colour, which no exporter can do.
const COLOUR_TABLES: [&[u8; 4]; 3] = [b"COLR", b"sbix", b"CBDT"];

/// The bits of `fsType`, in which a font states its licence. A leave to print or to edit lifts the
/// restriction.
const RESTRICTED: u16 = 0x0002;
const PRINT_OR_EDIT: u16 = 0x000c;
const NO_SUBSET: u16 = 0x0100;
const NO_OUTLINES: u16 = 0x0200;

/// Whether the face has every character of the text.
pub fn draws(data: &[u8], index: u32, text: &str) -> bool {
    let Ok(font) = FontRef::from_index(data, index) else {
        return false;
    };
    let glyphs = font.charmap();
    let has = |character| {
        glyphs
            .map(character)
            .is_some_and(|glyph| glyph != GlyphId::NOTDEF)
    };
    text.chars().all(has) && has_outlines(&font)
}

pub fn has_outlines(font: &FontRef) -> bool {
    let is_colour = COLOUR_TABLES
        .iter()
        .any(|tag| font.table_data(Tag::new(tag)).is_some());
    font.outline_glyphs().format().is_some() && !is_colour
}

/// Whether the face is bold, or has an axis along which it becomes so.
pub fn can_be_bold(data: &[u8], index: u32) -> bool {
    FontRef::from_index(data, index).is_ok_and(|font| {
        let axis = font.axes().get_by_tag(Tag::new(b"wght"));
        font.attributes().weight >= Weight::SEMI_BOLD || axis.is_some()
    })
}

/// What the font's licence forbids, of that which a PDF or an SVG does with it.
pub fn embedding_ban(font: &FontRef) -> Option<&'static str> {
    let bits = font.os2().ok()?.fs_type();
    if bits & (RESTRICTED | PRINT_OR_EDIT) == RESTRICTED {
        Some("embedding")
    } else if bits & NO_OUTLINES != 0 {
        Some("embedding its outlines")
    } else if bits & NO_SUBSET != 0 {
        Some("embedding only a part of it")
    } else {
        None
    }
}

pub fn family_name(font: &FontRef) -> String {
    stated_name(font, StringId::TYPOGRAPHIC_FAMILY_NAME)
        .or_else(|| stated_name(font, StringId::FAMILY_NAME))
        .unwrap_or_default()
}

pub fn stated_name(font: &FontRef, id: StringId) -> Option<String> {
    font.localized_strings(id)
        .english_or_first()
        .map(|name| name.to_string())
}
