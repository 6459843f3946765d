//! The settings of `mark`.

use std::path::PathBuf;

use super::field::FieldReader;
use super::lists;
use crate::base::setting::Setting;
use crate::input::list::options::ListOptions;
use crate::page::metadata::Duplex;

#[derive(Debug, Clone)]
pub struct MarkSettings {
    pub file: PathBuf,
    pub slips: Option<PathBuf>,
    pub follow_up: Option<PathBuf>,
    /// For the key of the follow-up sheets.
    pub answers: Option<PathBuf>,
    pub large_print: bool,
    pub duplex: Option<Duplex>,
    pub list: ListOptions,
}

impl MarkSettings {
    pub(super) fn read(reader: &mut FieldReader) -> Self {
        Self {
            file: lists::read_file(reader),
            slips: reader.path(Setting::Slips),
            follow_up: reader.path(Setting::FollowUp),
            answers: reader.path(Setting::Answers),
            large_print: reader.switch(Setting::LargePrint),
            duplex: reader.switch_or_choice(Setting::Duplex, Duplex::Long),
            list: lists::read(reader),
        }
    }
}
