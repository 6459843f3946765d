//! The way into everything that the command makes.

use std::ffi::OsString;
use std::path::Path;
use std::sync::Arc;

use super::looks::SharedLooks;
use super::output::{Delivery, Output};
use super::run::{self, Steps};
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::report::Report;
use crate::base::setting::Setting;
use crate::host::{Host, read_within};
use crate::input::encoding::{self, EncodingChoice};
use crate::request::origin::Origin;
use crate::request::{flags, job_file, json};
use crate::spec::Spec;

/// One command with its settings: the way into everything that the `flipdeck` command makes.
///
/// ```
/// use flipdeck::{Disk, Job};
///
/// let job = Job::from_args(["cards", "--max", "31", "--paper", "a4", "-o", "birthdays.pdf"])?;
/// let output = job.run(Disk::default())?;
///
/// let mut pdf = Vec::new();
/// output.files()[0].write_to(&mut pdf)?;
/// assert!(pdf.starts_with(b"%PDF"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
pub struct Job {
    pub(crate) spec: Spec,
    origin: Origin,
    /// What there is to say of the file that the job was read from.
    report: Report,
}

impl Job {
    pub(crate) fn new(spec: Spec, origin: Origin) -> Self {
        Self {
            spec,
            origin,
            report: Report::default(),
        }
    }

    /// Reads a command and its flags, as they would follow `flipdeck` on a command line.
    /// `--save-job` is refused.
    pub fn from_args(args: impl IntoIterator<Item = impl Into<OsString>>) -> Result<Self> {
        let origin = Origin::Flags;
        let spec =
            flags::read(args.into_iter().map(Into::into)).map_err(|error| origin.explain(error))?;
        if spec.common.save_job.is_some() {
            let error = Error::input("only the flipdeck command saves job files");
            return Err(origin.explain(error.about(Setting::SaveJob)));
        }
        Ok(Self::new(spec, origin))
    }

    /// Reads one JSON object with the keys of a job file's `[[document]]`. A setting that is `null`
    /// is not given. Messages then mention settings by their keys, and never as flags.
    ///
    /// ```
    /// use flipdeck::{Disk, Job};
    ///
    /// let job = Job::from_json(r#"{"command": "reveal", "on": [3, 4, 5], "title": null}"#)?;
    ///
    /// let mut text = Vec::new();
    /// job.run(Disk::default())?.files()[0].write_to(&mut text)?;
    /// assert!(text.starts_with(b"28\n"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_json(text: &str) -> Result<Self> {
        let origin = Origin::Json;
        let spec = json::read(text).map_err(|error| origin.explain(error))?;
        Ok(Self::new(spec, origin))
    }

    /// Reads every job of a job file. Their paths are relative to that file, and any warning about
    /// the file itself is in the output of the first.
    pub fn from_file(path: &Path, host: &dyn Host) -> Result<Vec<Self>> {
        let bytes = read_within(host, path, limits::LIST_BYTES)?;
        let mut report = Report::default();
        // With no region as its hint, a job file reads the same on every computer.
        let text = report.keep(encoding::decode(
            &bytes,
            path,
            EncodingChoice::NotOffered,
            None,
        )?);
        let mut jobs = Vec::new();
        for (spec, origin) in job_file::read(&text, path)? {
            jobs.push(Self {
                spec,
                origin,
                report: std::mem::take(&mut report),
            });
        }
        Ok(jobs)
    }

    /// Makes the documents. Nothing is written until the caller writes the files of the result.
    pub fn run(&self, host: impl Host + 'static) -> Result<Output> {
        self.deliver(Arc::new(host), Arc::default())
            .map(Output::new)
    }

    pub(crate) fn deliver(&self, host: Arc<dyn Host>, looks: Arc<SharedLooks>) -> Result<Delivery> {
        let origin = &self.origin;
        let steps = Steps {
            looks,
            ..Steps::ending_with(&run::encode)
        };
        let mut delivery = run::run(&self.spec, origin.folder(), &host, &steps)
            .map_err(|error| origin.explain(error))?;
        let all = self.report.clone().into_iter().chain(delivery.diagnostics);
        delivery.diagnostics = all.map(|diagnostic| origin.tell(&diagnostic)).collect();
        Ok(delivery)
    }
}
