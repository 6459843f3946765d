//! Glyphs at their shaped places, as text that can be searched and copied.
//!
//! printpdf's own text operators take each glyph by itself and measure it again, which would be a
//! fifth of the time for a class's sheets. So these go through it as plain operators.

use std::collections::BTreeMap;

use kurbo::{Affine, Point, Vec2};
use printpdf::{DictItem, Op, TextRenderingMode};

use super::fonts::{UNITS, UsedFont};
use super::graphics::{Operators, operand};
use super::spelling::{OutlinedWord, Stretch, spelt, stretches};
use crate::page::drawing::{Item, Text};
use crate::page::glyphs::Glyph;

/// A glyph may stand this far from its place, in `UNITS`. So little comes from the rounding of
/// widths, and is made up once it has added up to more.
const DRIFT: f32 = 4.0;
/// Marks a PDF string as UTF-16.
const BYTE_ORDER_MARK: u16 = 0xfeff;

/// Shows text whose font and colour are set already.
pub fn show(text: &Text, font: &UsedFont, out: &mut Operators) {
    for stretch in stretches(&text.run) {
        match stretch {
            Stretch::Plain(glyphs) => show_plain(glyphs, text, font, out),
            Stretch::Outlined(word) => {
                paint_outlines(word.glyphs, text, out);
                show_invisible(&word, text, font, out);
            }
        }
    }
    // Without it, a screen reader would join the word to the first of the next line.
    if let Some(space) = font.space.filter(|_| text.run.ends_a_word) {
        let space = string(font.glyph(space).id.to_be_bytes().into());
        out.plain("TJ", vec![DictItem::Array(vec![space])]);
    }
}

fn show_plain(glyphs: &[Glyph], text: &Text, font: &UsedFont, out: &mut Operators) {
    let mut shown = 0;
    for (index, glyph) in glyphs.iter().enumerate() {
        // The font maps each glyph to one text. Any other has its text stated beside it.
        let cluster = text.run.cluster_text(glyph);
        if font.glyph(glyph.id).text != spelt(cluster) {
            show_glyphs(&glyphs[shown..index], text, font, out);
            out.push(begin_actual_text(cluster));
            show_glyphs(&glyphs[index..=index], text, font, out);
            out.push(Op::EndMarkedContent);
            shown = index + 1;
        }
    }
    show_glyphs(&glyphs[shown..], text, font, out);
}

fn paint_outlines(glyphs: &[Glyph], text: &Text, out: &mut Operators) {
    out.set_in_text(false);
    for glyph in glyphs {
        let origin = place(text, glyph.x, glyph.y).to_vec2();
        let to_drawing = Affine::scale(text.size).then_translate(origin);
        // The typesetter has refused any damaged glyph.
        if let Ok(outline) = text.run.font.outline(glyph.id)
            && !outline.is_empty()
            && let Item::Shape(shape) = Item::shape(to_drawing * &*outline, Some(text.colour), None)
        {
            out.shape(&shape);
        }
    }
    out.set_in_text(true);
}

/// The letters are stretched to the word's width, so that a selection covers it and leaves no gap.
fn show_invisible(word: &OutlinedWord, text: &Text, font: &UsedFont, out: &mut Operators) {
    let letters = word.letters.iter().map(|(_, glyph)| font.glyph(*glyph));
    let natural = letters
        .clone()
        .map(|glyph| f32::from(glyph.width))
        .sum::<f32>()
        / UNITS;
    let stretch = if natural > 0.0 && word.width > 0.0 {
        word.width / natural
    } else {
        1.0
    };
    let ids = string(letters.flat_map(|glyph| glyph.id.to_be_bytes()).collect());
    let set_mode = |mode| Op::SetTextRenderingMode { mode };
    out.push(set_mode(TextRenderingMode::Invisible));
    // Poppler would part the word at a mark that has no width. But it turns any text round that
    // runs right to left, even this.
    let is_stated = !text.run.is_right_to_left;
    if is_stated {
        out.push(begin_actual_text(word.text));
    }
    show_at(place(text, word.left, 0.0), stretch, vec![ids], out);
    if is_stated {
        out.push(Op::EndMarkedContent);
    }
    out.push(set_mode(TextRenderingMode::Fill));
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

fn show_glyphs(glyphs: &[Glyph], text: &Text, font: &UsedFont, out: &mut Operators) {
    if let Some(first) = glyphs.first() {
        show_at(place(text, first.x, 0.0), 1.0, kerned(glyphs, font), out);
    }
}

/// `parts` are strings of glyphs, and the offsets between them.
fn show_at(start: Point, stretch: f32, parts: Vec<DictItem>, out: &mut Operators) {
    let matrix = [stretch.into(), 0.0, 0.0, 1.0, start.x, -start.y];
    out.plain("Tm", matrix.map(operand).into());
    out.plain("TJ", vec![DictItem::Array(parts)]);
}

/// Where a point of the run, in ems, lies in the drawing.
fn place(text: &Text, x: f32, y: f32) -> Point {
    text.origin + Vec2::new(x.into(), y.into()) * text.size
}

/// A reader advances by each glyph's width in the font. Where shaping put the next glyph
/// elsewhere, as kerning does, an offset moves the pen back by the difference.
fn kerned(glyphs: &[Glyph], font: &UsedFont) -> Vec<DictItem> {
    let mut pen = glyphs[0].x * UNITS;
    let (mut parts, mut ids) = (Vec::new(), Vec::with_capacity(2 * glyphs.len()));
    for glyph in glyphs {
        let overshoot = (pen - glyph.x * UNITS).round();
        if overshoot.abs() > DRIFT {
            parts.extend([string(std::mem::take(&mut ids)), operand(overshoot.into())]);
            pen -= overshoot;
        }
        let embedded = font.glyph(glyph.id);
        ids.extend(embedded.id.to_be_bytes());
        pen += f32::from(embedded.width);
    }
    parts.push(string(ids));
    parts
}

fn string(data: Vec<u8>) -> DictItem {
    DictItem::String {
        data,
        literal: true,
    }
}
