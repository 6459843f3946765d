//! The ID printed on a sheet, from which its questions can be made again.
//!
//! Twelve characters of Crockford's base 32 hold 60 bits: version (5), topic (2), level (2),
//! question count (8), seed (33) and a check (10).

use std::fmt;

use super::{Level, Topic, check_count};
use crate::base::error::{Error, Result};
use crate::base::named::Named;
use crate::base::random::Random;
use crate::base::wording::excerpt;

const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const LENGTH: usize = 12;
const VERSION: u64 = 1;
const SEED_BITS: u32 = 33;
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
            seed: random.bits() >> (64 - SEED_BITS),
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
        let whole = digits.iter().fold(0, |whole, digit| whole << 5 | digit);
        if !whole.is_multiple_of(CHECK_PRIME) {
            return Err(refuse("it has a typo"));
        }
        if digits[0] != VERSION {
            let message = format!(
                "this ID is of version {}, and this flipdeck knows version {VERSION}",
                digits[0]
            );
            return Err(Error::input(message).with_hint("use a newer flipdeck"));
        }
        let field = |shift: u32, bits: u32| whole >> shift & ((1 << bits) - 1);
        let level = *Level::ALL
            .get(field(51, 2) as usize)
            .ok_or_else(|| refuse("it has a typo"))?;
        let id = Self {
            topic: Topic::ALL[field(53, 2) as usize],
            level,
            count: field(43, 8) as usize,
            seed: field(10, SEED_BITS),
        };
        check_count(id.topic, level, id.count).map_err(|_| refuse("it has a typo"))?;
        Ok(id)
    }
}

impl fmt::Display for SheetId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let body = VERSION << 55
            | (self.topic as u64) << 53
            | (self.level as u64) << 51
            | (self.count as u64) << 43
            | self.seed << 10;
        let whole = body.next_multiple_of(CHECK_PRIME);
        (0..LENGTH).try_for_each(|place| {
            let dash = if place > 0 && place % 4 == 0 { "-" } else { "" };
            write!(
                f,
                "{dash}{}",
                char::from(ALPHABET[(whole >> (5 * (LENGTH - 1 - place)) & 31) as usize])
            )
        })
    }
}
