//! Writing all of a run's files, or none.
//!
//! Every file is first written beside its place under a temporary name. Only when all are complete
//! are their folders locked, the older files set aside, and the new ones renamed. Each step goes
//! into a journal, by which a failure or a signal undoes it.

mod journal;
mod lock;
pub mod paths;
mod places;
mod refusals;
mod replace;
pub mod stale;

use std::fs;
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use super::terminal::Terminal;
use crate::base::error::Result;
use crate::base::parallel::map_in_parallel;
use crate::engine::output::{Delivery, File};
use crate::host::Host;
use journal::Journal;
use places::PendingFile;

pub fn write_all(delivery: &Delivery, terminal: &Terminal) -> Result<()> {
    let (pending, streams) = places::sort_out(delivery)?;
    if pending.is_empty() {
        return streams.into_iter().try_for_each(stream);
    }
    let journal = Journal::begin()?;
    for file in &pending {
        journal
            .make_folders(file.folder())
            .map_err(|error| refusals::folder_failed(file.path, error))?;
    }
    let done = AtomicUsize::new(0);
    let staged = map_in_parallel(&pending, |file| {
        let done = done.fetch_add(1, Ordering::Relaxed);
        terminal.progress("writing", done, pending.len());
        stage(file, &journal)
    });
    terminal.clear_progress();
    let staged = staged?;
    // A pipe can wait on its reader for ever, so no lock is held yet.
    streams.into_iter().try_for_each(stream)?;
    lock::folders_of(&pending, &journal)?;
    replace::all(&pending, &staged, &journal)?;
    journal.commit();
    Ok(())
}

/// Writes the file under a temporary name, which is returned.
fn stage(pending: &PendingFile, journal: &Journal) -> Result<PathBuf> {
    let (temporary, name) = journal
        .make_temporary(pending.folder())
        .map_err(|error| refusals::folder_failed(pending.path, error))?;
    if let Ok(older) = fs::metadata(&pending.place) {
        // Some file systems have no permissions to keep.
        let _ = temporary.set_permissions(older.permissions());
    }
    buffered(pending.file, temporary)
        .map_err(|error| refusals::write_failed(pending.path, error))?;
    Ok(name)
}

fn stream(file: &File) -> Result<()> {
    let written = match file.path() {
        Some(path) => fs::File::create(path).and_then(|device| buffered(file, device)),
        None => buffered(file, io::stdout().lock()),
    };
    match written {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(refusals::write_failed(
            file.path().unwrap_or(Path::new("standard output")),
            error,
        )),
        _ => Ok(()),
    }
}

fn buffered(file: &File, sink: impl Write) -> io::Result<()> {
    let mut sink = BufWriter::with_capacity(1 << 16, sink);
    file.write_to(&mut sink)?;
    sink.flush()
}
