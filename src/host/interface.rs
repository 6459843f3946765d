//! The one door to the outside world.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::base::error::{Error, Result};
use crate::base::limits::Limit;

/// Everything that a [`Job`](crate::Job) needs from outside. `Disk` is the usual one.
///
/// Every method has a default, so `struct Nothing; impl Host for Nothing {}` runs any job that
/// names no file.
pub trait Host: Send + Sync {
    /// The bytes of a file. Reading may stop once more than `limit` bytes are in hand.
    fn read(&self, path: &Path, limit: usize) -> io::Result<Vec<u8>> {
        let _ = (path, limit);
        Err(ErrorKind::NotFound.into())
    }

    /// The files below a folder, relative to it, without any that links lead out of it.
    /// Listing may stop once more than `limit` are found.
    fn list(&self, folder: &Path, limit: usize) -> io::Result<Vec<PathBuf>> {
        let _ = (folder, limit);
        Err(ErrorKind::NotFound.into())
    }

    /// An outline font that has a character which the bundled fonts lack: its file, and its index
    /// in that file. The same character must always give the same font.
    fn font_for(&self, character: char) -> Option<(PathBuf, u32)> {
        let _ = character;
        None
    }

    /// The same for a whole word, so that its letters match. By default it is the font of the
    /// first letter; if that lacks another, each letter is asked for alone.
    ///
    /// `weight` is 400, or 700 for bold. `language` tells whose Han characters are wanted: it is
    /// `ja`, `ko`, `zh-Hans`, `zh-Hant`, `zh-HK`, or empty if that is not known.
    fn font_for_word(&self, word: &str, weight: u16, language: &str) -> Option<(PathBuf, u32)> {
        let _ = (weight, language);
        self.font_for(word.chars().next()?)
    }

    /// The languages that the user reads, such as `zh-TW`, with the favourite first. They, and
    /// then the locale, choose the font for Han characters if a document's language does not.
    fn languages(&self) -> Vec<String> {
        Vec::new()
    }

    /// The user's locale, such as `en-US`. Its region chooses the default paper, and helps to
    /// guess the encoding of a list.
    fn locale(&self) -> Option<String> {
        None
    }

    /// A seed for a job that needs one and names none.
    fn fresh_seed(&self) -> String {
        "flipdeck".to_owned()
    }

    /// Reports that `done` of `total` steps of some long work are done.
    /// `work` is for people to read, and its wording may change.
    fn progress(&self, work: &str, done: usize, total: usize) {
        let _ = (work, done, total);
    }
}

/// Reads a file, with errors that name it and say what to try.
pub fn read_within(host: &dyn Host, path: &Path, limit: Limit) -> Result<Vec<u8>> {
    let bytes = host.read(path, limit.most).map_err(|error| {
        let hint = match error.kind() {
            ErrorKind::NotFound => "check its name and folder",
            ErrorKind::IsADirectory => "name a file in that folder",
            ErrorKind::AlreadyExists => "check that no other file has this name",
            _ => "check that you may read it",
        };
        Error::input(format!("{} cannot be read: {error}", path.display())).with_hint(hint)
    })?;
    if bytes.len() > limit.most {
        return Err(limit.passed().in_file(path));
    }
    Ok(bytes)
}
