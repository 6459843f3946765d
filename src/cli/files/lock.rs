//! Taking turns with other runs that write in the same folders.
//!
//! The lock is the system's, on a file that exists only meanwhile. One that a killed run left is
//! locked by nobody, and so stops nobody.

use std::collections::BTreeMap;
use std::fs::{self, TryLockError};
use std::io::{self, ErrorKind};
use std::path::Path;
use std::time::{Duration, Instant};

use same_file::Handle;

use super::journal::{DiskStep, Journal};
use super::places::PendingFile;
use super::refusals;
use crate::base::error::{Error, Result};

const LOCK_FILE: &str = ".flipdeck.lock";
/// Each lock is an open file, and some systems allow only 256.
const MOST_LOCKS: usize = 128;
/// A run holds its locks only while it renames, so one that takes this long has been stopped.
const LONGEST_WAIT: Duration = Duration::from_secs(30);
const PAUSE: Duration = Duration::from_millis(10);

/// Every run locks in the order of the folders' names, so that no two wait for each other.
pub fn folders_of(files: &[PendingFile], journal: &Journal) -> Result<()> {
    let folders: BTreeMap<&Path, &Path> = files
        .iter()
        .map(|file| (file.folder(), file.path))
        .collect();
    let started = Instant::now();
    for (folder, file) in folders.into_iter().take(MOST_LOCKS) {
        let lock = folder.join(LOCK_FILE);
        while !journal
            .record(|steps| try_lock(&lock, steps))
            .map_err(|error| refusals::folder_failed(file, error))?
        {
            if started.elapsed() > LONGEST_WAIT {
                let message = format!("another run is writing in {}", folder.display());
                return Err(Error::failure(message).with_hint("try again when it has ended"));
            }
            std::thread::sleep(PAUSE);
        }
    }
    Ok(())
}

/// Whether this run may now go on.
fn try_lock(path: &Path, steps: &mut Vec<DiskStep>) -> io::Result<bool> {
    let opened = match fs::File::create_new(path) {
        // Another user's file can be locked although it cannot be written.
        Err(error) if error.kind() == ErrorKind::AlreadyExists => {
            let for_writing = fs::File::options().read(true).write(true).open(path);
            match for_writing.or_else(|_| fs::File::open(path)) {
                Err(error) if error.kind() == ErrorKind::NotFound => return Ok(false),
                opened => opened,
            }
        }
        created => created,
    };
    let handle = Handle::from_file(opened?)?;
    // One folder can have two names.
    let is_own = |step: &DiskStep| matches!(step, DiskStep::Locked(_, held) if *held == handle);
    if steps.iter().rev().take(MOST_LOCKS).any(is_own) {
        return Ok(true);
    }
    // Any other failure means a file system without locks, which must still be usable.
    if let Err(TryLockError::WouldBlock) = handle.as_file().try_lock() {
        return Ok(false);
    }
    // The run before may have removed this file since it was opened.
    let is_current = Handle::from_path(path).is_ok_and(|named| named == handle);
    if is_current {
        steps.push(DiskStep::Locked(path.to_owned(), handle));
    }
    Ok(is_current)
}
