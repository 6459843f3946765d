//! Saving a form as a job file, and filling forms from one.

use std::collections::BTreeSet;
use std::path::{Component, Path, PathBuf};

use serde::Serialize;

use super::packet::Attachment;
use super::preview::Draft;
use super::submission::Submission;
use super::{archive, naming};
use crate::base::error::{Error, Result};
use crate::base::limits::{self, Budget};
use crate::engine::job::Job;
use crate::host::Host;
use crate::request::json::JobObject;
use crate::request::save;

/// The job file, in an archive with the user's files if it names any.
pub fn save(draft: &Draft, submission: &Submission) -> Result<Attachment> {
    let (spec, made) = (&draft.spec, &draft.made);
    let output = spec.common.output.as_deref().unwrap_or(Path::new(""));
    let stem = format!("{}-job", output.file_stem().unwrap_or_default().display());
    let inputs: BTreeSet<&PathBuf> = made.inputs.iter().collect();
    let mut files = Vec::new();
    for path in inputs {
        // The server's templates are read from its own folder, which the job file goes on naming.
        let is_servers = spec
            .common
            .templates
            .as_deref()
            .is_some_and(|folder| folder.is_absolute() && path.starts_with(folder));
        if !is_servers && let Some(file) = submission.files_for(path).first() {
            files.push(Attachment {
                name: inside_archive(path).display().to_string(),
                bytes: file.bytes.clone(),
            });
        }
    }
    let relocate = |path: &Path| match submission.files_for(path)[..] {
        [] => path.to_owned(),
        _ => inside_archive(path),
    };
    files.insert(
        0,
        Attachment {
            name: format!("{stem}.toml"),
            bytes: save::write(spec, &made.chosen, &relocate)?.into(),
        },
    );
    archive::as_one(files, &stem)
}

/// An archive must hold no name that leads out of the folder in which it is unpacked.
fn inside_archive(path: &Path) -> PathBuf {
    let is_plain = |part| matches!(part, Component::Normal(_) | Component::CurDir);
    match path.file_name() {
        Some(name) if !path.components().all(is_plain) => name.into(),
        _ => path.to_owned(),
    }
}

#[derive(Serialize)]
pub struct OpenedJobs {
    jobs: Vec<JobObject>,
}

/// Finds the job file among these files or in their archives. The others are returned, named as
/// seen from it.
pub fn open(dropped: Vec<Attachment>) -> Result<(OpenedJobs, Vec<Attachment>)> {
    let mut room = Budget::of(limits::STUDIO_REQUEST);
    let mut files = Vec::new();
    for file in dropped {
        if file.name.to_lowercase().ends_with(".zip") {
            files.extend(archive::unpack(&file.bytes, &mut room)?);
        } else {
            files.push(file);
        }
    }
    let job_file = take_job_file(&mut files)?;
    let path = PathBuf::from(&job_file.name);
    let jobs = Job::from_file(&path, &OneFile(&job_file.bytes))?;
    if let Some((folder, _)) = job_file.name.rsplit_once('/') {
        for file in &mut files {
            if let Some(name) = file.name.strip_prefix(&format!("{folder}/")) {
                file.name = name.to_owned();
            }
        }
    }
    let jobs = jobs.iter().map(|job| naming::unnamed(&job.spec)).collect();
    Ok((OpenedJobs { jobs }, files))
}

/// A template folder has TOML files too, but they lie deeper than the job that names it.
fn take_job_file(files: &mut Vec<Attachment>) -> Result<Attachment> {
    let candidates =
        (0..files.len()).filter(|&index| files[index].name.to_lowercase().ends_with(".toml"));
    match candidates.min_by_key(|&index| files[index].name.matches('/').count()) {
        Some(index) => Ok(files.remove(index)),
        None => Err(Error::input("there is no job file here")
            .with_hint("choose a .toml file, or a ZIP file that holds one")),
    }
}

/// A host for reading the job file, and nothing after it.
struct OneFile<'a>(&'a [u8]);

impl Host for OneFile<'_> {
    fn read(&self, _: &Path, _: usize) -> std::io::Result<Vec<u8>> {
        Ok(self.0.to_vec())
    }
}
