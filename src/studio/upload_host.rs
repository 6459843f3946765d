//! The host of one request, whose files are those that came with it.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use super::submission::Submission;
use crate::base::cache::locked;
use crate::base::progress::Progress;
use crate::host::Host;

/// What the studio has apart from its requests.
pub struct StudioSetup {
    /// For the system's fonts and locale.
    pub system: Box<dyn Host>,
    /// A folder of that system, which every job uses that brings no templates of its own.
    pub templates: Option<PathBuf>,
}

pub struct UploadHost {
    submission: Arc<Submission>,
    setup: Arc<StudioSetup>,
    progress: Progress,
    /// The fonts and templates that the system itself has named. No other file of it can be read.
    offered: Mutex<BTreeSet<PathBuf>>,
    /// The path under which each of the request's files was first read, by its own name.
    read_as: Mutex<BTreeMap<String, PathBuf>>,
}

impl UploadHost {
    pub fn shared(
        submission: Arc<Submission>,
        setup: &Arc<StudioSetup>,
        progress: &Progress,
    ) -> Arc<dyn Host> {
        Arc::new(Self {
            submission,
            setup: setup.clone(),
            progress: progress.clone(),
            offered: Mutex::default(),
            read_as: Mutex::default(),
        })
    }
}

impl Host for UploadHost {
    fn read(&self, path: &Path, limit: usize) -> io::Result<Vec<u8>> {
        if locked(&self.offered).contains(path) {
            return self.setup.system.read(path, limit);
        }
        let files = self.submission.files_for(path);
        let file = files.first().ok_or(ErrorKind::NotFound)?;
        let mut read_as = locked(&self.read_as);
        let first_path = read_as
            .entry(file.name.clone())
            .or_insert_with(|| path.to_owned());
        // One picture must not stand in for both `red/a.png` and `blue/a.png`.
        if first_path != path || files.iter().any(|other| other.bytes != file.bytes) {
            return Err(ErrorKind::AlreadyExists.into());
        }
        Ok(file.bytes.clone())
    }

    fn list(&self, folder: &Path, limit: usize) -> io::Result<Vec<PathBuf>> {
        if self.setup.templates.as_deref() == Some(folder) {
            let names = self.setup.system.list(folder, limit)?;
            locked(&self.offered).extend(names.iter().map(|name| folder.join(name)));
            return Ok(names);
        }
        let paths = self
            .submission
            .files
            .iter()
            .map(|file| Path::new(&file.name));
        let names: Vec<PathBuf> = paths
            .filter_map(|path| Some(path.strip_prefix(folder).ok()?.to_owned()))
            .collect();
        if names.is_empty() {
            return Err(ErrorKind::NotFound.into());
        }
        Ok(names)
    }

    fn font_for_word(&self, word: &str, weight: u16, language: &str) -> Option<(PathBuf, u32)> {
        let system = &self.setup.system;
        let (path, index) = system.font_for_word(word, weight, language)?;
        locked(&self.offered).insert(path.clone());
        Some((path, index))
    }

    fn languages(&self) -> Vec<String> {
        let mut languages = self.setup.system.languages();
        languages.extend_from_slice(&self.submission.form.languages);
        languages
    }

    /// A browser only tells the language that its user reads, which says less about their paper.
    fn locale(&self) -> Option<String> {
        let of_browser = || self.submission.form.languages.first().cloned();
        self.setup.system.locale().or_else(of_browser)
    }

    fn fresh_seed(&self) -> String {
        self.submission.form.seed.clone()
    }

    fn progress(&self, work: &str, done: usize, total: usize) {
        self.progress.tell(work, done, total);
    }
}
