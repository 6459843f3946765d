//! `cards`, `reveal` and `check`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::printing;
use super::roster::local_options;
use crate::base::diagnostic::Diagnostic;
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::named::Named;
use crate::base::phrase::phrase;
use crate::base::setting::Setting;
use crate::document::cards::{
    AnswerSheet, Deck, Leaflet, PrintedSet, Reveal, SetCheck, Trick, WrittenSet,
};
use crate::document::composer::Composer;
use crate::document::print::{PrintedPack, Sides};
use crate::engine::resolver::{Resolved, Resolver};
use crate::engine::target::Target;
use crate::input::list::options::ListOptions;
use crate::input::{card_list, items};
use crate::spec::cards::{CardsSettings, ItemSource, RevealSettings, SetSettings};
use crate::spec::choices::Format;

pub fn cards(settings: &CardsSettings, resolver: &mut Resolver) -> Result<Resolved> {
    let CardsSettings { print, list, .. } = settings;
    let written: &[Format] = if settings.is_covert {
        // Text has no backs, and so no marks to tell the cards by.
        &[Format::Json]
    } else {
        &WrittenSet::FORMATS
    };
    let target = printing::target(print, resolver, "cards", written)?;
    let answers = match &settings.answers {
        Some(path) => Some(Target::answers(
            path,
            resolver.folder,
            &AnswerSheet::FORMATS,
        )?),
        None => None,
    };
    let leaflet = leaflet_target(settings, &target, resolver)?;
    let mut composer = resolver.composer()?;
    let trick = Arc::new(read_trick(
        settings,
        target.format,
        &mut composer,
        resolver,
    )?);

    let mut resolved = if target.format.is_paged() {
        let sides = if settings.is_covert {
            Sides::Two
        } else {
            Sides::One
        };
        let plan = printing::plan(print, &target, sides, list, &mut composer, resolver)?;
        let cards = PrintedPack::new(PrintedSet(trick.clone()), plan);
        printing::with_files(Resolved::new(composer), target, cards, resolver)?
    } else {
        let text = WrittenSet {
            trick: trick.clone(),
            has_instructions: print.has_instructions,
        };
        Resolved::new(composer).with(target, text)
    };
    if let Some(target) = leaflet {
        resolved = resolved.with(target, Leaflet(trick.clone()));
    }
    if let Some(target) = answers {
        resolved = resolved.with(target, AnswerSheet(trick));
    }
    Ok(resolved)
}

fn leaflet_target(
    settings: &CardsSettings,
    cards: &Target,
    resolver: &Resolver,
) -> Result<Option<Target>> {
    let target = match &settings.leaflet {
        _ if !settings.is_covert => return Ok(None),
        Some(path) => Target::beside(Setting::Leaflet, path, resolver.folder, &Leaflet::FORMATS)?,
        None if cards.format.is_paged() && settings.print.has_instructions => {
            if cards.is_stream() {
                let example = Setting::Leaflet.set_to("leaflet.pdf");
                return Err(Error::input("the leaflet cannot go to standard output too")
                    .with_hint(phrase!["name one, such as ", example])
                    .about(Setting::Leaflet));
            }
            let path = cards
                .with_suffix("-leaflet")
                .path
                .with_extension(Format::Pdf.name());
            Target::file(path, Format::Pdf)
        }
        None => return Ok(None),
    };
    Ok(Some(
        target.remarked("the secret: keep it from the audience"),
    ))
}

fn read_trick(
    settings: &CardsSettings,
    format: Format,
    composer: &mut Composer,
    resolver: &mut Resolver,
) -> Result<Trick> {
    let CardsSettings { set, list, .. } = settings;
    let mut trick = if settings.is_birthday {
        Trick::birthday(set.pad, composer)?
    } else {
        // With a roster too, all that is said of a list's rows and columns is said of the roster.
        let item_options = if settings.print.roster.is_some() && format.is_paged() {
            &ListOptions {
                encoding: list.encoding,
                ..ListOptions::default()
            }
        } else {
            list
        };
        let (deck, item_list) = read_deck(set, item_options, resolver)?;
        prepare_items(&deck, item_list.as_deref(), format, composer, resolver)?;
        Trick::of(deck)
    };
    if settings.is_covert {
        trick.make_covert(&resolver.seed())?;
    } else if set.shuffle {
        trick.shuffle(&resolver.seed());
    }
    Ok(trick)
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

/// With the path of its list of items, if it has one, for messages.
fn read_deck(
    settings: &SetSettings,
    options: &ListOptions,
    resolver: &mut Resolver,
) -> Result<(Deck, Option<PathBuf>)> {
    let (list, items) = match &settings.items {
        None => (None, Vec::new()),
        Some(ItemSource::Letters) => (Some(items::LETTERS.into()), items::letters()),
        Some(ItemSource::File(path)) => {
            let folder = resolver.folder.join(path);
            let (list, items) = match resolver.list(&folder) {
                Some(files) => (None, items::of_folder(&folder, &files)),
                None => {
                    let (path, bytes) =
                        resolver.read_setting(Setting::Items, path, limits::LIST_BYTES)?;
                    let items = items::read(&bytes, &path, &local_options(options, resolver));
                    (Some(path), items)
                }
            };
            let items = items.map_err(|error| error.about(Setting::Items))?;
            (list, resolver.report.keep(items.about(Setting::Items)))
        }
    };
    Ok((Deck::new(settings, items)?, list))
}

/// Checks that each item can be drawn, and gives its picture to the composer.
fn prepare_items(
    deck: &Deck,
    list: Option<&Path>,
    format: Format,
    composer: &mut Composer,
    resolver: &mut Resolver,
) -> Result<()> {
    for (number, item) in (1..).zip(&deck.items) {
        let at_row = |error: Error| {
            let error = match list {
                Some(list) => error.edited(Diagnostic::flattened).at_line(list, item.line),
                None => error,
            };
            error.about(Setting::Items)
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
