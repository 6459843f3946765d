//! `cards`, `reveal` and `check`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::printing;
use super::roster::local_options;
use crate::base::diagnostic::Diagnostic;
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::setting::Setting;
use crate::document::cards::{AnswerSheet, Deck, PrintedSet, Reveal, SetCheck, WrittenSet};
use crate::document::composer::Composer;
use crate::document::print::Sides;
use crate::engine::resolver::{Resolved, Resolver};
use crate::engine::target::Target;
use crate::input::list::options::ListOptions;
use crate::input::{card_list, items};
use crate::spec::cards::{CardsSettings, ItemSource, RevealSettings, SetSettings};
use crate::spec::choices::Format;

pub fn cards(settings: &CardsSettings, resolver: &mut Resolver) -> Result<Resolved> {
    let CardsSettings {
        set,
        answers,
        print,
        list,
    } = settings;
    let target = printing::target(print, resolver, "cards", &WrittenSet::FORMATS)?;
    let answers = match answers {
        Some(path) => Some(Target::answers(
            path,
            resolver.folder,
            &AnswerSheet::FORMATS,
        )?),
        None => None,
    };
    let mut composer = resolver.composer()?;
    // With a roster too, all that is said of a list's rows and columns is said of the roster.
    let item_options = if print.roster.is_some() && target.format.is_paged() {
        &ListOptions {
            encoding: list.encoding,
            ..ListOptions::default()
        }
    } else {
        list
    };
    let (mut deck, item_list) = read_deck(set, item_options, resolver)?;
    if set.shuffle {
        deck.shuffle(&resolver.seed());
    }
    prepare_items(&deck, &item_list, target.format, &mut composer, resolver)?;
    let deck = Arc::new(deck);

    let resolved = if target.format.is_paged() {
        let plan = printing::plan(print, Sides::One, list, &mut composer, resolver)?;
        Resolved::new(composer).with(
            target,
            PrintedSet {
                deck: deck.clone(),
                plan,
            },
        )
    } else {
        let text = WrittenSet {
            deck: deck.clone(),
            has_instructions: print.has_instructions,
        };
        Resolved::new(composer).with(target, text)
    };
    Ok(match answers {
        Some(target) => resolved.with(target, AnswerSheet(deck)),
        None => resolved,
    })
}

pub fn reveal(settings: &RevealSettings, resolver: &mut Resolver) -> Result<Resolved> {
    let target = resolver.target("reveal", &Reveal::FORMATS)?;
    let (deck, _) = read_deck(&settings.set, &settings.list, resolver)?;
    let reveal = Reveal::new(&deck, &settings.on)?;
    Ok(Resolved::new(composer_for(&target, resolver)?).with(target, reveal))
}

pub fn check(file: &Path, list: &ListOptions, resolver: &mut Resolver) -> Result<Resolved> {
    let target = resolver.target("check", &SetCheck::FORMATS)?;
    let (path, bytes) = resolver.read_setting(Setting::File, file, limits::LIST_BYTES)?;
    let reading = card_list::read(&bytes, &path, &local_options(list, resolver))
        .map_err(|error| error.about(Setting::File))?;
    let check = SetCheck::new(&resolver.report.keep(reading.about(Setting::File)));
    resolver.found_faults = check.found_faults();
    Ok(Resolved::new(composer_for(&target, resolver)?).with(target, check))
}

/// The JSON of `reveal` and `check` has no words in it.
fn composer_for(target: &Target, resolver: &mut Resolver) -> Result<Composer> {
    if target.format == Format::Json {
        resolver.plain_composer()
    } else {
        resolver.composer()
    }
}

/// With the path of its list of items, for messages.
fn read_deck(
    settings: &SetSettings,
    options: &ListOptions,
    resolver: &mut Resolver,
) -> Result<(Deck, PathBuf)> {
    let (list, items) = match &settings.items {
        None => (PathBuf::new(), Vec::new()),
        Some(ItemSource::Letters) => (items::LETTERS.into(), items::letters()),
        Some(ItemSource::File(path)) => {
            let (path, bytes) = resolver.read_setting(Setting::Items, path, limits::LIST_BYTES)?;
            let items = items::read(&bytes, &path, &local_options(options, resolver))
                .map_err(|error| error.about(Setting::Items))?;
            (path, resolver.report.keep(items.about(Setting::Items)))
        }
    };
    Ok((Deck::new(settings, items)?, list))
}

/// Checks that each item can be drawn, and gives its picture to the composer.
fn prepare_items(
    deck: &Deck,
    list: &Path,
    format: Format,
    composer: &mut Composer,
    resolver: &mut Resolver,
) -> Result<()> {
    for (number, item) in (1..).zip(&deck.items) {
        let at_row = |error: Error| {
            error
                .edited(Diagnostic::flattened)
                .at_line(list, item.line)
                .about(Setting::Items)
        };
        if format.is_paged() {
            composer.check_drawable(&item.name).map_err(at_row)?;
        }
        if let (Some(path), Some(address)) = (&item.picture, deck.picture(number)) {
            (composer.progress).tell("reading pictures", number as usize - 1, deck.items.len());
            let picture = resolver.picture(path, Setting::Items).map_err(at_row)?;
            composer.pictures.insert(address, picture);
        }
    }
    Ok(())
}
