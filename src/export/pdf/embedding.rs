//! Fonts cut down to the glyphs in use, as printpdf embeds them.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use lopdf::{Dictionary, Document, Object};
use printpdf::{
    Codepoint, FontMetrics, Op, ParsedFont, PdfDocument, PdfFont, PdfFontHandle, Pt, TextItem,
};
use sha2::{Digest, Sha256};
use skrifa::MetadataProvider;
use skrifa::instance::Size;
use subsetter::GlyphRemapper;

use super::file::PdfFile;
use super::fonts::{self, SubsetGlyph, UNITS, UsedFont};
use super::objects::{PdfResult, deflate, deflated_stream, explain, page_of, to_lopdf};
use crate::base::cache::RecentCache;
use crate::base::error::{Error, Result};
use crate::base::parallel::map_in_parallel;
use crate::base::phrase::phrase;
use crate::base::setting::Setting;
use crate::page::font::Font;

/// The most that a font may claim above and below its baseline, in `UNITS`. Andika's own line is
/// 1.6 em high, which makes readers run neighbouring lines together.
const HIGHEST_ASCENT: f32 = 900.0;
const LOWEST_DESCENT: f32 = -250.0;
/// PDF has the name of a subset begin with this many capitals, to tell it from other subsets.
const TAG_LETTERS: usize = 6;
/// In bytes, for the fonts that were embedded lately.
const ROOM: usize = 4 << 20;

/// The documents of one job file mostly use the same glyphs of the same fonts.
static RECENT: LazyLock<RecentCache<Subset, Arc<Document>>> = LazyLock::new(|| {
    RecentCache::new(ROOM, |_, document| {
        let streams = document.objects.values().flat_map(Object::as_stream);
        4 * streams.map(|stream| stream.content.len()).sum::<usize>()
    })
});

/// All that a font's objects depend on.
#[derive(PartialEq, Eq, Hash)]
struct Subset {
    file: u64,
    index: u32,
    /// The bits of each axis's value, since floats cannot be hashed.
    axes: Vec<u32>,
    glyphs: Vec<SubsetGlyph>,
}

/// For each font, a document that holds its objects.
pub fn prepare(fonts: &[UsedFont]) -> Result<Vec<Arc<Document>>> {
    map_in_parallel(fonts, |used| {
        let Font {
            data,
            index,
            variations,
            ..
        } = &*used.font;
        let subset = Subset {
            file: data.id(),
            index: *index,
            axes: variations
                .iter()
                .map(|(_, value)| value.to_bits())
                .collect(),
            glyphs: used.glyphs().to_vec(),
        };
        RECENT.get_or_make(subset, |_| {
            document_with(used).map(Arc::new).map_err(explain)
        })
    })
}

/// Returns the fonts by their names in the operators.
pub fn embed(documents: &[Arc<Document>], file: &mut PdfFile) -> PdfResult<Dictionary> {
    let mut named = Dictionary::new();
    for (index, document) in documents.iter().enumerate() {
        let mut objects = document.objects.values();
        // One whose text was all painted as outlines has no glyph, and printpdf leaves it out.
        if let Some(font) =
            objects.find(|object| object.type_name().is_ok_and(|name| name == b"Font"))
        {
            let font = copy(font.clone(), document, file)?;
            named.set(fonts::id(index).0, file.add(font)?);
        }
    }
    Ok(named)
}

/// printpdf embeds the fonts that a page uses, with the widths and the texts of the glyphs that it
/// shows. So this document's page shows them all.
fn document_with(used: &UsedFont) -> PdfResult<Document> {
    let codepoints = used.glyphs().iter().map(|glyph| Codepoint {
        gid: glyph.id,
        offset: 0.0,
        cid: Some(glyph.text.clone()),
    });
    let items = vec![TextItem::GlyphIds(codepoints.collect())];
    let mut document = PdfDocument::new("");
    document
        .resources
        .fonts
        .map
        .insert(fonts::id(0), subset(used)?);
    document.pages.push(page_of(vec![
        Op::StartTextSection,
        Op::SetFont {
            font: PdfFontHandle::External(fonts::id(0)),
            size: Pt(1.0),
        },
        Op::ShowText { items },
        Op::EndTextSection,
    ]));
    let mut document = to_lopdf(&document);
    for object in document.objects.values_mut() {
        if let Object::Stream(stream) = object {
            *stream = deflated_stream(stream.dict.clone(), deflate(&stream.content)?);
        }
    }
    Ok(document)
}

/// Writes all that an object of another document refers to, and returns it with the new numbers.
fn copy(mut object: Object, from: &Document, file: &mut PdfFile) -> PdfResult<Object> {
    let inner: Vec<&mut Object> = match &mut object {
        Object::Reference(id) => {
            let target = copy(from.get_object(*id)?.clone(), from, file)?;
            return Ok(file.add(target)?.into());
        }
        Object::Array(members) => members.iter_mut().collect(),
        Object::Dictionary(entries) => entries.iter_mut().map(|(_, value)| value).collect(),
        _ => Vec::new(),
    };
    for member in inner {
        *member = copy(std::mem::replace(member, Object::Null), from, file)?;
    }
    Ok(object)
}

fn subset(used: &UsedFont) -> Result<PdfFont> {
    let program = cut_down(used)?;
    let name = format!("{}+{}", tag(&program), used.font.postscript_name());
    let (face, location) = used.font.open()?;
    let metrics = face.metrics(Size::new(UNITS), &location);
    let heights = FontMetrics {
        ascent: metrics.ascent.min(HIGHEST_ASCENT) as i16,
        descent: metrics.descent.max(LOWEST_DESCENT) as i16,
    };
    let mut described = ParsedFont::with_glyph_data(
        program,
        0,
        Some(name),
        BTreeMap::new(),
        used.widths(),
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
    Ok(PdfFont::new(described))
}

/// The font's program with only the glyphs in use, fixed at its variations.
fn cut_down(used: &UsedFont) -> Result<Vec<u8>> {
    let font = &used.font;
    let mut remapper = GlyphRemapper::new();
    for glyph in used.glyphs() {
        remapper.remap(glyph.original);
    }
    let mut axes = Vec::new();
    for (tag, value) in &font.variations {
        axes.push((subsetter::Tag::new(tag), *value));
    }
    let program = subsetter::subset_with_variations(font.data.data(), font.index, &axes, &remapper);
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
