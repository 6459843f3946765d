//! Putting complete files in their places.

use std::fs;
use std::path::{Path, PathBuf};

use super::journal::{DiskStep, Journal};
use super::places::{PendingFile, check_replaceable};
use super::refusals;
use crate::base::error::Result;

/// `staged` are the files' temporary names. All older files go before any new one comes, so that
/// not even a killed run leaves new sheets beside an old key.
pub fn all(files: &[PendingFile], staged: &[PathBuf], journal: &Journal) -> Result<()> {
    // Time has passed since the places were first looked at.
    for file in files {
        if let Ok(older) = fs::metadata(&file.place) {
            check_replaceable(file, &older)?;
        }
    }
    // One rename is all or nothing by itself, and the file is never missing.
    if let ([file], [temporary]) = (files, staged) {
        return journal.record(|steps| {
            rename(temporary, &file.place, file)?;
            steps.push(DiskStep::Finished);
            Ok(())
        });
    }
    for (file, temporary) in files.iter().zip(staged) {
        journal.record(|steps| set_aside(file, temporary.with_extension("old"), steps))?;
    }
    for (file, temporary) in files.iter().zip(staged) {
        journal.record(|steps| place(file, temporary, steps))?;
    }
    Ok(())
}

fn set_aside(file: &PendingFile, aside: PathBuf, steps: &mut Vec<DiskStep>) -> Result<()> {
    if is_taken(file) {
        rename(&file.place, &aside, file)?;
        let place = file.place.clone();
        steps.push(DiskStep::SetAside { place, aside });
    }
    Ok(())
}

fn place(file: &PendingFile, temporary: &Path, steps: &mut Vec<DiskStep>) -> Result<()> {
    // Every place was cleared, so this is one of the new files under another name, as `a.pdf` is
    // `A.pdf` where case is ignored.
    if is_taken(file) {
        return Err(refusals::written_twice(file.path));
    }
    rename(temporary, &file.place, file)?;
    steps.push(DiskStep::Placed(file.place.clone()));
    Ok(())
}

fn is_taken(file: &PendingFile) -> bool {
    file.place.symlink_metadata().is_ok()
}

fn rename(from: &Path, to: &Path, file: &PendingFile) -> Result<()> {
    fs::rename(from, to).map_err(|error| refusals::not_replaced(file.path, error))
}
