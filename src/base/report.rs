//! Notes and warnings, which are returned beside the value that they are about.

use super::diagnostic::Diagnostic;
use super::error::Result;
use super::setting::Setting;

/// Notes and warnings, in the order in which they arose.
#[derive(Debug, Clone, Default)]
#[must_use]
pub struct Report(Vec<Diagnostic>);

/// A value that can only be had by passing its report on, so that none is lost by accident.
#[derive(Clone)]
#[must_use]
pub struct Reported<T> {
    value: T,
    report: Report,
}

impl Report {
    /// Runs `read` with a new report, whose warnings go with the value or with the error.
    pub fn gather<T>(read: impl FnOnce(&mut Self) -> Result<T>) -> Result<Reported<T>> {
        let mut report = Self::default();
        match read(&mut report) {
            Ok(value) => Ok(report.with(value)),
            Err(error) => Err(error.after(report)),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn push(&mut self, diagnostic: Diagnostic) {
        self.0.push(diagnostic);
    }

    /// Takes over the notes and warnings, and gives the value.
    pub fn keep<T>(&mut self, reported: Reported<T>) -> T {
        self.extend(reported.report);
        reported.value
    }

    pub fn with<T>(self, value: T) -> Reported<T> {
        Reported {
            value,
            report: self,
        }
    }
}

impl Extend<Diagnostic> for Report {
    fn extend<I: IntoIterator<Item = Diagnostic>>(&mut self, diagnostics: I) {
        self.0.extend(diagnostics);
    }
}

impl IntoIterator for Report {
    type Item = Diagnostic;
    type IntoIter = std::vec::IntoIter<Diagnostic>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl<T> Reported<T> {
    /// A value of which there is nothing to say.
    pub fn plain(value: T) -> Self {
        Report::default().with(value)
    }

    /// Names the setting that the notes and warnings are about.
    pub fn about(self, setting: Setting) -> Self {
        let diagnostics = self.report.into_iter().map(|said| said.about(setting));
        Report(diagnostics.collect()).with(self.value)
    }
}
