//! What `trace` and `solve` share.

use serde::Serialize;

use super::printing;
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::phrase::phrase;
use crate::base::setting::Setting;
use crate::base::stock::NamedSize;
use crate::document::composer::Composer;
use crate::document::playing_cards::GamePack;
use crate::document::print::{PrintedPack, Sides};
use crate::engine::resolver::{Resolved, Resolver};
use crate::input::list::options::ListOptions;
use crate::spec::choices::Format;
use crate::spec::printing::PrintSettings;

pub fn playing_cards<R: Serialize + Send + Sync + 'static>(
    pack: GamePack<R>,
    settings: &PrintSettings,
    list: &ListOptions,
    mut composer: Composer,
    resolver: &mut Resolver,
) -> Result<Resolved> {
    limits::PLAYING_CARDS
        .check(pack.count)
        .map_err(|error| error.about(Setting::Cards))?;
    check_is_no_column(resolver)?;
    let target = printing::target(settings, resolver, "playing-cards", &[])?;
    let plan = printing::plan(settings, &target, Sides::Two, list, &mut composer, resolver)?;
    let cards = PrintedPack::new(pack, plan);
    printing::with_files(Resolved::new(composer), target, cards, resolver)
}

/// The refusal of a setting that chooses the parts of a problem sheet, where `rival` asks for another
/// document. Ignoring it might print the very solution that was to be left out.
pub fn not_a_sheet(
    setting: Setting,
    rival: Setting,
    formats: &[Format],
    resolver: &Resolver,
) -> Error {
    let mut hint = phrase!["leave ", rival, " out"];
    if resolver.target("", formats).is_err() {
        let (format, file) = (
            Setting::Format.set_to("pdf"),
            Setting::Output.set_to(format!("{}.pdf", resolver.spec.command)),
        );
        hint = phrase![hint, ", and use ", format, " ", file];
    }
    let error = match setting {
        Setting::QuestionOnly => {
            Error::input("only the answer sheet can be made without its solution")
        }
        _ => Error::input(phrase![setting, " is for a problem and its answers"]),
    };
    error.with_hint(hint).about(setting)
}

/// Only text and bare figures fit a narrow column.
pub fn check_is_no_column(resolver: &Resolver) -> Result<()> {
    let checked = NamedSize::paper(&resolver.paper.name);
    checked
        .map(drop)
        .map_err(|error| error.about(Setting::Paper))
}

pub fn not_a_figure() -> Error {
    Error::input(phrase![
        Setting::Bare,
        " is for a row, a game, a chart or a graph"
    ])
    .with_hint("leave it out")
    .about(Setting::Bare)
}

/// A bare figure takes its size from a paper only if the user names one.
pub fn named_paper_width(resolver: &mut Resolver) -> Option<f64> {
    resolver.needs_paper = false;
    (resolver.spec.common.paper.as_ref()).map(|paper| paper.size.width)
}
