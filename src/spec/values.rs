//! How the text of one value is read.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use encoding_rs::Encoding;
use kurbo::Vec2;

use crate::base::error::{Error, Result};
use crate::base::length::{self, MM};
use crate::base::named::Named;
use crate::base::stock::{STOCK, Vendor};
use crate::base::wording::{excerpt, listed};
use crate::input::text::printable;

const RESOLUTIONS: RangeInclusive<u32> = 10..=4800;
const THICKNESSES: RangeInclusive<f64> = 0.05 * MM..=5.0 * MM;
/// A larger bleed or offset is a mistake of unit.
const LARGEST_ADJUSTMENT: f64 = 20.0 * MM;

pub fn unicode(value: &OsStr) -> Result<&str> {
    value
        .to_str()
        .ok_or_else(|| Error::input("this is not valid Unicode"))
}

pub fn path(value: &OsStr) -> Result<PathBuf> {
    if value.is_empty() {
        return Err(Error::input("a path cannot be empty"));
    }
    Ok(value.into())
}

pub fn text(text: &str) -> Result<String> {
    Ok(text.to_owned())
}

pub fn named<T: Named>(text: &str) -> Result<T> {
    T::named(text).ok_or_else(|| {
        let names = T::ALL.iter().map(|value| value.name());
        Error::input(format!("use one of {}", listed(names)))
    })
}

/// The words of a list that is parted by commas or spaces.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split([',', ';', ' ']).filter(|word| !word.is_empty())
}

/// At least one, each once, in the order in which they first stand.
pub fn names<T: Named + PartialEq>(text: &str) -> Result<Vec<T>> {
    let mut names = Vec::new();
    for word in words(text) {
        let name = named(word)?;
        if !names.contains(&name) {
            names.push(name);
        }
    }
    if names.is_empty() {
        names.push(named(text)?);
    }
    Ok(names)
}

/// At most `u32::MAX`, so that the same values are accepted on every platform.
pub fn count<T: TryFrom<u32>>(text: &str) -> Result<T> {
    let text = text.trim();
    if text.is_empty() || !text.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(Error::input("write a whole number in digits, such as 6"));
    }
    let number = text
        .parse::<u32>()
        .ok()
        .and_then(|number| T::try_from(number).ok());
    number.ok_or_else(|| Error::input("this is past every limit"))
}

pub fn positive(text: &str) -> Result<usize> {
    match count(text)? {
        0 => Err(Error::input("it must be at least 1")),
        number => Ok(number),
    }
}

pub fn dpi(text: &str) -> Result<u32> {
    let dpi = count(text)?;
    if !RESOLUTIONS.contains(&dpi) {
        let (least, most) = RESOLUTIONS.into_inner();
        return Err(Error::input(format!("use {least} to {most}, such as 300")));
    }
    Ok(dpi)
}

pub fn bleed(text: &str) -> Result<f64> {
    let bleed = length::parse_length(text)?;
    if bleed > LARGEST_ADJUSTMENT {
        return Err(Error::input("a bleed is at most 20mm; 3mm is usual"));
    }
    Ok(bleed)
}

pub fn offset(text: &str) -> Result<Vec2> {
    let offset = length::parse_offset(text)?;
    if offset.x.abs().max(offset.y.abs()) > LARGEST_ADJUSTMENT {
        return Err(Error::input("an offset is at most 20mm each way"));
    }
    Ok(offset)
}

pub fn thickness(text: &str) -> Result<f64> {
    let hint = "give one card's, from 0.05mm to 5mm; 300 gsm is about 0.35mm";
    let thickness = length::parse_length(text).map_err(|error| error.with_hint(hint))?;
    if !THICKNESSES.contains(&thickness) {
        return Err(Error::input("no card has this thickness").with_hint(hint));
    }
    Ok(thickness)
}

/// It may be empty, which takes the usual words away.
pub fn wording(text: &str) -> Result<String> {
    printable(text)
}

pub fn title(text: &str) -> Result<String> {
    let title = printable(text)?;
    if title.is_empty() {
        return Err(Error::input("a title cannot be empty"));
    }
    Ok(title)
}

/// Two names, parted by a comma or, if there is none, by a space.
pub fn players(text: &str) -> Result<[String; 2]> {
    let names: Result<Vec<String>> = if text.contains(',') {
        text.split(',').map(printable).collect()
    } else {
        text.split_whitespace().map(printable).collect()
    };
    match <[String; 2]>::try_from(names?) {
        Ok([first, second]) if !first.is_empty() && !second.is_empty() && first != second => {
            Ok([first, second])
        }
        _ => Err(
            Error::input(format!("\"{}\" is not two different names", excerpt(text)))
                .with_hint("write them as in Ada,Ben"),
        ),
    }
}

pub fn vendor(text: &str) -> Result<&'static Vendor> {
    let vendors = &STOCK.vendors;
    let found = vendors
        .iter()
        .find(|vendor| vendor.name.eq_ignore_ascii_case(text.trim()));
    found.ok_or_else(|| {
        let names = vendors.iter().map(|vendor| &vendor.name);
        Error::input(format!("use one of {}", listed(names)))
    })
}

pub fn encoding(text: &str) -> Result<&'static Encoding> {
    Encoding::for_label_no_replacement(text.as_bytes()).ok_or_else(|| {
        Error::input("this is not a known encoding")
            .with_hint("name one such as utf-8, utf-16le, windows-1252, windows-1250 or shift_jis")
    })
}

/// Line numbers, parted by commas or spaces.
pub fn lines(text: &str) -> Result<Vec<usize>> {
    words(text).map(positive).collect()
}

/// Values for some lines of a list, such as `5:1,9:3`.
pub fn by_line<T>(text: &str, parse: fn(&str) -> Result<T>) -> Result<BTreeMap<usize, T>> {
    let mut values = BTreeMap::new();
    for pair in words(text) {
        let Some((line, value)) = pair.split_once(':') else {
            return Err(Error::input("write a line's number, a colon and its value"));
        };
        let line = positive(line)?;
        if values.insert(line, parse(value)?).is_some() {
            return Err(Error::input(format!("line {line} is given twice")));
        }
    }
    Ok(values)
}
