//! The host that is this computer.

use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use super::interface::Host;
use super::system_fonts::SystemFonts;
use super::system_region::regional_locale;
use crate::base::han::HanStyle;
use crate::base::language::Language;

/// A [`Host`] with this computer's files, fonts and locale. Its clones share what they learn of
/// fonts.
#[derive(Debug, Clone, Default)]
pub struct Disk {
    fonts: Arc<OnceLock<SystemFonts>>,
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
        self.font_for_word(&character.to_string(), fontdb::Weight::NORMAL.0, "")
    }

    fn font_for_word(&self, word: &str, weight: u16, language: &str) -> Option<(PathBuf, u32)> {
        let han = Language::parse(language).and_then(HanStyle::of_language);
        self.fonts
            .get_or_init(SystemFonts::load)
            .find(word, weight, han)
    }

    fn languages(&self) -> Vec<String> {
        sys_locale::get_locales().collect()
    }

    fn locale(&self) -> Option<String> {
        regional_locale()
    }

    fn fresh_seed(&self) -> String {
        // The standard library keys each RandomState from the operating system's randomness.
        // Nine digits are few enough to type again.
        (100_000_000 + RandomState::new().hash_one(()) % 900_000_000).to_string()
    }
}
