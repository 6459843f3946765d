//! The languages in which documents are printed.

use std::fmt;

use icu_locale_core::LanguageIdentifier;
use icu_locale_core::subtags::{self, Region, Script, Variant, language};
use serde::{Serialize, Serializer};

/// A language tag, such as `fr`, `pt-BR` or `zh-Hant`. The templates know which have messages.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Language {
    pub code: subtags::Language,
    pub script: Option<Script>,
    pub region: Option<Region>,
    variant: Option<Variant>,
}

impl Language {
    pub const ENGLISH: Self = Self::from_code(language!("en"));
    pub const FRENCH: Self = Self::from_code(language!("fr"));
    pub const SPANISH: Self = Self::from_code(language!("es"));
    pub const GERMAN: Self = Self::from_code(language!("de"));
    pub const BUILT_IN: [Self; 4] = [Self::ENGLISH, Self::FRENCH, Self::SPANISH, Self::GERMAN];

    const fn from_code(code: subtags::Language) -> Self {
        Self {
            code,
            script: None,
            region: None,
            variant: None,
        }
    }

    /// In any letter case, and with `_` or `-` between the parts.
    pub fn parse(tag: &str) -> Option<Self> {
        let id = LanguageIdentifier::try_from_str(&tag.trim().replace('_', "-")).ok()?;
        Some(Self {
            code: id.language,
            script: id.script,
            region: id.region,
            variant: id.variants.first().copied(),
        })
    }

    /// The language, and then its tag with ever fewer parts: `zh-Hant-TW`, `zh-Hant`, `zh`.
    pub fn and_broader(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |&(mut tag)| {
            let lost_a_part = tag.variant.take().is_some()
                || tag.region.take().is_some()
                || tag.script.take().is_some();
            lost_a_part.then_some(tag)
        })
    }

    pub fn identifier(self) -> LanguageIdentifier {
        let mut id = LanguageIdentifier::from((self.code, self.script, self.region));
        if let Some(variant) = self.variant {
            id.variants = subtags::Variants::from_variant(variant);
        }
        id
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.identifier().fmt(f)
    }
}

impl Serialize for Language {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
