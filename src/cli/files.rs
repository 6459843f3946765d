//! Writing files whole or not at all.
//!
//! Every file is first written beside its place under a temporary name. Only when all are complete
//! does each take its place, by a rename.

use std::collections::HashSet;
use std::fs;
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Component, Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use tempfile::TempPath;

use super::terminal::Terminal;
use crate::base::error::{Error, Result};
use crate::base::parallel::map_in_parallel;
use crate::engine::output::{Delivery, File};
use crate::host::Host;

/// A file that is to replace whatever is at its place.
struct PendingFile<'a> {
    file: &'a File,
    /// As the user wrote it.
    path: &'a Path,
    /// With links followed.
    place: PathBuf,
}

pub fn write_all(delivery: &Delivery, terminal: &Terminal) -> Result<()> {
    let (replacements, streams) = sort_out(delivery)?;
    let done = AtomicUsize::new(0);
    let staged = map_in_parallel(&replacements, |replacement| {
        terminal.progress(
            "writing",
            done.fetch_add(1, Ordering::Relaxed),
            replacements.len(),
        );
        stage(replacement)
    })?;
    terminal.clear_progress();
    for file in streams {
        stream(file)?;
    }
    for (temporary, PendingFile { path, place, .. }) in staged.into_iter().zip(&replacements) {
        temporary.persist(place).map_err(|error| {
            write_failed(path, error.error).with_hint("close any program that has it open")
        })?;
    }
    Ok(())
}

/// Parts the files that replace one on disk from those that are streamed, and refuses any that
/// would destroy an input or each other.
fn sort_out(delivery: &Delivery) -> Result<(Vec<PendingFile<'_>>, Vec<&File>)> {
    let refusal = |path: &Path, why: &str| {
        Error::input(format!("{} {why}", path.display()))
            .with_hint("choose another name for the output")
    };
    let inputs: HashSet<PathBuf> = delivery.inputs.iter().map(|path| real(path)).collect();
    let mut taken = HashSet::new();
    let (mut replacements, mut streams) = (Vec::new(), Vec::new());
    for file in &delivery.files {
        let Some(path) = file.path() else {
            streams.push(file);
            continue;
        };
        let place = real(path);
        if inputs.contains(&place) {
            return Err(refusal(path, "is an input, and is never overwritten"));
        }
        match fs::metadata(path) {
            Ok(existing) if existing.is_dir() => return Err(refusal(path, "is a folder")),
            // A device or a pipe cannot be replaced, only written to.
            Ok(existing) if !existing.is_file() => streams.push(file),
            _ if taken.contains(&place) => return Err(refusal(path, "would be written twice")),
            _ => {
                taken.insert(place.clone());
                replacements.push(PendingFile { file, path, place });
            }
        }
    }
    for PendingFile { path, place, .. } in &replacements {
        if place
            .ancestors()
            .skip(1)
            .any(|folder| taken.contains(folder))
        {
            return Err(refusal(path, "would lie inside another output file"));
        }
    }
    Ok((replacements, streams))
}

fn stage(PendingFile { file, path, place }: &PendingFile) -> Result<TempPath> {
    let folder = place.parent().unwrap_or(Path::new("."));
    let mut builder = tempfile::Builder::new();
    // Temporary files are private by default; a document should get the usual permissions.
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    let temporary = fs::create_dir_all(folder).and_then(|()| {
        builder
            .prefix(".flipdeck-")
            .suffix(".tmp")
            .tempfile_in(folder)
    });
    let temporary = temporary.map_err(|error| match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => write_failed(path, error),
        kind => Error::input(format!(
            "the folder of {} cannot be written: {kind}",
            path.display()
        ))
        .with_hint("choose a folder that you can write to"),
    })?;
    if let Ok(existing) = fs::metadata(place) {
        // Some file systems have no permissions to keep.
        let _ = temporary.as_file().set_permissions(existing.permissions());
    }
    buffered(file, temporary.as_file()).map_err(|error| write_failed(path, error))?;
    Ok(temporary.into_temp_path())
}

fn stream(file: &File) -> Result<()> {
    let written = match file.path() {
        Some(path) => fs::File::create(path).and_then(|device| buffered(file, device)),
        None => buffered(file, io::stdout().lock()),
    };
    match written {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(write_failed(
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

/// A document that is made while it is written can fail with an error of its own.
fn write_failed(path: &Path, error: io::Error) -> Error {
    error.downcast().unwrap_or_else(|error| {
        Error::failure(format!("{} could not be written: {error}", path.display()))
    })
}

/// The absolute path with links followed, as far as it exists.
fn real(path: &Path) -> PathBuf {
    let mut real = PathBuf::new();
    for part in std::path::absolute(path)
        .unwrap_or_else(|_| path.to_owned())
        .components()
    {
        if part == Component::ParentDir {
            real.pop();
        } else {
            real.push(part);
            real = real.canonicalize().unwrap_or(real);
        }
    }
    real
}

/// A path as seen from another folder.
pub fn relative(path: &Path, folder: &Path) -> PathBuf {
    if path.is_absolute() {
        return path.to_owned();
    }
    let (from, to) = (
        real(&Path::new(".").join(folder)),
        real(Path::new(".")).join(path),
    );
    let shared = from
        .components()
        .zip(to.components())
        .take_while(|(a, b)| a == b)
        .count();
    let path: PathBuf = from
        .components()
        .skip(shared)
        .map(|_| Component::ParentDir)
        .chain(to.components().skip(shared))
        .collect();
    if path.as_os_str().is_empty() {
        ".".into()
    } else {
        path
    }
}
