//! A number of days as the date or time that its format shows.

use ssfmt::ast::DatePart::{self, *};
use ssfmt::ast::FormatPart;
use ssfmt::{DateSystem, FormatOptions, Locale, NumberFormat};

use super::conventions::{Conventions, DateWords};
use super::format_code::CodeSection;

/// The day after 31 December 9999, which is the last with a date.
const END_OF_DAYS: f64 = 2_958_466.0;
const SECONDS_A_DAY: f64 = 86_400.0;
/// Of a second, as in Excel.
const MOST_DECIMALS: u8 = 3;

/// Whether the section asks for the computer's long date, whatever else it says.
pub fn is_system_date(code: &CodeSection) -> bool {
    matches!(code.language.as_deref(), Some("f800" | "x-sysdate"))
}

/// `format` is the core of `code`.
pub fn written(
    days: f64,
    format: &NumberFormat,
    code: &CodeSection,
    conventions: &Conventions,
    date_system: DateSystem,
) -> Option<String> {
    let mut section = format.sections().first()?.clone();
    let language = code.language.as_deref();
    let mut parts = Vec::new();
    for part in &mut section.parts {
        match part {
            FormatPart::DatePart(part) => parts.push(*part),
            FormatPart::Literal(text) if text == "/" => {
                *text = conventions.date_separator(language).to_owned();
            }
            _ => {}
        }
    }
    let decimals = section.metadata.max_subsecond_precision.unwrap_or(0);
    if is_misread(&parts) || decimals > MOST_DECIMALS || !(0.0..END_OF_DAYS).contains(&days) {
        return None;
    }

    let is_word = |part: &DatePart| {
        matches!(
            part,
            MonthAbbr | MonthFull | MonthLetter | DayAbbr | DayFull
        )
    };
    let locale = match language {
        _ if !parts.iter().any(is_word) => Locale::default(),
        Some(language) => DateWords::named(language)?.locale(),
        None => conventions.date_words?.locale(),
    };
    // Rounded first, so that the last instant of a day carries into its date.
    let steps = SECONDS_A_DAY * 10f64.powi(decimals.into());
    let days = (days * steps).round() / steps;
    let options = FormatOptions {
        date_system,
        locale,
    };
    let text = NumberFormat::from_sections(vec![section]).try_format(days, &options);
    text.ok().filter(|text| !text.is_empty())
}

/// ssfmt takes every `m` after an hour for minutes, and some before seconds for months.
fn is_misread(parts: &[DatePart]) -> bool {
    let minutes = parts.iter().filter(|part| matches!(part, Minute | Minute2));
    let is_month_and_second =
        |pair: &[DatePart]| matches!(pair, [Month | Month2, Second | Second2]);
    minutes.count() > 1 || parts.windows(2).any(is_month_and_second)
}
