//! How each word of a run gets its letters to a reader that searches or copies it.
//!
//! A PDF font maps each glyph to one text. That cannot spell a word in which shaping has moved,
//! split or stacked the glyphs, as in Hindi, Tamil and Yoruba, and MuPDF passes over ActualText or
//! breaks the word at a shifted mark. So such a word is painted as outlines, over an invisible row
//! of the font's plain letters. So is a thickened one, whose outlines no font file has.

use icu_properties::CodePointSetData;
use icu_properties::props::BidiMirrored;
use skrifa::MetadataProvider;

use super::fonts::UsedFont;
use crate::base::error::Result;
use crate::page::glyphs::{Glyph, GlyphRun};

/// Kerning moves a glyph from the pen by less than this, in ems, which readers take for no gap.
const LARGEST_SHIFT: f32 = 0.1;

pub enum Stretch<'a> {
    /// Each glyph stands for its own cluster.
    Plain(&'a [Glyph]),
    Outlined(OutlinedWord<'a>),
}

pub struct OutlinedWord<'a> {
    pub glyphs: &'a [Glyph],
    /// In reading order.
    pub text: &'a str,
    /// From left to right, each with the glyph that the font has for it alone.
    pub letters: Vec<(char, u16)>,
    /// Where the word begins in its run, and how wide it is, in ems.
    pub left: f32,
    pub width: f32,
}

/// The whole run, from left to right.
pub fn stretches(run: &GlyphRun) -> Vec<Stretch<'_>> {
    let is_space = |glyph: &Glyph| spelt(run.cluster_text(glyph)) == " ";
    let mut stretches = Vec::new();
    let (mut plain_from, mut start, mut pen) = (0, 0, 0.0);
    for word in run.glyphs.chunk_by(|a, b| is_space(a) == is_space(b)) {
        let left = pen;
        let mut is_plain = word
            .windows(2)
            .all(|pair| pair[0].cluster != pair[1].cluster);
        for glyph in word {
            is_plain &= !run.font.is_thickened && spells_itself(glyph, pen, run);
            pen += glyph.advance;
        }
        if !is_plain {
            stretches.push(Stretch::Plain(&run.glyphs[plain_from..start]));
            stretches.push(Stretch::Outlined(outlined(word, left, pen - left, run)));
            plain_from = start + word.len();
        }
        start += word.len();
    }
    stretches.push(Stretch::Plain(&run.glyphs[plain_from..]));
    stretches
}

fn spells_itself(glyph: &Glyph, pen: f32, run: &GlyphRun) -> bool {
    let is_in_line = glyph.advance > 0.0 && glyph.y == 0.0 && (glyph.x - pen).abs() < LARGEST_SHIFT;
    if !run.is_right_to_left {
        return is_in_line;
    }
    // Readers turn such text round letter by letter, even inside a ligature. And a bracket is
    // drawn with its partner's glyph.
    let mirrored = CodePointSetData::new::<BidiMirrored>();
    let mut letters = run.cluster_text(glyph).chars();
    let is_mirrored = letters
        .next()
        .is_some_and(|letter| mirrored.contains(letter));
    is_in_line && !is_mirrored && letters.next().is_none()
}

fn outlined<'a>(glyphs: &'a [Glyph], left: f32, width: f32, run: &'a GlyphRun) -> OutlinedWord<'a> {
    let start = glyphs.iter().map(|glyph| glyph.cluster.start).min();
    let end = glyphs.iter().map(|glyph| glyph.cluster.end).max();
    let text = &run.text[start.unwrap_or(0) as usize..end.unwrap_or(0) as usize];
    let mut letters = Vec::new();
    if let Ok((font, _)) = run.font.open() {
        let own_glyphs = font.charmap();
        let with_glyph = |letter| Some((letter, own_glyphs.map(letter)?.to_u32().try_into().ok()?));
        letters.extend(text.chars().filter_map(with_glyph));
    }
    if run.is_right_to_left {
        letters.reverse();
    }
    OutlinedWord {
        glyphs,
        text,
        letters,
        left,
        width,
    }
}

/// Adds the glyphs that the run shows.
pub fn add_glyphs(run: &GlyphRun, font: &mut UsedFont) -> Result<()> {
    for stretch in stretches(run) {
        match stretch {
            Stretch::Plain(glyphs) => {
                for glyph in glyphs {
                    font.add(glyph.id, spelt(run.cluster_text(glyph)))?;
                }
            }
            Stretch::Outlined(word) => {
                for (letter, glyph) in word.letters {
                    font.add(glyph, &String::from(letter))?;
                }
            }
        }
    }
    match font.space {
        Some(space) if run.ends_a_word => font.add(space, " "),
        _ => Ok(()),
    }
}

/// Spaces that do not break share the glyph of the plain one, and are copied out as that.
pub fn spelt(cluster: &str) -> &str {
    if cluster == "\u{a0}" { " " } else { cluster }
}
