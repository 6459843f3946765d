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

/// A [`Host`] with this computer's files, fonts and locale. Its clones share what they learn of
/// fonts.
#[derive(Debug, Clone, Default)]
pub struct Disk {
    fonts: Arc<OnceLock<SystemFonts>>,
}

#[derive(Debug)]
struct SystemFonts {
    database: fontdb::Database,
    /// Plain sans-serif faces first, and always in the same order.
    faces: Vec<SystemFace>,
    /// For each character that was asked for, the first of those faces that has it.
    found: Mutex<HashMap<char, Option<usize>>>,
}

#[derive(Debug)]
struct SystemFace {
    id: fontdb::ID,
    path: PathBuf,
    /// In a file that holds several faces.
    index: u32,
}

impl SystemFonts {
    fn load() -> Self {
        let mut database = fontdb::Database::new();
        database.load_system_fonts();
        // The LastResort font of macOS has a placeholder for every character.
        let mut all: Vec<&fontdb::FaceInfo> = database
            .faces()
            .filter(|face| !face.post_script_name.contains("LastResort"))
            .collect();
        all.sort_by_key(|face| {
            let name = &face.post_script_name;
            (
                face.style != fontdb::Style::Normal,
                face.weight.0.abs_diff(fontdb::Weight::NORMAL.0),
                !name.contains("Sans"),
                !name.contains("CJK"),
                face.monospaced,
                name,
            )
        });
        let mut faces = Vec::new();
        for face in all {
            if let fontdb::Source::File(path) | fontdb::Source::SharedFile(path, _) = &face.source {
                faces.push(SystemFace {
                    id: face.id,
                    path: path.clone(),
                    index: face.index,
                });
            }
        }
        Self {
            database,
            faces,
            found: Mutex::default(),
        }
    }

    fn first_with(&self, character: char) -> Option<&SystemFace> {
        let has_it = |face: &SystemFace| {
            let check = |data: &[u8], index| draws(data, index, character);
            self.database.with_face_data(face.id, check) == Some(true)
        };
        let mut found = locked(&self.found);
        let place = found
            .entry(character)
            .or_insert_with(|| self.faces.iter().position(has_it));
        self.faces.get((*place)?)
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
        while files.len() <= limit
            && let Some(inner) = folders.pop()
        {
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
        let face = self
            .fonts
            .get_or_init(SystemFonts::load)
            .first_with(character)?;
        Some((face.path.clone(), face.index))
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
        // Nine digits are few enough to type again.
        (100_000_000 + RandomState::new().hash_one(()) % 900_000_000).to_string()
    }
}
