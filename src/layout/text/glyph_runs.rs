//! Reading what parley has laid out into lines of the page's own glyph runs.

use std::ops::Range;
use std::sync::Arc;

use icu_properties::CodePointSetData;
use icu_properties::props::BidiControl;
use parley::{Layout, Run};

use super::paragraph::Line;
use super::shaper::{Brush, EM};
use crate::base::bidi;
use crate::base::cache::Cache;
use crate::base::coverage::can_be_bold;
use crate::base::error::{Error, Result};
use crate::base::phrase::phrase;
use crate::base::setting::Setting;
use crate::base::wording::excerpt;
use crate::page::font::Font;
use crate::page::glyphs::{Glyph, GlyphRun};

/// The glyph that a font gives for a character that it lacks.
const MISSING_GLYPH: u16 = 0;

/// Gives all runs of one font the same `Font`, by which exporters know to embed it once.
#[derive(Default)]
pub struct RunReader {
    fonts: Cache<FontKey, Arc<Font>>,
}

#[derive(PartialEq, Eq, Hash)]
struct FontKey {
    file: u64,
    index: u32,
    /// The bits of each axis's value, since floats cannot be hashed.
    axes: Vec<u32>,
    is_thickened: bool,
}

struct ShapedCluster {
    /// Where in the paragraph's text.
    range: Range<usize>,
    brush: Brush,
    glyphs: Vec<parley::Glyph>,
}

impl RunReader {
    pub fn lines(&self, layout: &Layout<Brush>, text: &str) -> Result<Vec<Line>> {
        let mut lines = Vec::new();
        for source in layout.lines() {
            // The spaces at which a line breaks must not count towards its width.
            let range = source.text_range();
            let words = text.get(range.clone()).unwrap_or_default();
            let end = range.start + words.trim_end_matches(is_blank_at_end).len();
            let mut line = Line::default();
            for run in source.runs() {
                self.append(&mut line, &run, text, end)?;
            }
            if text
                .get(end..range.end)
                .is_some_and(|rest| rest.contains([' ', '\n']))
                && let Some(last) = line.runs.last_mut().and_then(|(_, run)| Arc::get_mut(run))
            {
                last.ends_a_word = true;
            }
            lines.push(line);
        }
        Ok(lines)
    }

    /// Adds the part of a run that lies before `end` at the right of the line.
    fn append(&self, line: &mut Line, run: &Run<Brush>, text: &str, end: usize) -> Result<()> {
        // Where a direction mark was left out, the run's text has a gap.
        let is_one_part = |a: &ShapedCluster, b: &ShapedCluster| {
            a.brush == b.brush && (a.range.end == b.range.start || b.range.end == a.range.start)
        };
        for part in clusters(run, text, end).chunk_by(is_one_part) {
            // In a right-to-left run, the first cluster is the last of the text.
            let (first, last) = (&part[0].range, &part[part.len() - 1].range);
            let whole = first.start.min(last.start)..first.end.max(last.end);
            let (glyphs, width) = place_glyphs(part, text, whole.start)?;
            if part[0].brush == Brush::Blank {
                line.blanks.push(line.width..line.width + width);
            } else {
                let run = GlyphRun {
                    font: self.font_of(run, part[0].brush)?,
                    text: text[whole].into(),
                    glyphs,
                    width,
                    is_right_to_left: run.is_rtl(),
                    ends_a_word: false,
                };
                // A PDF may paint such glyphs itself, at a stage when it can no longer refuse them.
                if !run.text.is_ascii() {
                    for glyph in &run.glyphs {
                        run.font.outline(glyph.id)?;
                    }
                }
                line.runs.push((line.width, Arc::new(run)));
            }
            line.width += width;
        }
        Ok(())
    }

    fn font_of(&self, run: &Run<Brush>, brush: Brush) -> Result<Arc<Font>> {
        let (source, synthesis) = (run.font(), run.synthesis());
        let axes = synthesis.variation_settings();
        let is_thickened =
            brush == Brush::BoldWords && !can_be_bold(source.data.data(), source.index);
        let key = FontKey {
            is_thickened,
            file: source.data.id(),
            index: source.index,
            axes: axes.iter().map(|(_, value)| value.to_bits()).collect(),
        };
        self.fonts.get_or_make(key, |_| {
            let variations = axes.iter().map(|(tag, value)| (tag.to_be_bytes(), *value));
            let font = Font::new(
                source.data.clone(),
                source.index,
                variations.collect(),
                is_thickened,
            );
            Ok(Arc::new(font))
        })
    }
}

fn is_blank_at_end(character: char) -> bool {
    matches!(character, ' ' | '\n') || is_direction_mark(character)
}

/// These have done their work once the text is ordered, and must not be copied out of a page.
fn is_direction_mark(character: char) -> bool {
    !character.is_ascii() && CodePointSetData::new::<BidiControl>().contains(character)
}

/// The run's clusters that start before `end`, from left to right.
fn clusters(run: &Run<Brush>, text: &str, end: usize) -> Vec<ShapedCluster> {
    let mut clusters: Vec<ShapedCluster> = Vec::new();
    for cluster in run.clusters() {
        let range = cluster.text_range();
        if range.start >= end || text[range.clone()].chars().all(is_direction_mark) {
            continue;
        }
        let glyphs: Vec<_> = cluster.glyphs().collect();
        match clusters.last_mut() {
            // The later letters of a ligature have no glyph of their own.
            Some(last) if glyphs.is_empty() => last.range.end = range.end,
            _ => clusters.push(ShapedCluster {
                range,
                brush: cluster.style().brush,
                glyphs,
            }),
        }
    }
    if run.is_rtl() {
        clusters.reverse();
    }
    clusters
}

/// The glyphs side by side, and their width. Their run's own text begins at `start` in `text`.
fn place_glyphs(clusters: &[ShapedCluster], text: &str, start: usize) -> Result<(Vec<Glyph>, f64)> {
    let mut placed = Vec::new();
    let mut pen = 0.0;
    for ShapedCluster { range, glyphs, .. } in clusters {
        for glyph in glyphs {
            let id = u16::try_from(glyph.id).unwrap_or(MISSING_GLYPH);
            if id == MISSING_GLYPH {
                let character = text[range.start..].chars().next().unwrap_or(' ');
                return Err(no_font(character, text));
            }
            placed.push(Glyph {
                id,
                x: (pen + glyph.x) / EM,
                y: glyph.y / EM,
                advance: glyph.advance / EM,
                cluster: (range.start - start) as u32..(range.end - start) as u32,
            });
            pen += glyph.advance;
        }
    }
    Ok((placed, f64::from(pen / EM)))
}

pub fn no_font(character: char, text: &str) -> Error {
    Error::input(format!(
        "no font has the character '{character}' (U+{:04X}) in \"{}\"",
        u32::from(character),
        excerpt(&bidi::bare(text))
    ))
    .with_hint(phrase![
        "name a font that has it with ",
        Setting::FallbackFont.set_to("FILE"),
        " or ",
        Setting::Font.set_to("FILE"),
        ", or install one"
    ])
}
