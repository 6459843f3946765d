//! The requests that the page can make.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use serde::{Deserialize, Serialize};

use super::download::download;
use super::message::PageMessage;
use super::packet::{self, Attachment};
use super::picture_shelf::PictureShelf;
use super::preview::{self, Draft};
use super::submission::{FormState, Submission};
use super::upload_host::{StudioSetup, UploadHost};
use super::{job_files, naming};
use crate::base::cache::locked;
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::progress::Progress;
use crate::base::setting::Setting;
use crate::engine::run::{self, Steps};
use crate::engine::survey;
use crate::host::Host;
use crate::input::mark_book::is_mark_book;
use crate::request::json;

#[derive(Deserialize)]
struct StudioRequest {
    ask: Ask,
    #[serde(default)]
    form: FormState,
}

#[derive(Deserialize)]
#[serde(tag = "for", rename_all = "kebab-case")]
enum Ask {
    /// Both are counted from 0.
    Preview {
        document: usize,
        page: usize,
    },
    /// A page of one pupil's sheet, which is ready long before the whole class.
    Glimpse {
        sheet: usize,
        page: usize,
    },
    /// The rows of a class list.
    Survey,
    Download {
        only: Option<String>,
    },
    SaveJob,
    OpenJob,
    /// Which of the files is a mark book, if any is.
    FindMarkBook,
}

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
enum Reply<T> {
    Done(T),
    /// The request was wrong, and the first message says how.
    Refused(Vec<PageMessage>),
    /// So many steps of so many; more packets follow.
    #[cfg(feature = "cli")]
    Progress([usize; 2]),
}

/// The engine as the web page sees it.
pub struct Studio {
    pub(super) setup: Arc<StudioSetup>,
    /// Kept, so that turning a page composes nothing again.
    latest: Mutex<Option<(Arc<Submission>, Arc<Draft>)>>,
    shelf: PictureShelf,
}

impl Studio {
    /// `system` gives the locale, fonts, and the files of the folder `templates`, but no others.
    pub fn new(system: impl Host + 'static, templates: Option<PathBuf>) -> Self {
        let system = Box::new(system);
        Self {
            setup: Arc::new(StudioSetup { system, templates }),
            latest: Mutex::default(),
            shelf: PictureShelf::default(),
        }
    }

    /// Takes a packet and gives one. `progress` is told how many steps of how many are done.
    pub fn answer(
        &self,
        request: &[u8],
        progress: impl Fn(usize, usize) + Send + Sync + 'static,
    ) -> Vec<u8> {
        let progress = Progress::new(move |_, done, total| progress(done, total));
        self.try_to_answer(request, &progress)
            .unwrap_or_else(|error| Self::refusal(&error))
    }

    fn refusal(error: &Error) -> Vec<u8> {
        packet::write(&Reply::<()>::Refused(PageMessage::of_error(error)), &[])
    }

    #[cfg(feature = "cli")]
    pub(crate) fn progress_report(done: usize, total: usize) -> Vec<u8> {
        packet::write(&Reply::<()>::Progress([done, total]), &[])
    }

    fn try_to_answer(&self, request: &[u8], progress: &Progress) -> Result<Vec<u8>> {
        limits::STUDIO_REQUEST.check(request.len())?;
        let (StudioRequest { ask, form }, files) = packet::read(request)?;
        let host = |submission| UploadHost::shared(submission, &self.setup, progress);
        match ask {
            Ask::Preview { document, page } => {
                let draft = self.draft(&self.submission(form, files), progress)?;
                let (reply, picture) = draft.show(document, page)?;
                Ok(done(reply, &picture))
            }
            Ask::Glimpse { sheet, page } => {
                let draft = self.compose(&self.submission(form, files), Some(sheet), progress)?;
                let (reply, picture) = draft.show(0, page)?;
                Ok(done(reply, &picture))
            }
            Ask::Survey => {
                let submission = self.submission(form, files);
                let spec = json::from_object(submission.form.job.clone())?;
                Ok(done(survey::survey(&spec, &host(submission))?, &[]))
            }
            Ask::Download { only } => {
                let submission = self.submission(form, files);
                let job = submission.form.job.clone();
                Ok(done(
                    (),
                    &[download(&job, only.as_deref(), &host(submission))?],
                ))
            }
            Ask::SaveJob => {
                let submission = self.submission(form, files);
                let draft = self.draft(&submission, progress)?;
                Ok(done((), &[job_files::save(&draft, &submission)?]))
            }
            Ask::FindMarkBook => {
                let is_book = |file: &Attachment| {
                    file.bytes.len() <= limits::LIST_BYTES.most
                        && is_mark_book(&file.bytes, Path::new(&file.name))
                };
                Ok(done(files.iter().position(is_book), &[]))
            }
            Ask::OpenJob => {
                let (jobs, files) = job_files::open(files)?;
                Ok(done(jobs, &files))
            }
        }
    }

    pub(super) fn submission(
        &self,
        mut form: FormState,
        files: Vec<Attachment>,
    ) -> Arc<Submission> {
        if let Some(folder) = &self.setup.templates {
            let templates = form.job.entry(Setting::Templates.to_string()).or_default();
            templates.get_or_insert_with(|| folder.display().to_string().into());
        }
        Arc::new(Submission { form, files })
    }

    fn draft(&self, submission: &Arc<Submission>, progress: &Progress) -> Result<Arc<Draft>> {
        // Any other is let go first, since a school's worksheets take much memory.
        let latest = locked(&self.latest).take();
        let draft = match latest.filter(|(earlier, _)| earlier == submission) {
            Some((_, draft)) => draft,
            None => Arc::new(self.compose(submission, None, progress)?),
        };
        *locked(&self.latest) = Some((submission.clone(), draft.clone()));
        Ok(draft)
    }

    fn compose(
        &self,
        submission: &Arc<Submission>,
        only_sheet: Option<usize>,
        progress: &Progress,
    ) -> Result<Draft> {
        let host = UploadHost::shared(submission.clone(), &self.setup, progress);
        self.shelf.keep_only(submission);
        let steps = Steps {
            built_in: &[],
            looks: Arc::default(),
            read_picture: &|file, path| self.shelf.read(file, path),
            only_sheet,
            splits_files: false,
            last: &preview::keep,
        };
        let (spec, made) = naming::run_named(&submission.form.job, |spec| {
            run::run(spec, Path::new(""), &host, &steps)
        })?;
        Ok(Draft::new(spec, made))
    }
}

fn done(value: impl Serialize, files: &[Attachment]) -> Vec<u8> {
    packet::write(&Reply::Done(value), files)
}
