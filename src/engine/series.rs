//! The names of files that belong together: a document's pages, its figures and its key.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use crate::base::named::Named;
use crate::spec::choices::Format;

/// Pages are numbered from 01, so that up to 99 sort in order as they are.
pub const LEAST_DIGITS: usize = 2;

/// Every name that a document's pages or figures could have, however many there are.
#[derive(Debug, Clone)]
#[cfg_attr(
    not(feature = "cli"),
    expect(dead_code, reason = "only the command looks for older files")
)]
pub struct Series {
    folder: PathBuf,
    /// What stands before the number, and after it.
    start: OsString,
    end: OsString,
    whole: Option<PathBuf>,
}

impl Series {
    pub fn pages(document: &Path) -> Self {
        let (mut start, end) = split_name(document);
        start.push("-");
        Self {
            folder: document.parent().unwrap_or(Path::new("")).to_owned(),
            start,
            end,
            whole: Some(document.to_owned()),
        }
    }

    pub fn figures(document: &Path) -> Self {
        Self {
            folder: document.with_file_name(figure_folder(document)),
            start: OsString::new(),
            end: ".svg".into(),
            whole: None,
        }
    }

    pub fn numbered(&self, number: usize, digits: usize) -> PathBuf {
        let mut name = self.start.clone();
        name.push(format!("{number:0digits$}"));
        name.push(&self.end);
        self.folder.join(name)
    }
}

#[cfg(feature = "cli")]
impl Series {
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn start(&self) -> &OsStr {
        &self.start
    }

    /// The name of a document that has only one page.
    pub fn whole(&self) -> Option<&Path> {
        self.whole.as_deref()
    }
}

/// The name of the folder beside a document that holds its figures.
pub fn figure_folder(document: &Path) -> String {
    format!("{}-figures", split_name(document).0.display())
}

/// The same path without any extension.
pub fn own_folder(document: &Path) -> PathBuf {
    document.with_file_name(split_name(document).0)
}

/// The same path, with something added before any extension.
pub fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let (mut name, end) = split_name(path);
    name.push(suffix);
    name.push(end);
    path.with_file_name(name)
}

pub fn implied_format(file: &Path) -> Option<Format> {
    match file.extension()?.to_string_lossy().to_lowercase().as_str() {
        "markdown" => Some(Format::Markdown),
        "htm" => Some(Format::Html),
        "gv" => Some(Format::Dot),
        other => Format::named(other),
    }
}

/// A name, and its extension with the dot. `Year 7.1` and `St.John` have none; `sheets.tmp` has.
fn split_name(path: &Path) -> (OsString, OsString) {
    let is_extension = |text: &&OsStr| {
        let letters = text.as_encoded_bytes();
        let looks_like_one =
            matches!(letters.len(), 3 | 4) && letters.iter().all(u8::is_ascii_lowercase);
        looks_like_one || implied_format(path).is_some()
    };
    match (path.file_stem(), path.extension().filter(is_extension)) {
        (Some(stem), Some(extension)) => {
            let end = [OsStr::new("."), extension].into_iter().collect();
            (stem.to_owned(), end)
        }
        _ => (path.file_name().unwrap_or_default().into(), OsString::new()),
    }
}
