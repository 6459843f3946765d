//! Finding the scheme of someone else's set, and its misprints.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::proof::Printed;
use super::{Card, CardSet, Scheme};
use crate::base::limits;

/// A card as it was typed.
pub struct TypedCard {
    pub line: usize,
    pub entries: Printed,
}

#[derive(Serialize, Clone, Copy)]
#[serde(rename_all = "kebab-case")]
pub enum FaultKind {
    /// `found` stands where `expected` belongs.
    Wrong,
    Extra,
    Missing,
    Unmarked,
    Marked,
    MissingCard,
    ExtraCard,
    /// The check cards do not tell a lie about this card from some other answer.
    Unguarded,
}

#[derive(Serialize)]
pub struct Fault {
    pub kind: FaultKind,
    /// The card's place in the scheme, whatever its place in the file.
    pub card: Option<usize>,
    pub line: Option<usize>,
    pub found: Option<u32>,
    pub expected: Option<u32>,
}

pub struct Finding {
    pub set: CardSet,
    pub faults: Vec<Fault>,
    /// How many entries must be added or struck to get the set.
    cost: usize,
}

/// The set that the cards are nearest to, or `None` when over a third of them would have to change.
pub fn identify(typed: &[TypedCard]) -> Option<Finding> {
    let sets: Vec<BTreeSet<u32>> = typed
        .iter()
        .map(|card| card.entries.iter().map(|entry| entry.0).collect())
        .collect();
    // The largest number may itself be misprinted, so the range is one of several guesses.
    let mut ranges: BTreeSet<u32> = sets
        .iter()
        .flat_map(|card| card.iter().rev().take(3).copied())
        .collect();
    ranges.retain(|&max| max as usize <= limits::NUMBERS.most);
    let mut best: Option<Finding> = None;
    for scheme in [
        Scheme::Binary,
        Scheme::Fibonacci,
        Scheme::Ternary,
        Scheme::Lie,
    ] {
        for set in ranges
            .iter()
            .rev()
            .filter_map(|&max| CardSet::new(scheme, max).ok())
        {
            if set.len().abs_diff(typed.len()) <= 2 {
                let finding = compare(set, typed, &sets);
                best = Some(
                    best.filter(|best| best.cost <= finding.cost)
                        .unwrap_or(finding),
                );
            }
        }
    }
    let entries: usize = sets.iter().map(BTreeSet::len).sum();
    best.filter(|best| best.cost * 3 <= entries * 2)
}

fn distance(card: &Card, typed: &BTreeSet<u32>) -> usize {
    card.numbers.len() + typed.len()
        - 2 * card
            .numbers
            .iter()
            .filter(|number| typed.contains(number))
            .count()
}

fn compare(set: CardSet, typed: &[TypedCard], sets: &[BTreeSet<u32>]) -> Finding {
    let mut cards = set.cards();
    cards.truncate(set.keys.len());
    let mut pairs: Vec<(usize, usize)> = (0..cards.len())
        .flat_map(|card| (0..sets.len()).map(move |line| (card, line)))
        .collect();
    pairs.sort_by_cached_key(|&(card, line)| distance(&cards[card], &sets[line]));
    let mut matched: Vec<Option<usize>> = vec![None; cards.len()];
    for (card, line) in pairs {
        if matched[card].is_none() && !matched.contains(&Some(line)) {
            matched[card] = Some(line);
        }
    }

    let mut faults = Vec::new();
    let mut cost = 0;
    let whole_card = |kind, card, line| Fault {
        kind,
        card,
        line,
        found: None,
        expected: None,
    };
    let spare: Vec<usize> = (0..sets.len())
        .filter(|line| !matched.contains(&Some(*line)))
        .collect();
    if set.scheme == Scheme::Lie {
        // Publishers choose their check cards differently: any that catch every lie will do.
        let masks: Vec<u32> = spare
            .iter()
            .map(|&line| nearest_parity(&set, &sets[line]))
            .collect();
        for (&line, mask) in spare.iter().zip(&masks) {
            let numbers = (1..=set.max)
                .filter(|number| (number & mask).count_ones() % 2 == 1)
                .collect();
            cards.push(Card {
                key: 0,
                numbers,
                marked: Vec::new(),
            });
            matched.push(Some(line));
        }
        let unguarded = unguarded_cards(&set, &masks);
        cost += unguarded.len() * set.max as usize / 2;
        faults.extend(
            unguarded
                .into_iter()
                .map(|card| whole_card(FaultKind::Unguarded, Some(card), None)),
        );
    } else {
        cost += spare.iter().map(|&line| sets[line].len()).sum::<usize>();
        faults.extend(
            spare
                .iter()
                .map(|&line| whole_card(FaultKind::ExtraCard, None, Some(typed[line].line))),
        );
    }
    for (place, (card, line)) in (1..).zip(cards.iter().zip(matched)) {
        if let Some(line) = line {
            cost += distance(card, &sets[line]);
            faults.extend(misprints(place, card, &typed[line]));
        } else {
            cost += card.numbers.len();
            faults.push(Fault {
                expected: Some(card.key),
                ..whole_card(FaultKind::MissingCard, Some(place), None)
            });
        }
    }
    Finding { set, faults, cost }
}

