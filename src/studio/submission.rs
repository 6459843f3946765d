//! A job as the page sends it.

use std::path::Path;

use serde::Deserialize;

use super::packet::Attachment;
use crate::request::json::JobObject;

#[derive(PartialEq)]
pub struct Submission {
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

impl Submission {
    /// The files that a path could stand for. A list may name `photos/cat.png`, but a file that is
    /// dropped on a page has lost its folder.
    pub fn files_for(&self, path: &Path) -> Vec<&Attachment> {
        let matching = |is_match: &dyn Fn(&Path) -> bool| {
            let files = self.files.iter();
            Vec::from_iter(files.filter(|file| is_match(file.name.as_ref())))
        };
        let exact = matching(&|name| name == path);
        if exact.is_empty() {
            matching(&|name| name.file_name() == path.file_name())
        } else {
            exact
        }
    }
}
