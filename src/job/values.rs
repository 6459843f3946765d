//! How the values of flags are read.

use std::ffi::OsStr;
use std::marker::PhantomData;

use clap::builder::{PossibleValue, TypedValueParser};

use crate::base::error::{Error, Result};
use crate::base::length::{self, MM};
use crate::base::named::{Named, named_enum};
use crate::base::stock::{Perforated, STOCK};
use crate::base::wording::{excerpt, listed};
use crate::input::text::printable;

named_enum! {
    pub enum Format {
        Pdf = "pdf",
        Svg = "svg",
        Png = "png",
        Markdown = "md",
        Html = "html",
        Text = "txt",
        Json = "json",
        Csv = "csv",
        Dot = "dot",
    }
}

named_enum! {
    pub enum TraceView {
        Trace = "trace",
        Chart = "chart",
        Cards = "cards",
    }
}

named_enum! {
    pub enum SolveView {
        Answers = "answers",
        Table = "table",
        Graph = "graph",
        Games = "games",
        Cards = "cards",
    }
}

named_enum! {
    pub enum Problem {
        LeMonde1019 = "1019",
    }
}

/// Reads an enum's name in any letter case, and lists the names for help and completions.
#[derive(Clone)]
pub struct ByName<T>(PhantomData<T>);

pub fn by_name<T>() -> ByName<T> {
    ByName(PhantomData)
}

impl<T: Named> TypedValueParser for ByName<T> {
    type Value = T;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<T, clap::Error> {
        let parse = |text: &str| {
            T::named(text).ok_or_else(|| {
                format!(
                    "use one of {}",
                    listed(T::ALL.iter().map(|value| value.name()))
                )
            })
        };
        parse.parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(
            T::ALL.iter().map(|value| PossibleValue::new(value.name())),
        ))
    }
}

pub fn count<T: TryFrom<u64>>(text: &str) -> Result<T, String> {
    let text = text.trim();
    if text.is_empty() || !text.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err("write a whole number in digits, such as 6".into());
    }
    text.parse::<u64>()
        .ok()
        .filter(|&number| number <= u32::MAX.into())
        .and_then(|number| T::try_from(number).ok())
        .ok_or("this is past every limit".into())
}

pub fn positive<T: TryFrom<u64>>(text: &str) -> Result<T, String> {
    if count::<u64>(text)? == 0 {
        Err("it must be at least 1".into())
    } else {
        count(text)
    }
}

pub fn dpi(text: &str) -> Result<u32, String> {
    Some(count(text)?)
        .filter(|dpi| (10..=4800).contains(dpi))
        .ok_or("use 10 to 4800, such as 300".into())
}

pub fn bleed(text: &str) -> Result<f64> {
    Some(length::parse_length(text)?)
        .filter(|&bleed| bleed <= 20.0 * MM)
        .ok_or_else(|| Error::input("a bleed is at most 20mm; 3mm is usual"))
}

pub fn back_offset(text: &str) -> Result<kurbo::Vec2> {
    let is_small = |offset: &kurbo::Vec2| offset.x.abs().max(offset.y.abs()) <= 20.0 * MM;
    Some(length::parse_offset(text)?)
        .filter(is_small)
        .ok_or_else(|| Error::input("an offset is at most 20mm each way"))
}

pub fn title(text: &str) -> Result<String> {
    Some(printable(text)?)
        .filter(|title| !title.is_empty())
        .ok_or_else(|| Error::input("a title cannot be empty"))
}

pub fn players(text: &str) -> Result<[String; 2]> {
    let names: Vec<&str> = if text.contains(',') {
        text.split(',').collect()
    } else {
        text.split_whitespace().collect()
    };
    match names
        .into_iter()
        .map(printable)
        .collect::<Result<Vec<_>>>()?
        .try_into()
    {
        Ok::<[String; 2], _>([first, second])
            if !first.is_empty() && !second.is_empty() && first != second =>
        {
            Ok([first, second])
        }
        _ => Err(
            Error::input(format!("\"{}\" is not two different names", excerpt(text)))
                .with_hint("write them as in Ada,Ben"),
        ),
    }
}

pub fn vendor(text: &str) -> Result<&'static crate::base::stock::Vendor, String> {
    let vendors = &crate::base::stock::STOCK.vendors;
    let found = vendors
        .iter()
        .find(|vendor| vendor.name.eq_ignore_ascii_case(text.trim()));
    found.ok_or_else(|| {
        format!(
            "use one of {}",
            listed(vendors.iter().map(|vendor| &vendor.name))
        )
    })
}

#[derive(Debug, Clone, Copy)]
pub enum Layout {
    Sheet,
    Fold,
    Single,
    Perforated(&'static Perforated),
}

impl Layout {
    pub fn parse(text: &str) -> Result<Self> {
        let plain = [
            ("sheet", Self::Sheet),
            ("fold", Self::Fold),
            ("single", Self::Single),
        ];
        let all = plain.into_iter().chain(
            STOCK
                .sheets
                .iter()
                .map(|sheet| (sheet.name.as_str(), Self::Perforated(sheet))),
        );
        let found = all
            .clone()
            .find(|(name, _)| name.eq_ignore_ascii_case(text.trim()));
        found.map(|(_, layout)| layout).ok_or_else(|| {
            Error::input(format!("\"{}\" is not a layout", excerpt(text)))
                .with_hint(format!("use one of {}", listed(all.map(|(name, _)| name))))
        })
    }
}
