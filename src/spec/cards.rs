//! The settings of a mystery-calculator set.

use std::path::PathBuf;

use super::brand::BrandSettings;
use super::field::FieldReader;
use super::given::Given;
use super::lists;
use super::printing::PrintSettings;
use super::values;
use crate::base::setting::Setting;
use crate::input::items::LETTERS;
use crate::input::list::options::ListOptions;
use crate::puzzle::mystery::Scheme;

/// What stands on the cards in place of numbers.
#[derive(Debug, Clone)]
pub enum ItemSource {
    Letters,
    File(PathBuf),
}

impl ItemSource {
    /// A file that has the built-in list's name is reached as `./letters`.
    pub fn named(path: PathBuf) -> Self {
        if path.as_os_str().eq_ignore_ascii_case(LETTERS) {
            Self::Letters
        } else {
            Self::File(path)
        }
    }
}

#[derive(Debug, Clone)]
pub struct SetSettings {
    /// How many cards carry a key.
    pub cards: Option<usize>,
    pub max: Option<u32>,
    pub scheme: Scheme,
    pub items: Option<ItemSource>,

    pub shuffle: bool,
    pub pad: bool,
}

impl SetSettings {
    /// The binary set for the numbers up to `max`.
    pub fn up_to(max: u32) -> Self {
        Self {
            max: Some(max),
            ..Self::read(&mut FieldReader::new(&Given::default()))
        }
    }

    fn read(reader: &mut FieldReader) -> Self {
        let settings = Self {
            cards: reader.value(Setting::Cards, values::count),
            max: reader.value(Setting::Max, values::count),
            scheme: reader.choice_or(Setting::Scheme, Scheme::Binary),
            items: reader.path(Setting::Items).map(ItemSource::named),

            shuffle: reader.switch(Setting::Shuffle),
            pad: reader.switch(Setting::Pad),
        };
        reader.exclude(Setting::Items, &[Setting::Max]);
        settings
    }
}

#[derive(Debug, Clone)]
pub struct CardsSettings {
    pub set: SetSettings,
    pub is_birthday: bool,
    pub is_covert: bool,
    /// Where a covert set's leaflet goes, if not beside it.
    pub leaflet: Option<PathBuf>,
    pub answers: Option<PathBuf>,
    pub print: PrintSettings,
    pub list: ListOptions,
}

impl CardsSettings {
    pub(super) fn read(reader: &mut FieldReader) -> Self {
        let settings = Self {
            set: SetSettings::read(reader),
            is_birthday: reader.switch(Setting::Birthday),
            is_covert: reader.switch(Setting::Covert),
            leaflet: reader.path(Setting::Leaflet),
            answers: reader.path(Setting::Answers),
            print: PrintSettings {
                brand: BrandSettings::read(reader),
                ..PrintSettings::read(reader)
            },
            list: lists::read_with_names(reader),
        };
        reader.exclude(
            Setting::Birthday,
            &[
                Setting::Cards,
                Setting::Max,
                Setting::Scheme,
                Setting::Items,
            ],
        );
        settings
    }
}

#[derive(Debug, Clone)]
pub struct RevealSettings {
    /// The cards that show the number.
    pub on: Vec<String>,
    pub set: SetSettings,
    pub list: ListOptions,
}

impl RevealSettings {
    pub(super) fn read(reader: &mut FieldReader) -> Self {
        let on = reader.list(Setting::On).unwrap_or_default();
        reader.require(Setting::On);
        Self {
            on,
            set: SetSettings::read(reader),
            list: lists::read_with_names(reader),
        }
    }
}
