//! Shaping, ordering and line breaking through parley, with every result kept for reuse.

use std::collections::HashSet;
use std::sync::{Arc, Mutex};

use parley::fontique::{Collection, CollectionOptions, FontInfoOverride};
use parley::{
    BaseDirection, FontContext, FontFamily, FontFamilyName, FontFeatures, FontStyle, FontWeight,
    Layout, LayoutContext, OverflowWrap, Run, StyleProperty,
};

use super::paragraph::{Line, Paragraph, Span, plain};
use crate::base::cache::{Cache, locked};
use crate::base::error::{Error, Result};
use crate::base::phrase::phrase;
use crate::base::setting::Setting;
use crate::base::wording::{excerpt, listed};
use crate::page::font::{FALLBACKS, Font, FontFile, MONOSPACE};
use crate::page::glyphs::{Glyph, GlyphRun};

/// The size that parley works at.
const EM: f32 = 100.0;
/// Digits in even columns, and letters as they were typed.
const FEATURES: &str = r#""tnum" 1, "lnum" 1, "liga" 0"#;

pub type FontFinder = Box<dyn Fn(char) -> Option<FontFile> + Send + Sync>;

pub struct Typesetter {
    /// The user's fonts, which go before any other.
    preferred: Vec<FontFile>,
    bundled: Vec<FontFile>,
    finder: FontFinder,
    idle_shapers: Mutex<Vec<Shaper>>,
    fonts: Cache<(u64, u32, Vec<u32>), Arc<Font>>,
    paragraphs: Cache<ShapingRequest, Arc<Paragraph>>,
}

#[derive(PartialEq, Eq, Hash)]
struct ShapingRequest {
    spans: Vec<Span>,
    family: String,
    /// In hundredths of an em.
    width: Option<u32>,
}

/// Parley's working state, of which each thread borrows one. The brush tells blanks from words.
struct Shaper {
    fonts: FontContext,
    layouts: LayoutContext<bool>,
    registered: HashSet<u64>,
}

impl Shaper {
    fn new() -> Self {
        let collection = Collection::new(CollectionOptions {
            shared: false,
            system_fonts: false,
        });
        let fonts = FontContext {
            collection,
            source_cache: Default::default(),
        };
        Self {
            fonts,
            layouts: LayoutContext::new(),
            registered: HashSet::new(),
        }
    }

    fn register(&mut self, file: &FontFile) {
        if self.registered.insert(file.data.id()) {
            let name = FontInfoOverride {
                family_name: Some(&file.family),
                ..Default::default()
            };
            self.fonts
                .collection
                .register_fonts(file.data.clone(), Some(name));
        }
    }
}

impl Typesetter {
    pub fn new(mut preferred: Vec<FontFile>, finder: FontFinder) -> Self {
        preferred
            .iter_mut()
            .for_each(|file| file.family.insert_str(0, "preferred "));
        Self {
            preferred,
            bundled: FontFile::bundled(),
            finder,
            idle_shapers: Mutex::default(),
            fonts: Cache::default(),
            paragraphs: Cache::default(),
        }
    }

