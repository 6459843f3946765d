//! ZIP archives: of a job's results, and of a job file with the files that it names.

use std::io::{Cursor, Read, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::packet::Attachment;
use crate::base::error::{Error, Result};
use crate::base::limits::{self, Budget};

/// Files of these kinds are compressed already.
const DENSE: [&str; 4] = [".pdf", ".png", ".jpg", ".xlsx"];

/// A lone file stays as it is; several become `stem.zip`.
pub fn as_one(mut files: Vec<Attachment>, stem: &str) -> Result<Attachment> {
    if files.len() == 1 {
        return Ok(files.remove(0));
    }
    let bytes = pack(files).map_err(|error| Error::failure(error.to_string()))?;
    let name = format!("{stem}.zip");
    Ok(Attachment { name, bytes })
}

fn pack(files: Vec<Attachment>) -> zip::result::ZipResult<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for Attachment { name, bytes } in files {
        let method = if DENSE.iter().any(|end| name.ends_with(end)) {
            CompressionMethod::Stored
        } else {
            CompressionMethod::Deflated
        };
        let name = name.replace('\\', "/");
        archive.start_file(
            name,
            SimpleFileOptions::default().compression_method(method),
        )?;
        archive.write_all(&bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}

/// The real unpacked size counts, whatever the archive claims.
pub fn unpack(bytes: &[u8], room: &mut Budget) -> Result<Vec<Attachment>> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    let mut files = Vec::new();
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(unreadable)?;
        let name = entry.name().map_err(unreadable)?.replace('\\', "/");
        // macOS adds a hidden twin of every file.
        if entry.is_file() && !name.starts_with("__MACOSX/") {
            let mut bytes = Vec::new();
            let mut entry = entry.take(limits::STUDIO_REQUEST.most as u64 + 1);
            room.spend(entry.read_to_end(&mut bytes).map_err(unreadable)?)?;
            files.push(Attachment { name, bytes });
        }
    }
    Ok(files)
}

fn unreadable(why: impl std::fmt::Display) -> Error {
    Error::input(format!("this ZIP file cannot be read: {why}"))
}
