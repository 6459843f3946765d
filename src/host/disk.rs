//! The host that is this computer.

use std::collections::HashMap;
use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock};

use super::interface::Host;
use crate::base::cache::locked;
use crate::base::coverage::draws;

/// A [`Host`] with this computer's files, fonts and locale. Its clones share what they learn of fonts.
#[derive(Debug, Clone, Default)]
pub struct Disk {
    fonts: Arc<OnceLock<SystemFonts>>,
}

#[derive(Debug)]
struct SystemFonts {
    database: fontdb::Database,
    /// Plain sans-serif faces first, and always in the same order.
    faces: Vec<(fontdb::ID, PathBuf, u32)>,
    found: Mutex<HashMap<char, Option<usize>>>,
}

impl SystemFonts {
    fn load() -> Self {
        let mut database = fontdb::Database::new();
        database.load_system_fonts();
        let mut faces: Vec<&fontdb::FaceInfo> = database
            .faces()
            .filter(|face| !face.post_script_name.contains("LastResort"))
            .collect();
        faces.sort_by_key(|face| {
            let name = &face.post_script_name;
            (
                face.style != fontdb::Style::Normal,
                face.weight.0.abs_diff(400),
                !name.contains("Sans"),
                !name.contains("CJK"),
                face.monospaced,
                name,
            )
        });
        let located = |face: &fontdb::FaceInfo| match &face.source {
            fontdb::Source::File(path) | fontdb::Source::SharedFile(path, _) => {
                Some((face.id, path.clone(), face.index))
            }
            fontdb::Source::Binary(_) => None,
        };
        Self {
            faces: faces.into_iter().filter_map(located).collect(),
            database,
            found: Mutex::default(),
        }
    }
}

impl Host for Disk {
    fn read(&self, path: &Path, limit: usize) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        fs::File::open(path)?
            .take(limit as u64 + 1)
            .read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn list(&self, folder: &Path, limit: usize) -> io::Result<Vec<PathBuf>> {
        let root = folder.canonicalize()?;
        let mut files = Vec::new();
        let mut folders = vec![PathBuf::new()];
        while let Some(inner) = folders.pop().filter(|_| files.len() <= limit) {
            for entry in fs::read_dir(root.join(&inner))? {
                let entry = entry?;
                if entry.file_name().as_encoded_bytes().starts_with(b".") {
                    continue;
                }
                if entry.file_type()?.is_dir() {
                    folders.push(inner.join(entry.file_name()));
                } else if entry
                    .path()
                    .canonicalize()
                    .is_ok_and(|real| real.starts_with(&root) && real.is_file())
                {
                    files.push(inner.join(entry.file_name()));
                }
            }
        }
        Ok(files)
    }

    fn font_for(&self, character: char) -> Option<(PathBuf, u32)> {
        let fonts = self.fonts.get_or_init(SystemFonts::load);
        let has_it = |(id, ..): &(fontdb::ID, PathBuf, u32)| {
            fonts
                .database
                .with_face_data(*id, |data, index| draws(data, index, character))
                == Some(true)
        };
        let place = (*locked(&fonts.found)
            .entry(character)
            .or_insert_with(|| fonts.faces.iter().position(has_it)))?;
        fonts
            .faces
            .get(place)
            .map(|(_, path, index)| (path.clone(), *index))
    }

    fn locale(&self) -> Option<String> {
        let variables = ["LC_ALL", "LC_PAPER", "LANG"]
            .into_iter()
            .filter_map(|name| std::env::var(name).ok());
        variables
            .into_iter()
            .find(|locale| !locale.is_empty())
            .or_else(sys_locale::get_locale)
    }

    fn fresh_seed(&self) -> String {
        // The standard library keys each RandomState from the operating system's randomness.
        (100_000_000 + RandomState::new().hash_one(()) % 900_000_000).to_string()
    }
}
