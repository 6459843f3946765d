//! Choosing the division of a file that makes a set.

use super::division::{self, Division, looks_like_a_set, mostly_ascend};
use super::line::SetLine;
use crate::base::error::{Error, Result};
use crate::puzzle::mystery::check::TypedCard;
use crate::puzzle::mystery::verdict::SetVerdict;

const HOW_TO_WRITE: &str = "write one card a line, or leave an empty line between cards; \
                            mark a ternary number as 5* or (5)";

pub struct SetReading {
    pub division: Division,
    pub cards: Vec<TypedCard>,
    pub verdict: SetVerdict,
}

pub fn too_few() -> Error {
    Error::input("a set has at least two cards of numbers").with_hint(HOW_TO_WRITE)
}

/// The division that comes nearest to a known scheme. Without one, the first that looks like a set:
/// to try others until one works would find a sound set in any numbers.
pub fn choose(lines: &[SetLine]) -> Result<SetReading> {
    let mut readings: Vec<SetReading> = Vec::new();
    let mut refusal = too_few();
    for division in division::divisions(lines) {
        let cards = match division::divide(lines, division) {
            Ok(cards) if cards.len() >= 2 => cards,
            Err(error) if division == Division::Lines => {
                refusal = error.with_hint(HOW_TO_WRITE);
                continue;
            }
            _ => continue,
        };
        let unnumbered = without_numbering(&cards);
        for mut cards in [cards].into_iter().chain(unnumbered) {
            unmark_keys(&mut cards);
            if readings.iter().any(|earlier| earlier.cards == cards) {
                continue;
            }
            let reading = SetReading {
                division: plainest(division, lines, &cards),
                verdict: SetVerdict::of(&cards)?,
                cards,
            };
            if reading.verdict.distance_from_scheme() == Some(0) {
                return Ok(reading);
            }
            readings.push(reading);
        }
    }
    if !readings.is_empty() {
        refusal = Error::input("it is not clear where one card ends and the next begins")
            .with_hint(HOW_TO_WRITE);
    }
    let distances = readings
        .iter()
        .map(|reading| reading.verdict.distance_from_scheme());
    let nearest = (0..)
        .zip(distances)
        .filter_map(|(index, distance)| Some((distance?, index)))
        .min();
    match nearest
        .map(|(_, index)| index)
        .or_else(|| likeliest(&readings))
    {
        Some(index) => Ok(readings.swap_remove(index)),
        None => Err(refusal),
    }
}

fn likeliest(readings: &[SetReading]) -> Option<usize> {
    let first = readings
        .iter()
        .position(|reading| looks_like_a_set(&reading.cards))?;
    // Columns with no headings look like lines, but for the way in which their numbers ascend.
    let is_columns = |reading: &SetReading| {
        reading.division == Division::Across(1) && mostly_ascend(&reading.cards)
    };
    if readings[first].division == Division::Lines && !mostly_ascend(&readings[first].cards) {
        return readings.iter().position(is_columns).or(Some(first));
    }
    Some(first)
}

/// Cards of one line each are called that, whatever else stands between them.
fn plainest(division: Division, lines: &[SetLine], cards: &[TypedCard]) -> Division {
    let rows = lines.iter().filter(|line| line.words().is_some());
    if rows
        .map(|row| row.number)
        .eq(cards.iter().map(|card| card.line))
    {
        Division::Lines
    } else {
        division
    }
}

/// The cards without their first numbers, if those count 1, 2, 3 and so may be only labels.
fn without_numbering(cards: &[TypedCard]) -> Option<Vec<TypedCard>> {
    let unnumbered = |(place, card): (u32, &TypedCard)| match &card.entries[..] {
        [(first, _), rest @ ..] if *first == place && !rest.is_empty() => Some(TypedCard {
            line: card.line,
            entries: rest.to_vec(),
        }),
        _ => None,
    };
    (1..).zip(cards).map(unnumbered).collect()
}

/// One bold or ringed number on every card is its key, and no ternary mark.
fn unmark_keys(cards: &mut [TypedCard]) {
    let marks = |card: &TypedCard| {
        card.entries
            .iter()
            .filter(|(_, is_marked)| *is_marked)
            .count()
    };
    if cards
        .iter()
        .all(|card| marks(card) == usize::from(card.entries.len() > 1))
    {
        for (_, is_marked) in cards.iter_mut().flat_map(|card| &mut card.entries) {
            *is_marked = false;
        }
    }
}
