//! Fluent's `NUMBER()`, which writes a number in the way of its language.
//!
//! fluent-bundle's own function only serves to choose a variant: it writes every number in the
//! English way, with no groups.

use fluent_bundle::types::FluentNumberOptions;
use fluent_bundle::{FluentArgs, FluentValue};
use icu_decimal::DecimalFormatter;
use icu_decimal::input::Decimal;
use icu_decimal::options::GroupingStrategy;

use crate::base::language::Language;

pub const WRITER: &str = "NUMBER";
/// What a call is renamed to where it chooses a variant. It is as long, so that no place moves.
pub const SELECTOR: &str = "PLURAL";
/// The limit of every count of digits, and the usual limit of a fraction, as in browsers.
const MOST_DIGITS: usize = 21;
const USUAL_FRACTION: usize = 3;
/// The rules for plurals hold a fraction in 64 bits.
const MOST_SELECTING_DIGITS: usize = 9;

/// A function is not told what its result is for, and a selector needs a number, not its text.
pub fn with_selectors_renamed(source: &str) -> String {
    let mut parts = source.split(WRITER);
    let mut renamed = parts.next().unwrap_or_default().to_owned();
    for rest in parts {
        let after_call = rest.split_once(')').map_or("", |(_, after)| after);
        let selects =
            rest.trim_start().starts_with('(') && after_call.trim_start().starts_with("->");
        renamed.extend([if selects { SELECTOR } else { WRITER }, rest]);
    }
    renamed
}

pub fn select<'a>(values: &[FluentValue<'a>], named: &FluentArgs) -> FluentValue<'a> {
    let mut value = values.first().cloned().unwrap_or(FluentValue::Error);
    if let FluentValue::Number(number) = &mut value {
        let mut asked = number.options.clone();
        asked.merge(named);
        number.options.r#type = asked.r#type;
        number.options.minimum_fraction_digits = asked
            .minimum_fraction_digits
            .map(|digits| digits.min(MOST_SELECTING_DIGITS));
    }
    value
}

/// Anything but a number, such as the blank that a play page fills in later, stays as it is.
pub fn write<'a>(
    language: Language,
    values: &[FluentValue<'a>],
    named: &FluentArgs,
) -> FluentValue<'a> {
    let value = values.first().cloned().unwrap_or(FluentValue::Error);
    let (digits, mut options) = match &value {
        FluentValue::Number(number) => (number.value.to_string(), number.options.clone()),
        // A count that is too large for a float comes as its digits.
        FluentValue::String(text) => (text.to_string(), FluentNumberOptions::default()),
        _ => return value,
    };
    options.merge(named);
    formatted(&digits, &options, language).map_or(value, FluentValue::from)
}

fn formatted(digits: &str, options: &FluentNumberOptions, language: Language) -> Option<String> {
    let mut number = Decimal::try_from_str(digits).ok()?;
    let count = |digits: Option<usize>, usual| digits.unwrap_or(usual).min(MOST_DIGITS) as i16;
    let (fewest, most) = (
        options.minimum_significant_digits,
        options.maximum_significant_digits,
    );
    // The powers of ten of the last digit that must be shown, and of the last that may be.
    let (padded_to, rounded_to) = if fewest.or(most).is_some() {
        let above = number.nonzero_magnitude_start().saturating_add(1);
        let last = |digits: i16| above.saturating_sub(digits.max(1));
        (last(count(fewest, 1)), last(count(most, MOST_DIGITS)))
    } else {
        let fewest = count(options.minimum_fraction_digits, 0);
        let most = count(options.maximum_fraction_digits, USUAL_FRACTION);
        (-fewest, -most.max(fewest))
    };
    // Halves go away from zero, as in school; `round` would take them to the even digit.
    if number.digit_at(rounded_to.saturating_sub(1)) >= 5 {
        number.expand(rounded_to);
    } else {
        number.trunc(rounded_to);
    }
    number.trim_end();
    number.pad_end(padded_to);
    number.trim_start();
    number.pad_start(count(options.minimum_integer_digits, 1));

    let grouping = if options.use_grouping {
        GroupingStrategy::Auto
    } else {
        GroupingStrategy::Never
    };
    let formatter = DecimalFormatter::try_new((&language.identifier()).into(), grouping.into());
    Some(formatter.ok()?.format(&number).to_string())
}
