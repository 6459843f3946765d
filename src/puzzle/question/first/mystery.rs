//! The pools of the mystery calculator.

use super::pool::{Candidate, Pool};
use crate::puzzle::mystery::{CardSet, Scheme};
use crate::puzzle::question::mystery::{BinaryCard, ChosenNumber, MysteryQuestion};
use crate::puzzle::question::terms::Level;

/// The number of the worked example, which no question repeats.
const EXAMPLE_NUMBER: u32 = 13;
/// So many numbers of each card stand in the worked example, and are never asked for.
const SHOWN_IN_EXAMPLE: usize = 8;
/// Keeps the subjects of questions about a card apart from those about a number.
const CARD_SUBJECTS: u32 = 10_000;

/// The largest number of a level's set. The other schemes begin at level 2.
fn max_of(scheme: Scheme, level: Level) -> u32 {
    level.pick(match scheme {
        Scheme::Binary | Scheme::Window => [31, 63, 127],
        Scheme::Fibonacci => [0, 54, 143],
        Scheme::Ternary => [0, 26, 80],
        Scheme::Lie => [0, 7, 15],
    })
}

/// The numbers that take a real sum.
fn numbers(scheme: Scheme, level: Level, least_terms: usize) -> impl Iterator<Item = ChosenNumber> {
    let max = max_of(scheme, level);
    (1..=max)
        .map(move |number| ChosenNumber {
            scheme,
            max,
            number,
        })
        .filter(move |chosen| {
            chosen.number != EXAMPLE_NUMBER && chosen.terms().len() >= least_terms
        })
}

fn binary_numbers(level: Level) -> impl Iterator<Item = ChosenNumber> {
    numbers(Scheme::Binary, level, level.pick([2, 3, 3]))
}

fn about_each(
    numbers: impl Iterator<Item = ChosenNumber>,
    ask: fn(ChosenNumber) -> MysteryQuestion,
) -> Pool<MysteryQuestion> {
    numbers
        .map(|chosen| Candidate::new(chosen.number, ask(chosen)))
        .collect()
}

/// The last card is left out: it is a plain run of numbers, which would be trivial.
fn binary_cards(level: Level) -> Vec<BinaryCard> {
    let max = max_of(Scheme::Binary, level);
    let mut keys = CardSet::covering(Scheme::Binary, max).keys;
    keys.pop();
    keys.into_iter()
        .map(|key| BinaryCard { from: 1, max, key })
        .collect()
}

fn subject(card: BinaryCard) -> u32 {
    CARD_SUBJECTS + card.key.ilog2()
}

pub(super) fn find_number(level: Level) -> Pool<MysteryQuestion> {
    about_each(binary_numbers(level), MysteryQuestion::FindNumber)
}

pub(super) fn find_cards(level: Level) -> Pool<MysteryQuestion> {
    about_each(binary_numbers(level), MysteryQuestion::FindCards)
}

pub(super) fn in_binary(level: Level) -> Pool<MysteryQuestion> {
    about_each(binary_numbers(level), MysteryQuestion::InBinary)
}

pub(super) fn fill_gaps(level: Level) -> Pool<MysteryQuestion> {
    let (count, spacing) = (level.pick([3, 4, 5]), level.pick([2, 5, 9]));
    let mut pool = Vec::new();
    for card in binary_cards(level) {
        for first in SHOWN_IN_EXAMPLE..card.numbers().len() - (count - 1) * spacing {
            let gaps = (first..).step_by(spacing).take(count).collect();
            pool.push(Candidate::new(
                subject(card),
                MysteryQuestion::FillGaps { card, gaps },
            ));
        }
    }
    pool
}

/// A number that is off by one and not on the card keeps the order, so only the rule betrays it.
pub(super) fn spot_misprint(level: Level) -> Pool<MysteryQuestion> {
    let mut pool = Vec::new();
    for card in binary_cards(level) {
        let numbers = card.numbers();
        for place in SHOWN_IN_EXAMPLE..numbers.len() - 1 {
            for wrong in [numbers[place] - 1, numbers[place] + 1] {
                if !numbers.contains(&wrong) {
                    let question = MysteryQuestion::SpotMisprint { card, place, wrong };
                    pool.push(Candidate::new(subject(card), question));
                }
            }
        }
    }
    pool
}

pub(super) fn count_cards(level: Level) -> Pool<MysteryQuestion> {
    let maxima = level.pick([35, 70, 130])..=level.pick([120, 500, 1000]);
    maxima
        .step_by(level.pick([5, 10, 10]))
        .map(|max| Candidate::new(max, MysteryQuestion::CountCards { max }))
        .collect()
}

pub(super) fn in_fibonacci(level: Level) -> Pool<MysteryQuestion> {
    about_each(
        numbers(Scheme::Fibonacci, level, 3),
        MysteryQuestion::FindCards,
    )
}

pub(super) fn from_ternary(level: Level) -> Pool<MysteryQuestion> {
    let with_a_ring =
        numbers(Scheme::Ternary, level, 3).filter(|chosen| chosen.answers().contains(&2));
    about_each(with_a_ring, MysteryQuestion::FromTernary)
}

pub(super) fn catch_lie(level: Level) -> Pool<MysteryQuestion> {
    let mut pool = Vec::new();
    for chosen in numbers(Scheme::Lie, level, 2) {
        for lie in 1..=chosen.set().len() {
            pool.push(Candidate::new(
                chosen.number,
                MysteryQuestion::CatchLie { chosen, lie },
            ));
        }
    }
    pool
}

pub(super) fn explain(level: Level) -> Pool<MysteryQuestion> {
    about_each(binary_numbers(level), MysteryQuestion::Explain)
}
