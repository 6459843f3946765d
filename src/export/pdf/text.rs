//! Glyphs at their shaped places, as text that can be searched and copied.

use std::collections::BTreeMap;

use kurbo::Vec2;
use printpdf::{Codepoint, DictItem, Op, TextItem, TextMatrix};

use super::fonts::{Subset, UNITS};
use super::graphics::{Operators, rounded};
use super::inventory::spelt;
use crate::page::drawing::Text;
use crate::page::glyphs::Glyph;

/// A glyph may stand this far from its place, in `UNITS`. So little comes from the rounding of
/// widths, and is made up once it has added up to more.
const DRIFT: f32 = 4.0;
/// Marks a PDF string as UTF-16.
const BYTE_ORDER_MARK: u16 = 0xfeff;

/// Shows text whose font and colour are set already.
pub fn show(text: &Text, subset: &Subset, out: &mut Operators) {
    let (mut shown, mut next) = (0, 0);
    for (cluster, glyphs) in text.run.clusters() {
        let first = next;
        next += glyphs.len();
        // The font maps each glyph to one text. Any other cluster has its text stated beside it.
        if !matches!(glyphs, [glyph] if subset.glyphs[&glyph.id].text == spelt(cluster)) {
            show_glyphs(&text.run.glyphs[shown..first], text, subset, out);
            out.push(begin_actual_text(cluster));
            show_glyphs(glyphs, text, subset, out);
            out.push(Op::EndMarkedContent);
            shown = next;
        }
    }
    show_glyphs(&text.run.glyphs[shown..], text, subset, out);
}

fn begin_actual_text(text: &str) -> Op {
    let units = [BYTE_ORDER_MARK].into_iter().chain(text.encode_utf16());
    let string = DictItem::String {
        data: units.flat_map(u16::to_be_bytes).collect(),
        literal: false,
    };
    let map = BTreeMap::from([("ActualText".to_owned(), string)]);
    Op::BeginMarkedContentWithProperties {
        tag: "Span".into(),
        properties: DictItem::Dict { map },
    }
}

/// One operator moves glyphs only sideways, so a raised or lowered glyph starts another.
fn show_glyphs(glyphs: &[Glyph], text: &Text, subset: &Subset, out: &mut Operators) {
    for level in glyphs.chunk_by(|a, b| a.y == b.y) {
        let start = text.origin + Vec2::new(level[0].x.into(), level[0].y.into()) * text.size;
        let matrix = TextMatrix::Raw([1.0, 0.0, 0.0, 1.0, rounded(start.x), rounded(-start.y)]);
        out.push(Op::SetTextMatrix { matrix });
        let items = vec![TextItem::GlyphIds(codepoints(level, subset))];
        out.push(Op::ShowText { items });
    }
}

/// A reader advances by each glyph's width in the font. Where shaping put the next glyph
/// elsewhere, as kerning does, an offset moves the pen back by the difference.
fn codepoints(level: &[Glyph], subset: &Subset) -> Vec<Codepoint> {
    let mut pen = level[0].x * UNITS;
    let mut codepoints = Vec::with_capacity(level.len());
    for (index, glyph) in level.iter().enumerate() {
        let embedded = &subset.glyphs[&glyph.id];
        pen += embedded.width;
        let mut offset = 0.0;
        if let Some(next) = level.get(index + 1) {
            let overshoot = (pen - next.x * UNITS).round();
            if overshoot.abs() > DRIFT {
                offset = overshoot;
            }
        }
        pen -= offset;
        codepoints.push(Codepoint {
            gid: embedded.id,
            offset,
            cid: Some(String::new()),
        });
    }
    codepoints
}
