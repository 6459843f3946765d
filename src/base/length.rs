//! Lengths as people write them, read into points.

use kurbo::{Size, Vec2};

use super::error::{Error, Result};
use super::wording::excerpt;

pub const INCH: f64 = 72.0;
pub const MM: f64 = INCH / 25.4;

const UNITS: [(&str, f64); 6] = [
    ("mm", MM),
    ("cm", 10.0 * MM),
    ("inch", INCH),
    ("in", INCH),
    ("\"", INCH),
    ("pt", 1.0),
];
/// A PDF page can be no larger.
const LONGEST: f64 = 200.0 * INCH;

fn number_and_unit(text: &str) -> Option<(f64, Option<f64>)> {
    let text = text.trim().to_lowercase().replace('−', "-");
    let (number, unit) = UNITS
        .iter()
        .find_map(|&(name, unit)| Some((text.strip_suffix(name)?, Some(unit))))
        .unwrap_or((&text, None));
    let number: f64 = number.trim().replace(',', ".").parse().ok()?;
    number.is_finite().then_some((number, unit))
}

fn in_points(number: f64, unit: Option<f64>) -> Option<f64> {
    let points = if number == 0.0 { 0.0 } else { number * unit? };
    (points.abs() <= LONGEST).then_some(points)
}

/// Two lengths, where one unit may serve for both.
fn pair(first: &str, second: &str, default_unit: Option<f64>) -> Option<(f64, f64)> {
    let ((a, a_unit), (b, b_unit)) = (number_and_unit(first)?, number_and_unit(second)?);
    let shared = b_unit.or(a_unit).or(default_unit);
    Some((in_points(a, a_unit.or(shared))?, in_points(b, shared)?))
}

fn unreadable(text: &str, what: &str, examples: &str) -> Error {
    Error::input(format!("\"{}\" is not {what}", excerpt(text)))
        .with_hint(format!("use mm, cm, in or pt, as in {examples}"))
}

pub fn parse_length(text: &str) -> Result<f64> {
    number_and_unit(text)
        .and_then(|(number, unit)| in_points(number, unit))
        .filter(|&points| points >= 0.0)
        .ok_or_else(|| unreadable(text, "a length with a unit", "3mm or 0.125in"))
}

pub fn parse_size(text: &str) -> Result<Size> {
    text.split_once(['x', 'X', '×'])
        .and_then(|(width, height)| pair(width, height, None))
        .filter(|&(width, height)| width > 0.0 && height > 0.0)
        .map(Size::from)
        .ok_or_else(|| {
            unreadable(
                text,
                "a size with a unit, up to 200 inches",
                "63x88mm or 2.5x3.5in",
            )
        })
}

/// Bare numbers are millimetres, as on the calibration sheet.
pub fn parse_offset(text: &str) -> Result<Vec2> {
    text.split_once(';')
        .or_else(|| text.split_once(','))
        .or_else(|| text.trim().split_once(' '))
        .and_then(|(x, y)| pair(x, y, Some(MM)))
        .map(Vec2::from)
        .ok_or_else(|| unreadable(text, "an offset", "1mm,-0.5mm"))
}

/// Either may be turned.
pub fn is_same_size(a: Size, b: Size) -> bool {
    /// In points: what is left over when one size is given in inches and in millimetres.
    const ROUNDING: f64 = 0.1;
    (a.min_side() - b.min_side()).abs() + (a.max_side() - b.max_side()).abs() < ROUNDING
}

pub fn millimetres(points: f64) -> f64 {
    (points / MM * 10.0).round() / 10.0
}

pub fn describe(size: Size) -> String {
    format!(
        "{} × {} mm",
        millimetres(size.width),
        millimetres(size.height)
    )
}

/// A thousandth of a point is finer than any printer, and keeps files short.
pub fn thousandths(number: f64) -> f64 {
    // Adding zero turns −0 into 0.
    (number * 1000.0).round() / 1000.0 + 0.0
}
