//! Listing a folder.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

/// Relative to the folder, and sorted.
pub fn files_below(root: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    let mut folders = vec![PathBuf::new()];
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(root.join(&folder))? {
            let entry = entry?;
            let found = if entry.file_type()?.is_dir() {
                &mut folders
            } else {
                &mut files
            };
            found.push(folder.join(entry.file_name()));
        }
    }
    files.sort();
    Ok(files)
}
