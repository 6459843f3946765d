//! Where each file goes, and what can be refused before anything is written.

use std::collections::HashSet;
use std::fs::{self, Metadata};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::paths::{self, KnownFiles};
use super::refusals;
use crate::base::error::Result;
use crate::engine::output::{Delivery, File};

/// A file that is to replace whatever is at its place.
pub struct PendingFile<'a> {
    pub file: &'a File,
    /// Among the files of its delivery.
    pub index: usize,
    /// As the user wrote it.
    pub path: &'a Path,
    /// Absolute, with links followed.
    pub place: PathBuf,
}

impl PendingFile<'_> {
    pub fn folder(&self) -> &Path {
        self.place.parent().unwrap_or(&self.place)
    }
}

/// Parts the files that replace one on disk from those that are streamed, and refuses any that
/// would destroy an input, a protected file or each other.
pub fn sort_out(delivery: &Delivery) -> Result<(Vec<PendingFile<'_>>, Vec<&File>)> {
    let inputs = KnownFiles::new(&delivery.inputs);
    let mut taken = HashSet::new();
    let (mut pending, mut streams) = (Vec::new(), Vec::new());
    for (index, file) in delivery.files.iter().enumerate() {
        let Some(path) = file.path().filter(|path| !is_device(path)) else {
            streams.push(file);
            continue;
        };
        // `Path` overlooks a last slash, and would make a file of `sheets/`.
        if path.to_string_lossy().ends_with(std::path::is_separator) {
            return Err(refusals::wrong_name(path, "is the name of a folder"));
        }
        let place = paths::resolve(path).map_err(|error| refusals::folder_failed(path, error))?;
        if inputs.contains(&place) {
            let why = "is an input, and is never overwritten";
            return Err(refusals::wrong_name(path, why));
        }
        if !taken.insert(place.clone()) {
            return Err(refusals::written_twice(path));
        }
        let file = PendingFile {
            file,
            index,
            path,
            place,
        };
        if let Ok(older) = fs::metadata(&file.place) {
            check_replaceable(&file, &older)?;
        }
        pending.push(file);
    }
    let is_inside_another = |file: &&PendingFile| {
        let mut folders = file.folder().ancestors();
        folders.any(|folder| taken.contains(folder))
    };
    if let Some(file) = pending.iter().find(is_inside_another) {
        let why = "would lie inside another output file";
        return Err(refusals::wrong_name(file.path, why));
    }
    Ok((pending, streams))
}

/// A device or a pipe cannot be replaced, only written to.
fn is_device(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|found| !found.is_file() && !found.is_dir())
}

/// A rename asks only the folder's permission, so the file's own is asked here.
pub fn check_replaceable(file: &PendingFile, older: &Metadata) -> Result<()> {
    if older.is_dir() {
        return Err(refusals::is_folder(file.path));
    }
    // The superuser can open any file, but means the mark no less.
    if older.permissions().readonly() {
        return Err(refusals::read_only(file.path));
    }
    match fs::File::options().write(true).open(&file.place) {
        Err(error) if error.kind() == ErrorKind::PermissionDenied => {
            Err(refusals::read_only(file.path))
        }
        _ => Ok(()),
    }
}
