//! `worksheet`.

use std::sync::Arc;

use super::edition::{self, bare, marked};
use super::{mark_book, pupils};
use crate::base::diagnostic::Diagnostic;
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::phrase::phrase;
use crate::base::region::region_of;
use crate::base::setting::Setting;
use crate::document::composer::Composer;
use crate::document::worksheet::{
    Class, Dealer, Key, KindList, MarkBook, Pupil, Rebuilder, SheetRequest, Worksheet, Worksheets,
};
use crate::engine::pupil_files;
use crate::engine::resolver::{Resolved, Resolver};
use crate::engine::target::Target;
use crate::input::own_questions::{self, OwnQuestion};
use crate::puzzle::question::Edition;
use crate::puzzle::question::second::KindCount;
use crate::spec::choices::Format;
use crate::spec::worksheet::WorksheetSettings;

pub fn worksheet(settings: &WorksheetSettings, resolver: &mut Resolver) -> Result<Resolved> {
    if settings.lists_kinds {
        return kind_list(settings, resolver);
    }
    let mut target = resolver.target("worksheet", &Worksheets::FORMATS)?;
    if settings.is_split {
        target = target
            .into_file()
            .map_err(|error| error.about(Setting::Split))?;
    }
    // With no key named, JSON is data for the teacher, and holds the answers itself.
    let is_own_key =
        target.format == Format::Json && settings.answers.is_none() && !settings.is_split;
    let mut key = match &settings.answers {
        Some(path) => Some(Target::answers(path, resolver.folder, &Key::FORMATS)?),
        None if target.is_file() && !is_own_key => Some(target.with_suffix("-key")),
        None => None,
    };
    let book = |path| Target::beside(Setting::MarkBook, path, resolver.folder, &MarkBook::FORMATS);
    let mut book = settings.mark_book.as_deref().map(book).transpose()?;
    let composer = resolver.composer()?;
    let is_drawn =
        target.format.is_paged() || key.as_ref().is_some_and(|key| key.format.is_paged());
    let mut class = class(settings, is_drawn, &composer, resolver)?;
    if let Some(index) = resolver.only_sheet {
        // An index past the last sheet stands for the last.
        class.sheets.truncate(index.saturating_add(1));
        class.sheets = Vec::from_iter(class.sheets.pop());
        (key, book) = (None, None);
    }
    let class = Arc::new(class);

    let mut resolved = Resolved::new(composer);
    if is_own_key {
        resolved = resolved.with(target, Key(class.clone()));
    } else {
        resolved = with_sheets(resolved, target, &class, settings, resolver);
        match key {
            Some(key) => {
                resolved = resolved.with(key.remarked("the answer key"), Key(class.clone()))
            }
            None => resolver.report.push(no_key()),
        }
    }
    match book {
        Some(book) => mark_book::add_unless_filled(resolved, book, &class, resolver),
        None => Ok(resolved),
    }
}

fn with_sheets(
    mut resolved: Resolved,
    target: Target,
    class: &Arc<Class>,
    settings: &WorksheetSettings,
    resolver: &Resolver,
) -> Resolved {
    let sheets = |wanted| Worksheets {
        class: class.clone(),
        wanted,
        duplex: settings.duplex,
    };
    if !settings.is_split || !resolver.splits_files {
        return resolved.with(target, sheets(0..class.sheets.len()));
    }
    let names = pupil_files::safe_names(class.sheets.iter().map(|sheet| sheet.name_or_id()));
    for (index, name) in names.iter().enumerate() {
        resolved = resolved.with(target.in_own_folder(name), sheets(index..index + 1));
    }
    resolved
}

fn no_key() -> Diagnostic {
    let message = phrase![
        "no key was written: run this again with the same seed and ",
        Setting::Answers.set_to("key.pdf")
    ];
    Diagnostic::note(message).about(Setting::Answers)
}

fn kind_list(settings: &WorksheetSettings, resolver: &mut Resolver) -> Result<Resolved> {
    let target = resolver.target("kinds", &KindList::FORMATS)?;
    let given = &resolver.spec.given;
    let list = KindList {
        edition: settings.edition.unwrap_or(Edition::Second),
        topic: given.has(Setting::Topic).then_some(settings.topic),
        level: given.has(Setting::Level).then_some(settings.level),
    };
    Ok(Resolved::new(resolver.composer()?).with(target, list))
}

