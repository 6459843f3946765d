//! Diagnostics as the page gets them.

use serde::Serialize;

use crate::base::diagnostic::{Diagnostic, Severity};
use crate::base::error::Error;

/// A setting that a text mentions stands between these, with any value after the middle one. The
/// page writes its own label there.
const MENTION_START: char = '\u{1}';
const MENTION_VALUE: char = '\u{2}';
const MENTION_END: char = '\u{3}';

#[derive(Clone, Serialize)]
pub struct PageMessage {
    severity: &'static str,
    text: String,
    hint: Option<String>,
    setting: Option<String>,
    file: Option<String>,
    line: Option<usize>,
}

impl PageMessage {
    /// The error, and then the warnings that may explain it.
    pub fn of_error(error: &Error) -> Vec<Self> {
        let all = std::iter::once(error.diagnostic()).chain(error.warnings());
        all.map(Self::from).collect()
    }
}

impl From<&Diagnostic> for PageMessage {
    fn from(diagnostic: &Diagnostic) -> Self {
        let marked = diagnostic.respelt(|key, value| match value {
            Some(value) => format!("{MENTION_START}{key}{MENTION_VALUE}{value}{MENTION_END}"),
            None => format!("{MENTION_START}{key}{MENTION_END}"),
        });
        Self {
            severity: match marked.severity() {
                Severity::Note => "note",
                Severity::Warning => "warning",
                Severity::Error => "error",
            },
            text: marked.message().to_owned(),
            hint: marked.hint().map(str::to_owned),
            setting: marked.setting().map(str::to_owned),
            file: marked.file().map(|file| file.display().to_string()),
            line: marked.line(),
        }
    }
}
