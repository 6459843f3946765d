//! What can be wrong with someone else's set, and finding it on one card.

use std::collections::{BTreeMap, BTreeSet};

use super::card_set::Card;
use super::proof::Printed;

/// A card as it was typed.
#[derive(Clone, PartialEq)]
pub struct TypedCard {
    pub line: usize,
    pub entries: Printed,
}

#[derive(Clone, Copy)]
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

pub struct Fault {
    pub kind: FaultKind,
    /// The card's place in the scheme, whatever its place in the file.
    pub card: Option<usize>,
    pub line: Option<usize>,
    pub found: Option<u32>,
    pub expected: Option<u32>,
}

impl Fault {
    /// A fault that lies in no single number.
    pub fn of_card(kind: FaultKind, card: Option<usize>, line: Option<usize>) -> Self {
        Self {
            kind,
            card,
            line,
            found: None,
            expected: None,
        }
    }
}

/// How a typed card differs from the true one, which has this place in its scheme.
pub fn misprints(place: usize, card: &Card, typed: &TypedCard) -> Vec<Fault> {
    let fault = |kind, found, expected| Fault {
        kind,
        card: Some(place),
        line: Some(typed.line),
        found,
        expected,
    };
    let mut times: BTreeMap<u32, usize> = BTreeMap::new();
    for &(number, _) in &typed.entries {
        *times.entry(number).or_default() += 1;
    }
    let belongs = |number: &u32| card.numbers.binary_search(number).is_ok();
    let mut missing = card.numbers.clone();
    missing.retain(|number| !times.contains_key(number));
    let mut strangers: Vec<u32> = times.keys().copied().collect();
    strangers.retain(|number| !belongs(number));

    let mut faults = Vec::new();
    // On a card in ascending order, a misprint stands in the very place of the number that belongs.
    for (&(found, _), expected) in typed.entries.iter().zip(&card.numbers) {
        let is_spare = strangers.contains(&found) || (belongs(&found) && times[&found] > 1);
        if is_spare && missing.contains(expected) {
            missing.retain(|number| number != expected);
            strangers.retain(|&number| number != found);
            faults.push(fault(FaultKind::Wrong, Some(found), Some(*expected)));
        }
    }
    // Any other stranger is taken for the missing number that is nearest to it.
    for found in strangers {
        let nearest = (0..missing.len()).min_by_key(|&index| missing[index].abs_diff(found));
        faults.push(match nearest {
            Some(index) => fault(FaultKind::Wrong, Some(found), Some(missing.remove(index))),
            None => fault(FaultKind::Extra, Some(found), None),
        });
    }
    for expected in missing {
        faults.push(fault(FaultKind::Missing, None, Some(expected)));
    }

    let distinct: BTreeSet<_> = typed.entries.iter().collect();
    for &(number, marked) in distinct {
        if belongs(&number) && marked != card.marked.contains(&number) {
            let kind = if marked {
                FaultKind::Marked
            } else {
                FaultKind::Unmarked
            };
            faults.push(fault(kind, Some(number), None));
        }
    }
    faults
}