fn class(
    settings: &WorksheetSettings,
    is_drawn: bool,
    composer: &Composer,
    resolver: &mut Resolver,
) -> Result<Class> {
    let edition = edition::choose(settings.edition, &composer.templates, resolver)?;
    let style = edition::style(edition, &composer.templates, resolver);
    let extras = extras(settings, is_drawn, composer, resolver)?;
    let (sheets, seed) = match &settings.id {
        Some(id) => {
            let typed = resolver.spec.common.seed.as_deref().map(bare);
            let seed = typed.filter(|_| id.purpose().is_sealed());
            let sheet = Worksheet {
                id: id.clone(),
                pupil: pupils::anyone(settings, composer),
                version: None,
                questions: Rebuilder::default().questions(id, seed)?.into(),
            };
            (vec![sheet], seed.map(marked))
        }
        None => {
            let pupils = pupils::all(settings, is_drawn, composer, resolver)?;
            dealt(pupils, settings, edition, resolver)?
        }
    };
    let drawn = sheets
        .iter()
        .map(|sheet| sheet.questions.len() + extras.len());
    (limits::CLASS_QUESTIONS.check(drawn.sum())).map_err(|error| error.about(Setting::Extra))?;
    Ok(Class::new(sheets, extras, seed, style))
}

/// The pupils' sheets, and in edition 2 the seed as the key shows it.
fn dealt(
    pupils: Vec<Pupil>,
    settings: &WorksheetSettings,
    edition: Edition,
    resolver: &mut Resolver,
) -> Result<(Vec<Worksheet>, Option<String>)> {
    let versions = settings.versions.filter(|_| settings.has_class());
    let deal = |edition, seed: &str| {
        Dealer::deal(pupils.clone(), &request(settings, edition)?, versions, seed)
    };
    if edition == Edition::First {
        let sheets = deal(edition, &resolver.seed())?;
        return Ok((resolver.report.keep(sheets), None));
    }
    let seed = resolver.seed_written_as(marked);
    match deal(edition, bare(&seed)) {
        Err(error) if edition::may_fall_back(settings.edition, &error, resolver.spec) => {
            let first = edition::keep_first(Setting::Questions, resolver);
            dealt(pupils, settings, first, resolver)
        }
        sheets => Ok((resolver.report.keep(sheets?), Some(marked(&seed)))),
    }
}

fn request(settings: &WorksheetSettings, edition: Edition) -> Result<SheetRequest> {
    Ok(SheetRequest {
        edition,
        topic: settings.topic,
        count: settings.questions,
        purpose: settings.purpose,
        range: settings.range,
        kinds: counted_kinds(settings)?,
    })
}

/// Kinds without a count share what the number of questions leaves, or else have one each.
fn counted_kinds(settings: &WorksheetSettings) -> Result<Vec<KindCount>> {
    let wishes = &settings.kinds;
    let open = wishes.iter().filter(|wish| wish.count.is_none()).count();
    let least: usize = wishes.iter().map(|wish| wish.count.unwrap_or(1)).sum();
    let total = settings.questions.unwrap_or(least);
    if !wishes.is_empty() && (total < least || (total > least && open == 0)) {
        let message = phrase![Setting::Kinds, format!(" come to {least}, and not {total}")];
        return Err(Error::input(message)
            .with_hint(phrase!["leave ", Setting::Questions, " out"])
            .about(Setting::Questions));
    }
    let (mut spare, mut sharers) = (total.saturating_sub(least), open);
    let mut kinds = Vec::new();
    for wish in wishes {
        let count = wish.count.unwrap_or_else(|| {
            let share = spare.div_ceil(sharers);
            (spare, sharers) = (spare - share, sharers - 1);
            1 + share
        });
        kinds.push(KindCount {
            kind: wish.kind,
            count,
        });
    }
    Ok(kinds)
}

fn extras(
    settings: &WorksheetSettings,
    is_drawn: bool,
    composer: &Composer,
    resolver: &mut Resolver,
) -> Result<Vec<OwnQuestion>> {
    let Some(path) = &settings.extra else {
        return Ok(Vec::new());
    };
    let at_extra = |error: Error| error.about(Setting::Extra);
    let (path, bytes) = resolver.read_setting(Setting::Extra, path, limits::LIST_BYTES)?;
    let region = resolver.locale().and_then(|locale| region_of(&locale));
    let questions = own_questions::read(&bytes, &path, region.as_deref()).map_err(at_extra)?;
    let questions = resolver.report.keep(questions.about(Setting::Extra));
    if !is_drawn {
        return Ok(questions);
    }
    for question in &questions {
        for line in question.text.lines().chain(question.answer_text.lines()) {
            let checked = composer.check_drawable(line);
            checked.map_err(|error| at_extra(error.at_line(&path, question.line)))?;
        }
    }
    Ok(questions)
}
