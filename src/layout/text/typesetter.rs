//! Shaping, ordering and line breaking through parley, with recent results kept for reuse.

use std::sync::{Arc, Mutex};

use super::font_choice::{FontChooser, FontFinder, OutsideFonts};
use super::glyph_runs::RunReader;
use super::paragraph::{Paragraph, Span};
use super::shaper::{EM, Shaper};
use super::words::evident_han_style;
use crate::base::cache::{RecentCache, locked};
use crate::base::error::{Error, Result};
use crate::base::han::HanStyle;
use crate::base::language::Language;
use crate::base::phrase::phrase;
use crate::base::report::Report;
use crate::base::setting::Setting;
use crate::base::wording::listed;
use crate::page::bundled::{ANDIKA, BUNDLED, DEJAVU_SANS, FALLBACKS, MONOSPACE};
use crate::page::font_file::FontFile;

/// Widths are kept in this many steps to the em, so that nearly equal ones share a shaping.
const WIDTH_STEPS: f64 = 100.0;
/// A line that is too long by less than this, in ems, is so by rounding alone and stays whole.
const OVERRUN: f64 = 0.001;
/// How much shaped text is kept, and about what a paragraph and each of its letters take of that.
const KEPT_BYTES: usize = 24 << 20;
const PARAGRAPH_BYTES: usize = 600;
const LETTER_BYTES: usize = 36;

pub struct Typesetter {
    /// The user's fonts, which go before any other.
    preferred: Vec<FontFile>,
    /// One for each of `BUNDLED`.
    bundled: Vec<FontFile>,
    outside: OutsideFonts,
    /// By the locale, for text whose letters and language do not tell.
    usual_han: Option<HanStyle>,
    idle_shapers: Mutex<Vec<Shaper>>,
    runs: RunReader,
    paragraphs: RecentCache<ShapingRequest, Arc<Paragraph>>,
}

#[derive(PartialEq, Eq, Hash)]
struct ShapingRequest {
    spans: Vec<Span>,
    family: String,
    /// By the language.
    han: Option<HanStyle>,
    /// In `WIDTH_STEPS`.
    width: Option<u32>,
}

impl ShapingRequest {
    fn shaped_size(&self) -> usize {
        let letters: usize = self.spans.iter().map(|span| span.text.len()).sum();
        PARAGRAPH_BYTES + LETTER_BYTES * letters
    }
}

impl Typesetter {
    pub fn new(preferred: Vec<FontFile>, finder: FontFinder, usual_han: Option<HanStyle>) -> Self {
        Self {
            preferred,
            bundled: BUNDLED.iter().map(FontFile::bundled).collect(),
            outside: OutsideFonts::new(finder),
            usual_han,
            idle_shapers: Mutex::default(),
            runs: RunReader::default(),
            paragraphs: RecentCache::new(KEPT_BYTES, |request, _| request.shaped_size()),
        }
    }

    /// Sets text in a family, broken into lines of at most `width` ems if that is given.
    pub fn set(
        &self,
        spans: &[Span],
        family: &str,
        language: Language,
        width: Option<f64>,
    ) -> Result<Arc<Paragraph>> {
        let shaped = |width| {
            let request = ShapingRequest {
                spans: spans.to_vec(),
                family: family.to_owned(),
                han: HanStyle::of_language(language),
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
    pub fn check(&self, text: &str, language: Language) -> Result<()> {
        if !text.is_ascii() {
            // Most names and titles are bold, so this reads no font that will not be needed.
            self.set(&[Span::new(text, true)], FALLBACKS[0], language, None)?;
        }
        Ok(())
    }

    /// The warnings about the user's fonts, and about the host's that were used since the last time.
    pub fn font_report(&self) -> Report {
        let found = self.outside.take_used();
        let files = self.preferred.iter().chain(&found);
        let mut report = Report::default();
        report.extend(files.filter_map(FontFile::licence_warning));
        report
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

    /// Of the bundled fonts, only those that the text can end up in, since they may have to be fetched.
    fn register_fonts(&self, request: &ShapingRequest, text: &str, shaper: &mut Shaper) {
        for file in &self.preferred {
            shaper.register(file);
        }
        let mut styles = request.spans.iter().map(|span| span.style);
        let has_italics = styles.clone().any(|style| style.italic);
        let register = |family: &str, shaper: &mut Shaper| {
            for (font, file) in BUNDLED.iter().zip(&self.bundled) {
                if font.family == family && (has_italics || !font.is_italic()) {
                    shaper.register(file);
                }
            }
        };
        register(&request.family, shaper);
        register(ANDIKA, shaper);
        if styles.clone().any(|style| style.code) {
            register(MONOSPACE, shaper);
        }
        let letters = text.replace('\n', "");
        if !styles.all(|style| shaper.draws(ANDIKA, style, &letters)) {
            register(DEJAVU_SANS, shaper);
        }
    }

    fn shape(&self, request: &ShapingRequest) -> Result<Arc<Paragraph>> {
        self.check_family(&request.family)?;
        let text: String = request.spans.iter().map(|span| &*span.text).collect();
        let mut families: Vec<&str> = family_names(&self.preferred).collect();
        families.push(&request.family);
        families.extend(FALLBACKS);

        let mut shaper = locked(&self.idle_shapers).pop().unwrap_or_else(Shaper::new);
        self.register_fonts(request, &text, &mut shaper);
        let mut chooser = FontChooser {
            shaper: &mut shaper,
            outside: &self.outside,
            families: &families,
            han: request.han.or(evident_han_style(&text)).or(self.usual_han),
        };
        let overrides = chooser.overrides(&text, &request.spans)?;
        let mut layout = shaper.shape(&text, &request.spans, &families, &overrides);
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
