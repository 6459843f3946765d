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
mod spool;
pub mod stale;

use std::fs;
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use super::terminal::Terminal;
use crate::base::error::{Error, Result};
use crate::base::parallel::map_in_parallel;
use crate::engine::output::{Delivery, File};
use crate::export::bytes::Bytes;
use crate::host::Host;
use journal::Journal;
use places::PendingFile;
use spool::Spool;

#[derive(Default)]
pub struct Staging {
    /// Begun with the first file that is not streamed.
    journal: Option<Journal>,
    /// The temporary names of the files so far, in their order.
    staged: Vec<PathBuf>,
    spool: Spool,
}

impl Staging {
    /// Writes the next of a run's files under their temporary names, and lets go of their contents.
    pub fn set_down(&mut self, part: &mut Delivery, terminal: &Terminal) -> Result<()> {
        let (pending, _) = places::sort_out(part)?;
        self.stage_all(&pending, terminal)?;
        let staged = Vec::from_iter(pending.iter().map(|pending| pending.index));
        for (index, file) in part.files.iter_mut().enumerate() {
            file.bytes = if staged.binary_search(&index).is_ok() {
                Bytes::streamed(|_| Err(io::Error::other("it has been written already")))
            } else {
                let spooled = self.spool.hold(file);
                spooled.map_err(|error| refusals::write_failed(&std::env::temp_dir(), error))?
            };
        }
        Ok(())
    }

    /// `delivery` is the whole run, and begins with all that was set down.
    pub fn write_all(mut self, delivery: &Delivery, terminal: &Terminal) -> Result<()> {
        let (pending, streams) = places::sort_out(delivery)?;
        let rest = pending.get(self.staged.len()..);
        let rest = rest.ok_or_else(|| Error::failure("an output file has become a device"))?;
        self.stage_all(rest, terminal)?;
        // A pipe can wait on its reader for ever, so no lock is held yet.
        streams.into_iter().try_for_each(stream)?;
        if let Some(journal) = self.journal {
            lock::folders_of(&pending, &journal)?;
            replace::all(&pending, &self.staged, &journal)?;
            journal.commit();
        }
        Ok(())
    }

    fn stage_all(&mut self, pending: &[PendingFile], terminal: &Terminal) -> Result<()> {
        let journal = match &mut self.journal {
            _ if pending.is_empty() => return Ok(()),
            Some(journal) => journal,
            none => none.insert(Journal::begin()?),
        };
        for file in pending {
            journal
                .make_folders(file.folder())
                .map_err(|error| refusals::folder_failed(file.path, error))?;
        }
        let done = AtomicUsize::new(0);
        let staged = map_in_parallel(pending, |file| {
            let done = done.fetch_add(1, Ordering::Relaxed);
            terminal.progress("writing", done, pending.len());
            stage(file, journal)
        });
        terminal.clear_progress();
        self.staged.extend(staged?);
        Ok(())
    }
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
