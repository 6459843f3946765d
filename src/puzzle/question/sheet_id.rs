//! The ID printed on a sheet, from which its questions can be made again.
//!
//! Twelve characters of Crockford's base 32 hold 60 bits: version (5), topic (2), level (2),
//! question count (8), seed (33) and a check (10).

use std::fmt;

use super::edition::check_count;
use super::pool::{Level, Topic};
use crate::base::error::{Error, Result};
use crate::base::named::Named;
use crate::base::random::Random;
use crate::base::wording::excerpt;

const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const LENGTH: usize = 12;
const CHARACTER_BITS: usize = 5;
const GROUP_LENGTH: usize = 4;
const VERSION: u64 = 1;

/// Where one value lies among the 60 bits.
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

const VERSION_FIELD: BitField = BitField {
    shift: 55,
    width: 5,
};
const TOPIC_FIELD: BitField = BitField {
    shift: 53,
    width: 2,
};
const LEVEL_FIELD: BitField = BitField {
    shift: 51,
    width: 2,
};
const COUNT_FIELD: BitField = BitField {
    shift: 43,
    width: 8,
};
const SEED_FIELD: BitField = BitField {
    shift: 10,
    width: 33,
};

/// A whole ID is a multiple of this prime. One wrong character, or two neighbours swapped, changes
/// it by a power of two times a number whose factors are below 32, so never to another multiple.
const CHECK_PRIME: u64 = 1021;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct SheetId {
    pub topic: Topic,
    pub level: Level,
    pub count: usize,
    pub(super) seed: u64,
}

impl SheetId {
    /// The count must have passed [`check_count`].
    pub fn new(topic: Topic, level: Level, count: usize, random: &mut Random) -> Self {
        Self {
            topic,
            level,
            count,
            seed: random.bits() >> (u64::BITS - SEED_FIELD.width),
        }
    }

    /// Reads any letter case, with or without dashes, and O, I and L as the digits they look like.
    pub fn parse(text: &str) -> Result<Self> {
        let refuse = |why: &str| {
            Error::input(format!("\"{}\" is not a sheet ID: {why}", excerpt(text))).with_hint(
                "copy it from the foot of the sheet: three groups of four letters and digits",
            )
        };
        let digit = |character: char| {
            let character = match character.to_ascii_uppercase() {
                'O' => '0',
                'I' | 'L' => '1',
                other => other,
            };
            ALPHABET
                .iter()
                .position(|&known| char::from(known) == character)
                .map(|digit| digit as u64)
        };
        let digits: Option<Vec<u64>> = text
            .chars()
            .filter(|character| character.is_alphanumeric())
            .map(digit)
            .collect();
        let digits = digits.ok_or_else(|| refuse("it has a typo"))?;
        if digits.len() != LENGTH {
            return Err(refuse(&format!(
                "it has {} characters and not {LENGTH}",
                digits.len()
            )));
        }
        let whole = digits
            .iter()
            .fold(0, |whole, digit| whole << CHARACTER_BITS | digit);
        if !whole.is_multiple_of(CHECK_PRIME) {
            return Err(refuse("it has a typo"));
        }
        let version = VERSION_FIELD.get(whole);
        if version != VERSION {
            let message = format!(
                "this ID is of version {version}, and this flipdeck knows version {VERSION}"
            );
            return Err(Error::input(message).with_hint("use a newer flipdeck"));
        }
        let level = Level::ALL.get(LEVEL_FIELD.get(whole) as usize);
        let id = Self {
            topic: Topic::ALL[TOPIC_FIELD.get(whole) as usize],
            level: *level.ok_or_else(|| refuse("it has a typo"))?,
            count: COUNT_FIELD.get(whole) as usize,
            seed: SEED_FIELD.get(whole),
        };
        check_count(id.topic, id.level, id.count).map_err(|_| refuse("it has a typo"))?;
        Ok(id)
    }
}

impl fmt::Display for SheetId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let body = VERSION_FIELD.put(VERSION)
            | TOPIC_FIELD.put(self.topic as u64)
            | LEVEL_FIELD.put(self.level as u64)
            | COUNT_FIELD.put(self.count as u64)
            | SEED_FIELD.put(self.seed);
        // The check fills the 10 bits below the seed.
        let whole = body.next_multiple_of(CHECK_PRIME);
        for place in 0..LENGTH {
            if place > 0 && place % GROUP_LENGTH == 0 {
                f.write_str("-")?;
            }
            let digit = (whole >> (CHARACTER_BITS * (LENGTH - 1 - place))) % ALPHABET.len() as u64;
            write!(f, "{}", char::from(ALPHABET[digit as usize]))?;
        }
        Ok(())
    }
}
