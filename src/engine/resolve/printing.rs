//! What any printed cards need: a format, a plan, their owners, their brand and their further files.

use std::path::Path;
use std::sync::Arc;

use super::roster;
use crate::base::diagnostic::Diagnostic;
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::phrase::phrase;
use crate::base::setting::Setting;
use crate::document::composer::{BACK, Composer, LOGO};
use crate::document::print::{CUT_FORMATS, PrintFile, PrintPlan, PrintedPack, Sides};
use crate::engine::resolver::{Resolved, Resolver};
use crate::engine::target::Target;
use crate::input::list::options::ListOptions;
use crate::input::press_profile;
use crate::page::press::Press;
use crate::spec::choices::Format;
use crate::spec::printing::PrintSettings;

/// `others` are the document's formats that have no pages. A vendor takes only PNG.
pub fn target(
    settings: &PrintSettings,
    resolver: &Resolver,
    usual_name: &str,
    others: &[Format],
) -> Result<Target> {
    let formats = match settings.vendor {
        Some(_) => vec![Format::Png],
        None => [&Format::PAGED, others].concat(),
    };
    // Of the formats that another refusal would offer, only one has CMYK.
    let only_pdf = |error| match resolver.target(usual_name, &[Format::Pdf]) {
        Err(narrower) if settings.asks_for_inks().is_some() => narrower,
        _ => error,
    };
    let target = resolver.target(usual_name, &formats).map_err(only_pdf)?;
    if let Some(setting) = settings.asks_for_inks()
        && target.format != Format::Pdf
    {
        return Err(Error::input(format!("{} has no CMYK", target.format))
            .with_hint(phrase!["write a PDF, or leave ", setting, " out"])
            .about(setting));
    }
    Ok(target)
}

/// The brand's colours and pictures go to the composer.
pub fn plan(
    settings: &PrintSettings,
    target: &Target,
    sides: Sides,
    list: &ListOptions,
    composer: &mut Composer,
    resolver: &mut Resolver,
) -> Result<PrintPlan> {
    let settings = &PrintSettings {
        is_one_stream: target.is_stream(),
        ..settings.clone()
    };
    let plan = resolver
        .report
        .keep(PrintPlan::new(settings, &resolver.paper, sides)?);
    let owners = match &settings.roster {
        Some(path) => Some(owners(path, list, composer, resolver)?),
        None => None,
    };
    let mut plan = plan.for_owners(owners)?;
    if let Some(path) = &settings.profile {
        let (path, bytes) = resolver.read_setting(Setting::Profile, path, limits::ASSET_BYTES)?;
        let profile =
            press_profile::read(bytes, &path).map_err(|error| error.about(Setting::Profile))?;
        plan.press = Some(Press::Profiled(Arc::new(profile)));
    }
    take_brand(settings, composer, resolver)?;
    Ok(plan)
}

fn take_brand(
    settings: &PrintSettings,
    composer: &mut Composer,
    resolver: &mut Resolver,
) -> Result<()> {
    let brand = &settings.brand;
    if let Some(palette) = &brand.colours {
        (composer.recolour(&palette.cards, &palette.named))
            .map_err(|error| error.about(Setting::Colours))?;
    }
    for (setting, words) in [
        (Setting::Footer, &brand.footer),
        (Setting::BackText, &brand.back_text),
    ] {
        (composer.check_drawable(words.as_deref().unwrap_or_default()))
            .map_err(|error| error.about(setting))?;
    }
    for (setting, path, address) in [
        (Setting::Logo, &settings.logo.file, LOGO),
        (Setting::Back, &brand.back, BACK),
    ] {
        if let Some(path) = path {
            let picture = resolver.picture(&resolver.folder.join(path), setting);
            let picture = picture.map_err(|error| error.about(setting))?;
            composer.pictures.insert(address.into(), picture);
        }
    }
    Ok(())
}

/// Adds the cards' file, and those that go with it.
pub fn with_files(
    resolved: Resolved,
    target: Target,
    cards: PrintedPack,
    resolver: &Resolver,
) -> Result<Resolved> {
    let settings = &cards.plan.settings;
    let mut further = Vec::new();
    if let Some(path) = &settings.backs {
        // They must have the same inks, or go to the same vendor.
        let backs = Target::beside(Setting::Backs, path, resolver.folder, &[target.format])?;
        further.push((backs, PrintFile::Backs));
    }
    if settings.has_box_file() {
        further.push((target.with_suffix("-box"), PrintFile::Box));
        if settings.vendor.is_none() {
            let die = target.with_suffix("-die");
            further.push((
                die.remarked("the box's cuts in red, and its folds in blue"),
                PrintFile::Die,
            ));
        }
    }
    if let Some(path) = &settings.cut_file {
        let cuts = Target::beside(Setting::CutFile, path, resolver.folder, &CUT_FORMATS)?;
        further.push((cuts, PrintFile::Cuts));
    }
    let target = match (settings.vendor, cards.plan.duplex) {
        (Some(_), _) if settings.backs.is_some() => target,
        (Some(_), Some(_)) => target.remarked("each front is followed by its own back"),
        (Some(_), None) => target.remarked("the last is the back of them all"),
        (None, _) => target,
    };
    let mut resolved = resolved.with(target, cards.clone());
    for (target, file) in further {
        resolved = resolved.with(
            target,
            PrintedPack {
                file,
                ..cards.clone()
            },
        );
    }
    Ok(resolved)
}

fn owners(
    path: &Path,
    list: &ListOptions,
    composer: &Composer,
    resolver: &mut Resolver,
) -> Result<Vec<String>> {
    let roster = roster::read_and_tell(path, list, resolver)?;
    roster::check_drawable(&roster, composer)?;
    if roster.has_language_column() {
        let message = format!(
            "the lang column of {} is for worksheets: all cards are in {}",
            roster.path.display(),
            composer.language
        );
        resolver.report.push(
            Diagnostic::note(message)
                .about(Setting::Roster)
                .in_file(&roster.path),
        );
    }
    Ok(roster
        .people
        .into_iter()
        .map(|person| person.name)
        .collect())
}
