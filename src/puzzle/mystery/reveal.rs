//! The performer's side: from the spectator's answers to the number.

use super::card_set::CardSet;
use super::hamming;
use super::scheme::Scheme;
use crate::base::error::{Error, Result};

const SEVERAL_LIES: &str = "they hold more than one lie";

/// The number that a spectator chose.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Revealed {
    /// The number.
    pub number: u32,
    /// The card, counted from 1, that the spectator lied about.
    pub lie: Option<usize>,
}

impl CardSet {
    /// Finds the number from one answer a card: 0 absent, 1 there, 2 there and marked.
    /// Answers that no number gives are an error.
    pub fn reveal(&self, answers: &[u8]) -> Result<Revealed> {
        self.check_form(answers)?;
        let lie = self.find_lie(answers)?;
        let mut truth = answers.to_vec();
        if let Some(card) = lie {
            truth[card - 1] ^= 1;
        }
        let terms = self.keys.iter().zip(truth);
        match terms.map(|(key, times)| key * u32::from(times)).sum() {
            // Some card was named, so it takes the undoing of a lie to leave none.
            0 => Err(impossible(SEVERAL_LIES)),
            number if number > self.max => Err(impossible(format!(
                "the keys add up to {number}, and the set stops at {}",
                self.max
            ))),
            number => Ok(Revealed { number, lie }),
        }
    }

    /// Refuses answers that the scheme rules out, whatever they add up to.
    fn check_form(&self, answers: &[u8]) -> Result<()> {
        if answers.len() != self.len() {
            return Err(Error::input(format!(
                "{} answers were given for {} cards",
                answers.len(),
                self.len()
            )));
        }
        let most = if self.scheme == Scheme::Ternary { 2 } else { 1 };
        if let Some(index) = answers.iter().position(|&times| times > most) {
            return Err(impossible(format!(
                "card {} of a {} set cannot count {} times",
                index + 1,
                self.scheme,
                answers[index]
            )));
        }
        if self.scheme == Scheme::Fibonacci
            && let Some(index) = answers.windows(2).position(|pair| pair == [1, 1])
        {
            let (left, right) = (index + 1, index + 2);
            return Err(impossible(format!(
                "cards {left} and {right} are neighbours, \
                 and no number is on two neighbouring cards"
            )));
        }
        if answers.iter().all(|&times| times == 0) {
            return Err(impossible(
                "no card was named, and every number is on at least one card",
            ));
        }
        Ok(())
    }

    /// The card, counted from 1, that bears exactly the letters that came out odd.
    fn find_lie(&self, answers: &[u8]) -> Result<Option<usize>> {
        if self.scheme != Scheme::Lie {
            return Ok(None);
        }
        let codes = hamming::codes(self.keys.len());
        let odd = hamming::odd_letters(&codes, answers);
        match codes.iter().position(|&code| code == odd) {
            Some(index) => Ok(Some(index + 1)),
            None if odd == 0 => Ok(None),
            None => Err(impossible(SEVERAL_LIES)),
        }
    }
}

fn impossible(why: impl std::fmt::Display) -> Error {
    Error::input(format!("no number gives these answers: {why}"))
        .with_hint("ask the spectator to look at the cards again")
}
