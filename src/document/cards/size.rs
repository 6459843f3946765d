//! Choosing the card size.

use std::sync::Arc;

use kurbo::Size;

use super::extras::{self, ExtraCard};
use super::fit::{COMFORTABLE, Demand, FaceLayout, POSSIBLE, entry_shapes};
use super::trick::Trick;
use crate::base::cache::Cache;
use crate::base::diagnostic::Diagnostic;
use crate::base::error::{Error, Result};
use crate::base::report::{Report, Reported};
use crate::base::setting::Setting;
use crate::base::stock::{NamedSize, STOCK};
use crate::document::composer::Composer;
use crate::document::print::{Crowding, Frame, Pile, PrintPlan, remedy};
use crate::puzzle::mystery::Scheme;

/// All of a set at one size.
pub struct SetLayout {
    pub frame: Frame,
    /// One for each deck.
    pub faces: Vec<FaceLayout>,
    pub extras: Vec<ExtraCard>,
    pile: Pile,
}

impl SetLayout {
    /// `shapes` are those of each deck's entries.
    fn new(
        size: Size,
        trick: &Trick,
        shapes: &[Vec<Size>],
        plan: &PrintPlan,
        composer: &Composer,
    ) -> Result<Self> {
        let has_windows = trick.deck.set.scheme == Scheme::Window;
        let title = trick.title(composer)?;
        let lay_out = |crowding| -> Result<Self> {
            let frame = Frame::new(size, &title, crowding, plan, composer)?;
            let decks = trick.decks().zip(shapes);
            let faces =
                Vec::from_iter(decks.map(|(deck, shapes)| FaceLayout::new(deck, shapes, &frame)));
            let extras = if plan.settings.has_instructions {
                extras::list(trick, &faces[0], &frame, composer)?
            } else {
                Vec::new()
            };
            let pile = Pile {
                card: size,
                count: trick.count_cards() + usize::from(has_windows) + extras.len(),
            };
            Ok(Self {
                frame,
                faces,
                extras,
                pile,
            })
        };
        let usual = Crowding {
            has_slim_header: has_windows,
            is_cramped: false,
        };
        let roomy = lay_out(usual)?;
        match roomy.shortfall(POSSIBLE) {
            None => Ok(roomy),
            Some(_) => lay_out(Crowding {
                is_cramped: true,
                ..usual
            }),
        }
    }

    fn shortfall(&self, demand: Demand) -> Option<String> {
        self.faces.iter().find_map(|faces| faces.shortfall(demand))
    }
}

/// The size that was asked for; otherwise poker, or as much larger as the entries need. Cards that
/// cannot be printed are refused here, before the long work of drawing and proving them.
pub fn choose(
    trick: &Trick,
    plan: &PrintPlan,
    composer: &Composer,
) -> Result<Reported<Arc<SetLayout>>> {
    let shapes = trick.decks().map(|deck| entry_shapes(deck, composer));
    let shapes: Vec<_> = shapes.collect::<Result<_>>()?;
    // A face is laid out alike on every paper, so one layout serves all the plans that are tried.
    let trials = Cache::default();
    let try_size = |size: &NamedSize| {
        trials.get_or_make(size.name.clone(), |_| {
            SetLayout::new(size.size, trick, &shapes, plan, composer).map(Arc::new)
        })
    };
    let meets = |size: &NamedSize, demand| {
        try_size(size).is_ok_and(|layout| layout.shortfall(demand).is_none())
    };
    let pile_under = |plan: &PrintPlan| Some(try_size(readable(plan, meets)?).ok()?.pile);

    let (asked, demand) = first_choice(plan);
    let shortfall = try_size(asked)?.shortfall(demand);
    let why = shortfall.map(|shortfall| format!("on {} cards {shortfall}", asked.name));
    let Some(size) = readable(plan, meets) else {
        let error = Error::input(why.unwrap_or_default()).about(Setting::Size);
        let wanted = roomier(plan, meets).unwrap_or(asked).size;
        return Err(remedy::with_remedies(error, plan, wanted, &pile_under));
    };
    let layout = try_size(size)?;
    remedy::check(plan, layout.pile, &pile_under)?;

    let mut report = Report::default();
    if let Some(why) = why {
        let (name, text) = (&size.name, layout.faces[0].text_size());
        let message = format!("{why}, so the size grows to {name} ({text:.1} pt)");
        report.push(Diagnostic::note(message).about(Setting::Size));
    }
    Ok(report.with(layout))
}

fn first_choice(plan: &PrintPlan) -> (&NamedSize, Demand) {
    match &plan.size {
        Some(size) => (size, POSSIBLE),
        None => (NamedSize::usual_card(), COMFORTABLE),
    }
}

/// The size that the cards get under a plan, if they can be read at it.
fn readable(plan: &PrintPlan, meets: impl Fn(&NamedSize, Demand) -> bool) -> Option<&NamedSize> {
    let (size, demand) = first_choice(plan);
    if meets(size, demand) {
        Some(size)
    } else if plan.size.is_none() {
        roomier(plan, meets)
    } else {
        None
    }
}

/// The smallest size on the paper, or at the vendor, that is comfortable. Failing that, the largest
/// that is possible, since a size that goes on the paper is worth smaller type than one that does
/// not.
fn roomier(
    plan: &PrintPlan,
    meets: impl Fn(&NamedSize, Demand) -> bool,
) -> Option<&'static NamedSize> {
    let all = STOCK.cards.iter().filter(|size| size.grows);
    let on_paper = all
        .clone()
        .filter(|size| plan.imposition(size.size, 1).is_ok())
        .filter(|size| (plan.settings.vendor).is_none_or(|vendor| vendor.sells(size.size)));
    let comfortable = on_paper.clone().map(|size| (size, COMFORTABLE));
    let possible = on_paper.rev().chain(all.rev()).map(|size| (size, POSSIBLE));
    let mut tries = comfortable.chain(possible);
    tries.find_map(|(size, demand)| meets(size, demand).then_some(size))
}
