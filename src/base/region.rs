//! What a locale says of the user: the country, which chooses the paper and helps to guess an
//! encoding, and the language.

use icu_locale_core::Locale;
use icu_locale_core::extensions::unicode::key;
use icu_locale_core::subtags::Region;

use super::language::Language;

/// The capitals or digits of the region in a locale such as `en_US.UTF-8` or `es-MX`.
///
/// A region that is set apart from the language counts first. That is `en-US-u-rg-gbzzzz`, or on
/// macOS `en_US@rg=gbzzzz`.
pub fn region_of(locale: &str) -> Option<String> {
    let parsed = parse(locale)?;
    let in_tag = parsed.extensions.unicode.keywords.get(&key!("rg"));
    let after_tag = locale
        .split(['@', ';'])
        .find_map(|keyword| keyword.strip_prefix("rg="));
    match in_tag.map(ToString::to_string).as_deref().or(after_tag) {
        Some(subdivision) => Some(
            Region::try_from_str(subdivision.get(..2)?)
                .ok()?
                .to_string(),
        ),
        None => Some(parsed.id.region?.to_string()),
    }
}

pub fn language_of(locale: &str) -> Option<Language> {
    Language::parse(&parse(locale)?.id.to_string())
}

fn parse(locale: &str) -> Option<Locale> {
    // A POSIX locale is a language tag with `_` for `-`, and a character set or variant after it.
    let tag = locale.split(['.', '@']).next()?.replace('_', "-");
    Locale::try_from_str(&tag).ok()
}
