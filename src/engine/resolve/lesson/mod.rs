//! `lesson`: a whole pack from one seed.

mod job_file;
mod pack;
mod sheets;

use std::path::PathBuf;
use std::sync::Arc;

use super::edition::{bare, marked};
use super::{mark_book, pupils};
use crate::base::diagnostic::Diagnostic;
use crate::base::error::Result;
use crate::base::limits;
use crate::base::setting::Setting;
use crate::document::lesson::{CardUse, ClassCopy, LessonCards, LessonPlan, Slides, TeacherNotes};
use crate::document::part::Verbatim;
use crate::document::worksheet::Key;
use crate::engine::bundle;
use crate::engine::resolver::{Resolved, Resolver};
use crate::spec::choices::Format;
use crate::spec::lesson::{LessonPart, LessonSettings};
use pack::{Audience, Pack};
use sheets::{MARK_BOOK, SheetSet};

pub fn lesson(settings: &LessonSettings, resolver: &mut Resolver) -> Result<Resolved> {
    let folder = resolver.output_folder()?;
    // A lesson's own job file names it as `.`.
    let folder = PathBuf::from_iter(folder.components());
    let (class, topic, level) = (&settings.class, settings.class.topic, settings.class.level);
    let composer = resolver.composer()?;
    let is_drawn = true;
    let pupils = pupils::all(class, is_drawn, &composer, resolver)?;
    let seed = resolver.seed_written_as(marked);
    let mut pack = Pack::new(composer, folder.clone(), settings);
    let composer = pack.composer();

    // Every part is worked out even if it is not wanted, since the notes and slides depend on all.
    let sets = sheets::all(class, &pupils, bare(&seed), &composer, resolver)?;
    for (name, used_by) in [
        ("cards-large", CardUse::Teacher),
        ("cards-small", CardUse::Pairs),
    ] {
        let cards = LessonCards {
            topic,
            level,
            used_by,
            pupils: pupils.len(),
        };
        let added = pack.print(LessonPart::Cards, name, Audience::Cards, cards);
        added.map_err(|error| bundle::explain_lack_of_room(error, resolver.spec))?;
    }
    for set in &sets {
        pack.print(
            set.part,
            &set.part.to_string(),
            Audience::Pupils,
            set.sheets(),
        )?;
        let key = Key(set.class.clone());
        pack.print(
            set.part,
            &format!("{}-key", set.part),
            Audience::Teacher,
            key,
        )?;
    }
    let classes = Vec::from_iter(sets.iter().map(|set| set.class.clone()));
    let plan = Arc::new(LessonPlan::new(
        topic,
        level,
        &classes,
        bare(&seed),
        &composer,
    )?);
    let notes = TeacherNotes {
        plan: plan.clone(),
        pupils: pupils.len(),
        files: pack.printed_files(),
    };
    pack.print(LessonPart::Notes, "notes", Audience::Teacher, notes)?;
    pack.add(LessonPart::Slides, "slides", Slides(plan));
    resolver.report.extend(pack.summary(pupils.len()));

    let book = pack.target(MARK_BOOK, Format::Xlsx);
    let job = pack.target(job_file::NAME, Format::Text);
    let earlier_job = pack.target(job_file::EARLIER_NAME, Format::Text);
    let copy = pack.target(job_file::CLASS_COPY, Format::Xlsx);
    let mut resolved = pack.finish();
    let is_marked = |set: &&SheetSet| set.part == LessonPart::Test && settings.wants(set.part);
    if let Some(test) = sets.iter().find(is_marked) {
        resolved = mark_book::add_unless_filled(resolved, book, &test.class, resolver)
            .map_err(|error| error.about(Setting::Output))?;
    }
    let earlier = resolver.peek(&job.path, limits::LIST_BYTES);
    let earlier = earlier.map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    if settings.only.is_some() {
        if earlier.is_some_and(|text| job_file::has_other_seed(&text, &seed)) {
            let message = format!(
                "{} has another seed, so these files do not go with the rest of its lesson",
                job.path.display()
            );
            resolver.report.push(Diagnostic::warning(message));
        }
        return Ok(resolved);
    }
    let text = job_file::write(
        class,
        &sets,
        pupils.len(),
        &marked(&seed),
        &composer,
        resolver,
    )?;
    let is_new_list = |roster| !job_file::is_class_copy(&resolver.folder.join(roster), &folder);
    if class.roster.as_ref().is_some_and(is_new_list) {
        let usual = pupils::anyone(class, &composer);
        resolved = resolved.with(copy, ClassCopy { pupils, usual });
    }
    if let Some(earlier) = earlier.filter(|earlier| *earlier != text.0) {
        let target = earlier_job.remarked("the job file that was here");
        resolved = resolved.with(target, Verbatim(earlier));
    }
    Ok(resolved.with(job.remarked("the job file that makes it all again"), text))
}
