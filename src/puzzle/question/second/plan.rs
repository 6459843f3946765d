//! How many questions of each kind a sheet has.
//!
//! Questions rule each other out, so the only way to know how many there can be is to fill a sheet.
//! That first sheet is kept, as proof that every pupil can be given one.

use std::collections::HashSet;

use super::kinds::{KindId, example_facts};
use super::offer::{Fact, Offer};
use super::syllabus::{KindCount, Selection, Syllabus};
use crate::base::error::{Error, Result};

/// The facts that stand on a sheet so far.
#[derive(Clone)]
pub struct ShownFacts(HashSet<Fact>);

impl ShownFacts {
    pub fn leave_room_for(&self, offer: &Offer) -> bool {
        !offer.facts.iter().any(|fact| self.0.contains(fact))
    }

    pub fn add(&mut self, offer: &Offer) {
        self.0.extend(&offer.facts);
    }

    pub fn remove(&mut self, offer: &Offer) {
        for fact in &offer.facts {
            self.0.remove(fact);
        }
    }
}

/// One kind on a sheet.
pub struct Lot {
    pub kind: KindId,
    pub pool: Vec<Offer>,
    /// The places in the pool of the first sheet's questions.
    pub proof: Vec<usize>,
}

impl Lot {
    fn take_one(&mut self, shown: &mut ShownFacts) -> bool {
        let free = self
            .pool
            .iter()
            .position(|offer| shown.leave_room_for(offer));
        if let Some(place) = free {
            shown.add(&self.pool[place]);
            self.proof.push(place);
        }
        free.is_some()
    }
}

pub struct SheetPlan {
    /// In their order on the sheet.
    pub lots: Vec<Lot>,
    pub examples: ShownFacts,
}

impl SheetPlan {
    /// A count that cannot be met is cut down, but chosen kinds are all there or refused.
    pub fn new(syllabus: &Syllabus) -> Result<Self> {
        let kinds = syllabus.kinds_in_turn();
        let shown_for = |kind: &KindId| example_facts(kind.topic(), syllabus.scope);
        let examples = ShownFacts(kinds.iter().flat_map(shown_for).collect());
        let lots = match &syllabus.selection {
            Selection::Counted(count) => counted(syllabus, &kinds, *count, examples.clone()),
            Selection::Chosen(chosen) => of_chosen(syllabus, chosen, examples.clone())?,
        };
        Ok(Self { lots, examples })
    }

    pub fn count(&self) -> usize {
        self.lots.iter().map(|lot| lot.proof.len()).sum()
    }
}

fn empty_lot(kind: KindId, syllabus: &Syllabus) -> Lot {
    Lot {
        kind,
        pool: kind.pool(syllabus.scope),
        proof: Vec::new(),
    }
}

fn counted(syllabus: &Syllabus, kinds: &[KindId], count: usize, mut shown: ShownFacts) -> Vec<Lot> {
    // Pools take time to make, so each is made when its turn comes.
    let mut lots: Vec<Lot> = Vec::new();
    let (mut left, mut refusals_in_a_row) = (count, 0);
    for &kind in kinds.iter().cycle() {
        if left == 0 || refusals_in_a_row == kinds.len() {
            break;
        }
        let index = lots
            .iter()
            .position(|lot| lot.kind == kind)
            .unwrap_or(lots.len());
        if index == lots.len() {
            lots.push(empty_lot(kind, syllabus));
        }
        if lots[index].take_one(&mut shown) {
            (left, refusals_in_a_row) = (left - 1, 0);
        } else {
            refusals_in_a_row += 1;
        }
    }
    lots.retain(|lot| !lot.proof.is_empty());
    lots.sort_by_key(|lot| lot.kind);
    lots
}

fn of_chosen(syllabus: &Syllabus, chosen: &[KindCount], mut shown: ShownFacts) -> Result<Vec<Lot>> {
    let level = syllabus.scope.level;
    let mut lots = Vec::new();
    for &KindCount { kind, .. } in chosen {
        let (name, lowest) = (kind.name(), kind.lowest_level());
        if level < lowest {
            let message =
                format!("{name} begins at level {lowest}, and a sheet is at level {level}");
            let hint = "leave it out, or raise the level";
            return Err(Error::input(message).with_hint(hint));
        }
        lots.push(empty_lot(kind, syllabus));
    }
    // A small pool is served first, before the others can rule its questions out.
    let mut in_turn = Vec::from_iter(lots.iter_mut().zip(chosen));
    in_turn.sort_by_key(|(lot, _)| lot.pool.len());
    for (lot, wanted) in in_turn {
        let found = (0..wanted.count)
            .take_while(|_| lot.take_one(&mut shown))
            .count();
        if found < wanted.count {
            let message = format!(
                "at level {level} a sheet has room for {found} of {}, and not {}: more would give \
                 each other away, or pass the range",
                lot.kind.name(),
                wanted.count
            );
            let hint = "ask for fewer";
            return Err(Error::input(message).with_hint(hint));
        }
    }
    Ok(lots)
}
