//! The named cards, papers, perforated sheets and vendors of `stock.toml`.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use kurbo::Size;
use serde::{Deserialize, Deserializer, de};

use super::error::{Error, Result};
use super::length::{self, MM, is_same_size};
use super::region::region_of;
use super::wording::{excerpt, listed};

const LEAST_PAPER_MM: f64 = 90.0;
const LEAST_COLUMN_MM: f64 = 50.0;

pub static STOCK: LazyLock<Stock> = LazyLock::new(|| {
    toml::from_str(include_str!("stock.toml")).expect("the built-in stock table is valid")
});

#[derive(Deserialize)]
pub struct Stock {
    pub cards: Vec<NamedSize>,
    pub papers: Vec<NamedSize>,
    pub sheets: Vec<Perforated>,
    pub vendors: Vec<Vendor>,
}

#[derive(Debug, Clone, Deserialize)]
pub struct NamedSize {
    pub name: String,
    #[serde(deserialize_with = "size")]
    pub size: Size,
    #[serde(default)]
    pub grows: bool,
    #[serde(default)]
    regions: Vec<String>,
}

#[derive(Debug, Deserialize)]
pub struct Perforated {
    pub name: String,
    pub paper: String,
    #[serde(deserialize_with = "size")]
    pub card: Size,
    pub columns: usize,
    pub rows: usize,
    #[serde(deserialize_with = "size")]
    pub origin: Size,
    #[serde(deserialize_with = "size")]
    pub pitch: Size,
}

#[derive(Debug, Deserialize)]
pub struct Vendor {
    pub name: String,
    #[serde(deserialize_with = "distance")]
    pub bleed: f64,
    #[serde(deserialize_with = "distance")]
    pub safe: f64,
    /// Upright.
    #[serde(deserialize_with = "sizes")]
    pub sizes: Vec<Size>,
    pub dpi: RangeInclusive<u32>,
    pub tuck_box: Option<VendorBox>,
}

/// From left to right: side, back, side, front and glue flap.
#[derive(Debug, Deserialize)]
pub struct VendorBox {
    #[serde(deserialize_with = "size")]
    pub card: Size,
    pub holds: usize,
    #[serde(deserialize_with = "size")]
    pub sheet: Size,
    #[serde(deserialize_with = "size")]
    pub back: Size,
    #[serde(deserialize_with = "size")]
    pub panel: Size,
    #[serde(deserialize_with = "distance")]
    pub depth: f64,
    #[serde(deserialize_with = "distance")]
    pub glue: f64,
    #[serde(deserialize_with = "distance")]
    pub tongue: f64,
}

impl Vendor {
    pub fn sells(&self, card: Size) -> bool {
        self.sizes.iter().any(|&size| is_same_size(size, card))
    }
}

fn sizes<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Size>, D::Error> {
    let texts = Vec::<String>::deserialize(deserializer)?;
    let sizes = texts.iter().map(|text| length::parse_size(text));
    sizes.collect::<Result<_>>().map_err(de::Error::custom)
}

fn size<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Size, D::Error> {
    length::parse_size(&String::deserialize(deserializer)?).map_err(de::Error::custom)
}

fn distance<'de, D: Deserializer<'de>>(deserializer: D) -> Result<f64, D::Error> {
    length::parse_length(&String::deserialize(deserializer)?).map_err(de::Error::custom)
}

impl NamedSize {
    pub fn new(name: &str, size: Size) -> Self {
        Self {
            name: name.to_owned(),
            size,
            grows: false,
            regions: Vec::new(),
        }
    }

    /// The first of the sizes that a default card passes through.
    pub fn usual_card() -> &'static Self {
        STOCK
            .cards
            .iter()
            .find(|size| size.grows)
            .unwrap_or(&STOCK.cards[0])
    }

    pub fn card(text: &str) -> Result<Self> {
        Self::parse(text, &STOCK.cards, "card size", 25.0)
    }

    pub fn paper(text: &str) -> Result<Self> {
        Self::parse(text, &STOCK.papers, "paper", LEAST_PAPER_MM)
    }

    /// For a text that may be set in a column of a newspaper.
    pub fn paper_or_column(text: &str) -> Result<Self> {
        Self::parse(text, &STOCK.papers, "paper", LEAST_COLUMN_MM)
    }

    /// Whether it is too narrow to be paper, and so is to be placed on another page.
    pub fn is_column(&self) -> bool {
        self.size.width < LEAST_PAPER_MM * MM - 0.01
    }

    fn parse(text: &str, known: &[Self], what: &str, least_mm: f64) -> Result<Self> {
        let text = text.trim();
        if let Some(found) = known
            .iter()
            .find(|known| known.name.eq_ignore_ascii_case(text))
        {
            return Ok(found.clone());
        }
        if !text.starts_with(|first: char| first.is_ascii_digit() || first == '.') {
            let names = listed(known.iter().map(|known| &known.name));
            let hint = format!("use one of {names}, or a size such as 100x150mm");
            return Err(
                Error::input(format!("\"{}\" is not a known {what}", excerpt(text)))
                    .with_hint(hint),
            );
        }
        let size = length::parse_size(text)?;
        if size.min_side() < least_mm * MM - 0.01 {
            let hint = format!("each side must be at least {least_mm} mm");
            return Err(
                Error::input(format!("{} is too small a {what}", length::describe(size)))
                    .with_hint(hint),
            );
        }
        Ok(Self::new(text, size))
    }

    /// The usual paper for a locale such as `en_US.UTF-8` or `es-MX`.
    pub fn paper_for(locale: &str) -> Self {
        let region = region_of(locale);
        let usual = region.and_then(|region| {
            STOCK
                .papers
                .iter()
                .find(|paper| paper.regions.contains(&region))
        });
        usual.unwrap_or(&STOCK.papers[0]).clone()
    }
}