/// The keys whose parity comes nearest to a check card: the peak of its Walsh–Hadamard transform.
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
    for step in (0..set.keys.len()).map(|bit| 1 << bit) {
        for low in (0..agreement.len()).filter(|index| index & step == 0) {
            let (a, b) = (agreement[low], agreement[low | step]);
            (agreement[low], agreement[low | step]) = (a + b, a - b);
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
    let is_unguarded = |own: &Vec<bool>| {
        own.iter().filter(|&&watches| watches).count() < 2
            || watchers.iter().filter(|other| *other == own).count() > 1
    };
    (1..)
        .zip(&watchers)
        .filter(|(_, own)| is_unguarded(own))
        .map(|(card, _)| card)
        .collect()
}

fn misprints(place: usize, card: &Card, typed: &TypedCard) -> Vec<Fault> {
    let fault = |kind, found, expected| Fault {
        kind,
        card: Some(place),
        line: Some(typed.line),
        found,
        expected,
    };
    let mut times: BTreeMap<u32, usize> = BTreeMap::new();
    typed
        .entries
        .iter()
        .for_each(|entry| *times.entry(entry.0).or_default() += 1);
    let belongs = |number: &u32| card.numbers.binary_search(number).is_ok();
    let mut missing: Vec<u32> = card
        .numbers
        .iter()
        .copied()
        .filter(|number| !times.contains_key(number))
        .collect();
    let mut faults = Vec::new();

    let mut strangers: Vec<u32> = times
        .keys()
        .copied()
        .filter(|number| !belongs(number))
        .collect();
    // On a card in ascending order, a misprint stands in the very place of the number that belongs.
    for (&(found, _), expected) in typed.entries.iter().zip(&card.numbers) {
        let is_spare = strangers.contains(&found) || (belongs(&found) && times[&found] > 1);
        if is_spare && missing.contains(expected) {
            missing.retain(|number| number != expected);
            strangers.retain(|&number| number != found);
            faults.push(fault(FaultKind::Wrong, Some(found), Some(*expected)));
        }
    }
    for found in strangers {
        faults.push(
            match (0..missing.len()).min_by_key(|&index| missing[index].abs_diff(found)) {
                Some(index) => fault(FaultKind::Wrong, Some(found), Some(missing.remove(index))),
                None => fault(FaultKind::Extra, Some(found), None),
            },
        );
    }
    faults.extend(
        missing
            .into_iter()
            .map(|expected| fault(FaultKind::Missing, None, Some(expected))),
    );

    for &(number, marked) in typed.entries.iter().collect::<BTreeSet<_>>() {
        if belongs(&number) && marked != card.marked.contains(&number) {
            faults.push(fault(
                if marked {
                    FaultKind::Marked
                } else {
                    FaultKind::Unmarked
                },
                Some(number),
                None,
            ));
        }
    }
    faults
}
