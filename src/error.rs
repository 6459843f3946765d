//! The one error type: what is wrong, where it stood, and what would work.

use std::fmt;
use std::path::Path;

/// The result of anything in this crate that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// A refused request, a faulty input, or work that failed.
#[derive(Debug, Clone)]
pub struct Error {
    message: String,
    place: Option<Place>,
    hint: Option<String>,
    bad_input: bool,
}

#[derive(Debug, Clone)]
enum Place {
    Flag(&'static str),
    Other(String),
}

impl Error {
    /// The request or one of its files is wrong.
    pub(crate) fn input(message: impl Into<String>) -> Self {
        Self {
            message: message.into(),
            place: None,
            hint: None,
            bad_input: true,
        }
    }

    /// The request was sound and the work failed.
    pub(crate) fn failure(message: impl Into<String>) -> Self {
        Self {
            bad_input: false,
            ..Self::input(message)
        }
    }

    pub(crate) fn with_hint(mut self, hint: impl Into<String>) -> Self {
        self.hint = Some(hint.into());
        self
    }

    /// Names the flag at fault. Like the other places, it yields to one that is already set.
    pub(crate) fn at_flag(mut self, flag: &'static str) -> Self {
        self.place.get_or_insert(Place::Flag(flag));
        self
    }

    pub(crate) fn at(mut self, place: impl fmt::Display) -> Self {
        self.place
            .get_or_insert_with(|| Place::Other(place.to_string()));
        self
    }

    pub(crate) fn in_file(self, path: &Path) -> Self {
        self.at(path.display())
    }

    pub(crate) fn at_line(self, path: &Path, line: usize) -> Self {
        self.at(format_args!("{}, line {line}", path.display()))
    }

    /// Moves the place into the message, so that the file which named that place can be named too.
    pub(crate) fn flattened(self) -> Self {
        let message = self.place().map_or(self.message.clone(), |place| {
            format!("{place}: {}", self.message)
        });
        Self {
            message,
            place: None,
            ..self
        }
    }

    /// Turns a flag, or no place at all, into the line of the job file that stands for it.
    pub(crate) fn relocated(mut self, locate: impl FnOnce(Option<&str>) -> String) -> Self {
        match self.place {
            Some(Place::Flag(flag)) => self.place = Some(Place::Other(locate(Some(flag)))),
            None => self.place = Some(Place::Other(locate(None))),
            Some(Place::Other(_)) => {}
        }
        self
    }

    /// What is wrong.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// Where the wrong value stood: a flag, or a file and its line.
    pub fn place(&self) -> Option<String> {
        self.place.as_ref().map(|place| match place {
            Place::Flag(flag) => format!("--{flag}"),
            Place::Other(place) => place.clone(),
        })
    }

    /// What would work.
    pub fn hint(&self) -> Option<&str> {
        self.hint.as_deref()
    }

    /// Whether the request or an input is at fault (exit status 2) and not the work (1).
    pub fn is_bad_input(&self) -> bool {
        self.bad_input
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(place) = self.place() {
            write!(f, "{place}: ")?;
        }
        f.write_str(&self.message)?;
        self.hint
            .iter()
            .try_for_each(|hint| write!(f, "\nhint: {hint}"))
    }
}

impl std::error::Error for Error {}
