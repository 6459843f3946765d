//! The kinds of question, and which of them a sheet takes first.

use super::offer::{Fact, Offer};
use super::scope::Scope;
use super::{binary, flip, flipflop, mystery, nim};
use crate::base::error::{Error, Result};
use crate::base::wording::{excerpt, nearest};
use crate::puzzle::question::terms::{Level, Topic};

struct KindEntry {
    name: &'static str,
    topic: Topic,
    lowest_level: Level,
    pool: fn(Scope) -> Vec<Offer>,
}

const fn kind(
    name: &'static str,
    topic: Topic,
    lowest_level: Level,
    pool: fn(Scope) -> Vec<Offer>,
) -> KindEntry {
    KindEntry {
        name,
        topic,
        lowest_level,
        pool,
    }
}

/// Each topic's kinds stand in order from easy to hard. An ID holds a kind's place here, so a new
/// topic goes at the end.
static KINDS: [KindEntry; 50] = {
    use Level::{One, Three, Two};
    use Topic::{Binary, Flip, Flipflop, Mystery, Nim};
    [
        kind("binary-dots", Binary, One, binary::count_dots),
        kind("binary-place", Binary, One, binary::change_digit),
        kind("binary-read", Binary, One, binary::read),
        kind("binary-write", Binary, One, binary::write),
        kind("binary-count", Binary, One, binary::count_on),
        kind("binary-add", Binary, Three, binary::add),
        kind("binary-shift", Binary, Three, binary::shift),
        kind("binary-hex", Binary, Three, binary::hexadecimal),
        kind("binary-bits", Binary, One, binary::count_bits),
        kind("binary-message", Binary, One, binary::decode),
        kind("binary-negative", Binary, Three, binary::negative),
        kind("mystery-number", Mystery, One, mystery::find_number),
        kind("mystery-cards", Mystery, One, mystery::find_cards),
        kind("mystery-binary", Mystery, One, mystery::in_binary),
        kind("mystery-gaps", Mystery, One, mystery::fill_gaps),
        kind("mystery-misprint", Mystery, One, mystery::spot_misprint),
        kind("mystery-fibonacci", Mystery, Two, mystery::in_fibonacci),
        kind("mystery-ternary", Mystery, Two, mystery::from_ternary),
        kind("mystery-range", Mystery, One, mystery::count_cards),
        kind("mystery-why", Mystery, Two, mystery::explain),
        kind("mystery-lie", Mystery, Three, mystery::catch_lie),
        kind("mystery-count", Mystery, Three, mystery::count_numbers),
        kind("flip-read", Flip, One, flip::read_value),
        kind("flip-card", Flip, One, flip::which_card),
        kind("flip-moves", Flip, One, flip::make_moves),
        kind("flip-follow", Flip, One, flip::can_follow),
        kind("flip-gaps", Flip, One, flip::fill_gaps),
        kind("flip-finish", Flip, One, flip::finish),
        kind("flip-extremes", Flip, Two, flip::extremes),
        kind("flip-proof", Flip, Two, flip::prove),
        kind("flip-parity", Flip, Three, flip::parity),
        kind("flip-weight", Flip, Three, flip::weigh),
        kind("flipflop-legal", Flipflop, One, flipflop::legal_moves),
        kind("flipflop-card", Flipflop, One, flipflop::which_leader),
        kind("flipflop-moves", Flipflop, One, flipflop::make_moves),
        kind("flipflop-winner", Flipflop, One, flipflop::who_wins),
        kind("flipflop-table", Flipflop, Two, flipflop::complete_table),
        kind("flipflop-fastest", Flipflop, Two, flipflop::fastest_win),
        kind("flipflop-scores", Flipflop, Two, flipflop::scores),
        kind("flipflop-invariant", Flipflop, Three, flipflop::invariant),
        kind("flipflop-wide", Flipflop, Three, flipflop::wide_moves),
        kind("nim-moves", Nim, One, nim::make_moves),
        kind("nim-follow", Nim, One, nim::can_follow),
        kind("nim-choices", Nim, One, nim::count_moves),
        kind("nim-safe", Nim, One, nim::is_safe),
        kind("nim-missing", Nim, One, nim::missing),
        kind("nim-win", Nim, One, nim::winning_move),
        kind("nim-sum", Nim, Three, nim::all_winning_moves),
        kind("nim-why", Nim, Two, nim::spoil),
        kind("nim-values", Nim, Three, nim::other_values),
    ]
};

/// A kind, by its place in the list of all.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct KindId(usize);

impl KindId {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..KINDS.len()).map(Self)
    }

    pub fn named(name: &str) -> Result<Self> {
        let found = Self::all().find(|kind| kind.name().eq_ignore_ascii_case(name));
        found.ok_or_else(|| {
            let meant = nearest(name, Self::all().map(Self::name)).unwrap_or_default();
            Error::input(format!("there is no kind \"{}\"", excerpt(name)))
                .with_hint(format!("the nearest is {meant}"))
        })
    }

    pub fn name(self) -> &'static str {
        KINDS[self.0].name
    }

    pub fn topic(self) -> Topic {
        KINDS[self.0].topic
    }

    /// Whether a sheet on this topic can have it.
    pub fn is_on(self, topic: Topic) -> bool {
        self.topic() == topic || (topic == Topic::Mixed && self.topic().is_in_first_edition())
    }

    pub fn lowest_level(self) -> Level {
        KINDS[self.0].lowest_level
    }

    pub(super) fn place(self) -> usize {
        self.0
    }

    pub(super) fn pool(self, scope: Scope) -> Vec<Offer> {
        let shown = example_facts(self.topic(), scope);
        let mut pool = (KINDS[self.0].pool)(scope);
        pool.retain(|offer| !offer.facts.iter().any(|fact| shown.contains(fact)));
        // A narrow range can leave a kind with just one outcome, which a whole class would share.
        let is_foregone = |first: &Offer| {
            first.outcome.is_some() && pool.iter().all(|offer| offer.outcome == first.outcome)
        };
        if pool.first().is_some_and(is_foregone) {
            pool.clear();
        }
        pool
    }
}

pub(super) fn example_facts(topic: Topic, scope: Scope) -> Vec<Fact> {
    match topic {
        Topic::Binary => binary::example_facts(scope),
        Topic::Mystery => mystery::example_facts(scope),
        Topic::Flip => flip::example_facts(scope),
        Topic::Flipflop => flipflop::example_facts(scope),
        Topic::Nim => nim::example_facts(scope),
        Topic::Mixed => Vec::new(),
    }
}
