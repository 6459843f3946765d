//! What an ID of version 1 holds: topic (2 bits), level (2), question count (8) and seed (33).

use num_bigint::BigUint;

use super::kinds::check_count;
use crate::base::named::Named;
use crate::base::random::Random;
use crate::puzzle::question::terms::{Level, Topic};

const TOPICS: [Topic; 4] = [Topic::Mystery, Topic::Flip, Topic::Flipflop, Topic::Mixed];

/// Where one value lies among the 45 bits.
struct BitField {
    shift: u32,
    width: u32,
}

impl BitField {
    fn get(&self, whole: u64) -> u64 {
        whole >> self.shift & ((1 << self.width) - 1)
    }

    fn put(&self, value: u64) -> u64 {
        value << self.shift
    }
}

const TOPIC_FIELD: BitField = BitField {
    shift: 43,
    width: 2,
};
const LEVEL_FIELD: BitField = BitField {
    shift: 41,
    width: 2,
};
const COUNT_FIELD: BitField = BitField {
    shift: 33,
    width: 8,
};
const SEED_FIELD: BitField = BitField {
    shift: 0,
    width: 33,
};

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct FirstId {
    pub topic: Topic,
    pub level: Level,
    pub count: usize,
    pub(super) seed: u64,
}

impl FirstId {
    /// The topic and the count must have passed [`check_count`].
    pub fn new(topic: Topic, level: Level, count: usize, random: &mut Random) -> Self {
        Self {
            topic,
            level,
            count,
            seed: random.bits() >> (u64::BITS - SEED_FIELD.width),
        }
    }

    pub fn unpack(contents: &BigUint) -> Option<Self> {
        let whole = u64::try_from(contents).ok()?;
        let id = Self {
            topic: TOPICS[TOPIC_FIELD.get(whole) as usize],
            level: *Level::ALL.get(LEVEL_FIELD.get(whole) as usize)?,
            count: COUNT_FIELD.get(whole) as usize,
            seed: SEED_FIELD.get(whole),
        };
        check_count(id.topic, id.level, id.count).ok()?;
        Some(id)
    }

    pub fn pack(&self) -> BigUint {
        let topic = TOPICS.iter().position(|&topic| topic == self.topic);
        BigUint::from(
            TOPIC_FIELD.put(topic.unwrap_or_default() as u64)
                | LEVEL_FIELD.put(self.level as u64)
                | COUNT_FIELD.put(self.count as u64)
                | SEED_FIELD.put(self.seed),
        )
    }
}
