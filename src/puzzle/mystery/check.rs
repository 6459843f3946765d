//! Finding the scheme of someone else's set, and its misprints.

use std::collections::BTreeSet;

use super::card_set::{Card, CardSet};
use super::fault::misprints;
pub use super::fault::{Fault, FaultKind, TypedCard};
use super::scheme::Scheme;
use crate::base::limits;

/// A window set has the numbers of a binary one, so it needs no guess of its own.
const SCHEMES: [Scheme; 4] = [
    Scheme::Binary,
    Scheme::Fibonacci,
    Scheme::Ternary,
    Scheme::Lie,
];
/// The largest number may itself be misprinted, so this many of the largest on each card are tried
/// as the end of the range.
const RANGE_GUESSES: usize = 3;
/// A set is tried only if it has at most this many cards more or fewer than were typed.
const MOST_CARDS_AMISS: usize = 2;

pub struct Finding {
    pub set: CardSet,
    pub faults: Vec<Fault>,
    /// How many entries must be added or struck to get the set.
    pub cost: usize,
}

/// The set that the cards are nearest to, or `None` when over a third of them would have to change.
pub fn identify(typed: &[TypedCard]) -> Option<Finding> {
    let numbers_on = |card: &TypedCard| card.entries.iter().map(|&(number, _)| number).collect();
    let numbers: Vec<BTreeSet<u32>> = typed.iter().map(numbers_on).collect();
    let mut ranges: BTreeSet<u32> = BTreeSet::new();
    for card in &numbers {
        ranges.extend(card.iter().rev().take(RANGE_GUESSES));
    }
    ranges.retain(|&max| max as usize <= limits::NUMBERS.most);

    let mut best: Option<Finding> = None;
    for scheme in SCHEMES {
        for &max in ranges.iter().rev() {
            if let Ok(set) = CardSet::new(scheme, max)
                && set.len().abs_diff(typed.len()) <= MOST_CARDS_AMISS
            {
                let finding = compare(set, typed, &numbers);
                if best.as_ref().is_none_or(|best| finding.cost < best.cost) {
                    best = Some(finding);
                }
            }
        }
    }
    // An entry that changes costs 2: one is struck and one is added.
    let entries: usize = numbers.iter().map(BTreeSet::len).sum();
    best.filter(|best| best.cost * 3 <= entries * 2)
}

/// How many numbers are on one of the two cards and not on the other.
fn distance(card: &Card, typed: &BTreeSet<u32>) -> usize {
    let shared = card.numbers.iter().filter(|number| typed.contains(number));
    card.numbers.len() + typed.len() - 2 * shared.count()
}

/// For each true card, the index of the typed card that stands for it. Cards may be typed in any
/// order, so the nearest pairs are matched first.
fn match_cards(cards: &[Card], numbers: &[BTreeSet<u32>]) -> Vec<Option<usize>> {
    let mut pairs = Vec::new();
    for card in 0..cards.len() {
        for index in 0..numbers.len() {
            pairs.push((card, index));
        }
    }
    pairs.sort_by_cached_key(|&(card, index)| distance(&cards[card], &numbers[index]));
    let mut matched = vec![None; cards.len()];
    for (card, index) in pairs {
        if matched[card].is_none() && !matched.contains(&Some(index)) {
            matched[card] = Some(index);
        }
    }
    matched
}

/// `numbers` holds the distinct numbers of each typed card.
fn compare(set: CardSet, typed: &[TypedCard], numbers: &[BTreeSet<u32>]) -> Finding {
    let mut cards = set.cards();
    cards.truncate(set.keys.len());
    let mut matched = match_cards(&cards, numbers);
    let spare: Vec<usize> = (0..typed.len())
        .filter(|&index| !matched.contains(&Some(index)))
        .collect();

    let mut faults = Vec::new();
    let mut cost = 0;
    if set.scheme == Scheme::Lie {
        // Publishers choose their check cards differently: any that catch every lie will do.
        let mut masks = Vec::new();
        for index in spare {
            let mask = nearest_parity(&set, &numbers[index]);
            masks.push(mask);
            cards.push(check_card(&set, mask));
            matched.push(Some(index));
        }
        let unguarded = unguarded_cards(&set, &masks);
        // Each counts as much as a missing card, which holds half of all numbers.
        cost += unguarded.len() * set.max as usize / 2;
        for card in unguarded {
            faults.push(Fault::of_card(FaultKind::Unguarded, Some(card), None));
        }
    } else {
        for index in spare {
            cost += numbers[index].len();
            let line = typed[index].line;
            faults.push(Fault::of_card(FaultKind::ExtraCard, None, Some(line)));
        }
    }
    for (place, (card, index)) in (1..).zip(cards.iter().zip(matched)) {
        if let Some(index) = index {
            cost += distance(card, &numbers[index]);
            faults.extend(misprints(place, card, &typed[index]));
        } else {
            cost += card.numbers.len();
            faults.push(Fault {
                expected: Some(card.key),
                ..Fault::of_card(FaultKind::MissingCard, Some(place), None)
            });
        }
    }
    Finding { set, faults, cost }
}

/// The card of the numbers that have an odd count of the keys in `mask`.
fn check_card(set: &CardSet, mask: u32) -> Card {
    let is_odd = |number: &u32| (number & mask).count_ones() % 2 == 1;
    Card {
        key: 0,
        numbers: (1..=set.max).filter(is_odd).collect(),
        marked: Vec::new(),
    }
}

/// The mask whose [`check_card`] comes nearest to a typed card.
///
/// Write a card as −1 for each number on it and +1 for each that is not. Multiplying two cards
/// number by number and adding up gives their agreements less their differences. The
/// Walsh–Hadamard transform is that sum against the check cards of all masks at once.
fn nearest_parity(set: &CardSet, typed: &BTreeSet<u32>) -> u32 {
    let sign = |number: u32| {
        if number == 0 || number > set.max {
            0
        } else if typed.contains(&number) {
            -1
        } else {
            1
        }
    };
    let mut agreement: Vec<i32> = (0..1 << set.keys.len()).map(sign).collect();
    // Each round turns one bit of the index from a bit of the number into a bit of the mask: a mask
    // without that bit treats both halves alike, and a mask with it negates the upper half.
    for step in (0..set.keys.len()).map(|bit| 1 << bit) {
        for low in (0..agreement.len()).filter(|index| index & step == 0) {
            let (lower, upper) = (agreement[low], agreement[low | step]);
            agreement[low] = lower + upper;
            agreement[low | step] = lower - upper;
        }
    }
    (1..agreement.len())
        .max_by_key(|&mask| agreement[mask])
        .unwrap_or(1) as u32
}

/// A lie is found when each key card is watched by its own combination of two or more check cards.
fn unguarded_cards(set: &CardSet, masks: &[u32]) -> Vec<usize> {
    let watchers: Vec<Vec<bool>> = set
        .keys
        .iter()
        .map(|key| masks.iter().map(|mask| mask & key != 0).collect())
        .collect();
    let mut unguarded = Vec::new();
    for (card, own) in (1..).zip(&watchers) {
        let watching = own.iter().filter(|&&watches| watches).count();
        let watched_alike = watchers.iter().filter(|other| *other == own).count();
        if watching < 2 || watched_alike > 1 {
            unguarded.push(card);
        }
    }
    unguarded
}
