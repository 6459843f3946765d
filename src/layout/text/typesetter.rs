//! Shaping, ordering and line breaking through parley, with every result kept for reuse.

use std::sync::{Arc, Mutex};

use super::glyph_runs::{RunReader, no_font};
use super::paragraph::{Paragraph, Span, plain};
use super::shaper::{EM, Shaper};
use crate::base::cache::{Cache, locked};
use crate::base::error::{Error, Result};
use crate::base::phrase::phrase;
use crate::base::setting::Setting;
use crate::base::wording::listed;
use crate::page::font::{FALLBACKS, FontFile};

/// Widths are kept in this many steps to the em, so that nearly equal ones share a shaping.
const WIDTH_STEPS: f64 = 100.0;
/// A line that is too long by less than this, in ems, is so by rounding alone and stays whole.
const OVERRUN: f64 = 0.001;

/// Finds a font for a character that neither the user's fonts nor the bundled ones have.
pub type FontFinder = Box<dyn Fn(char) -> Option<FontFile> + Send + Sync>;

pub struct Typesetter {
    /// The user's fonts, which go before any other.
    preferred: Vec<FontFile>,
    bundled: Vec<FontFile>,
    finder: FontFinder,
    idle_shapers: Mutex<Vec<Shaper>>,
    runs: RunReader,
    paragraphs: Cache<ShapingRequest, Arc<Paragraph>>,
}

#[derive(PartialEq, Eq, Hash)]
struct ShapingRequest {
    spans: Vec<Span>,
    family: String,
    /// In `WIDTH_STEPS`.
    width: Option<u32>,
}

impl Typesetter {
    pub fn new(mut preferred: Vec<FontFile>, finder: FontFinder) -> Self {
        // A user's font may have the family name of a bundled one, and must not be merged with it.
        for file in &mut preferred {
            file.family.insert_str(0, "preferred ");
        }
        Self {
            preferred,
            bundled: FontFile::bundled(),
            finder,
            idle_shapers: Mutex::default(),
            runs: RunReader::default(),
            paragraphs: Cache::default(),
        }
    }

    /// Sets text in a family, broken into lines of at most `width` ems if that is given.
    pub fn set(&self, spans: &[Span], family: &str, width: Option<f64>) -> Result<Arc<Paragraph>> {
        let shaped = |width| {
            let request = ShapingRequest {
                spans: spans.to_vec(),
                family: family.to_owned(),
                width,
            };
            self.paragraphs
                .get_or_make(request, |request| self.shape(request))
        };
        // Text that fits on its line is shaped once, whatever the width.
        let unbroken = shaped(None)?;
        match width {
            Some(width) if unbroken.width > width + OVERRUN => {
                shaped(Some((width * WIDTH_STEPS) as u32))
            }
            _ => Ok(unbroken),
        }
    }

    /// Fails, naming the character, if no font can draw all of the text.
    pub fn check(&self, text: &str) -> Result<()> {
        self.extra_fonts(text).map(drop)
    }

    /// Fonts found for this text alone, so that its look never depends on what was set before it.
    fn extra_fonts(&self, text: &str) -> Result<Vec<FontFile>> {
        let mut extra: Vec<FontFile> = Vec::new();
        for character in text.chars() {
            if character.is_ascii() || is_invisible(character) {
                continue;
            }
            let is_fallback = |file: &&FontFile| FALLBACKS.contains(&file.family.as_str());
            let fallbacks = self.bundled.iter().filter(is_fallback);
            let mut at_hand = self.preferred.iter().chain(fallbacks).chain(&extra);
            if !at_hand.any(|file| file.has(character)) {
                extra.push((self.finder)(character).ok_or_else(|| no_font(character, text))?);
            }
        }
        Ok(extra)
    }

    fn check_family(&self, family: &str) -> Result<()> {
        if self.bundled.iter().any(|file| file.family == family) {
            return Ok(());
        }
        let mut families: Vec<&str> = family_names(&self.bundled).collect();
        families.dedup();
        let hint = phrase![
            format!("use one of {}; ", listed(families)),
            Setting::Font,
            " puts a font of your own before them"
        ];
        Err(Error::input(format!("there is no font family \"{family}\"")).with_hint(hint))
    }

    fn shape(&self, request: &ShapingRequest) -> Result<Arc<Paragraph>> {
        self.check_family(&request.family)?;
        let text = plain(&request.spans);
        let extra = self.extra_fonts(&text)?;
        let mut families: Vec<&str> = family_names(&self.preferred).collect();
        families.push(&request.family);
        families.extend(FALLBACKS);
        families.extend(family_names(&extra));

        let mut shaper = locked(&self.idle_shapers).pop().unwrap_or_else(Shaper::new);
        for file in self.preferred.iter().chain(&self.bundled).chain(&extra) {
            shaper.register(file);
        }
        let mut layout = shaper.shape(&text, &request.spans, &families);
        locked(&self.idle_shapers).push(shaper);

        let longest_word = f64::from(layout.calculate_content_widths().min / EM);
        let ems = request.width.map(|steps| steps as f32 / WIDTH_STEPS as f32);
        layout.break_all_lines(ems.map(|ems| ems * EM));
        let lines = self.runs.lines(&layout, &text)?;
        let width = lines.iter().map(|line| line.width).fold(0.0, f64::max);
        Ok(Arc::new(Paragraph {
            lines,
            width,
            longest_word,
        }))
    }
}

fn family_names(files: &[FontFile]) -> impl Iterator<Item = &str> {
    files.iter().map(|file| file.family.as_str())
}

/// Joiners, direction marks and variation selectors steer shaping and need no glyph.
fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\u{ad}' // the soft hyphen
            | '\u{61c}' // the Arabic letter mark
            | '\u{200b}'..='\u{200f}' // the zero-width space, joiners and direction marks
            | '\u{202a}'..='\u{202e}' // direction embeddings and overrides
            | '\u{2060}'..='\u{2069}' // the word joiner, invisible operators and isolates
            | '\u{fe00}'..='\u{fe0f}' // variation selectors
            | '\u{e0100}'..='\u{e01ef}' // and their supplement
    )
}
