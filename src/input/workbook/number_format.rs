//! A value as its cell's format shows it, in XLSX and XLS.

use std::collections::HashMap;

use ssfmt::ast::{Condition, FormatPart, FormatType, FractionDenom};
use ssfmt::{DateSystem, FormatOptions, NumberFormat, Section};

use super::conventions::Conventions;
use super::date_format;
use super::format_code::{self, CodeSection};
use super::grid::{LONGEST_CELL, ShownCell};
use crate::base::wording::excerpt;

/// A spreadsheet keeps 15 digits, and ssfmt 10 decimals.
const MOST_DIGITS: i32 = 15;
const MOST_DECIMALS: i32 = 10;

/// A workbook's formats, by their numbers.
pub struct CellFormats {
    conventions: &'static Conventions,
    pub date_system: DateSystem,
    codes: HashMap<u32, String>,
}

impl CellFormats {
    pub fn new(conventions: &'static Conventions) -> Self {
        let short_date = conventions.short_date;
        // Excel shows these otherwise than the standard lists them.
        let codes = [
            (14, short_date.to_owned()),
            (22, format!("{short_date} h:mm")),
            (47, "mm:ss.0".to_owned()),
        ];
        Self {
            conventions,
            date_system: DateSystem::Date1900,
            codes: codes.into(),
        }
    }

    pub fn define(&mut self, id: u32, code: &str) {
        let cut = || code.chars().take(LONGEST_CELL).collect();
        self.codes.entry(id).or_insert_with(cut);
    }

    fn code(&self, id: u32) -> Option<&str> {
        match self.codes.get(&id).map(String::as_str) {
            Some("") => Some("General"),
            defined => defined.or(ssfmt::format_code_from_id(id)),
        }
    }

    pub fn number(&self, value: f64, id: u32) -> ShownCell {
        let code = self.code(id);
        if let Some(text) = code.and_then(|code| self.written(value, code)) {
            return ShownCell::new(&text).of_number(Some(value));
        }
        let plain = general(value, self.conventions);
        let name = code.map_or(format!("number {id}"), excerpt);
        let fault = format!("holds {plain}, which cannot be shown in its format, {name}");
        ShownCell::unshown(&plain, fault).of_number(Some(value))
    }

    /// Text stays as it is, unless its format has a section for it.
    pub fn text(&self, text: &str, id: u32) -> ShownCell {
        let sections = self.code(id).and_then(format_code::sections);
        let sections = sections.unwrap_or_default();
        match sections.last() {
            Some(last) if last.core == "@" && !text.is_empty() => {
                let text: String = text.chars().take(LONGEST_CELL).collect();
                ShownCell::new(&format!("{}{text}{}", last.before, last.after))
            }
            Some(last) if sections.len() == 4 && last.core.is_empty() => {
                ShownCell::new(&last.before)
            }
            _ => ShownCell::new(text),
        }
    }

    fn written(&self, value: f64, code: &str) -> Option<String> {
        let mut sections = format_code::sections(code).filter(|_| value.is_finite())?;
        sections.truncate(3);
        sections.pop_if(|last| last.core.contains('@'));
        if sections.is_empty() {
            return Some(general(value, self.conventions));
        }
        let (section, needs_minus) = section_for(value, &sections)?;
        if date_format::is_system_date(section) {
            return self.written(value, self.conventions.date_words?.long_date);
        }
        let core = match section.core.as_str() {
            "" => String::new(),
            core if core.eq_ignore_ascii_case("General") => general(value.abs(), self.conventions),
            core => {
                let format = NumberFormat::parse(core).ok()?;
                if format.is_date_format() {
                    date_format::written(
                        value,
                        &format,
                        section,
                        self.conventions,
                        self.date_system,
                    )?
                } else if core.contains("\\/") {
                    // ssfmt would take `00\/00` for a fraction.
                    return None;
                } else {
                    self.digits(value.abs(), &format)?
                }
            }
        };
        // What is rounded to nothing has no sign.
        let above_stroke = core.split('/').next().unwrap_or_default();
        let has_minus = needs_minus && above_stroke.contains(|digit| ('1'..='9').contains(&digit));
        let minus = if has_minus { "-" } else { "" };
        Some(format!("{minus}{}{core}{}", section.before, section.after))
    }

