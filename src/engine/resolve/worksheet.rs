//! `worksheet`.

use std::path::Path;
use std::sync::Arc;

use super::roster;
use crate::base::diagnostic::Diagnostic;
use crate::base::error::Result;
use crate::base::language::Language;
use crate::base::limits;
use crate::base::phrase::phrase;
use crate::base::setting::Setting;
use crate::base::wording::counted;
use crate::document::composer::Composer;
use crate::document::roster::ClassList;
use crate::document::worksheet::{Class, Key, Pupil, Worksheets};
use crate::engine::resolver::{Resolved, Resolver};
use crate::engine::target::Target;
use crate::input::roster::Roster;
use crate::input::roster::columns::OwnColumn;
use crate::puzzle::question::Level;
use crate::spec::Spec;
use crate::spec::choices::Format;
use crate::spec::worksheet::WorksheetSettings;

pub fn worksheet(settings: &WorksheetSettings, resolver: &mut Resolver) -> Result<Resolved> {
    let target = resolver.target("worksheet", &Worksheets::FORMATS)?;
    // With no key named, JSON is data for the teacher, and holds the answers itself.
    let is_own_key = target.format == Format::Json && settings.answers.is_none();
    let mut key = match &settings.answers {
        Some(path) => Some(Target::answers(path, resolver.folder, &Key::FORMATS)?),
        None if target.is_file() && !is_own_key => Some(target.with_suffix("-key")),
        None => None,
    };
    let composer = resolver.composer()?;
    let is_drawn =
        target.format.is_paged() || key.as_ref().is_some_and(|key| key.format.is_paged());
    let mut class = class(settings, is_drawn, &composer, resolver)?;
    if let Some(index) = resolver.only_sheet {
        class.keep_only(index);
        key = None;
    }
    let class = Arc::new(class);

    let resolved = Resolved::new(composer);
    if is_own_key {
        return Ok(resolved.with(target, Key(class)));
    }
    let sheets = Worksheets {
        class: class.clone(),
        large_print: settings.large_print,
        duplex: settings.duplex,
    };
    let resolved = resolved.with(target, sheets);
    let Some(mut key) = key else {
        let message = phrase![
            "no key was written: run this again with the same seed and ",
            Setting::Answers.set_to("key.pdf")
        ];
        resolver
            .report
            .push(Diagnostic::note(message).about(Setting::Answers));
        return Ok(resolved);
    };
    key.remark = Some("the answer key");
    Ok(resolved.with(key, Key(class)))
}

/// Where names are drawn, each must be one that the fonts can draw.
fn class(
    settings: &WorksheetSettings,
    is_drawn: bool,
    composer: &Composer,
    resolver: &mut Resolver,
) -> Result<Class> {
    let language = composer.language;
    if let Some(id) = settings.id {
        return Ok(Class::from_id(id, language));
    }
    let pupils = match &settings.roster {
        Some(path) => {
            let roster = roster::read_and_tell(path, &settings.list, resolver)?;
            if is_drawn {
                roster::check_drawable(&roster, composer)?;
            }
            let list = roster::with_own_columns(Setting::Roster, roster, composer, resolver)?;
            let mut pupils = pupils(&list, settings.level, language, resolver);
            set_by_line(&mut pupils, &list.roster, settings, composer, resolver)?;
            pupils
        }
        None => {
            limits::PUPILS
                .check(settings.variants)
                .map_err(|error| error.about(Setting::Variants))?;
            let anyone = Pupil {
                name: String::new(),
                level: settings.level,
                language,
            };
            vec![anyone; settings.variants]
        }
    };
    let seed = resolver.seed();
    Ok(resolver.report.keep(Class::deal(
        pupils,
        settings.topic,
        settings.questions,
        &seed,
    )?))
}

/// `level` and `language` are for those to whom the list gives none.
fn pupils(
    list: &ClassList,
    level: Level,
    language: Language,
    resolver: &mut Resolver,
) -> Vec<Pupil> {
    let path = &list.roster.path;
    if let Some(column) = &list.levels {
        resolver
            .report
            .push(tell_of(column, Setting::Level, level, path, resolver.spec));
    }
    if let Some(column) = &list.languages {
        resolver.report.push(tell_of(
            column,
            Setting::Lang,
            language,
            path,
            resolver.spec,
        ));
    }
    let mut pupils = Vec::new();
    for (index, person) in list.roster.people.iter().enumerate() {
        pupils.push(Pupil {
            name: person.name.clone(),
            level: list.level(index).unwrap_or(level),
            language: list.language(index).unwrap_or(language),
        });
    }
    pupils
}

/// Gives single pupils the level and the language that the settings name for their lines.
fn set_by_line(
    pupils: &mut [Pupil],
    roster: &Roster,
    settings: &WorksheetSettings,
    composer: &Composer,
    resolver: &mut Resolver,
) -> Result<()> {
    let mut pupil_on = |line: usize, setting: Setting| {
        let index = roster.people.iter().position(|person| person.line == line);
        let is_left_out = roster
            .list
            .left_out
            .iter()
            .any(|left| left.row.line == line);
        if index.is_none() && !is_left_out {
            let why = format!(
                " has no effect on line {line} of {}, where no pupil stands",
                roster.path.display()
            );
            resolver
                .report
                .push(Diagnostic::warning(phrase![setting, why]).about(setting));
        }
        index
    };
    for (&line, &level) in &settings.line_levels {
        if let Some(index) = pupil_on(line, Setting::LineLevels) {
            pupils[index].level = level;
        }
    }
    for (&line, &language) in &settings.line_languages {
        let known = composer.templates.words().check(language);
        known.map_err(|error| error.about(Setting::LineLangs))?;
        if let Some(index) = pupil_on(line, Setting::LineLangs) {
            pupils[index].language = language;
        }
    }
    Ok(())
}

/// A note that a column was used, or a warning where it goes against what the user asked for.
fn tell_of<T: PartialEq + ToString>(
    column: &OwnColumn<T>,
    setting: Setting,
    general: T,
    path: &Path,
    spec: &Spec,
) -> Diagnostic {
    let own = || column.values.iter().flatten();
    let differing = own().filter(|&value| *value != general).count();
    let source = format!("the column \"{}\" of {}", column.heading, path.display());
    let ignore = Setting::IgnoreColumn.set_to(&column.heading);
    let diagnostic = if spec.given.is_asked_for(setting) && differing > 0 {
        let pupils = format!(" for {}; ", counted(differing, "pupil"));
        Diagnostic::warning(phrase![
            source,
            " overrides ",
            setting.set_to(general),
            pupils,
            ignore,
            " passes over it"
        ])
    } else {
        let what = if setting == Setting::Level {
            "level"
        } else {
            "language"
        };
        Diagnostic::note(format!(
            "{source} sets the {what} of {}",
            counted(own().count(), "pupil")
        ))
    };
    diagnostic.about(setting).in_file(path)
}
