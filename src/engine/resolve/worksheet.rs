//! `worksheet`.

use std::sync::Arc;

use super::roster;
use crate::base::diagnostic::Diagnostic;
use crate::base::error::Result;
use crate::base::limits;
use crate::base::phrase::phrase;
use crate::base::setting::Setting;
use crate::document::composer::Composer;
use crate::document::worksheet::{Class, Key, Pupil, Worksheets};
use crate::engine::resolver::{Resolved, Resolver};
use crate::engine::target::Target;
use crate::input::pupil;
use crate::spec::choices::Format;
use crate::spec::worksheet::WorksheetSettings;

pub fn worksheet(settings: &WorksheetSettings, resolver: &mut Resolver) -> Result<Resolved> {
    let target = resolver.target("worksheet", &Worksheets::FORMATS)?;
    // With no key named, JSON is data for the teacher, and holds the answers itself.
    let is_own_key = target.format == Format::Json && settings.answers.is_none();
    let key = match &settings.answers {
        Some(path) => Some(Target::answers(path, resolver.folder, &Key::FORMATS)?),
        None if target.is_file() && !is_own_key => Some(target.with_suffix("-key")),
        None => None,
    };
    let composer = resolver.composer()?;
    let is_drawn =
        target.format.is_paged() || key.as_ref().is_some_and(|key| key.format.is_paged());
    let class = Arc::new(class(settings, is_drawn, &composer, resolver)?);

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
        let unused = [
            Setting::Topic,
            Setting::Level,
            Setting::Questions,
            Setting::Seed,
        ];
        let why = phrase!["with ", Setting::Id, ", which holds it"];
        resolver.report.extend(resolver.spec.unused(&unused, why));
        return Ok(Class::from_id(id, language));
    }
    let pupils = match &settings.roster {
        Some(path) => roster::read(path, settings.name_column.as_deref(), resolver, |person| {
            if is_drawn {
                composer.check_drawable(&person.name)?;
            }
            Ok(Pupil {
                name: person.name.clone(),
                level: pupil::level(&person.level)?.unwrap_or(settings.level),
                language: pupil::language(&person.language)?.unwrap_or(language),
            })
        })?,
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
