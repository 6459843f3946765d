//! What was asked for, as typed settings. Flags, job files and JSON all become a [`Spec`].

pub mod cards;
pub mod choices;
pub mod command;
pub mod common;
pub mod field;
pub mod games;
pub mod given;
pub mod printing;
mod values;
pub mod worksheet;

use crate::base::diagnostic::Diagnostic;
use crate::base::error::Result;
use crate::base::phrase::{Phrase, phrase};
use crate::base::setting::Setting;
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

    /// A warning for each of these settings that was given, though it cannot change the document.
    pub fn unused(&self, settings: &[Setting], why: impl Into<Phrase>) -> Vec<Diagnostic> {
        let why = why.into();
        let mut warnings = Vec::new();
        for &setting in settings {
            if self.given.has(setting) {
                let message = phrase![setting, " has no effect ", why.clone()];
                warnings.push(Diagnostic::warning(message).about(setting));
            }
        }
        warnings
    }
}