    fn digits(&self, size: f64, format: &NumberFormat) -> Option<String> {
        let section = format.sections().first()?;
        let mut options = FormatOptions::default();
        if section.metadata.format_type == FormatType::Fraction {
            return fits_fraction(size, section).then(|| format.format(size, &options));
        }
        // 1.005 is stored as a little less, and is still rounded up.
        let is_exact = size == 0.0 || size >= 1e12;
        let size = if is_exact {
            size
        } else {
            size.next_up().next_up()
        };
        let (decimal, thousands) = self.conventions.separators;
        let is_exponent = |part: &FormatPart| matches!(part, FormatPart::Scientific { .. });
        if section.parts.iter().any(is_exponent) {
            let text = format.try_format(size, &options).ok()?;
            // ssfmt does not carry a rounded 9.999 into the exponent.
            if text.starts_with("10") && section.parts.get(1) == Some(&FormatPart::DecimalPoint) {
                return None;
            }
            return Some(text.replace('.', &decimal.to_string()));
        }
        options.locale.decimal_separator = decimal;
        options.locale.thousands_separator = thousands;
        fits_digits(size, section).then(|| format.format(size, &options))
    }
}

/// The section for a value, and whether it leaves the minus sign to be added. Without conditions
/// of their own, the sections are for positive numbers, negative ones and zero.
fn section_for(value: f64, sections: &[CodeSection]) -> Option<(&CodeSection, bool)> {
    let usual = match sections.len() {
        1 => [None, None],
        2 => [Some(Condition::GreaterOrEqual(0.0)), None],
        _ => [Condition::GreaterThan(0.0), Condition::LessThan(0.0)].map(Some),
    };
    let mut conditioned = sections.iter().enumerate().map(|(index, section)| {
        let usual = usual.get(index).copied().flatten();
        (section, section.condition.or(usual))
    });
    let (section, condition) = conditioned
        .find(|(_, condition)| condition.is_none_or(|condition| condition.evaluate(value)))?;
    let is_plain = sections.iter().all(|section| section.condition.is_none());
    match condition {
        _ if value >= 0.0 => Some((section, false)),
        _ if is_plain => Some((section, sections.len() == 1)),
        Some(Condition::LessThan(bound)) if bound <= 0.0 => Some((section, false)),
        // Spreadsheet programs disagree about the sign here.
        _ => None,
    }
}

/// Beyond these sizes ssfmt's sums overflow.
fn fits_fraction(size: f64, section: &Section) -> bool {
    section.parts.iter().all(|part| match part {
        FormatPart::Fraction {
            integer_digits,
            numerator_digits,
            denominator,
            ..
        } => {
            let is_small = match *denominator {
                FractionDenom::UpToDigits(digits) => digits <= 4,
                FractionDenom::Fixed(denominator) => denominator < 10_000,
            };
            let largest = if integer_digits.is_empty() { 1e4 } else { 1e15 };
            is_small && numerator_digits.len() <= 4 && size < largest
        }
        _ => false,
    })
}

fn fits_digits(size: f64, section: &Section) -> bool {
    let count = |from: usize, test: fn(&FormatPart) -> bool| {
        section.parts[from..]
            .iter()
            .filter(|part| test(part))
            .count() as i32
    };
    let mut parts = section.parts.iter();
    let point = parts.position(|part| *part == FormatPart::DecimalPoint);
    let decimals = point.map_or(0, |at| {
        count(at, |part| matches!(part, FormatPart::Digit(_)))
    });
    let percents = count(0, |part| *part == FormatPart::Percent);
    section.metadata.format_type == FormatType::Number
        && decimals <= MOST_DECIMALS
        && size < 10f64.powi(MOST_DIGITS - decimals - 2 * percents)
}

/// A number without a format. A whole one keeps all its digits, since it may be a pupil's number.
pub fn general(value: f64, conventions: &Conventions) -> String {
    if value != 0.0 && value.fract() == 0.0 && value.abs() < 10f64.powi(MOST_DIGITS) {
        return value.to_string();
    }
    let text = NumberFormat::parse("General")
        .map(|general| general.format(value, &FormatOptions::default()))
        .unwrap_or_default();
    text.replace('.', &conventions.separators.0.to_string())
}
