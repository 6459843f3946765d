//! Which edition of the questions a job gets.
//!
//! An ID, a seed, a job file or a template folder of edition 1 must keep its questions for ever, and
//! everyone else must get the better ones.

use crate::base::diagnostic::Diagnostic;
use crate::base::error::{Error, Result};
use crate::base::phrase::{Phrase, phrase};
use crate::base::setting::Setting;
use crate::document::worksheet::{Key, SheetStyle, Worksheets};
use crate::engine::resolver::Resolver;
use crate::puzzle::question::Edition;
use crate::spec::Spec;
use crate::spec::command::Task;
use crate::template::Templates;

/// Begins every seed that is drawn for edition 2, so that typing it again repeats the run.
const SEED_MARK: &str = "e2-";

const ONLY_IN_SECOND: [Setting; 5] = [
    Setting::Kinds,
    Setting::Range,
    Setting::Purpose,
    Setting::Versions,
    Setting::Extra,
];

/// `None` for a seed without the mark.
fn after_mark(seed: &str) -> Option<&str> {
    let (mark, rest) = seed.trim().split_at_checked(SEED_MARK.len())?;
    mark.eq_ignore_ascii_case(SEED_MARK).then_some(rest)
}

/// In edition 2 a seed means the same with its mark and without.
pub fn bare(seed: &str) -> &str {
    after_mark(seed).unwrap_or(seed.trim())
}

pub fn marked(seed: &str) -> String {
    format!("{SEED_MARK}{}", bare(seed))
}

/// `stated` is the job's own, or that of its job file's version.
pub fn choose(
    stated: Option<Edition>,
    templates: &Templates,
    resolver: &mut Resolver,
) -> Result<Edition> {
    let spec = resolver.spec;
    if let Task::Worksheet(settings) = &spec.task
        && let Some(id) = &settings.id
    {
        return match id.edition() {
            Edition::First if settings.extra.is_some() => {
                Err(not_in_first(Setting::Extra, Setting::Extra.into()))
            }
            edition => Ok(edition),
        };
    }
    let new_setting = new_setting(spec);
    if let Some(edition) = stated {
        return match new_setting {
            Some((setting, mention)) if edition == Edition::First => {
                Err(not_in_first(setting, mention)
                    .with_hint(phrase!["use ", Setting::Edition.set_to(Edition::Second)]))
            }
            _ => Ok(edition),
        };
    }
    let seed = spec.common.seed.as_deref();
    let reason = match seed.map(after_mark) {
        _ if new_setting.is_some() => return Ok(Edition::Second),
        Some(Some(_)) => return Ok(Edition::Second),
        Some(None) => Setting::Seed,
        None if wants_first_layout(templates) => Setting::Templates,
        None => return Ok(Edition::Second),
    };
    Ok(keep_first(reason, resolver))
}

/// Edition 2 has fewer questions for one sheet, since none may give another away. A command that did
/// not ask for it, and is refused for its count, may be a script of the first release.
pub fn may_fall_back(stated: Option<Edition>, error: &Error, spec: &Spec) -> bool {
    let is_about_count = error.diagnostic().concerns() == Some(Setting::Questions);
    is_about_count && stated.is_none() && new_setting(spec).is_none()
}

/// Tells why edition 1 was chosen, and keeps that choice for a saved job.
pub fn keep_first(reason: Setting, resolver: &mut Resolver) -> Edition {
    let note = phrase![
        "the questions are of edition 1, to suit ",
        reason,
        "; ",
        Setting::Edition.set_to(Edition::Second),
        " gives better ones"
    ];
    resolver
        .report
        .push(Diagnostic::note(note).about(Setting::Edition));
    resolver.choose(Setting::Edition, Edition::First.to_string());
    Edition::First
}

/// A user's changes to the first layout are kept wherever it can set the questions.
pub fn style(edition: Edition, templates: &Templates, resolver: &mut Resolver) -> SheetStyle {
    if wants_first_layout(templates) {
        if edition == Edition::First {
            return SheetStyle::FirstLayout;
        }
        let warning = phrase![
            "edition 2 does not use the worksheet templates or the words for edition 1 in ",
            Setting::Templates,
            "; change those under sheets/ instead, or use ",
            Setting::Edition.set_to(Edition::First)
        ];
        resolver
            .report
            .push(Diagnostic::warning(warning).about(Setting::Templates));
    }
    SheetStyle::Current
}

/// A setting that only edition 2 has, with the way to mention it.
fn new_setting(spec: &Spec) -> Option<(Setting, Phrase)> {
    if let Task::Worksheet(settings) = &spec.task
        && !settings.topic.is_in_first_edition()
    {
        return Some((Setting::Topic, Setting::Topic.set_to(settings.topic)));
    }
    let mut given = ONLY_IN_SECOND
        .into_iter()
        .filter(|&setting| spec.given.has(setting));
    given.next().map(|setting| (setting, setting.into()))
}

fn not_in_first(setting: Setting, mention: Phrase) -> Error {
    Error::input(phrase![mention, " is not in edition 1 of the questions"]).about(setting)
}

/// Whether the user's folder replaces templates of the first layout and none of the current one.
/// If it replaces neither, the same is asked of its messages.
fn wants_first_layout(templates: &Templates) -> bool {
    let changes = |style, folder| {
        let own = [Worksheets::template(style), Key::template(style)];
        own.into_iter()
            .any(|name| templates.is_changed_below(name, folder))
    };
    let rewords = |file| templates.words().replaces_any_of(file);
    !changes(SheetStyle::Current, "sheets/")
        && (changes(SheetStyle::FirstLayout, "worksheet/")
            || (rewords("first-layout.ftl") && !rewords("sheets.ftl")))
}
