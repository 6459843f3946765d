//! Performing the trick for every number, on the cards as they were printed.

use std::collections::HashMap;

use super::card_set::CardSet;
use super::face::KeyPlace;
use super::reveal::Revealed;
use crate::base::error::{Error, Result};

/// What stands on a card in reading order: each number, and whether it is marked.
pub type Printed = Vec<(u32, bool)>;

pub fn disproved(why: impl std::fmt::Display) -> Error {
    Error::failure(format!("the set would not work as printed: {why}"))
}

/// The spectator's answers for each number from 1 up, read off the printed cards.
pub fn read_answers(set: &CardSet, cards: &[Printed]) -> Vec<Vec<u8>> {
    let read = |card: &Printed| {
        card.iter()
            .map(|&(number, marked)| (number, 1 + u8::from(marked)))
            .collect()
    };
    let cards: Vec<HashMap<u32, u8>> = cards.iter().map(read).collect();
    let answers_for = |number: u32| {
        let answer = |card: &HashMap<u32, u8>| card.get(&number).copied().unwrap_or(0);
        cards.iter().map(answer).collect()
    };
    (1..=set.max).map(answers_for).collect()
}

/// Returns how many cases held: one a number, and for `lie` one more for each card lied about.
pub fn prove(set: &CardSet, cards: &[Printed], key_place: KeyPlace) -> Result<usize> {
    for (index, (card, &key)) in cards.iter().zip(&set.keys).enumerate() {
        let in_key_place = match key_place {
            KeyPlace::First => card.first(),
            KeyPlace::Last => card.last(),
            KeyPlace::Hidden => card.iter().find(|&&(number, _)| number == key),
        };
        if in_key_place != Some(&(key, false)) {
            return Err(disproved(format!(
                "the key of card {} is not in its place",
                index + 1
            )));
        }
    }
    let mut cases = 0;
    for (number, truth) in (1..).zip(read_answers(set, cards)) {
        for (lie, answers) in set.tellings(truth) {
            if set.reveal(&answers).ok() != Some(Revealed { number, lie }) {
                return Err(disproved(format!("{number} is not revealed as itself")));
            }
            cases += 1;
        }
    }
    Ok(cases)
}
