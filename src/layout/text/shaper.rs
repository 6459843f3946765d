//! Handing styled text and its fonts to parley.

use std::collections::HashSet;

use parley::fontique::{Collection, CollectionOptions, FontInfoOverride};
use parley::{
    BaseDirection, FontContext, FontFamily, FontFamilyName, FontFeatures, FontStyle, FontWeight,
    Layout, LayoutContext, OverflowWrap, StyleProperty,
};

use super::paragraph::Span;
use crate::page::font::{FontFile, MONOSPACE};

/// The size that parley works at.
pub const EM: f32 = 100.0;
/// Digits in even columns, and letters as they were typed.
const FEATURES: &str = r#""tnum" 1, "lnum" 1, "liga" 0"#;

/// Parley carries a "brush" through shaping with each stretch of text.
/// Ours tells blanks from words.
pub type IsBlank = bool;

/// Parley's working state, of which each thread borrows one.
pub struct Shaper {
    fonts: FontContext,
    layouts: LayoutContext<IsBlank>,
    registered: HashSet<u64>,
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

    /// `text` is that of all spans. Each character takes the first of the families that has it.
    pub fn shape(&mut self, text: &str, spans: &[Span], families: &[&str]) -> Layout<IsBlank> {
        let mut builder = self
            .layouts
            .ranged_builder(&mut self.fonts, text, 1.0, false);
        // Every page runs left to right; a name in Arabic or Hebrew is ordered within its stretch.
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
                builder.push(StyleProperty::Brush(true), start..end);
            }
            if span.style.code {
                builder.push(font_stack(&[&[MONOSPACE], families].concat()), start..end);
            }
            start = end;
        }
        builder.build(text)
    }
}

fn font_stack(families: &[&str]) -> StyleProperty<'static, IsBlank> {
    let named = |&name: &&str| FontFamilyName::Named(name.to_owned().into());
    StyleProperty::FontFamily(FontFamily::List(families.iter().map(named).collect()))
}
