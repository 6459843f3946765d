//! From each command's settings to its documents: formats chosen, files read and seeds drawn.

mod book;
mod cards;
mod edition;
mod games;
mod idle;
mod lesson;
mod mark;
mod mark_book;
mod printing;
mod pupils;
mod roster;
mod solve;
mod start;
pub mod survey;
mod trace;
mod worksheet;

use super::resolver::{Resolved, Resolver};
use super::target::Target;
use crate::base::error::Result;
use crate::base::named::Named;
use crate::document::calibrate::CalibrationSheet;
use crate::document::site::SitePage;
use crate::puzzle::question::Edition;
use crate::spec::choices::Format;
use crate::spec::command::Task;

/// `None` for `demo`, whose own document can only be made after its samples.
pub fn resolve(resolver: &mut Resolver) -> Result<Option<Resolved>> {
    let resolved =
        match &resolver.spec.task {
            Task::Demo(_) => return Ok(None),
            Task::Cards(settings) => cards::cards(settings, resolver),
            Task::Reveal(settings) => cards::reveal(settings, resolver),
            Task::Check { file, list } => cards::check(file, list, resolver),
            Task::Calibrate(settings) => {
                let target = resolver.target("calibrate", &Format::PAGED)?;
                Ok(Resolved::new(resolver.composer()?)
                    .with(target, CalibrationSheet(settings.clone())))
            }
            Task::Trace(settings) => trace::trace(settings, resolver),
            Task::Solve(settings) => solve::solve(settings, resolver),
            Task::Book(settings) => book::book(settings, resolver),
            Task::Worksheet(settings) => worksheet::worksheet(settings, resolver),
            Task::Lesson(settings) => lesson::lesson(settings, resolver),
            Task::Mark(settings) => mark::mark(settings, resolver),
            Task::Roster { file, list } => roster::show(file, list, resolver),
            Task::Play(_) => play_pages(resolver),
        }?;
    let formats: Vec<Format> = resolved
        .documents
        .iter()
        .map(|(target, _)| target.format)
        .collect();
    let is_streamed = resolved
        .documents
        .iter()
        .any(|(target, _)| !target.is_file());
    let idle = idle::settings(resolver.spec, &formats, is_streamed);
    resolver.idle = resolver.report.keep(idle);
    Ok(Some(resolved))
}

/// That of the worksheets among the samples of `demo` and `play`. `None` for any other command.
pub fn bundle_edition(resolver: &mut Resolver) -> Result<Option<Edition>> {
    let (Task::Demo(stated) | Task::Play(stated)) = resolver.spec.task else {
        return Ok(None);
    };
    let templates = resolver.templates()?;
    edition::choose(stated, &templates, resolver).map(Some)
}

fn play_pages(resolver: &mut Resolver) -> Result<Resolved> {
    let folder = resolver.output_folder()?;
    let mut resolved = Resolved::new(resolver.composer()?);
    for &page in SitePage::ALL {
        let target = Target::file(folder.join(format!("{page}.html")), Format::Html);
        resolved = resolved.with(target, page);
    }
    Ok(resolved)
}
