//! The one error type: what is wrong, where it stood, and what would work.

use std::fmt;
use std::path::Path;

use super::diagnostic::{Diagnostic, Severity};
use super::phrase::Phrase;
use super::setting::Setting;

/// The result of anything in this crate that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// A refused request, a faulty input, or work that failed.
#[derive(Debug, Clone)]
pub struct Error {
    /// Boxed, since nearly every function returns a `Result`.
    diagnostic: Box<Diagnostic>,
    is_bad_input: bool,
    warnings: Vec<Diagnostic>,
}

impl Error {
    /// What is wrong.
    pub fn message(&self) -> &str {
        self.diagnostic.message()
    }

    /// Where the wrong value stood: a flag or a key of JSON, or a file and its line.
    pub fn place(&self) -> Option<String> {
        self.diagnostic.place()
    }

    /// What would work.
    pub fn hint(&self) -> Option<&str> {
        self.diagnostic.hint()
    }

    /// Whether the request or an input is at fault (exit status 2) and not the work (1).
    pub fn is_bad_input(&self) -> bool {
        self.is_bad_input
    }

    /// The setting, file and line, each by itself.
    pub fn diagnostic(&self) -> &Diagnostic {
        &self.diagnostic
    }

    /// Earlier doubts about the inputs that may explain the error, such as a guessed encoding.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }
}

/// An error gains its place on the way out. The first place that is named is the nearest to the
/// cause, so it stays.
impl Error {
    /// The request or one of its files is wrong.
    pub(crate) fn input(message: impl Into<Phrase>) -> Self {
        Self {
            diagnostic: Box::new(Diagnostic::new(Severity::Error, message)),
            is_bad_input: true,
            warnings: Vec::new(),
        }
    }

    /// The request was sound and the work failed.
    pub(crate) fn failure(message: impl Into<Phrase>) -> Self {
        Self {
            is_bad_input: false,
            ..Self::input(message)
        }
    }

    pub(crate) fn with_hint(self, hint: impl Into<Phrase>) -> Self {
        self.edited(|diagnostic| diagnostic.with_hint(hint))
    }

    pub(crate) fn about(self, setting: Setting) -> Self {
        self.edited(|diagnostic| diagnostic.about(setting))
    }

    pub(crate) fn in_file(self, path: &Path) -> Self {
        if self.place().is_some() {
            return self;
        }
        self.edited(|diagnostic| diagnostic.in_file(path))
    }

    pub(crate) fn at_line(self, path: &Path, line: usize) -> Self {
        if self.place().is_some() {
            return self;
        }
        self.edited(|diagnostic| diagnostic.at_line(path, line))
    }

    pub(crate) fn after(mut self, earlier: impl IntoIterator<Item = Diagnostic>) -> Self {
        let is_warning = |said: &Diagnostic| said.severity() == Severity::Warning;
        self.warnings
            .splice(..0, earlier.into_iter().filter(is_warning));
        self
    }

    pub(crate) fn with_warnings_edited(mut self, edit: impl Fn(&Diagnostic) -> Diagnostic) -> Self {
        self.warnings = self.warnings.iter().map(edit).collect();
        self
    }

    pub(crate) fn edited(mut self, edit: impl FnOnce(Diagnostic) -> Diagnostic) -> Self {
        *self.diagnostic = edit(*self.diagnostic);
        self
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(place) = self.place() {
            write!(f, "{place}: ")?;
        }
        f.write_str(self.message())?;
        if let Some(hint) = self.hint() {
            write!(f, "\nhint: {hint}")?;
        }
        Ok(())
    }
}

impl std::error::Error for Error {}
