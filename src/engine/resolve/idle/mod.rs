//! The settings that cannot change the documents, with a warning for each that was given.
//!
//! Only the kind of document and its formats are looked at. A setting that happens to change
//! nothing, as padding does for cards that are equally long, is no mistake.

mod cards;
mod classes;
mod found;
mod games;

use crate::base::report::{Report, Reported};
use crate::base::setting::Setting;
use crate::spec::Spec;
use crate::spec::choices::Format;
use crate::spec::command::Task;

use found::{IdleSettings, NO_CHANCE};

/// `formats` are those of the documents, with the main one first. `is_streamed` says that the main
/// one goes to standard output, where Markdown has its figures in characters.
pub fn settings(spec: &Spec, formats: &[Format], is_streamed: bool) -> Reported<Vec<Setting>> {
    let Some(&format) = formats.first() else {
        return Reported::plain(Vec::new());
    };
    let mut idle = IdleSettings {
        spec,
        format,
        formats,
        is_bare_markdown: is_streamed && formats == [Format::Markdown],
        found: Vec::new(),
        warnings: Report::default(),
    };
    match &spec.task {
        Task::Demo(_) => {}
        // Its pages are not all that it writes.
        Task::Play(_) => {
            idle.add(&[Setting::Dpi], "on the site, which has no PNG");
            return idle.warnings.with(idle.found);
        }
        Task::Cards(settings) => idle.cards(settings),
        Task::Reveal(settings) => idle.reveal(settings),
        Task::Check { .. } => {
            idle.add(
                &[Setting::NoHeader],
                "on a set, where a first line of numbers is always read",
            );
            idle.bare_answer();
        }
        Task::Roster { .. } => idle.add(
            &[Setting::Paper, Setting::Font, Setting::Seed],
            "on this command",
        ),
        Task::Calibrate(_) => idle.add(&[Setting::Seed], NO_CHANCE),
        Task::Trace(settings) => idle.trace(settings),
        Task::Solve(settings) => idle.solve(settings),
        Task::Book(_) => idle.book(),
        Task::Worksheet(settings) => idle.worksheet(settings),
        Task::Lesson(settings) => idle.class(&settings.class),
        Task::Mark(settings) => idle.mark(settings),
    }
    idle.by_formats();
    if idle.found.contains(&Setting::Font) {
        idle.add(&[Setting::FallbackFont], idle.in_format());
    }
    idle.warnings.with(idle.found)
}
