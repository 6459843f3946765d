//! The user's country, which chooses the paper and helps to guess an encoding.

use icu_locale_core::Locale;

/// The capitals or digits of the region in a locale such as `en_US.UTF-8` or `es-MX`.
pub fn region_of(locale: &str) -> Option<String> {
    // A POSIX locale is a language tag with `_` for `-`, and a character set or variant after it.
    let tag = locale.split(['.', '@']).next()?.replace('_', "-");
    Some(Locale::try_from_str(&tag).ok()?.id.region?.to_string())
}
