//! Noticing that a template folder has changed.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use crate::base::limits;
use crate::host::Host;
use crate::host::disk::Disk;

/// A text that changes whenever a file in the folder is saved, added or removed.
pub fn revision(folder: &Path) -> String {
    let listed = Disk::default().list(folder, limits::TEMPLATE_FILES.most);
    let mut names = listed.unwrap_or_default();
    names.sort();
    let mut hasher = DefaultHasher::new();
    for name in names {
        let facts = folder.join(&name).metadata().ok();
        let stamp = facts.map(|facts| (facts.len(), facts.modified().ok()));
        (name, stamp).hash(&mut hasher);
    }
    hasher.finish().to_string()
}
