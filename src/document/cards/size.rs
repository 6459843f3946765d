//! Choosing the card size.

use std::sync::Arc;

use super::crib;
use super::deck::Deck;
use super::fit::{COMFORTABLE, Demand, FaceLayout, POSSIBLE, entry_shapes};
use crate::base::cache::Cache;
use crate::base::diagnostic::Diagnostic;
use crate::base::error::{Error, Result};
use crate::base::report::{Report, Reported};
use crate::base::setting::Setting;
use crate::base::stock::{NamedSize, STOCK};
use crate::document::composer::Composer;
use crate::document::print::{Frame, HeaderRoom, Pile, PrintPlan, remedy};
use crate::puzzle::mystery::Scheme;

/// The size that was asked for; otherwise poker, or as much larger as the entries need. Cards that
/// cannot be printed are refused here, before the long work of drawing and proving them.
pub fn choose(
    deck: &Deck,
    title: &str,
    plan: &PrintPlan,
    composer: &Composer,
) -> Result<Reported<Arc<FaceLayout>>> {
    let shapes = entry_shapes(deck, composer)?;
    let header = if deck.set.scheme == Scheme::Window {
        HeaderRoom::Slim
    } else {
        HeaderRoom::Full
    };
    // A face is laid out alike on every paper, so one layout serves all the plans that are tried.
    let trials = Cache::default();
    let try_size = |size: &NamedSize| {
        trials.get_or_make(size.name.clone(), |_| {
            let frame = Frame::new(size.size, title, header, plan, composer)?;
            let pile = Pile {
                card: size.size,
                count: count_cards(deck, &frame, plan, composer)?,
            };
            let layout = Arc::new(FaceLayout::new(deck, &shapes, frame));
            Ok(SizeTrial { layout, pile })
        })
    };
    let meets = |size: &NamedSize, demand| {
        try_size(size).is_ok_and(|trial| trial.layout.shortfall(demand).is_none())
    };
    let pile_under = |plan: &PrintPlan| Some(try_size(readable(plan, meets)?).ok()?.pile);

    let (asked, demand) = first_choice(plan);
    let shortfall = try_size(asked)?.layout.shortfall(demand);
    let why = shortfall.map(|shortfall| format!("on {} cards {shortfall}", asked.name));
    let Some(size) = readable(plan, meets) else {
        let error = Error::input(why.unwrap_or_default()).about(Setting::Size);
        let wanted = roomier(plan, meets).unwrap_or(asked).size;
        return Err(remedy::with_remedies(error, plan, wanted, &pile_under));
    };
    let SizeTrial { layout, pile } = try_size(size)?;
    remedy::check(plan, pile, &pile_under)?;

    let mut report = Report::default();
    if let Some(why) = why {
        let (name, text) = (&size.name, layout.text_size());
        let message = format!("{why}, so the size grows to {name} ({text:.1} pt)");
        report.push(Diagnostic::note(message).about(Setting::Size));
    }
    Ok(report.with(layout))
}

#[derive(Clone)]
struct SizeTrial {
    layout: Arc<FaceLayout>,
    pile: Pile,
}

fn count_cards(deck: &Deck, frame: &Frame, plan: &PrintPlan, composer: &Composer) -> Result<usize> {
    let mut count = deck.cards.len() + usize::from(deck.set.scheme == Scheme::Window);
    if plan.settings.has_instructions {
        count += crib::count_faces(deck, frame, composer)?;
    }
    Ok(count)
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

/// The smallest size on the paper that is comfortable. Failing that, the largest that is possible,
/// since a size that goes on the paper is worth smaller type than one that does not.
fn roomier(
    plan: &PrintPlan,
    meets: impl Fn(&NamedSize, Demand) -> bool,
) -> Option<&'static NamedSize> {
    let all = STOCK.cards.iter().filter(|size| size.grows);
    let on_paper = all
        .clone()
        .filter(|size| plan.imposition(size.size, 1).is_ok());
    let comfortable = on_paper.clone().map(|size| (size, COMFORTABLE));
    let possible = on_paper.rev().chain(all.rev()).map(|size| (size, POSSIBLE));
    let mut tries = comfortable.chain(possible);
    tries.find_map(|(size, demand)| meets(size, demand).then_some(size))
}
