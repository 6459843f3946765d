//! What a pool depends on.

use std::ops::RangeInclusive;

use crate::base::random::Random;
use crate::puzzle::question::terms::{Level, NumberRange};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Scope {
    pub level: Level,
    pub range: Option<NumberRange>,
}

impl Scope {
    /// With the level's own numbers.
    pub fn of(level: Level) -> Self {
        Self { level, range: None }
    }

    /// The teacher's numbers, or else the level's.
    pub(super) fn numbers(self, by_level: [(u32, u32); 3]) -> RangeInclusive<u32> {
        let own = self.range.map(|range| (range.least, range.most));
        let (least, most) = own.unwrap_or(self.level.pick(by_level));
        least.max(1)..=most
    }

    pub(super) fn allows(self, number: u32) -> bool {
        self.range
            .is_none_or(|range| (range.least..=range.most).contains(&number))
    }

    /// Whether a number that is only met on the way to an answer is small enough.
    pub(super) fn reaches(self, number: u32) -> bool {
        self.range.is_none_or(|range| number <= range.most)
    }
}

/// For a kind that has too many questions to list. Its sample is the same in every run.
pub fn sampler(kind: &str) -> Random {
    Random::new(&["pool", kind])
}

/// At most so many of the items, in a shuffled order.
pub fn sample<T>(items: impl IntoIterator<Item = T>, count: usize, random: &mut Random) -> Vec<T> {
    let mut items = Vec::from_iter(items);
    random.shuffle(&mut items);
    items.truncate(count);
    items
}
