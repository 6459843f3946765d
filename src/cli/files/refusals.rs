//! Why a file was not written.

use std::io::{self, ErrorKind};
use std::path::Path;

use crate::base::error::Error;

pub fn wrong_name(path: &Path, why: &str) -> Error {
    Error::input(format!("{} {why}", path.display()))
        .with_hint("choose another name for the output")
}

pub fn is_folder(path: &Path) -> Error {
    wrong_name(path, "is a folder")
}

pub fn written_twice(path: &Path) -> Error {
    wrong_name(path, "would be written twice")
}

pub fn read_only(path: &Path) -> Error {
    let message = format!("{} is read-only, so no file was written", path.display());
    Error::input(message).with_hint("make it writable, or choose another name for the output")
}

pub fn not_replaced(path: &Path, error: io::Error) -> Error {
    Error::failure(format!(
        "{} could not be replaced, so no file was written: {error}",
        path.display()
    ))
    .with_hint("close any program that has it open, or choose another name for the output")
}

pub fn folder_failed(path: &Path, error: io::Error) -> Error {
    match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => write_failed(path, error),
        ErrorKind::InvalidFilename => wrong_name(path, "is too long, or no name for a file"),
        kind => Error::input(format!(
            "the folder of {} cannot be written: {kind}",
            path.display()
        ))
        .with_hint("choose a folder that you can write to"),
    }
}

/// A document that is made while it is written can fail with an error of its own.
pub fn write_failed(path: &Path, error: io::Error) -> Error {
    error.downcast().unwrap_or_else(|error| {
        Error::failure(format!("{} could not be written: {error}", path.display()))
    })
}
