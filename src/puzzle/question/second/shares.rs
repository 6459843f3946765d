//! Sharing out a pool, so that sheets for two purposes or topics have no question in common.
//!
//! The shares depend on the seed alone. So they hold for every pupil, whichever version they get,
//! and no classmate's practice sheet shows a question of the test.

use std::collections::BTreeMap;

use super::courses::usual_kinds;
use super::offer::{Fact, Offer};
use super::plan::{Lot, ShownFacts};
use super::syllabus::{PURPOSES, Selection, Syllabus};
use crate::base::random::Random;
use crate::puzzle::question::terms::{Level, Purpose, Topic};

/// Of every three rounds of dealing, the last is for mixed sheets.
const ROUNDS: usize = 3;
/// A smaller pool spares nothing for mixed sheets, unless the usual ones need it.
const AMPLE_POOL: usize = 54;

/// Places in a pool, in groups with one outcome.
pub type PoolShare = Vec<Vec<usize>>;

pub struct Shares {
    pub own: PoolShare,
    /// Those of other purposes and topics, for a sheet that needs more than its own.
    pub others: PoolShare,
}

impl Shares {
    /// Like cards, and outcome by outcome, so that every share has some of each.
    pub fn deal(lot: &Lot, syllabus: &Syllabus, examples: &ShownFacts, deal: usize) -> Self {
        let mut random = Random::new(&["shares", lot.kind.name(), &deal.to_string()]);
        let mut places = Vec::from_iter(0..lot.pool.len());
        random.shuffle(&mut places);
        places.sort_by_key(|&place| lot.pool[place].outcome);

        let is_mixed =
            syllabus.topic == Topic::Mixed && matches!(syllabus.selection, Selection::Counted(_));
        let is_chosen = matches!(syllabus.selection, Selection::Chosen(_));
        let has_mixed_share = has_mixed_share(lot, syllabus.scope.level);
        let is_own = |turn: usize, offer: &Offer| {
            // Every table is the same one with other blanks, so only one sheet can have it.
            if offer.facts.contains(&Fact::Table) {
                return syllabus.purpose == Purpose::Practice && !is_mixed;
            }
            let is_for_mixed = has_mixed_share && turn / PURPOSES.len() % ROUNDS == ROUNDS - 1;
            PURPOSES[turn % PURPOSES.len()] == syllabus.purpose
                && (is_chosen || is_for_mixed == is_mixed)
        };
        let [mut own, mut others] = [const { BTreeMap::<Option<usize>, Vec<usize>>::new() }; 2];
        for (turn, place) in places.into_iter().enumerate() {
            let offer = &lot.pool[place];
            let share = if is_own(turn, offer) {
                &mut own
            } else {
                &mut others
            };
            share.entry(offer.outcome).or_default().push(place);
        }
        // A share that leaves no choice would give the whole class one answer.
        let is_free = |&&place: &&usize| examples.leave_room_for(&lot.pool[place]);
        if own.values().flatten().filter(is_free).count() < 2 {
            for (outcome, places) in std::mem::take(&mut own) {
                others.entry(outcome).or_default().extend(places);
            }
        }
        Self {
            own: own.into_values().collect(),
            others: others.into_values().collect(),
        }
    }
}

fn has_mixed_share(lot: &Lot, level: Level) -> bool {
    let is_usual = |purpose| usual_kinds(Topic::Mixed, level, purpose).contains(&lot.kind);
    lot.kind.is_on(Topic::Mixed)
        && (lot.pool.len() >= AMPLE_POOL || PURPOSES.into_iter().any(is_usual))
}
