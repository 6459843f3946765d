//! The performer's side: from the spectator's answers to the number.

use super::{CardSet, Scheme, hamming};
use crate::base::error::{Error, Result};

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
        let refuse = |why: String| {
            Err(
                Error::input(format!("no number gives these answers: {why}"))
                    .with_hint("ask the spectator to look at the cards again"),
            )
        };
        if answers.len() != self.len() {
            return Err(Error::input(format!(
                "{} answers were given for {} cards",
                answers.len(),
                self.len()
            )));
        }
        let most = if self.scheme == Scheme::Ternary { 2 } else { 1 };
        if let Some(index) = answers.iter().position(|&times| times > most) {
            return refuse(format!(
                "card {} of a {} set cannot count {} times",
                index + 1,
                self.scheme,
                answers[index]
            ));
        }
        if self.scheme == Scheme::Fibonacci
            && let Some(index) = answers.windows(2).position(|pair| pair == [1, 1])
        {
            let (left, right) = (index + 1, index + 2);
            return refuse(format!(
                "cards {left} and {right} are neighbours, and no number is on two neighbouring cards"
            ));
        }
        if !answers.iter().any(|&times| times > 0) {
            return refuse("no card was named, and every number is on at least one card".into());
        }

        let mut truth = answers.to_vec();
        let mut lie = None;
        if self.scheme == Scheme::Lie {
            let codes = hamming::codes(self.keys.len());
            let odd = hamming::odd_letters(&codes, answers);
            match codes.iter().position(|&code| code == odd) {
                Some(index) => {
                    truth[index] ^= 1;
                    lie = Some(index + 1);
                }
                None if odd == 0 => {}
                None => return refuse("they hold more than one lie".into()),
            }
        }
        match self
            .keys
            .iter()
            .zip(truth)
            .map(|(key, times)| key * u32::from(times))
            .sum()
        {
            0 => refuse("they hold more than one lie".into()),
            number if number > self.max => refuse(format!(
                "the keys add up to {number}, and the set stops at {}",
                self.max
            )),
            number => Ok(Revealed { number, lie }),
        }
    }
}
