//! Questions on the mystery calculator.

use crate::puzzle::mystery::{CardSet, Scheme, hamming};

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum MysteryQuestion {
    FindNumber(ChosenNumber),
    /// With binary or Fibonacci cards.
    FindCards(ChosenNumber),
    InBinary(ChosenNumber),
    FillGaps {
        card: BinaryCard,
        /// The places on the card that are left empty, counted from 0.
        gaps: Vec<usize>,
    },
    SpotMisprint {
        card: BinaryCard,
        /// Counted from 0.
        place: usize,
        wrong: u32,
    },
    /// How many binary cards the numbers up to `max` take.
    CountCards {
        max: u32,
    },
    FromTernary(ChosenNumber),
    CatchLie {
        chosen: ChosenNumber,
        /// The card that is lied about, counted from 1.
        lie: usize,
    },
    /// Why the number's sum must use its largest key.
    Explain(ChosenNumber),
    /// In the whole set of so many binary cards, how many numbers are on all of the first few, and
    /// how many on exactly so many.
    CountNumbers {
        cards: u32,
        first: u32,
        exactly: u32,
    },
}

/// The number that a spectator thinks of, in the set that goes up to `max`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct ChosenNumber {
    pub scheme: Scheme,
    pub max: u32,
    pub number: u32,
}

impl ChosenNumber {
    pub fn set(self) -> CardSet {
        CardSet::covering(self.scheme, self.max)
    }

    /// The spectator's answer for each card.
    pub fn answers(self) -> Vec<u8> {
        self.set().answers(self.number)
    }

    pub fn answers_with_lie(self, card: usize) -> Vec<u8> {
        let mut answers = self.answers();
        answers[card - 1] ^= 1;
        answers
    }

    /// The letters that stand on an odd number of "yes" cards after a lie about this card.
    pub fn odd_letters(self, card: usize) -> String {
        let codes = hamming::codes(self.set().keys.len());
        hamming::letters(hamming::odd_letters(&codes, &self.answers_with_lie(card)))
    }

    pub fn terms(self) -> Vec<u32> {
        self.set().terms(self.number)
    }

    pub fn largest_key(self) -> u32 {
        self.terms().into_iter().max().unwrap_or(1)
    }

    /// All keys of the set that are below the largest one in the sum.
    pub fn smaller_keys(self) -> Vec<u32> {
        let largest = self.largest_key();
        self.set()
            .keys
            .into_iter()
            .filter(|&key| key < largest)
            .collect()
    }
}

/// The numbers between `from` and `max` on one binary card.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct BinaryCard {
    pub from: u32,
    pub max: u32,
    pub key: u32,
}

impl BinaryCard {
    pub fn numbers(self) -> Vec<u32> {
        (self.from..=self.max)
            .filter(|number| number & self.key != 0)
            .collect()
    }

    /// Any number up to `max`.
    pub fn choose(self, number: u32) -> ChosenNumber {
        ChosenNumber {
            scheme: Scheme::Binary,
            max: self.max,
            number,
        }
    }
}

/// The binomial coefficient. Each product on the way is one too, so no division leaves a rest.
pub fn ways_to_choose(count: u32, among: u32) -> u32 {
    (0..count).fold(1, |ways, taken| ways * (among - taken) / (taken + 1))
}
