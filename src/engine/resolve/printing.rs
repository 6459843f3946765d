//! What any printed cards need: a format, a plan, their owners and a logo.

use std::path::Path;

use super::roster;
use crate::base::diagnostic::Diagnostic;
use crate::base::error::{Error, Result};
use crate::base::phrase::phrase;
use crate::base::setting::Setting;
use crate::document::composer::{Composer, LOGO};
use crate::document::print::{PrintPlan, Sides};
use crate::engine::resolver::Resolver;
use crate::engine::target::Target;
use crate::input::list::options::ListOptions;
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
        Err(narrower) if settings.cmyk => narrower,
        _ => error,
    };
    let target = resolver.target(usual_name, &formats).map_err(only_pdf)?;
    if settings.cmyk && target.format != Format::Pdf {
        return Err(Error::input(format!("{} has no CMYK", target.format))
            .with_hint(phrase!["write a PDF, or leave ", Setting::Cmyk, " out"])
            .about(Setting::Cmyk));
    }
    Ok(target)
}

/// The logo goes to the composer.
pub fn plan(
    settings: &PrintSettings,
    sides: Sides,
    list: &ListOptions,
    composer: &mut Composer,
    resolver: &mut Resolver,
) -> Result<PrintPlan> {
    let plan = resolver
        .report
        .keep(PrintPlan::new(settings, &resolver.paper, sides)?);
    let owners = match &settings.roster {
        Some(path) => Some(owners(path, list, composer, resolver)?),
        None => None,
    };
    let plan = plan.for_owners(owners)?;
    if let Some(path) = &settings.logo {
        let logo = resolver.picture(&resolver.folder.join(path), Setting::Logo);
        composer.pictures.insert(
            LOGO.into(),
            logo.map_err(|error| error.about(Setting::Logo))?,
        );
    }
    Ok(plan)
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
