//! Chinese, Japanese and Korean share their Han characters, but each draws many of them in its own
//! way, and has fonts of its own.

use skrifa::raw::TableProvider;
use skrifa::{FontRef, MetadataProvider};

use super::coverage::family_name;
use super::language::Language;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum HanStyle {
    Japanese,
    Korean,
    Simplified,
    Traditional,
    HongKong,
}

/// The words with which a family's name tells its style, as in "Noto Sans CJK SC".
const NAME_WORDS: [(HanStyle, &[&str]); 5] = [
    (HanStyle::Japanese, &["JP"]),
    (HanStyle::Korean, &["KR", "K"]),
    (HanStyle::Simplified, &["SC", "CN", "GB"]),
    (HanStyle::Traditional, &["TC", "TW", "CNS"]),
    (HanStyle::HongKong, &["HK", "HC", "MO"]),
];
/// The bits for code pages in a font's OS/2 table.
const CODE_PAGES: [(HanStyle, u32); 4] = [
    (HanStyle::Japanese, 17),
    (HanStyle::Simplified, 18),
    (HanStyle::Korean, 19),
    (HanStyle::Traditional, 20),
];

impl HanStyle {
    /// For any other language, such as the English of `en-TW`, the region tells.
    pub fn of_language(language: Language) -> Option<Self> {
        let script = language.script.as_ref().map_or("", |part| part.as_str());
        let region = language.region.as_ref().map_or("", |part| part.as_str());
        match (language.code.as_str(), script, region) {
            ("ja", ..) => Some(Self::Japanese),
            ("ko", ..) => Some(Self::Korean),
            (_, "Hans", _) => Some(Self::Simplified),
            ("yue", ..) | (.., "HK" | "MO") => Some(Self::HongKong),
            (_, "Hant", _) | (.., "TW") => Some(Self::Traditional),
            ("zh" | "cmn", ..) | (.., "CN" | "SG") => Some(Self::Simplified),
            (.., "JP") => Some(Self::Japanese),
            (.., "KR") => Some(Self::Korean),
            _ => None,
        }
    }

    /// The styles that a font is made for. One without Han characters has none.
    pub fn of_font(font: &FontRef) -> Vec<Self> {
        if font.charmap().map('一').is_none() {
            return Vec::new();
        }
        // The name goes first, since a family that covers all of East Asia claims every code page.
        let name = family_name(font);
        for (style, words) in NAME_WORDS {
            if name.split(' ').any(|word| words.contains(&word)) {
                return vec![style];
            }
        }
        let claimed = font.os2().ok().and_then(|os2| os2.ul_code_page_range_1());
        let is_claimed = |(_, bit): &(Self, u32)| claimed.unwrap_or(0) & (1 << bit) != 0;
        let pages = CODE_PAGES.into_iter().filter(is_claimed);
        pages.map(|(style, _)| style).collect()
    }

    pub fn tag(self) -> &'static str {
        match self {
            Self::Japanese => "ja",
            Self::Korean => "ko",
            Self::Simplified => "zh-Hans",
            Self::Traditional => "zh-Hant",
            Self::HongKong => "zh-HK",
        }
    }

    /// How foreign a font with these styles looks to a reader of this one; 0 is not at all.
    pub fn distance(self, styles: &[Self]) -> u8 {
        let to = |&other: &Self| match (self, other) {
            _ if self == other => 0,
            (Self::Japanese | Self::Korean, _) | (_, Self::Japanese | Self::Korean) => 3,
            (Self::Simplified, _) | (_, Self::Simplified) => 2,
            _ => 1,
        };
        styles.iter().map(to).min().unwrap_or(0)
    }
}
