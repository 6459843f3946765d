//! A job's files, its paper and its seed, and all that is said of them.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::base::diagnostic::Diagnostic;
use crate::base::error::Result;
use crate::base::limits::{self, Limit};
use crate::base::phrase::phrase;
use crate::base::progress::Progress;
use crate::base::report::{Report, Reported};
use crate::base::setting::Setting;
use crate::base::stock::NamedSize;
use crate::document::composer::{Composer, JobPicture};
use crate::document::part::Document;
use crate::engine::bundle;
use crate::engine::looks::SharedLooks;
use crate::engine::output::Delivery;
use crate::engine::target::Target;
use crate::host::{Host, read_within};
use crate::input::photos::{PhotoReader, PhotoRoom};
use crate::input::picture;
use crate::page::drawing::Drawing;
use crate::spec::Spec;
use crate::spec::choices::Format;
use crate::template::Templates;

/// Documents that need nothing more from outside, and where each is to go.
pub struct Resolved {
    pub composer: Arc<Composer>,
    pub documents: Vec<(Target, Box<dyn Document>)>,
}

impl Resolved {
    pub fn new(composer: Composer) -> Self {
        Self {
            composer: Arc::new(composer),
            documents: Vec::new(),
        }
    }

    pub fn with(mut self, target: Target, document: impl Document + 'static) -> Self {
        self.documents.push((target, Box::new(document)));
        self
    }
}

pub type PictureReader<'a> = &'a (dyn Fn(Vec<u8>, &Path) -> Result<Reported<Drawing>> + Sync);

/// Files that the program holds, each with the name that stands for it in a spec.
pub type BuiltInFiles = &'static [(&'static str, &'static [u8])];

pub struct Resolver<'a> {
    pub spec: &'a Spec,
    /// What the spec's paths are relative to.
    pub folder: &'a Path,
    pub(super) host: &'a Arc<dyn Host>,
    pub(super) looks: &'a SharedLooks,
    pub(super) templates: Option<Arc<Templates>>,
    photos: PhotoRoom,
    pub read_picture: PictureReader<'a>,
    pub built_in: BuiltInFiles,
    pub only_sheet: Option<usize>,
    pub splits_files: bool,
    pub paper: NamedSize,
    /// Whether the usual paper was used, and so belongs in a saved job.
    pub needs_paper: bool,
    pub report: Report,
    pub found_faults: bool,
    pub idle: Vec<Setting>,
    inputs: Vec<PathBuf>,
    drawn_seed: Option<String>,
    chosen: Vec<(Setting, String)>,
}

impl<'a> Resolver<'a> {
    pub fn new(
        spec: &'a Spec,
        folder: &'a Path,
        host: &'a Arc<dyn Host>,
        looks: &'a SharedLooks,
    ) -> Self {
        let by_locale = || NamedSize::paper_for(&host.locale().unwrap_or_default());
        Self {
            spec,
            folder,
            host,
            looks,
            templates: None,
            photos: PhotoRoom::default(),
            read_picture: &picture::read,
            built_in: &[],
            only_sheet: None,
            splits_files: true,
            paper: spec.common.paper.clone().unwrap_or_else(by_locale),
            needs_paper: true,
            report: Report::default(),
            found_faults: false,
            idle: Vec::new(),
            inputs: Vec::new(),
            drawn_seed: None,
            chosen: Vec::new(),
        }
    }

    /// What was read, chosen and said, as yet without files.
    pub fn finish<F>(self) -> Delivery<F> {
        let mut chosen = self.chosen;
        if self.spec.common.paper.is_none() && self.needs_paper {
            chosen.push((Setting::Paper, self.paper.name));
        }
        if let Some(seed) = self.drawn_seed {
            chosen.push((Setting::Seed, seed));
        }
        Delivery {
            files: Vec::new(),
            diagnostics: self.report.into_iter().collect(),
            inputs: self.inputs,
            chosen,
            idle: self.idle,
            found_faults: self.found_faults,
        }
    }

