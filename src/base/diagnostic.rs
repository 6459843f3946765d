//! One thing to tell the user, with the setting and the place in a file that it is about.

use std::path::{Path, PathBuf};

use super::named::Named;
use super::phrase::{Phrase, phrase};
use super::setting::Setting;

/// How much a [`Diagnostic`] matters.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Severity {
    /// What was read, chosen or proved.
    Note,
    /// The documents were made, but may not be what was meant.
    Warning,
    /// Nothing was made.
    Error,
}

/// A note, a warning or an error, in the parts that a form needs to show it at its field.
///
/// ```
/// use flipdeck::{Host, Job};
///
/// struct Nothing;
/// impl Host for Nothing {}
///
/// let job = Job::from_json(r#"{"command": "cards", "max": 100, "cards": 5}"#)?;
/// let error = job.run(Nothing).unwrap_err();
/// assert_eq!(error.diagnostic().setting(), Some("cards"));
///
/// let for_a_form = error.diagnostic().respelt(|setting, _| setting.to_uppercase());
/// assert_eq!(for_a_form.hint(), Some("give only one of CARDS and MAX"));
/// # Ok::<(), flipdeck::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Diagnostic {
    severity: Severity,
    message: Phrase,
    hint: Option<Phrase>,
    /// With the way in which the front end writes it.
    setting: Option<(Setting, Phrase)>,
    file: Option<PathBuf>,
    line: Option<usize>,
}

impl Diagnostic {
    /// How much it matters.
    pub fn severity(&self) -> Severity {
        self.severity
    }

    /// What happened. Any settings in it are written as the job was: as flags, or as keys of JSON.
    pub fn message(&self) -> &str {
        self.message.as_str()
    }

    /// What would work.
    pub fn hint(&self) -> Option<&str> {
        self.hint.as_ref().map(Phrase::as_str)
    }

    /// The key of the setting that it is about, such as `back-offset`.
    pub fn setting(&self) -> Option<&str> {
        self.concerns().map(Named::name)
    }

    /// The file that it is about: a list, a picture, a template or the job file.
    pub fn file(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    /// The line of that file, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The same, with each setting that its message and hint mention written by `spelling`, which
    /// gets the setting's key and any value that is suggested for it.
    #[must_use]
    pub fn respelt(&self, spelling: impl Fn(&str, Option<&str>) -> String) -> Self {
        let mut respelt = self.clone();
        respelt.message.respell(&spelling);
        if let Some(hint) = &mut respelt.hint {
            hint.respell(&spelling);
        }
        if let Some((_, name)) = &mut respelt.setting {
            name.respell(&spelling);
        }
        respelt
    }
}

impl Diagnostic {
    pub(crate) fn new(severity: Severity, message: impl Into<Phrase>) -> Self {
        Self {
            severity,
            message: message.into(),
            hint: None,
            setting: None,
            file: None,
            line: None,
        }
    }

    pub(crate) fn note(message: impl Into<Phrase>) -> Self {
        Self::new(Severity::Note, message)
    }

    pub(crate) fn warning(message: impl Into<Phrase>) -> Self {
        Self::new(Severity::Warning, message)
    }

    pub(crate) fn with_hint(mut self, hint: impl Into<Phrase>) -> Self {
        self.hint = Some(hint.into());
        self
    }

    /// Names the setting, unless a caller nearer to the cause has named one.
    pub(crate) fn about(mut self, setting: Setting) -> Self {
        self.setting
            .get_or_insert_with(|| (setting, setting.into()));
        self
    }

    pub(crate) fn concerns(&self) -> Option<Setting> {
        self.setting.as_ref().map(|(setting, _)| *setting)
    }

    pub(crate) fn in_file(mut self, path: &Path) -> Self {
        (self.file, self.line) = (Some(path.to_owned()), None);
        self
    }

    pub(crate) fn at_line(mut self, path: &Path, line: usize) -> Self {
        (self.file, self.line) = (Some(path.to_owned()), Some(line));
        self
    }

    /// The file and its line or, where there is no file, the setting.
    pub(crate) fn place(&self) -> Option<String> {
        match (&self.file, self.line) {
            (Some(file), Some(line)) => Some(format!("{}, line {line}", file.display())),
            (Some(file), None) => Some(file.display().to_string()),
            (None, _) => self
                .setting
                .as_ref()
                .map(|(_, name)| name.as_str().to_owned()),
        }
    }

    pub(crate) fn prefixed(mut self, words: impl Into<Phrase>) -> Self {
        self.message = phrase![words, self.message];
        self
    }

    /// Moves the file and line into the message, so that the file which named that one can be
    /// named too.
    pub(crate) fn flattened(self) -> Self {
        match self.place() {
            Some(place) if self.file.is_some() => Self {
                file: None,
                line: None,
                ..self.prefixed(format!("{place}: "))
            },
            _ => self,
        }
    }
}
