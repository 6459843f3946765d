//! What a job makes: named files that are not yet written, and messages for the user.

use std::fmt;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// The result of a [`Job`](crate::Job).
#[derive(Debug, Default)]
pub struct Output {
    pub(crate) files: Vec<File>,
    pub(crate) notes: Vec<String>,
    pub(crate) warnings: Vec<String>,
    pub(crate) found_faults: bool,
    /// Every file that was read, so that none of them is overwritten.
    pub(crate) inputs: Vec<PathBuf>,
    /// Settings that the run chose for itself, by flag.
    pub(crate) resolved: Vec<(&'static str, String)>,
}

impl Output {
    /// The documents, in the order in which they were made.
    pub fn files(&self) -> &[File] {
        &self.files
    }

    /// What the command reports: the seed that was drawn, how many names were read, what was proved.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// What may not come out as the user meant, such as a logo that will print blurred.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// Every file that the job read. Whoever writes the files should overwrite none of these.
    pub fn inputs(&self) -> &[PathBuf] {
        &self.inputs
    }

    /// The seed that was drawn, if the job needed one and named none.
    pub fn drawn_seed(&self) -> Option<&str> {
        self.resolved
            .iter()
            .find(|(flag, _)| *flag == "seed")
            .map(|(_, seed)| seed.as_str())
    }

    /// Whether `check` found a misprint.
    pub fn found_faults(&self) -> bool {
        self.found_faults
    }

    pub(crate) fn keep<T>(&mut self, reported: crate::base::report::Reported<T>) -> T {
        let mut report = crate::base::report::Report::default();
        let value = report.keep(reported);
        for diagnostic in report {
            let is_note = diagnostic.severity() == crate::base::diagnostic::Severity::Note;
            let list = if is_note {
                &mut self.notes
            } else {
                &mut self.warnings
            };
            list.push(diagnostic.message().to_owned());
        }
        value
    }

    pub(crate) fn absorb(&mut self, other: Self) {
        self.files.extend(other.files);
        self.notes.extend(other.notes);
        self.warnings.extend(other.warnings);
        self.found_faults |= other.found_faults;
        self.inputs.extend(other.inputs);
    }
}

type Writer = Box<dyn Fn(&mut dyn Write) -> io::Result<()> + Send + Sync>;

/// One document. A long one is only worked out while it is written.
pub struct File {
    pub(crate) path: Option<PathBuf>,
    /// What to tell the user beside the file's name.
    pub(crate) remark: Option<&'static str>,
    /// On the last of several numbered pages: the name that one more would have.
    pub(crate) next_page: Option<PathBuf>,
    writer: Writer,
}

impl File {
    pub(crate) fn streamed(
        path: Option<PathBuf>,
        writer: impl Fn(&mut dyn Write) -> io::Result<()> + Send + Sync + 'static,
    ) -> Self {
        Self {
            path,
            remark: None,
            next_page: None,
            writer: Box::new(writer),
        }
    }

    pub(crate) fn whole(
        path: Option<PathBuf>,
        bytes: impl AsRef<[u8]> + Send + Sync + 'static,
    ) -> Self {
        Self::streamed(path, move |sink| sink.write_all(bytes.as_ref()))
    }

    /// Where the job wants it; `None` for standard output.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// Writes the whole document.
    pub fn write_to(&self, sink: &mut dyn Write) -> io::Result<()> {
        (self.writer)(sink)
    }
}

impl fmt::Debug for File {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("File")
            .field("path", &self.path)
            .finish_non_exhaustive()
    }
}
