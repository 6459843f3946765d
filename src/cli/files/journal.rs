//! What a run has done to the disk so far, so that a failure or a signal can undo it.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use same_file::Handle;
use signal_hook::consts::{SIGINT, SIGTERM};

use crate::base::cache::locked;
use crate::base::error::{Error, Result};
use crate::cli::terminal;

/// A shell reports a signal as its number added to this.
const SIGNALLED: i32 = 128;
/// Between one look for a signal and the next.
const SIGNAL_PAUSE: Duration = Duration::from_millis(10);

/// Held while a step is both taken and noted, so that a signal never falls between the two.
static STEPS: Mutex<Vec<DiskStep>> = Mutex::new(Vec::new());

pub enum DiskStep {
    MadeFolder(PathBuf),
    MadeTemporary(PathBuf),
    /// Closing the handle lets the next run in.
    Locked(PathBuf, Handle),
    SetAside {
        place: PathBuf,
        aside: PathBuf,
    },
    Placed(PathBuf),
    /// The new files are in place for good, so a signal comes too late.
    Finished,
}

/// Undoes its steps when it is dropped, unless they were committed. A process begins only one.
pub struct Journal(());

impl Journal {
    pub fn begin() -> Result<Self> {
        undo_on_signal()
            .map_err(|error| Error::failure(format!("signals cannot be caught: {error}")))?;
        Ok(Self(()))
    }

    /// Runs `act`, which notes the steps that it takes.
    pub fn record<T>(&self, act: impl FnOnce(&mut Vec<DiskStep>) -> T) -> T {
        act(&mut steps())
    }

    pub fn make_folders(&self, folder: &Path) -> io::Result<()> {
        let missing = folder.ancestors().take_while(|folder| !folder.exists());
        for folder in missing.collect::<Vec<_>>().into_iter().rev() {
            let mut steps = steps();
            match fs::create_dir(folder) {
                Ok(()) => steps.push(DiskStep::MadeFolder(folder.to_owned())),
                // Another run was quicker.
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    pub fn make_temporary(&self, folder: &Path) -> io::Result<(fs::File, PathBuf)> {
        let mut builder = tempfile::Builder::new();
        builder.prefix(".flipdeck-").suffix(".tmp").rand_bytes(10);
        // Temporary files are private by default; a document should get the usual permissions.
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
        self.record(|steps| {
            let (file, name) = builder.tempfile_in(folder)?.keep()?;
            steps.push(DiskStep::MadeTemporary(name.clone()));
            Ok((file, name))
        })
    }

    /// Keeps the new files, and lets go of the older ones and the locks.
    pub fn commit(self) {
        let mut steps = steps();
        while let Some(step) = steps.pop() {
            match step {
                DiskStep::SetAside { aside, .. } => drop(fs::remove_file(aside)),
                DiskStep::Locked(path, handle) => unlock(&path, handle),
                _ => {}
            }
        }
        steps.push(DiskStep::Finished);
    }
}

impl Drop for Journal {
    fn drop(&mut self) {
        undo(&mut steps());
    }
}

/// SIGHUP is left alone, or `nohup` would not protect a run.
fn undo_on_signal() -> io::Result<()> {
    let caught = Arc::new(AtomicUsize::new(0));
    for signal in [SIGINT, SIGTERM] {
        signal_hook::flag::register_usize(signal, caught.clone(), signal as usize)?;
    }
    // With this one caught, a limit on the size of files fails the write and not the process.
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Arc::default())?;
    let watch = move || {
        while caught.load(Ordering::SeqCst) == 0 {
            std::thread::sleep(SIGNAL_PAUSE);
        }
        // Held to the end, so that no other thread takes another step.
        let mut steps = steps();
        if !matches!(steps.last(), Some(DiskStep::Finished)) {
            undo(&mut steps);
            std::process::exit(SIGNALLED + caught.load(Ordering::SeqCst) as i32);
        }
    };
    std::thread::Builder::new().spawn(watch).map(drop)
}

fn steps() -> MutexGuard<'static, Vec<DiskStep>> {
    locked(&STEPS)
}

/// What cannot be removed is passed over: it has gone already, or is a folder that another run has
/// filled meanwhile.
fn undo(steps: &mut Vec<DiskStep>) {
    while let Some(step) = steps.pop() {
        match step {
            DiskStep::MadeFolder(path) => drop(fs::remove_dir(path)),
            DiskStep::MadeTemporary(path) | DiskStep::Placed(path) => drop(fs::remove_file(path)),
            DiskStep::Locked(path, handle) => unlock(&path, handle),
            DiskStep::SetAside { place, aside } => put_back(&aside, &place),
            DiskStep::Finished => return steps.push(step),
        }
    }
}

/// The name goes first, or it could be taken from the next run while that holds the lock.
fn unlock(path: &Path, handle: Handle) {
    let _ = fs::remove_file(path);
    drop(handle);
}

fn put_back(aside: &Path, place: &Path) {
    if let Err(error) = fs::rename(aside, place) {
        let message = format!("{} could not be put back: {error}", place.display());
        let hint = format!("it is kept as {}", aside.display());
        terminal::report(&Error::failure(message).with_hint(hint));
    }
}
