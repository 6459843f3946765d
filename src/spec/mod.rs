//! What was asked for, as typed settings. Flags, job files and JSON all become a [`Spec`].

pub mod asking;
pub mod book;
pub mod brand;
pub mod cards;
pub mod choices;
pub mod command;
pub mod common;
pub mod field;
pub mod files;
pub mod games;
pub mod given;
pub mod lesson;
pub mod lists;
pub mod marking;
pub mod printing;
mod values;
pub mod worksheet;

use crate::base::error::Result;

use command::{Command, Task};
use common::CommonSettings;
use field::FieldReader;
use given::Given;

/// One command whose settings are all valid, each by itself and against the others.
#[derive(Debug, Clone)]
pub struct Spec {
    pub command: Command,
    pub task: Task,
    pub common: CommonSettings,
    /// The settings that were not left at their defaults, as they were written.
    pub given: Given,
}

impl Spec {
    pub fn new(command: Command, given: Given) -> Result<Self> {
        let mut reader = FieldReader::new(&given);
        let (task, common) = command.read(&mut reader);
        reader.verdict()?;
        Ok(Self {
            command,
            task,
            common,
            given,
        })
    }

    /// Whether it is one set of the usual size that reads no file, and so needs little memory.
    #[cfg(feature = "cli")]
    pub fn is_small(&self) -> bool {
        use crate::base::setting::Setting::*;
        let weighty = [
            Back,
            Cards,
            Copies,
            FallbackFont,
            Font,
            Items,
            Logo,
            Max,
            Profile,
            Roster,
            Templates,
        ];
        let is_given = |&setting| self.given.values(setting).is_some();
        self.command == Command::Cards && !weighty.iter().any(is_given)
    }
}
