//! Which file a path means. Only the file system knows: it may follow links and ignore case.

use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Component, Path, PathBuf};

use crate::base::paths::way_between;

/// Files that exist, to be recognised under any of their names.
pub struct KnownFiles<'a> {
    /// A comparison opens both files, so only those of one length are compared.
    by_length: HashMap<u64, BTreeSet<&'a Path>>,
}

impl<'a> KnownFiles<'a> {
    pub fn new(paths: impl IntoIterator<Item = &'a (impl AsRef<Path> + ?Sized + 'a)>) -> Self {
        let mut by_length: HashMap<_, BTreeSet<_>> = HashMap::new();
        for path in paths.into_iter().map(AsRef::as_ref) {
            if let Some(length) = length(path) {
                by_length.entry(length).or_default().insert(path);
            }
        }
        Self { by_length }
    }

    pub fn contains(&self, path: &Path) -> bool {
        let alike = length(path).and_then(|length| self.by_length.get(&length));
        let is_same = |known| same_file::is_same_file(known, path).unwrap_or(false);
        alike.is_some_and(|alike| alike.contains(path) || alike.iter().any(is_same))
    }
}

/// Of a plain file only, since opening a pipe would wait for its other end.
fn length(path: &Path) -> Option<u64> {
    let found = fs::metadata(path).ok()?;
    found.is_file().then_some(found.len())
}

/// The absolute path with links followed, as far as it exists.
pub fn resolve(path: &Path) -> io::Result<PathBuf> {
    let path = std::path::absolute(path)?;
    if let Err(error) = fs::metadata(&path)
        && error.kind() != ErrorKind::NotFound
    {
        return Err(error);
    }
    // Every ancestor has its root. A drive without one would mean that drive's current folder.
    let known = path
        .ancestors()
        .find_map(|known| Some((dunce::canonicalize(known).ok()?, known)));
    let Some((mut place, known)) = known else {
        return Ok(path);
    };
    for part in path.components().skip(known.components().count()) {
        if part == Component::ParentDir {
            place.pop();
        } else {
            place.push(part);
            // After `missing/..` the path is among things that exist again.
            place = dunce::canonicalize(&place).unwrap_or(place);
        }
    }
    Ok(place)
}

/// A path as seen from another folder.
pub fn relative(path: &Path, folder: &Path) -> PathBuf {
    let here = Path::new(".");
    match (resolve(&here.join(folder)), resolve(here)) {
        (Ok(from), Ok(here)) if !path.is_absolute() => way_between(&from, &here.join(path)),
        _ => path.to_owned(),
    }
}
