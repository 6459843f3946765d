//! Fonts cut down to the glyphs in use, in the form that printpdf embeds.

use std::collections::BTreeMap;

use printpdf::{
    Codepoint, FontId, FontMetrics, Op, ParsedFont, PdfFont, PdfFontHandle, Pt, TextItem,
};
use sha2::{Digest, Sha256};
use skrifa::MetadataProvider;
use skrifa::instance::Size;
use skrifa::metrics::Metrics;
use subsetter::GlyphRemapper;

use super::inventory::UsedFont;
use crate::base::error::{Error, Result};
use crate::base::phrase::phrase;
use crate::base::setting::Setting;
use crate::page::font::Font;

/// PDF measures glyphs in thousandths of an em.
pub const UNITS: f32 = 1000.0;
/// The most that a font may claim above and below its baseline, in `UNITS`. Andika's own line is
/// 1.6 em high, which makes readers run neighbouring lines together.
const HIGHEST_ASCENT: f32 = 900.0;
const LOWEST_DESCENT: f32 = -250.0;
/// PDF has the name of a subset begin with this many capitals, to tell it from other subsets.
const TAG_LETTERS: usize = 6;

pub struct Subset {
    program: Vec<u8>,
    /// The font's description, without the program.
    described: ParsedFont,
    /// By the glyph's number in the whole font.
    pub glyphs: BTreeMap<u16, SubsetGlyph>,
}

pub struct SubsetGlyph {
    /// Its number in the subset.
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

        let (face, location) = font.open()?;
        let advances = face.glyph_metrics(Size::new(UNITS), &location);
        let mut remapper = GlyphRemapper::new();
        let mut glyphs = BTreeMap::new();
        for (&glyph, text) in &used.glyphs {
            let width = advances.advance_width(glyph.into()).unwrap_or(0.0).round();
            let id = remapper.remap(glyph);
            let text = text.clone();
            glyphs.insert(glyph, SubsetGlyph { id, width, text });
        }
        let program = cut_down(font, &remapper)?;
        let name = format!("{}+{}", tag(&program), font.postscript_name());
        let described = describe(name, &face.metrics(Size::new(UNITS), &location), &glyphs);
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

    /// Operators that show every glyph with its text, from which printpdf makes the widths and
    /// the ToUnicode map.
    pub fn specimen(&self, index: usize) -> [Op; 4] {
        let codepoint = |glyph: &SubsetGlyph| Codepoint {
            gid: glyph.id,
            offset: 0.0,
            cid: Some(glyph.text.clone()),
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

/// The font's program with only the glyphs that were remapped, fixed at its variations.
fn cut_down(font: &Font, remapper: &GlyphRemapper) -> Result<Vec<u8>> {
    let mut axes = Vec::new();
    for (tag, value) in &font.variations {
        axes.push((subsetter::Tag::new(tag), *value));
    }
    let program = subsetter::subset_with_variations(font.data.data(), font.index, &axes, remapper);
    program.map_err(|error| {
        let name = font.postscript_name();
        let hint = phrase!["choose another with ", Setting::Font.set_to("FILE")];
        Error::input(format!("the font {name} cannot be embedded: {error}")).with_hint(hint)
    })
}

/// Made from the subset's own bytes, so that the same subset always has the same name.
fn tag(program: &[u8]) -> String {
    let capital = |byte: &u8| char::from(b'A' + byte % 26);
    let hash = Sha256::digest(program);
    hash[..TAG_LETTERS].iter().map(capital).collect()
}

fn describe(name: String, metrics: &Metrics, glyphs: &BTreeMap<u16, SubsetGlyph>) -> ParsedFont {
    let widths = glyphs.values().map(|glyph| (glyph.id, glyph.width as u16));
    let heights = FontMetrics {
        ascent: metrics.ascent.min(HIGHEST_ASCENT) as i16,
        descent: metrics.descent.max(LOWEST_DESCENT) as i16,
    };
    let mut described = ParsedFont::with_glyph_data(
        Vec::new(),
        0,
        Some(name),
        BTreeMap::new(),
        widths.collect(),
        UNITS as u16,
        heights,
    );
    if let Some(bounds) = metrics.bounds {
        let stated = &mut described.pdf_font_metrics;
        stated.x_min = bounds.x_min as i16;
        stated.y_min = bounds.y_min as i16;
        stated.x_max = bounds.x_max as i16;
        stated.y_max = bounds.y_max as i16;
    }
    described
}
