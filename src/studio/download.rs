//! A job's files, written just as the command writes them.

use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;

use super::packet::Attachment;
use super::{archive, naming};
use crate::base::error::{Error, Result};
use crate::base::limits::{self, Budget};
use crate::base::report::Reported;
use crate::engine::output::File;
use crate::engine::run::{self, Steps};
use crate::engine::target::Target;
use crate::export::bytes::own_error;
use crate::host::Host;
use crate::request::json::JobObject;

/// All documents as one file, or `only` the one that a preview has listed by this name.
pub fn download(job: &JobObject, only: Option<&str>, host: &Arc<dyn Host>) -> Result<Attachment> {
    let encode_wanted = |target: &Target, part| match only {
        Some(name) if !target.belongs_to(Path::new(name)) => Ok(Reported::plain(Vec::new())),
        _ => run::encode(target, part),
    };
    let (spec, made) = naming::run_named(job, |spec| {
        run::run(
            spec,
            Path::new(""),
            host,
            &Steps::ending_with(&encode_wanted),
        )
    })?;

    if made.files.is_empty() {
        return Err(Error::failure("this job has no such document"));
    }
    let mut room = Budget::of(limits::STUDIO_DOWNLOAD);
    let mut files = Vec::new();
    for (done, file) in made.files.iter().enumerate() {
        host.progress("writing files", done, made.files.len());
        files.push(written(file, &mut room)?);
    }
    let stem = match only.and_then(|name| Path::new(name).file_stem()) {
        Some(stem) => stem.display().to_string(),
        None => naming::stem(&spec)?,
    };
    archive::as_one(files, &stem)
}

fn written(file: &File, room: &mut Budget) -> Result<Attachment> {
    let mut sink = BoundedSink {
        bytes: Vec::new(),
        room,
    };
    file.write_to(&mut sink).map_err(own_error)?;
    Ok(Attachment {
        name: file.path().unwrap_or(Path::new("")).display().to_string(),
        bytes: sink.bytes,
    })
}

/// The command streams a long document to the disk, but a download is held whole.
struct BoundedSink<'a> {
    bytes: Vec<u8>,
    room: &'a mut Budget,
}

impl Write for BoundedSink<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.room.spend(bytes.len()).map_err(io::Error::other)?;
        self.bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
