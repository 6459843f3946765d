//! What would let cards be printed that cannot be.
//!
//! Size, paper, layout, bleed and box all bear on each other: a card that is large enough to read
//! may not go on the paper, or its box may not. So each change is tried before it is offered.

use kurbo::Size;

use super::plan::PrintPlan;
use crate::base::error::{Error, Result};
use crate::base::phrase::Phrase;
use crate::base::remedy::{any_of, leaving_out, together};
use crate::base::setting::Setting;
use crate::base::stock::{NamedSize, STOCK};
use crate::spec::choices::SheetLayout;
use crate::spec::printing::PrintSettings;

const MOST_WAYS: usize = 3;
/// For entries that no named card holds.
const POSTER_SIZES: [&str; 3] = ["297x420mm", "420x594mm", "594x841mm"];

/// The cards of one set, as they would come out under some plan.
#[derive(Clone, Copy)]
pub struct Pile {
    pub card: Size,
    pub count: usize,
}

/// The pile that a plan would give; `None` if its cards could not be read.
pub type PileUnder<'a> = &'a dyn Fn(&PrintPlan) -> Option<Pile>;

enum PlanChange {
    Paper(&'static NamedSize),
    Size(NamedSize),
    Layout(SheetLayout, &'static str),
    NoSize,
    NoBleed,
    NoBox,
}

impl PlanChange {
    fn apply(&self, settings: &mut PrintSettings, paper: &mut NamedSize) {
        match self {
            Self::Paper(other) => *paper = (*other).clone(),
            Self::Size(size) => settings.size = Some(size.clone()),
            Self::Layout(layout, _) => settings.layout = Some(*layout),
            Self::NoSize => settings.size = None,
            Self::NoBleed => settings.bleed = None,
            Self::NoBox => settings.has_box = false,
        }
    }

    fn phrase(&self) -> Phrase {
        match self {
            Self::Paper(paper) => Setting::Paper.set_to(&paper.name),
            Self::Size(size) => Setting::Size.set_to(&size.name),
            Self::Layout(_, name) => Setting::Layout.set_to(name),
            Self::NoSize => leaving_out(Setting::Size),
            Self::NoBleed => leaving_out(Setting::Bleed),
            Self::NoBox => leaving_out(Setting::Box),
        }
    }
}

/// Refuses a pile that does not go on the plan's sheets.
pub fn check(plan: &PrintPlan, pile: Pile, pile_under: PileUnder) -> Result<()> {
    let checked = plan.check(pile.card, pile.count);
    checked.map_err(|error| with_remedies(error, plan, pile.card, pile_under))
}

/// Offers the ways that change the fewest settings. Sizes near `wanted` are preferred.
pub fn with_remedies(error: Error, plan: &PrintPlan, wanted: Size, pile_under: PileUnder) -> Error {
    let works = |changes: &[&PlanChange]| {
        let (mut settings, mut paper) = (plan.settings.clone(), plan.asked_paper.clone());
        for change in changes {
            change.apply(&mut settings, &mut paper);
        }
        let plan = plan.with(&settings, &paper);
        pile_under(&plan).is_some_and(|pile| plan.check(pile.card, pile.count).is_ok())
    };
    let options = options(plan, wanted);
    for count in 1..=options.len() as u32 {
        // Each bit chooses one setting to change.
        let choices = (1..1u32 << options.len()).filter(|bits| bits.count_ones() == count);
        let ways = choices.filter_map(|bits| {
            let chosen = (0..options.len()).filter(|index| bits >> index & 1 == 1);
            let mut tries = combinations(chosen.map(|index| &options[index][..])).into_iter();
            let way = tries.find(|changes| works(changes))?;
            Some(together(way.into_iter().map(PlanChange::phrase)))
        });
        if let Some(hint) = any_of(ways.take(MOST_WAYS)) {
            return error.with_hint(hint);
        }
    }
    error.with_hint("use fewer or shorter entries")
}

/// For each setting, its other values, the best first.
fn options(plan: &PrintPlan, wanted: Size) -> [Vec<PlanChange>; 5] {
    let settings = &plan.settings;
    let papers = STOCK.papers.iter().map(PlanChange::Paper);

    let posters = POSTER_SIZES.iter().flat_map(|size| NamedSize::card(size));
    let mut sizes: Vec<NamedSize> = STOCK.cards.iter().cloned().chain(posters).collect();
    let distance = |size: &NamedSize| (size.size.area() / wanted.area()).ln().abs();
    sizes.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
    let is_perforated = matches!(plan.layout, SheetLayout::Perforated(_));
    let no_size = (is_perforated && settings.size.is_some()).then_some(PlanChange::NoSize);
    let sizes = sizes.into_iter().map(PlanChange::Size);

    let layouts = match settings.vendor {
        Some(_) => Vec::new(),
        None => vec![
            PlanChange::Layout(SheetLayout::Packed, "sheet"),
            PlanChange::Layout(SheetLayout::Single, "single"),
        ],
    };
    [
        papers.collect(),
        no_size.into_iter().chain(sizes).collect(),
        layouts,
        Vec::from_iter(settings.bleed.map(|_| PlanChange::NoBleed)),
        Vec::from_iter(settings.has_box.then_some(PlanChange::NoBox)),
    ]
}

/// Every way to take one from each list.
fn combinations<'a, T>(lists: impl Iterator<Item = &'a [T]>) -> Vec<Vec<&'a T>> {
    let mut all = vec![Vec::new()];
    for list in lists {
        let mut longer = Vec::new();
        for start in &all {
            longer.extend(list.iter().map(|next| [&start[..], &[next]].concat()));
        }
        all = longer;
    }
    all
}
