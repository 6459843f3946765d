//! What a job makes: named files that are not yet written, and messages for the user.

use std::fmt;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::series::Series;
use crate::base::diagnostic::{Diagnostic, Severity};
use crate::base::setting::Setting;
use crate::export::bytes::Bytes;

/// All that comes of running one or more specs. `F` is what the documents were turned into.
#[derive(Debug)]
pub struct Delivery<F = File> {
    pub files: Vec<F>,
    pub diagnostics: Vec<Diagnostic>,
    /// Every file that was read, so that none of them is overwritten.
    pub inputs: Vec<PathBuf>,
    /// The settings that the run chose for itself.
    pub chosen: Vec<(Setting, String)>,
    /// The settings that cannot change these documents, whether they were given or not.
    pub idle: Vec<Setting>,
    pub found_faults: bool,
}

impl<F> Default for Delivery<F> {
    fn default() -> Self {
        Self {
            files: Vec::new(),
            diagnostics: Vec::new(),
            inputs: Vec::new(),
            chosen: Vec::new(),
            idle: Vec::new(),
            found_faults: false,
        }
    }
}

impl<F> Delivery<F> {
    /// What the other run chose, and found idle, stays its own.
    pub fn absorb(&mut self, other: Self) {
        self.files.extend(other.files);
        self.diagnostics.extend(other.diagnostics);
        self.inputs.extend(other.inputs);
        self.found_faults |= other.found_faults;
    }

    pub fn drop_notes(&mut self) {
        self.diagnostics
            .retain(|diagnostic| diagnostic.severity() != Severity::Note);
    }

    pub fn messages(&self, severity: Severity) -> impl Iterator<Item = &str> {
        let diagnostics = self.diagnostics.iter();
        diagnostics
            .filter(move |diagnostic| diagnostic.severity() == severity)
            .map(Diagnostic::message)
    }
}

/// The result of a [`Job`](crate::Job).
#[derive(Debug, Default)]
pub struct Output {
    delivery: Delivery,
    notes: Vec<String>,
    warnings: Vec<String>,
}

impl Output {
    pub(crate) fn new(delivery: Delivery) -> Self {
        Self {
            notes: delivery
                .messages(Severity::Note)
                .map(str::to_owned)
                .collect(),
            warnings: delivery
                .messages(Severity::Warning)
                .map(str::to_owned)
                .collect(),
            delivery,
        }
    }

    /// The documents, in the order in which they were made.
    pub fn files(&self) -> &[File] {
        &self.delivery.files
    }

    /// What the command reports: the seed that was drawn, how many names were read, what was
    /// proved.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// What may not come out as the user meant, such as a logo that will print blurred.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// The same notes and warnings, each with the setting, file and line that it is about.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.delivery.diagnostics
    }

    /// Every file that the job read. Whoever writes the files should overwrite none of these.
    pub fn inputs(&self) -> &[PathBuf] {
        &self.delivery.inputs
    }

    /// The seed that was drawn, if the job needed one and named none.
    pub fn drawn_seed(&self) -> Option<&str> {
        let chosen = self
            .delivery
            .chosen
            .iter()
            .find(|(setting, _)| *setting == Setting::Seed);
        chosen.map(|(_, seed)| seed.as_str())
    }

    /// Whether `check` found a misprint.
    pub fn found_faults(&self) -> bool {
        self.delivery.found_faults
    }
}

/// One document. A long one is only worked out while it is written.
pub struct File {
    path: Option<PathBuf>,
    pub(crate) bytes: Bytes,
    /// What to tell the user beside the file's name.
    pub(crate) remark: Option<&'static str>,
    /// On a document's first file: the names that an earlier run may have given its other files.
    pub(crate) series: Option<Series>,
}

impl File {
    pub(crate) fn new(path: Option<PathBuf>, bytes: Bytes) -> Self {
        Self {
            path,
            bytes,
            remark: None,
            series: None,
        }
    }

    /// Where the job wants it; `None` for standard output.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// Writes the whole document.
    pub fn write_to(&self, sink: &mut dyn Write) -> io::Result<()> {
        self.bytes.write_to(sink)
    }
}

impl fmt::Debug for File {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("File")
            .field("path", &self.path)
            .finish_non_exhaustive()
    }
}
