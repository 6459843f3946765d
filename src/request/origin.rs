//! Where a spec came from, which decides how messages about its settings are written.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::base::diagnostic::{Diagnostic, Severity};
use crate::base::error::Error;
use crate::base::phrase::as_key;
use crate::base::setting::Setting;

#[derive(Debug, Clone)]
pub enum Origin {
    Flags,
    Json,
    JobFile(JobLines),
}

/// Where a job and each of its settings stand in their file.
#[derive(Debug, Clone)]
pub struct JobLines {
    pub path: PathBuf,
    pub document: usize,
    pub settings: BTreeMap<Setting, usize>,
}

impl Origin {
    /// The folder that the job's paths are relative to.
    pub fn folder(&self) -> &Path {
        match self {
            Self::JobFile(lines) => lines.path.parent().unwrap_or(Path::new("")),
            Self::Flags | Self::Json => Path::new(""),
        }
    }

    /// Writes the settings that a message mentions. The keys of a job file are documented as flags.
    fn spell(&self, diagnostic: &Diagnostic) -> Diagnostic {
        match self {
            Self::Flags | Self::JobFile(_) => diagnostic.respelt(as_flag),
            Self::Json => diagnostic.respelt(as_key),
        }
    }

    /// The same, and an error that names no file gets the line of its setting or its document.
    pub fn explain(&self, error: Error) -> Error {
        let error = error.with_warnings_edited(|warning| self.spell(warning));
        error.edited(|diagnostic| {
            let diagnostic = self.spell(&diagnostic);
            match self.place_of(&diagnostic) {
                Some((path, line)) => diagnostic.at_line(path, line),
                None => diagnostic,
            }
        })
    }

    /// The same for a note or a warning. A warning's message begins with that line.
    pub fn tell(&self, diagnostic: &Diagnostic) -> Diagnostic {
        let diagnostic = self.spell(diagnostic);
        match self.place_of(&diagnostic) {
            Some((path, line)) if diagnostic.severity() == Severity::Warning => diagnostic
                .prefixed(format!("{}, line {line}: ", path.display()))
                .at_line(path, line),
            _ => diagnostic,
        }
    }

    fn place_of(&self, diagnostic: &Diagnostic) -> Option<(&Path, usize)> {
        let Self::JobFile(lines) = self else {
            return None;
        };
        let own = diagnostic
            .concerns()
            .and_then(|setting| lines.settings.get(&setting));
        let line = *own.unwrap_or(&lines.document);
        diagnostic.file().is_none().then_some((&lines.path, line))
    }
}

fn as_flag(key: &str, value: Option<&str>) -> String {
    match (key, value) {
        ("output", Some(path)) => format!("-o {path}"),
        (_, Some(value)) => format!("--{key} {value}"),
        (_, None) => format!("--{key}"),
    }
}
