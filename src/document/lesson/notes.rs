//! The teacher's notes, on the two sides of one leaf.

use std::sync::Arc;

use super::cards::CardUse;
use super::plan::LessonPlan;
use crate::base::error::Result;
use crate::base::report::Reported;
use crate::document::composer::Composer;
use crate::document::part::{Document, Part};
use crate::document::prose::{Prose, TypeSize};
use crate::spec::choices::Format;
use crate::view::lesson::{NotesView, PrintedFile};

const SIDES: usize = 2;
/// The first at which they fit is taken. Some languages need more room than others.
const SIZES: [TypeSize; 3] = [TypeSize::Close, TypeSize::Dense, TypeSize::Compact];

pub struct TeacherNotes {
    pub plan: Arc<LessonPlan>,
    pub pupils: usize,
    pub files: Vec<PrintedFile>,
}

impl Document for TeacherNotes {
    fn compose(&self, composer: &Arc<Composer>, format: Format) -> Result<Reported<Part>> {
        let plan = &self.plan;
        let view = NotesView {
            lesson: &plan.view,
            pupils: self.pupils,
            pairs: CardUse::Pairs.sets(self.pupils),
            files: &self.files,
            stages: &plan.stages,
            answers: &plan.answers,
        };
        let title = composer.say_with("notes-title", "title", &plan.view.title)?;
        let set = |size| {
            let prose = Prose::new(composer, "lesson/notes.md", &title);
            Prose { size, ..prose }.set(&view, format)
        };
        for size in SIZES {
            let part = set(size)?;
            if part.pages_by_batch()?.iter().sum::<usize>() <= SIDES {
                return Ok(Reported::plain(part));
            }
        }
        // On small paper they take more sides at any size.
        set(SIZES[0]).map(Reported::plain)
    }
}
