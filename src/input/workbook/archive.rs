//! The ZIP archive that an XLSX or ODS file is.

use std::collections::HashMap;
use std::io::{self, Cursor, Read};

use zip::ZipArchive;

use crate::base::error::{Error, Result};
use crate::base::limits::{self, Budget};

pub fn unreadable(why: impl std::fmt::Display) -> Error {
    Error::input(format!("this workbook cannot be read: {why}"))
        .with_hint("save it again as XLSX, ODS or CSV")
}

pub struct Archive<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
    indices: HashMap<String, usize>,
    /// Any number of sheets can name the same large part, so every reading counts.
    readings: Budget,
}

impl<'a> Archive<'a> {
    /// Measures the real unpacked size, whatever the archive claims.
    pub fn open(bytes: &'a [u8]) -> Result<Self> {
        let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
        let mut indices = HashMap::new();
        let mut room = Budget::of(limits::WORKBOOK_BYTES);
        for index in 0..zip.len() {
            let entry = zip.by_index(index).map_err(unreadable)?;
            indices.insert(key(&entry.name().map_err(unreadable)?), index);
            let mut entry = entry.take(limits::WORKBOOK_BYTES.most as u64 + 1);
            room.spend(io::copy(&mut entry, &mut io::sink()).map_err(unreadable)? as usize)?;
        }
        Ok(Self {
            zip,
            indices,
            readings: Budget::of(limits::WORKBOOK_BYTES),
        })
    }

    pub fn has(&self, name: &str) -> bool {
        self.indices.contains_key(&key(name))
    }

    pub fn text(&mut self, name: &str) -> Result<Option<String>> {
        let Some(&index) = self.indices.get(&key(name)) else {
            return Ok(None);
        };
        let mut bytes = Vec::new();
        let mut entry = self.zip.by_index(index).map_err(unreadable)?;
        entry.read_to_end(&mut bytes).map_err(unreadable)?;
        self.readings.spend(bytes.len())?;
        Ok(Some(encoding_rs::UTF_8.decode(&bytes).0.into_owned()))
    }
}

/// Excel finds a part whatever its case and its slashes.
fn key(name: &str) -> String {
    let name = name.replace('\\', "/").to_ascii_lowercase();
    name.trim_start_matches('/').to_owned()
}
