//! Handing styled text and its fonts to parley.

use std::collections::HashSet;
use std::ops::{Range, RangeInclusive};

use parley::fontique::{Collection, CollectionOptions, FontInfoOverride};
use parley::{
    BaseDirection, FontContext, FontFamily, FontFamilyName, FontFeatures, FontStyle, FontWeight,
    FontWidth, Language, Layout, LayoutContext, OverflowWrap, StyleProperty,
};

use super::paragraph::{Span, SpanStyle};
use crate::base::coverage::draws;
use crate::base::han::HanStyle;
use crate::page::bundled::MONOSPACE;
use crate::page::font_file::FontFile;

/// The size that parley works at.
pub const EM: f32 = 100.0;
/// Digits in even columns, and letters as they were typed.
const FEATURES: &str = r#""tnum" 1, "lnum" 1, "liga" 0"#;
const PLAIN: RangeInclusive<char> = ' '..='~';

/// Parley carries a "brush" through shaping with each stretch of text.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub enum Brush {
    #[default]
    Words,
    /// Words that are thickened if their face is not bold.
    BoldWords,
    Blank,
}

/// The fonts of one word, in place of those of its paragraph.
pub struct FontOverride {
    pub range: Range<usize>,
    pub families: Vec<String>,
    /// Neither bold nor italic, because only the plain face has all its letters.
    pub is_plain: bool,
    pub brush: Brush,
    /// One face can hold the forms of several languages.
    pub han: Option<HanStyle>,
}

impl FontOverride {
    pub fn differs_from(&self, families: &[&str]) -> bool {
        self.families != families
            || self.is_plain
            || self.brush != Brush::Words
            || self.han.is_some()
    }

    pub fn prefer(&mut self, family: &str) {
        self.families.retain(|other| other != family);
        self.families.insert(0, family.to_owned());
    }
}

/// Parley's working state, of which each thread borrows one.
pub struct Shaper {
    fonts: FontContext,
    layouts: LayoutContext<Brush>,
    registered: HashSet<u64>,
    /// Those known to have all of `PLAIN`: the family, and whether it is bold and italic.
    plain_faces: HashSet<(String, bool, bool)>,
}

impl Shaper {
    pub fn new() -> Self {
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
            plain_faces: HashSet::new(),
        }
    }

    pub fn register(&mut self, file: &FontFile) {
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

    /// Whether the face that a family has for this style has all of the text.
    pub fn draws(&mut self, family: &str, style: SpanStyle, text: &str) -> bool {
        // Nearly all text is plain ASCII, so a face is asked for that only once.
        if text.chars().all(|character| PLAIN.contains(&character)) {
            let face = (family.to_owned(), style.bold, style.italic);
            if self.plain_faces.contains(&face) {
                return true;
            }
            if self.face_draws(family, style, &String::from_iter(PLAIN)) {
                self.plain_faces.insert(face);
                return true;
            }
        }
        self.face_draws(family, style, text)
    }

    fn face_draws(&mut self, family: &str, style: SpanStyle, text: &str) -> bool {
        let weight = if style.bold {
            FontWeight::BOLD
        } else {
            FontWeight::NORMAL
        };
        let slant = if style.italic {
            FontStyle::Italic
        } else {
            FontStyle::Normal
        };
        let Some(family) = self.fonts.collection.family_by_name(family) else {
            return false;
        };
        let face = family.match_font(FontWidth::NORMAL, slant, weight, true);
        face.is_some_and(|face| {
            let file = face.load(None);
            file.is_some_and(|file| draws(file.data(), face.index(), text))
        })
    }

    /// `text` is that of all spans. Each character takes the first of the families that has it.
    pub fn shape(
        &mut self,
        text: &str,
        spans: &[Span],
        families: &[&str],
        overrides: &[FontOverride],
    ) -> Layout<Brush> {
        let mut builder = self
            .layouts
            .ranged_builder(&mut self.fonts, text, 1.0, false);
        // Every page runs left to right; a name in Arabic or Hebrew is ordered within its isolate.
        builder.set_base_direction(BaseDirection::Ltr);
        builder.push_default(font_stack(families));
        builder.push_default(StyleProperty::FontSize(EM));
        let features = FontFeatures::Source(FEATURES.into());
        builder.push_default(StyleProperty::FontFeatures(features));
        builder.push_default(StyleProperty::OverflowWrap(OverflowWrap::BreakWord));
        let mut start = 0;
        for span in spans {
            let end = start + span.text.len();
            if span.style.bold {
                builder.push(StyleProperty::FontWeight(FontWeight::BOLD), start..end);
            }
            if span.style.italic {
                builder.push(StyleProperty::FontStyle(FontStyle::Italic), start..end);
            }
            if span.style.blank {
                builder.push(StyleProperty::Brush(Brush::Blank), start..end);
            }
            if span.style.code {
                builder.push(font_stack(&[&[MONOSPACE], families].concat()), start..end);
            }
            start = end;
        }
        for word in overrides {
            let mut push = |property| builder.push(property, word.range.clone());
            push(font_stack(&word.families));
            if word.brush != Brush::Words {
                push(StyleProperty::Brush(word.brush));
            }
            if word.is_plain {
                push(StyleProperty::FontWeight(FontWeight::NORMAL));
                push(StyleProperty::FontStyle(FontStyle::Normal));
            }
            if let Some(han) = word.han {
                push(StyleProperty::Locale(Language::parse(han.tag()).ok()));
            }
        }
        builder.build(text)
    }
}

fn font_stack(families: &[impl AsRef<str>]) -> StyleProperty<'static, Brush> {
    let names = families.iter().map(|name| name.as_ref().to_owned());
    let named = names.map(|name| FontFamilyName::Named(name.into()));
    StyleProperty::FontFamily(FontFamily::List(named.collect()))
}
