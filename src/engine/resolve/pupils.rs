//! Whom worksheets are made for: the roster's pupils, each with a level, a language and a type size.

use std::path::Path;

use super::roster;
use crate::base::diagnostic::Diagnostic;
use crate::base::error::Result;
use crate::base::limits;
use crate::base::phrase::phrase;
use crate::base::setting::Setting;
use crate::base::wording::counted;
use crate::document::composer::Composer;
use crate::document::roster::ClassList;
use crate::document::worksheet::Pupil;
use crate::engine::resolver::Resolver;
use crate::input::roster::Roster;
use crate::input::roster::columns::OwnColumn;
use crate::spec::Spec;
use crate::spec::command::Command;
use crate::spec::worksheet::WorksheetSettings;

/// A pupil without a name, for whom nothing differs from the settings.
pub fn anyone(settings: &WorksheetSettings, composer: &Composer) -> Pupil {
    Pupil {
        name: String::new(),
        level: settings.level,
        language: composer.language,
        has_large_print: settings.large_print,
    }
}

/// Where names are drawn, each must be one that the fonts can draw.
pub fn all(
    settings: &WorksheetSettings,
    is_drawn: bool,
    composer: &Composer,
    resolver: &mut Resolver,
) -> Result<Vec<Pupil>> {
    let anyone = anyone(settings, composer);
    let Some(path) = &settings.roster else {
        (limits::PUPILS.check(settings.variants))
            .map_err(|error| error.about(Setting::Variants))?;
        return Ok(vec![anyone; settings.pupils.unwrap_or(settings.variants)]);
    };
    let roster = roster::read_and_tell(path, &settings.list, resolver)?;
    if is_drawn {
        roster::check_drawable(&roster, composer)?;
    }
    let list = roster::with_own_columns(Setting::Roster, roster, composer, resolver)?;
    let mut pupils = of_list(&list, &anyone, resolver);
    set_by_line(&mut pupils, &list.roster, settings, composer, resolver)?;
    Ok(pupils)
}

/// `usual` has what counts where the list says nothing.
fn of_list(list: &ClassList, usual: &Pupil, resolver: &mut Resolver) -> Vec<Pupil> {
    let (path, spec) = (&list.roster.path, resolver.spec);
    let report = &mut resolver.report;
    if let Some(column) = &list.levels {
        report.push(tell_of(column, Setting::Level, usual.level, path, spec));
    }
    if let Some(column) = &list.languages {
        report.push(tell_of(column, Setting::Lang, usual.language, path, spec));
    }
    if let Some(column) = &list.large_print {
        let count = column.values.iter().flatten().count();
        let note = format!(
            "{} sets the type size of {}",
            source(column, path),
            counted(count, "pupil")
        );
        report.push(
            Diagnostic::note(note)
                .about(Setting::LargePrint)
                .in_file(path),
        );
    }
    let mut pupils = Vec::new();
    for (index, person) in list.roster.people.iter().enumerate() {
        pupils.push(Pupil {
            name: person.name.clone(),
            level: list.level(index).unwrap_or(usual.level),
            language: list.language(index).unwrap_or(usual.language),
            has_large_print: list.has_large_print(index).unwrap_or(usual.has_large_print),
        });
    }
    pupils
}

/// Gives single pupils what the settings name for their lines.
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
    for (&line, &has_large_print) in &settings.line_large_print {
        if let Some(index) = pupil_on(line, Setting::LineLargePrint) {
            pupils[index].has_large_print = has_large_print;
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
    let source = source(column, path);
    let ignore = Setting::IgnoreColumn.set_to(&column.heading);
    // A lesson's own level and language still hold for its notes and slides.
    let is_overridden = spec.given.is_asked_for(setting) && spec.command != Command::Lesson;
    let diagnostic = if is_overridden && differing > 0 {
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

fn source<T>(column: &OwnColumn<T>, path: &Path) -> String {
    format!("the column \"{}\" of {}", column.heading, path.display())
}
