//! Which numbers stand on which cards.

use super::hamming;
use super::scheme::Scheme;
use crate::base::error::{Error, Result};
use crate::base::limits;

/// A set of cards for the numbers from 1 to some maximum.
///
/// ```
/// use flipdeck::mystery::{CardSet, Scheme};
///
/// let set = CardSet::new(Scheme::Binary, 63)?;
/// assert_eq!(set.cards()[2].numbers[..5], [4, 5, 6, 7, 12]);
/// assert_eq!(set.reveal(&[0, 0, 1, 1, 1, 0])?.number, 28);
/// # Ok::<(), flipdeck::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct CardSet {
    pub(crate) scheme: Scheme,
    pub(crate) max: u32,
    /// The keys of the cards that have one. Check cards follow those.
    pub(crate) keys: Vec<u32>,
}

/// One card of a set.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Card {
    /// What the card adds to the sum; 0 for a check card.
    pub key: u32,
    /// The numbers on the card.
    pub numbers: Vec<u32>,
    /// Those of them that count the key twice.
    pub marked: Vec<u32>,
}

impl CardSet {
    /// The set for the numbers 1 to `max`, which may be up to 1,023.
    pub fn new(scheme: Scheme, max: u32) -> Result<Self> {
        limits::NUMBERS.check(max as usize)?;
        let set = Self::covering(scheme, max);
        if set.keys.len() < 2 {
            let least = scheme.keys().nth(1).unwrap_or(2);
            let hint = format!(
                "a {scheme} set goes up to at least {least} and at most {}",
                limits::NUMBERS.most
            );
            return Err(Error::input(format!("{max} is too few for a trick")).with_hint(hint));
        }
        Ok(set)
    }

    /// Like [`Self::new`], for a `max` that is known to be sound.
    pub(crate) fn covering(scheme: Scheme, max: u32) -> Self {
        Self {
            scheme,
            max,
            keys: scheme.keys().take_while(|&key| key <= max).collect(),
        }
    }

    /// The cards in order, each with its numbers ascending.
    pub fn cards(&self) -> Vec<Card> {
        let blank = |card| Card {
            key: self.key(card),
            numbers: Vec::new(),
            marked: Vec::new(),
        };
        let mut cards: Vec<Card> = (0..self.len()).map(blank).collect();
        for number in 1..=self.max {
            for (card, times) in cards.iter_mut().zip(self.answers(number)) {
                if times > 0 {
                    card.numbers.push(number);
                }
                if times > 1 {
                    card.marked.push(number);
                }
            }
        }
        cards
    }

    /// The number of cards, check cards included.
    pub(crate) fn len(&self) -> usize {
        let key_cards = self.keys.len();
        if self.scheme == Scheme::Lie {
            key_cards + hamming::check_cards(key_cards)
        } else {
            key_cards
        }
    }

    /// The key of the card at this index, counted from 0.
    pub(crate) fn key(&self, index: usize) -> u32 {
        self.keys.get(index).copied().unwrap_or(0)
    }

    /// A truthful spectator's answer for each card: 0 absent, 1 there, 2 there and marked.
    /// Taking the largest key that fits gives binary, ternary and Zeckendorf digits alike.
    pub(crate) fn answers(&self, number: u32) -> Vec<u8> {
        let mut answers = vec![0; self.keys.len()];
        let mut rest = number;
        for (times, key) in answers.iter_mut().zip(&self.keys).rev() {
            *times = (rest / key) as u8;
            rest %= key;
        }
        if self.scheme == Scheme::Lie {
            answers.extend(hamming::check_answers(&answers));
        }
        answers
    }

    /// The letters on the card at this index; none outside the `lie` scheme.
    pub(crate) fn letters(&self, index: usize) -> String {
        if self.scheme == Scheme::Lie {
            hamming::letters(hamming::codes(self.keys.len())[index])
        } else {
            String::new()
        }
    }

    /// All that a spectator may say, each with the card lied about: the truth, and in a `lie` set
    /// every single lie.
    pub(crate) fn tellings(
        &self,
        truth: Vec<u8>,
    ) -> impl Iterator<Item = (Option<usize>, Vec<u8>)> {
        let mut tellings = vec![(None, truth.clone())];
        if self.scheme == Scheme::Lie {
            for card in 1..=self.len() {
                let mut told = truth.clone();
                if let Some(answer) = told.get_mut(card - 1) {
                    *answer ^= 1;
                }
                tellings.push((Some(card), told));
            }
        }
        tellings.into_iter()
    }

    /// The cards, counted from 1, that show a number.
    pub(crate) fn cards_showing(&self, number: u32) -> Vec<usize> {
        (1..)
            .zip(self.answers(number))
            .filter(|&(_, times)| times > 0)
            .map(|(card, _)| card)
            .collect()
    }

    /// The keys that add up to a number, a marked card's twice.
    pub(crate) fn terms(&self, number: u32) -> Vec<u32> {
        let counted = self.keys.iter().zip(self.answers(number));
        counted
            .flat_map(|(&key, times)| std::iter::repeat_n(key, times.into()))
            .collect()
    }
}
