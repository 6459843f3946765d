//! Choosing one face for each word. Left alone, parley takes each letter from the first face that
//! has it, and so puts a thin letter inside a bold word.

use std::collections::BTreeMap;
use std::sync::Mutex;

use icu_properties::props::Script;

use super::glyph_runs::no_font;
use super::paragraph::{Span, SpanStyle};
use super::shaper::{Brush, FontOverride, Shaper};
use super::words::{Word, evident_han_style, words};
use crate::base::cache::locked;
use crate::base::coverage::draws;
use crate::base::error::Result;
use crate::base::han::HanStyle;
use crate::page::bundled::MONOSPACE;
use crate::page::font_file::FontFile;

/// A word for which neither the user's fonts nor the bundled ones have a face.
pub struct FontWish<'a> {
    pub word: &'a str,
    pub bold: bool,
    pub han: Option<HanStyle>,
}

pub type FontFinder = Box<dyn Fn(&FontWish) -> Option<FontFile> + Send + Sync>;

/// The fonts that come from outside the job.
pub struct OutsideFonts {
    finder: FontFinder,
    /// Those that were used, by family.
    used: Mutex<BTreeMap<String, FontFile>>,
}

impl OutsideFonts {
    pub fn new(finder: FontFinder) -> Self {
        Self {
            finder,
            used: Mutex::default(),
        }
    }

    pub fn take_used(&self) -> Vec<FontFile> {
        std::mem::take(&mut *locked(&self.used))
            .into_values()
            .collect()
    }

    /// The family of a font that has the whole word, which the shaper then knows.
    fn find(&self, wish: &FontWish, shaper: &mut Shaper) -> Option<String> {
        let file = (self.finder)(wish).filter(|file| draws(file.data.data(), 0, wish.word))?;
        shaper.register(&file);
        let family = file.family.clone();
        locked(&self.used).insert(family.clone(), file);
        Some(family)
    }
}

/// A choice rests on its own text alone, so that it never depends on what was set before.
pub struct FontChooser<'a> {
    pub shaper: &'a mut Shaper,
    pub outside: &'a OutsideFonts,
    /// Those at hand, in the order in which they are tried.
    pub families: &'a [&'a str],
    /// For a word that does not show its own.
    pub han: Option<HanStyle>,
}

impl FontChooser<'_> {
    /// `text` is that of all spans.
    pub fn overrides(&mut self, text: &str, spans: &[Span]) -> Result<Vec<FontOverride>> {
        let mut overrides = Vec::new();
        let mut start = 0;
        for span in spans {
            let mut families = self.families.to_vec();
            if span.style.code {
                families.insert(0, MONOSPACE);
            }
            // Most text is all in its first family.
            if !span.text.is_ascii() || !self.shaper.draws(families[0], span.style, &span.text) {
                for mut word in words(&span.text) {
                    word.range = start + word.range.start..start + word.range.end;
                    let chosen = self
                        .choose(&word, span.style, &families)
                        .map_err(|character| no_font(character, text))?;
                    if chosen.differs_from(&families) {
                        overrides.push(chosen);
                    }
                }
            }
            start += span.text.len();
        }
        Ok(overrides)
    }

    /// The error is a character that no font has.
    fn choose(
        &mut self,
        word: &Word,
        style: SpanStyle,
        families: &[&str],
    ) -> Result<FontOverride, char> {
        let (letters, bold) = (&word.letters, style.bold);
        let han = evident_han_style(letters).or(self.han);
        let mut chosen = FontOverride {
            range: word.range.clone(),
            families: families.iter().map(|&family| family.to_owned()).collect(),
            is_plain: false,
            brush: Brush::Words,
            han: han.filter(|_| word.script == Some(Script::Han)),
        };
        if let Some(family) = self.at_hand(letters, style, families) {
            chosen.prefer(family);
            return Ok(chosen);
        }

        // A word must keep its weight. For a lone sign, a thin one of our own is good enough.
        if bold && word.script.is_some() {
            chosen.brush = Brush::BoldWords;
        }
        let plain = self.at_hand(letters, SpanStyle::default(), families);
        let wish = |word| FontWish { word, bold, han };
        if (word.script.is_some() || plain.is_none())
            && let Some(family) = self.outside.find(&wish(letters), self.shaper)
        {
            chosen.prefer(&family);
            return Ok(chosen);
        }
        if let Some(family) = plain {
            chosen.prefer(family);
            chosen.is_plain = true;
            return Ok(chosen);
        }

        // No font has all of it, so each letter takes the first that has that letter.
        for (start, character) in letters.char_indices() {
            let letter = &letters[start..start + character.len_utf8()];
            let styles = [style, SpanStyle::default()];
            if !styles
                .iter()
                .any(|&style| self.at_hand(letter, style, families).is_some())
            {
                let family = self.outside.find(&wish(letter), self.shaper);
                let family = family.ok_or(character)?;
                if !chosen.families.contains(&family) {
                    chosen.families.push(family);
                }
            }
        }
        Ok(chosen)
    }

    fn at_hand<'f>(
        &mut self,
        text: &str,
        style: SpanStyle,
        families: &[&'f str],
    ) -> Option<&'f str> {
        let has_it = |family: &&str| self.shaper.draws(family, style, text);
        families.iter().copied().find(has_it)
    }
}
