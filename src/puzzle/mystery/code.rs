//! Any set of cards as a code: a number's word is the answers that a spectator gives for it.
//!
//! The trick can be done when no two numbers share a word. One lie changes one answer, so it is
//! always noticed when any two words differ in two answers, and put right when they differ in three.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::fault::TypedCard;
use crate::base::error::Result;
use crate::base::limits;

/// A set whose least number is no more than this is taken to begin at 1.
const NEAR_ONE: u32 = 3;

/// One bit for each card.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct CodeWord {
    shown: u32,
    marked: u32,
}

pub struct Code {
    pub range: RangeInclusive<u32>,
    /// Pairs of numbers that get the same answers.
    pub alike: Vec<(u32, u32)>,
    /// The fewest answers in which two numbers differ.
    pub distance: u32,
}

impl Code {
    /// There are at most 32 cards.
    pub fn of(cards: &[TypedCard]) -> Result<Self> {
        let mut words: BTreeMap<u32, CodeWord> = BTreeMap::new();
        for (index, card) in cards.iter().enumerate() {
            for &(number, is_marked) in &card.entries {
                let word = words.entry(number).or_default();
                word.shown |= 1 << index;
                word.marked |= u32::from(is_marked) << index;
            }
        }
        // Twice the limit, which leaves room for any misprints.
        if words.len() > 2 * limits::NUMBERS.most {
            return Err(limits::NUMBERS.passed());
        }
        let least = words.keys().next().copied().unwrap_or(1);
        let greatest = words.keys().next_back().copied().unwrap_or(1);
        let range = if least <= NEAR_ONE {
            least.min(1)
        } else {
            least
        }..=greatest;
        // A number of the range may be on no card. If most are, the set is not one for a range.
        if (((greatest - range.start()) / 2) as usize) < words.len() - words.len().min(1) {
            for number in range.clone() {
                words.entry(number).or_default();
            }
        }

        let mut first_with = BTreeMap::new();
        let mut alike = Vec::new();
        for (&number, &word) in &words {
            let first = *first_with.entry(word).or_insert(number);
            if first != number {
                alike.push((first, number));
            }
        }
        let words: Vec<CodeWord> = words.into_values().collect();
        Ok(Self {
            range,
            alike,
            distance: least_distance(&words),
        })
    }
}

fn least_distance(words: &[CodeWord]) -> u32 {
    let mut least = u32::MAX;
    for (index, a) in words.iter().enumerate() {
        for b in &words[..index] {
            least = least.min(((a.shown ^ b.shown) | (a.marked ^ b.marked)).count_ones());
        }
        if least == 0 {
            break;
        }
    }
    least
}
