//! Fonts cut down to the glyphs in use, in the form that printpdf embeds.

use std::collections::BTreeMap;

use printpdf::{
    Codepoint, FontId, FontMetrics, Op, ParsedFont, PdfFont, PdfFontHandle, Pt, TextItem,
};
use sha2::{Digest, Sha256};
use skrifa::MetadataProvider;
use skrifa::instance::Size;
use subsetter::GlyphRemapper;

use super::inventory::UsedFont;
use crate::base::error::{Error, Result};
use crate::base::phrase::phrase;
use crate::base::setting::Setting;

/// PDF measures glyphs in thousandths of an em.
pub const UNITS: f32 = 1000.0;

pub struct Subset {
    program: Vec<u8>,
    /// The font's description, without the program.
    described: ParsedFont,
    /// By the glyph's number in the whole font.
    pub glyphs: BTreeMap<u16, SubsetGlyph>,
}

pub struct SubsetGlyph {
    pub id: u16,
    pub width: f32,
    pub text: String,
}

pub fn id(index: usize) -> FontId {
    FontId(format!("F{index}"))
}

pub fn select(index: usize, size: f32) -> Op {
    Op::SetFont {
        font: PdfFontHandle::External(id(index)),
        size: Pt(size),
    }
}

impl Subset {
    pub fn new(used: &UsedFont) -> Result<Self> {
        let font = &used.font;
        let name = font.postscript_name();
        let (face, location) = font.open()?;
        let advances = face.glyph_metrics(Size::new(UNITS), &location);
        let mut remapper = GlyphRemapper::new();
        let mut glyphs = BTreeMap::new();
        for (&glyph, text) in &used.glyphs {
            let width = advances.advance_width(glyph.into()).unwrap_or(0.0).round();
            glyphs.insert(
                glyph,
                SubsetGlyph {
                    id: remapper.remap(glyph),
                    width,
                    text: text.clone(),
                },
            );
        }
        let axes: Vec<_> = font
            .variations
            .iter()
            .map(|(tag, value)| (subsetter::Tag::new(tag), *value))
            .collect();
        let program =
            subsetter::subset_with_variations(font.data.data(), font.index, &axes, &remapper)
                .map_err(|error| {
                    Error::input(format!("the font {name} cannot be embedded: {error}")).with_hint(
                        phrase!["choose another with ", Setting::Font.set_to("FILE")],
                    )
                })?;

        let tag: String = Sha256::digest(&program)[..6]
            .iter()
            .map(|byte| char::from(b'A' + byte % 26))
            .collect();
        let metrics = face.metrics(Size::new(UNITS), &location);
        let widths = glyphs
            .values()
            .map(|glyph| (glyph.id, glyph.width as u16))
            .collect();
        // Andika's own line is 1.6 em high, which makes readers run neighbouring lines together.
        let heights = FontMetrics {
            ascent: metrics.ascent.min(900.0) as i16,
            descent: metrics.descent.max(-250.0) as i16,
        };
        let mut described = ParsedFont::with_glyph_data(
            Vec::new(),
            0,
            Some(format!("{tag}+{name}")),
            BTreeMap::new(),
            widths,
            UNITS as u16,
            heights,
        );
        if let Some(bounds) = metrics.bounds {
            let stated = &mut described.pdf_font_metrics;
            [stated.x_min, stated.y_min, stated.x_max, stated.y_max] =
                [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max].map(|edge| edge as i16);
        }
        Ok(Self {
            program,
            described,
            glyphs,
        })
    }

    /// Enough for writing operators.
    pub fn widths_only(&self) -> PdfFont {
        PdfFont::new(self.described.clone())
    }

    pub fn embeddable(&self) -> PdfFont {
        PdfFont::new(ParsedFont {
            original_bytes: self.program.clone(),
            ..self.described.clone()
        })
    }

    /// Operators that show every glyph with its text, from which printpdf makes the widths and ToUnicode map.
    pub fn specimen(&self, index: usize) -> [Op; 4] {
        let codepoint = |glyph: &SubsetGlyph| {
            // A glyph that only ever shares a cluster is spelt by that cluster's ActualText.
            let text = if glyph.text.is_empty() {
                "\u{200b}"
            } else {
                &glyph.text
            };
            Codepoint {
                gid: glyph.id,
                offset: 0.0,
                cid: Some(text.to_owned()),
            }
        };
        let items = vec![TextItem::GlyphIds(
            self.glyphs.values().map(codepoint).collect(),
        )];
        [
            Op::StartTextSection,
            select(index, 1.0),
            Op::ShowText { items },
            Op::EndTextSection,
        ]
    }
}