    /// Sets text in a family, broken into lines of at most `width` ems if that is given.
    pub fn set(&self, spans: &[Span], family: &str, width: Option<f64>) -> Result<Arc<Paragraph>> {
        let request = |width| ShapingRequest {
            spans: spans.to_vec(),
            family: family.to_owned(),
            width,
        };
        let unbroken = self
            .paragraphs
            .get_or_make(request(None), |request| self.shape(request))?;
        match width {
            Some(width) if unbroken.width > width + 0.001 => self
                .paragraphs
                .get_or_make(request(Some((width * 100.0) as u32)), |request| {
                    self.shape(request)
                }),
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
        for character in text
            .chars()
            .filter(|&character| !character.is_ascii() && !is_invisible(character))
        {
            let fallbacks = self
                .bundled
                .iter()
                .filter(|file| FALLBACKS.contains(&file.family.as_str()));
            if !self
                .preferred
                .iter()
                .chain(fallbacks)
                .chain(&extra)
                .any(|file| file.has(character))
            {
                extra.push((self.finder)(character).ok_or_else(|| no_font(character, text))?);
            }
        }
        Ok(extra)
    }

    fn shape(&self, request: &ShapingRequest) -> Result<Arc<Paragraph>> {
        if !self
            .bundled
            .iter()
            .any(|file| file.family == request.family)
        {
            let mut families: Vec<&str> = self
                .bundled
                .iter()
                .map(|file| file.family.as_str())
                .collect();
            families.dedup();
            return Err(
                Error::input(format!("there is no font family \"{}\"", request.family)).with_hint(
                    phrase![
                        format!("use one of {}; ", listed(families)),
                        Setting::Font,
                        " puts a font of your own before them"
                    ],
                ),
            );
        }
        let text = plain(&request.spans);
        let extra = self.extra_fonts(&text)?;
        let mut shaper = locked(&self.idle_shapers).pop().unwrap_or_else(Shaper::new);
        self.preferred
            .iter()
            .chain(&self.bundled)
            .chain(&extra)
            .for_each(|file| shaper.register(file));

        let stack = |first: Option<&str>| {
            let names = first
                .into_iter()
                .chain(self.preferred.iter().map(|file| file.family.as_str()))
                .chain([request.family.as_str()])
                .chain(FALLBACKS)
                .chain(extra.iter().map(|file| file.family.as_str()));
            StyleProperty::FontFamily(FontFamily::List(
                names
                    .map(|name| FontFamilyName::Named(name.to_owned().into()))
                    .collect(),
            ))
        };
        let mut builder = shaper
            .layouts
            .ranged_builder(&mut shaper.fonts, &text, 1.0, false);
        // Every page runs left to right; a name in Arabic or Hebrew is ordered within its own stretch.
        builder.set_base_direction(BaseDirection::Ltr);
        builder.push_default(stack(None));
        builder.push_default(StyleProperty::FontSize(EM));
        builder.push_default(StyleProperty::FontFeatures(FontFeatures::Source(
            FEATURES.into(),
        )));
        builder.push_default(StyleProperty::OverflowWrap(OverflowWrap::BreakWord));
        let mut start = 0;
        for Span { text, style } in &request.spans {
            let range = start..start + text.len();
            start = range.end;
            let properties = [
                style
                    .bold
                    .then_some(StyleProperty::FontWeight(FontWeight::BOLD)),
                style
                    .italic
                    .then_some(StyleProperty::FontStyle(FontStyle::Italic)),
                style.blank.then_some(StyleProperty::Brush(true)),
                style.code.then(|| stack(Some(MONOSPACE))),
            ];
            properties
                .into_iter()
                .flatten()
                .for_each(|property| builder.push(property, range.clone()));
        }
        let mut layout: Layout<bool> = builder.build(&text);
        locked(&self.idle_shapers).push(shaper);

        let longest_word = f64::from(layout.calculate_content_widths().min / EM);
        layout.break_all_lines(
            request
                .width
                .map(|hundredths| hundredths as f32 / 100.0 * EM),
        );
        let mut lines = Vec::new();
        for source in layout.lines() {
            let range = source.text_range();
            let end = range.start
                + text
                    .get(range)
                    .map_or(0, |line| line.trim_end_matches([' ', '\n']).len());
            let mut line = Line::default();
            for run in source.runs() {
                self.append(&mut line, &run, &text, end)?;
            }
            lines.push(line);
        }
        let width = lines.iter().map(|line| line.width).fold(0.0, f64::max);
        Ok(Arc::new(Paragraph {
            lines,
            width,
            longest_word,
        }))
    }

    /// Adds the part of a run that lies before `end` at the right of the line.
    fn append(&self, line: &mut Line, run: &Run<bool>, text: &str, end: usize) -> Result<()> {
        let mut clusters: Vec<(std::ops::Range<usize>, bool, Vec<parley::Glyph>)> = Vec::new();
        for cluster in run
            .clusters()
            .filter(|cluster| cluster.text_range().start < end)
        {
            let glyphs: Vec<_> = cluster.glyphs().collect();
            match clusters.last_mut() {
                // The later letters of a ligature have no glyph of their own.
                Some((range, ..)) if glyphs.is_empty() => range.end = cluster.text_range().end,
                _ => clusters.push((cluster.text_range(), cluster.style().brush, glyphs)),
            }
        }
        if run.is_rtl() {
            clusters.reverse();
        }
        for part in clusters.chunk_by(|a, b| a.1 == b.1) {
            let (first, last) = (&part[0], &part[part.len() - 1]);
            let whole = first.0.start.min(last.0.start)..first.0.end.max(last.0.end);
            let mut glyphs = Vec::new();
            let mut pen = 0.0;
            for (range, _, shaped) in part {
                for glyph in shaped {
                    let id = u16::try_from(glyph.id).ok().filter(|&id| id != 0);
                    let id = id.ok_or_else(|| {
                        no_font(text[range.start..].chars().next().unwrap_or(' '), text)
                    })?;
                    let cluster =
                        (range.start - whole.start) as u32..(range.end - whole.start) as u32;
                    glyphs.push(Glyph {
                        id,
                        x: (pen + glyph.x) / EM,
                        y: glyph.y / EM,
                        cluster,
                    });
                    pen += glyph.advance;
                }
            }
            let width = f64::from(pen / EM);
            if first.1 {
                line.blanks.push(line.width..line.width + width);
            } else {
                line.runs.push((
                    line.width,
                    Arc::new(GlyphRun {
                        font: self.font_of(run)?,
                        text: text[whole].into(),
                        glyphs,
                        width,
                    }),
                ));
            }
            line.width += width;
        }
        Ok(())
    }

    fn font_of(&self, run: &Run<bool>) -> Result<Arc<Font>> {
        let (source, synthesis) = (run.font(), run.synthesis());
        let axes = synthesis.variation_settings();
        let key = (
            source.data.id(),
            source.index,
            axes.iter().map(|(_, value)| value.to_bits()).collect(),
        );
        self.fonts.get_or_make(key, |_| {
            let variations = axes
                .iter()
                .map(|(tag, value)| (tag.to_be_bytes(), *value))
                .collect();
            Ok(Arc::new(Font::new(
                source.data.clone(),
                source.index,
                variations,
            )))
        })
    }
}

/// Joiners, direction marks and variation selectors steer shaping and need no glyph.
fn is_invisible(character: char) -> bool {
    matches!(character, '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}' | '\u{e0100}'..='\u{e01ef}')
}

fn no_font(character: char, text: &str) -> Error {
    Error::input(format!(
        "no font has the character '{character}' (U+{:04X}) in \"{}\"",
        u32::from(character),
        excerpt(text)
    ))
    .with_hint(phrase![
        "name a font that has it with ",
        Setting::Font.set_to("FILE"),
        ", or install one"
    ])
}
