//! The commands that make documents.

use std::path::PathBuf;

use super::book::BookSettings;
use super::cards::{CardsSettings, RevealSettings};
use super::common::CommonSettings;
use super::field::{Field, FieldReader};
use super::games::{SolveSettings, TraceSettings};
use super::lesson::LessonSettings;
use super::lists;
use super::marking::MarkSettings;
use super::printing::CalibrateSettings;
use super::worksheet::WorksheetSettings;
use crate::base::named::named_enum;
use crate::base::setting::Setting;
use crate::base::stock::NamedSize;
use crate::input::list::options::ListOptions;
use crate::puzzle::question::Edition;

named_enum! {
    pub enum Command {
        Demo = "demo",
        Cards = "cards",
        Reveal = "reveal",
        Check = "check",
        Calibrate = "calibrate",
        Trace = "trace",
        Solve = "solve",
        Book = "book",
        Worksheet = "worksheet",
        Lesson = "lesson",
        Mark = "mark",
        Roster = "roster",
        Play = "play",
    }
}

/// A command with the settings that are its own.
#[derive(Debug, Clone)]
pub enum Task {
    /// The edition is that of its worksheets, as it is for `Play`.
    Demo(Option<Edition>),
    Cards(CardsSettings),
    Reveal(RevealSettings),
    Check {
        file: PathBuf,
        list: ListOptions,
    },
    Calibrate(CalibrateSettings),
    Trace(TraceSettings),
    Solve(SolveSettings),
    Book(BookSettings),
    Worksheet(WorksheetSettings),
    Lesson(LessonSettings),
    Mark(MarkSettings),
    Roster {
        file: PathBuf,
        list: ListOptions,
    },
    Play(Option<Edition>),
}

impl Command {
    /// Whether its output is a folder of files in several formats.
    pub fn writes_folder(self) -> bool {
        matches!(self, Self::Demo | Self::Lesson | Self::Play)
    }

    /// Every setting of this command, in the order in which it is offered.
    pub fn fields(self) -> Vec<Field> {
        FieldReader::describe(|reader| self.read(reader))
    }

    pub(super) fn read(self, reader: &mut FieldReader) -> (Task, CommonSettings) {
        let task = match self {
            Self::Demo => Task::Demo(reader.choice(Setting::Edition)),
            Self::Cards => Task::Cards(CardsSettings::read(reader)),
            Self::Reveal => Task::Reveal(RevealSettings::read(reader)),
            Self::Check => Task::Check {
                file: lists::read_file(reader),
                list: lists::read(reader),
            },
            Self::Calibrate => Task::Calibrate(CalibrateSettings::read(reader)),
            Self::Trace => Task::Trace(TraceSettings::read(reader)),
            Self::Solve => Task::Solve(SolveSettings::read(reader)),
            Self::Book => Task::Book(BookSettings::read(reader)),
            Self::Worksheet => Task::Worksheet(WorksheetSettings::read(reader)),
            Self::Lesson => Task::Lesson(LessonSettings::read(reader)),
            Self::Mark => Task::Mark(MarkSettings::read(reader)),
            Self::Roster => Task::Roster {
                file: lists::read_file(reader),
                list: lists::read_with_names(reader),
            },
            Self::Play => Task::Play(reader.choice(Setting::Edition)),
        };
        let paper = match self {
            Self::Trace | Self::Solve => NamedSize::paper_or_column,
            _ => NamedSize::paper,
        };
        (task, CommonSettings::read(reader, paper))
    }
}
