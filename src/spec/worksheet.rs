//! The settings of worksheets.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::common::language;
use super::field::FieldReader;
use super::lists;
use super::values;
use crate::base::error::Result;
use crate::base::language::Language;
use crate::base::setting::Setting;
use crate::input::list::options::ListOptions;
use crate::page::metadata::Duplex;
use crate::puzzle::question::{Level, SheetId, Topic};

#[derive(Debug, Clone)]
pub struct WorksheetSettings {
    pub topic: Topic,
    /// For pupils to whom the roster gives none.
    pub level: Level,
    /// `None` is the usual number for each pupil's level.
    pub questions: Option<usize>,
    pub variants: usize,
    pub roster: Option<PathBuf>,
    /// By the roster's lines. They go before its own columns.
    pub line_levels: BTreeMap<usize, Level>,
    pub line_languages: BTreeMap<usize, Language>,
    pub answers: Option<PathBuf>,
    pub id: Option<SheetId>,
    pub large_print: bool,
    pub duplex: Option<Duplex>,
    pub list: ListOptions,
}

impl WorksheetSettings {
    pub(super) fn read(reader: &mut FieldReader) -> Self {
        let settings = Self {
            topic: reader.choice_or(Setting::Topic, Topic::Mystery),
            level: reader.choice_or(Setting::Level, Level::Two),
            questions: reader.value(Setting::Questions, values::count),
            variants: reader
                .value(Setting::Variants, values::positive)
                .unwrap_or(1),
            roster: reader.path(Setting::Roster),
            line_levels: reader
                .value(Setting::LineLevels, |text| {
                    values::by_line(text, values::named)
                })
                .unwrap_or_default(),
            line_languages: reader
                .value(Setting::LineLangs, |text| values::by_line(text, language))
                .unwrap_or_default(),
            answers: reader.path(Setting::Answers),
            id: reader.value(Setting::Id, sheet_id),
            large_print: reader.switch(Setting::LargePrint),
            duplex: reader.switch_or_choice(Setting::Duplex, Duplex::Long),
            list: lists::read_with_names(reader),
        };
        reader.exclude(Setting::Variants, &[Setting::Roster]);
        reader.exclude(Setting::Id, &[Setting::Roster, Setting::Variants]);
        settings
    }
}

/// It may have been copied with the word that stands before it on the sheet.
fn sheet_id(text: &str) -> Result<SheetId> {
    SheetId::parse(text).or_else(|error| {
        let last_word = text.split_whitespace().last().unwrap_or_default();
        SheetId::parse(last_word).map_err(|_| error)
    })
}
