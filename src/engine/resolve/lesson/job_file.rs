//! The job file in a lesson's folder. Each kind of sheet is a document of its own there, so that it can
//! be changed with any setting of `worksheet`.

use std::path::{Component, Path, PathBuf};

use super::sheets::{MARK_BOOK, SheetSet};
use crate::base::error::Result;
use crate::base::paths::way_between;
use crate::base::setting::Setting;
use crate::base::wording::joined;
use crate::document::composer::Composer;
use crate::document::lesson::ClassCopy;
use crate::document::part::Verbatim;
use crate::engine::resolve::edition::bare;
use crate::engine::resolver::Resolver;
use crate::request::save;
use crate::spec::command::Command;
use crate::spec::given::Given;
use crate::spec::lesson::LessonPart;
use crate::spec::lists;
use crate::spec::worksheet::{BY_LINE, WorksheetSettings};

pub const NAME: &str = "lesson.toml";
/// For the one that it replaces, which may have been edited, and has the seed of a printed test.
pub const EARLIER_NAME: &str = "lesson-before.toml";
pub const CLASS_COPY: &str = "lesson-class.xlsx";

const NOT_SHEETS: [LessonPart; 3] = [LessonPart::Notes, LessonPart::Slides, LessonPart::Cards];

pub fn write(
    class: &WorksheetSettings,
    sets: &[SheetSet],
    pupils: usize,
    seed: &str,
    composer: &Composer,
    resolver: &Resolver,
) -> Result<Verbatim> {
    let mut defaults = resolver.spec.given.clone();
    defaults.unset(Setting::Output);
    defaults.unset(Setting::Quiet);
    defaults.set_one(Setting::Topic, class.topic);
    defaults.set_one(Setting::Level, class.level);
    defaults.set_one(Setting::Versions, joined(class.versions, ""));
    defaults.set_one(Setting::Seed, seed);
    defaults.set_one(Setting::Paper, &resolver.paper.name);
    let folder = resolver.output_folder()?;
    match &class.roster {
        None => defaults.set_one(Setting::Pupils, pupils),
        Some(roster) if is_class_copy(&resolver.folder.join(roster), &folder) => {}
        Some(_) => read_copy(&mut defaults, class, pupils),
    }
    let relocate = |path: &Path| match class.roster.as_deref() {
        Some(roster) if roster == path => CLASS_COPY.into(),
        _ => seen_from(&folder, &resolver.folder.join(path)),
    };

    let mut own = Given::default();
    own.set_one(Setting::Only, joined(NOT_SHEETS, ","));
    own.set_one(Setting::Output, ".");
    let mut documents = vec![(Command::Lesson, own)];
    documents.extend(sets.iter().map(|set| (Command::Worksheet, of_sheets(set))));
    let text = save::write_several((Command::Lesson, &defaults), &relocate, &documents)?;
    let comment = composer.say_with("lesson-job-comment", "file", NAME)?;
    let comment = textwrap::fill(
        &comment,
        textwrap::Options::new(96)
            .initial_indent("# ")
            .subsequent_indent("# "),
    );
    Ok(Verbatim(format!("{comment}\n{text}")))
}

pub fn is_class_copy(roster: &Path, folder: &Path) -> bool {
    whole(roster) == whole(&folder.join(CLASS_COPY))
}

/// In place of all that said how to read or change the user's own list.
fn read_copy(defaults: &mut Given, class: &WorksheetSettings, pupils: usize) {
    for setting in lists::names().into_iter().chain(BY_LINE) {
        defaults.unset(setting);
    }
    defaults.set_one(Setting::NameColumn, ClassCopy::NAME_HEADING);
    // Somebody on it has a name that looks like a total.
    if !class.list.kept_lines.is_empty() {
        defaults.set_one(Setting::KeepLines, joined(2..=pupils + 1, ","));
    }
}

fn of_sheets(set: &SheetSet) -> Given {
    let mut given = Given::default();
    given.set_one(Setting::Purpose, set.class.purpose());
    given.set_one(Setting::Output, format!("{}.pdf", set.part));
    if let Some(count) = set.questions {
        given.set_one(Setting::Questions, count);
    }
    if let Some(edge) = set.duplex {
        given.set_one(Setting::Duplex, edge);
    }
    if set.part == LessonPart::Test {
        given.set_one(Setting::MarkBook, MARK_BOOK);
    }
    given
}

/// A text that is no job file is the user's own, and belongs to no lesson.
pub fn has_other_seed(text: &str, seed: &str) -> bool {
    let documents = crate::request::job_file::read(text, Path::new(NAME)).unwrap_or_default();
    let mut seeds = (documents.iter()).filter_map(|(spec, _)| spec.common.seed.as_deref());
    seeds.any(|other| bare(other) != bare(seed))
}

fn seen_from(folder: &Path, path: &Path) -> PathBuf {
    if path.is_absolute() {
        return path.to_owned();
    }
    way_between(&whole(folder), &whole(path))
}

/// Absolute, and without `..`. In a browser there is no current folder, and every path is relative
/// to the same one.
fn whole(path: &Path) -> PathBuf {
    let absolute = std::path::absolute(path).unwrap_or_else(|_| Path::new("/").join(path));
    let mut whole = PathBuf::new();
    for part in absolute.components() {
        if part == Component::ParentDir {
            whole.pop();
        } else {
            whole.push(part);
        }
    }
    whole
}
