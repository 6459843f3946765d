//! One job under way: its reads through the host, its choices, and the output so far.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::base::error::{Error, Result};
use crate::base::limits::Limit;
use crate::base::setting::Setting;
use crate::base::stock::NamedSize;
use crate::host::Host;
use crate::job::Job;
use crate::job::request::Common;
use crate::output::Output;

pub struct Run<'a> {
    pub job: &'a Job,
    pub common: &'a Common,
    pub host: Arc<dyn Host>,
    pub paper: NamedSize,
    pub output: Output,
    seed: Option<String>,
}

pub fn read_within(host: &dyn Host, path: &Path, limit: Limit) -> Result<Vec<u8>> {
    let bytes = host.read(path, limit.most).map_err(|error| {
        let hint = match error.kind() {
            ErrorKind::NotFound => "check its name and folder",
            ErrorKind::IsADirectory => "name a file in that folder",
            _ => "check that you may read it",
        };
        Error::input(format!("{} cannot be read: {error}", path.display())).with_hint(hint)
    })?;
    if bytes.len() > limit.most {
        Err(limit.passed().in_file(path))
    } else {
        Ok(bytes)
    }
}

impl<'a> Run<'a> {
    pub fn new(job: &'a Job, host: Arc<dyn Host>) -> Self {
        let common = job.request.common();
        let paper = common
            .paper
            .clone()
            .unwrap_or_else(|| NamedSize::paper_for(&host.locale().unwrap_or_default()));
        let output = Output {
            resolved: vec![("paper", paper.name.clone())],
            ..Output::default()
        };
        Self {
            job,
            common,
            host,
            paper,
            output,
            seed: common.seed.clone(),
        }
    }

    pub fn finish(self) -> Output {
        self.output
    }

    /// A path of the job, as the host knows it.
    pub fn locate(&self, path: &Path) -> PathBuf {
        self.job.base.join(path)
    }

    /// Reads a path that is already located.
    pub fn read(&mut self, path: &Path, limit: Limit) -> Result<Vec<u8>> {
        self.output.inputs.push(path.to_owned());
        read_within(&*self.host, path, limit)
    }

    /// Reads the file that a flag names, and returns its located path too.
    pub fn read_flag(
        &mut self,
        flag: Setting,
        path: &Path,
        limit: Limit,
    ) -> Result<(PathBuf, Vec<u8>)> {
        let path = self.locate(path);
        let bytes = self.read(&path, limit).map_err(|error| error.about(flag))?;
        Ok((path, bytes))
    }

    /// The job's seed, drawn and reported if it has none.
    pub fn seed(&mut self) -> String {
        let drawn = || {
            let seed = self.host.fresh_seed();
            self.output
                .notes
                .push(format!("seed: {seed} (--seed {seed} repeats this)"));
            self.output.resolved.push(("seed", seed.clone()));
            seed
        };
        self.seed.get_or_insert_with(drawn).clone()
    }

    pub fn note(&mut self, note: impl Into<String>) {
        self.output.notes.push(note.into());
    }

    pub fn warn(&mut self, warning: impl Into<String>) {
        self.output.warnings.push(warning.into());
    }

    /// Warns of flags that were given and cannot change this document.
    pub fn warn_unused(&mut self, flags: &[&str], why: &str) {
        for flag in flags.iter().filter(|flag| self.job.has(flag)) {
            self.output
                .warnings
                .push(format!("--{flag} has no effect {why}"));
        }
    }
}
