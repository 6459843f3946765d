//! What a template may have changed on purpose, though the usual instructions depend on it.

use std::sync::Arc;

use kurbo::Rect;

use super::deck::Deck;
use super::legibility::shows_words;
use crate::base::diagnostic::Diagnostic;
use crate::base::setting::Setting;
use crate::base::wording::excerpt;
use crate::page::drawing::{Drawing, Label};
use crate::puzzle::mystery::Scheme;
use crate::puzzle::mystery::face::KeyPlace;

/// Of their height. Two numbers that are closer are read as one.
const LEAST_GAP: f64 = 0.15;

/// One warning of each kind, for the first card that has it.
pub fn warnings(deck: &Deck, cards: &[Arc<Drawing>]) -> impl Iterator<Item = Diagnostic> {
    let doubts = [
        misplaced_key(deck, cards),
        missing_letters(deck, cards),
        touching(cards),
    ];
    let warning = |doubt| Diagnostic::warning(doubt).about(Setting::Templates);
    doubts.into_iter().flatten().map(warning)
}

fn misplaced_key(deck: &Deck, cards: &[Arc<Drawing>]) -> Option<String> {
    // Nobody looks for the key of a window card, or of a covert one.
    if deck.set.scheme == Scheme::Window || deck.key_place == KeyPlace::Hidden {
        return None;
    }
    let is_misplaced = |card: &Arc<Drawing>| {
        let places: Vec<Rect> = card.labelled("entry").map(|entry| entry.bounds).collect();
        match &places[..] {
            [others @ .., key] if deck.key_place == KeyPlace::Last => {
                others.iter().any(|other| is_before(key, other))
            }
            [key, others @ ..] => others.iter().any(|other| is_before(other, key)),
            [] => false,
        }
    };
    let card = cards
        .iter()
        .take(deck.set.keys.len())
        .position(is_misplaced)?
        + 1;
    let place = deck.key_place;
    Some(format!(
        "the key of card {card} is not the {place} entry as the card is read, \
         where the performer looks for it"
    ))
}

/// In rows from the top, and from the left in each.
fn is_before(one: &Rect, other: &Rect) -> bool {
    one.y1 <= other.y0 || (share_a_row(one, other) && one.center().x < other.center().x)
}

fn share_a_row(one: &Rect, other: &Rect) -> bool {
    (one.y0..one.y1).contains(&other.center().y)
}

fn missing_letters(deck: &Deck, cards: &[Arc<Drawing>]) -> Option<String> {
    if deck.key_place == KeyPlace::Hidden {
        return None;
    }
    cards.iter().enumerate().find_map(|(index, card)| {
        let letters = deck.set.letters(index);
        let is_missing = !letters.is_empty() && !shows_words(card, &letters);
        let card = index + 1;
        is_missing.then(|| {
            format!("card {card} does not show its letters, {letters}, by which a lie is found")
        })
    })
}

fn touching(cards: &[Arc<Drawing>]) -> Option<String> {
    (1..).zip(cards).find_map(|(number, card)| {
        let is_number = |entry: &&Label| entry.text.parse::<u32>().is_ok();
        let entries: Vec<&Label> = card.labelled("entry").filter(is_number).collect();
        let pair = entries.windows(2).find(|pair| {
            let (one, next) = (pair[0].bounds, pair[1].bounds);
            share_a_row(&one, &next) && one.inflate(LEAST_GAP * one.height(), 0.0).overlaps(next)
        })?;
        let [one, next] = [pair[0], pair[1]].map(|entry| excerpt(&entry.text));
        Some(format!(
            "{one} and {next} on card {number} stand so close that they read as one number"
        ))
    })
}