    /// The job's seed, drawn and reported if it has none.
    pub fn seed(&mut self) -> String {
        self.seed_written_as(str::to_owned)
    }

    /// The same, where a drawn seed is to say more than the host put in it.
    pub fn seed_written_as(&mut self, write: fn(&str) -> String) -> String {
        if let Some(seed) = self.spec.common.seed.as_ref().or(self.drawn_seed.as_ref()) {
            return seed.clone();
        }
        let seed = write(&self.host.fresh_seed());
        let message = phrase![
            format!("seed: {seed} ("),
            Setting::Seed.set_to(&seed),
            " repeats this)"
        ];
        self.report
            .push(Diagnostic::note(message).about(Setting::Seed));
        self.drawn_seed = Some(seed.clone());
        seed
    }

    /// Keeps what the run decided for itself, so that a saved job does the same.
    pub fn choose(&mut self, setting: Setting, value: String) {
        self.chosen.push((setting, value));
    }

    /// That of a command which writes a whole folder, as the host knows it.
    pub fn output_folder(&self) -> Result<PathBuf> {
        Ok(self.folder.join(bundle::folder(self.spec)?))
    }

    pub fn target(&self, usual_name: &str, suitable: &[Format]) -> Result<Target> {
        Target::main(&self.spec.common, self.folder, usual_name, suitable)
    }

    pub fn locale(&self) -> Option<String> {
        self.host.locale()
    }

    pub fn progress(&self) -> Progress {
        let host = self.host.clone();
        Progress::new(move |work, done, total| host.progress(work, done, total))
    }

    /// Reads a path that is already as the host knows it.
    pub fn read(&mut self, path: &Path, limit: Limit) -> Result<Vec<u8>> {
        self.inputs.push(path.to_owned());
        read_within(&**self.host, path, limit)
    }

    /// The files below a path, if that is a folder.
    pub fn list(&self, path: &Path) -> Option<Vec<PathBuf>> {
        let files = self.host.list(path, limits::NUMBERS.most).ok()?;
        // A host may answer for a file with that file itself.
        Some(files).filter(|files| !files.iter().any(|file| file.as_os_str().is_empty()))
    }

    /// What stands in a file that the job is about to write, if there is one. It may be cut off
    /// anywhere past the limit.
    pub fn peek(&self, path: &Path, limit: Limit) -> Option<Vec<u8>> {
        self.host.read(path, limit.most).ok()
    }

    /// Reads the file that a setting names, and returns its path as the host knows it too.
    pub fn read_setting(
        &mut self,
        setting: Setting,
        path: &Path,
        limit: Limit,
    ) -> Result<(PathBuf, Vec<u8>)> {
        if let Some((_, bytes)) = (self.built_in.iter()).find(|(name, _)| path == Path::new(name)) {
            return Ok((path.to_owned(), bytes.to_vec()));
        }
        let path = self.folder.join(path);
        let bytes = self
            .read(&path, limit)
            .map_err(|error| error.about(setting))?;
        Ok((path, bytes))
    }

    /// `path` is as the host knows it, and `setting` is the one that led to it.
    pub fn picture(&mut self, path: &Path, setting: Setting) -> Result<JobPicture> {
        let reader = self.photo_reader(path);
        let bytes = reader()?;
        let picture = (self.read_picture)(bytes.clone(), path)?;
        let mut drawing = self.report.keep(picture.about(setting));
        self.photos.admit(&mut drawing, &bytes, path, &reader);
        Ok(JobPicture {
            drawing: Arc::new(drawing),
            path: path.to_owned(),
        })
    }

    pub(super) fn photo_reader(&mut self, path: &Path) -> PhotoReader {
        self.inputs.push(path.to_owned());
        let (host, path) = (self.host.clone(), path.to_owned());
        Arc::new(move || read_within(&*host, &path, limits::ASSET_BYTES))
    }
}
