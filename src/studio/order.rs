//! A job as the page sends it.

use std::path::Path;

use serde::Deserialize;

use super::packet::Attachment;
use crate::request::json::JobObject;

#[derive(PartialEq)]
pub struct Order {
    pub form: FormState,
    pub files: Vec<Attachment>,
}

#[derive(Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct FormState {
    /// As in a job file, but for the names of the results: see `naming`.
    pub job: JobObject,
    /// For a job that needs a seed and names none. The page draws it, so that the preview and the
    /// download have the same.
    pub seed: String,
    /// The browser's.
    pub languages: Vec<String>,
    /// It changes with the server's template folder, so that an older preview is not used again.
    pub revision: String,
}

impl Order {
    /// A list may name `photos/cat.png`, but a file that is dropped on a page has lost its folder.
    pub fn file(&self, path: &Path) -> Option<&Attachment> {
        let exact = self.files.iter().find(|file| Path::new(&file.name) == path);
        exact.or_else(|| {
            let name = path.file_name()?;
            let mut files = self.files.iter();
            files.find(|file| Path::new(&file.name).file_name() == Some(name))
        })
    }
}
