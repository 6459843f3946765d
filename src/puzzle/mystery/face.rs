//! The order in which a card's numbers are printed.

use super::card_set::Card;
use crate::base::named::named_enum;
use crate::base::random::Random;

named_enum! {
    /// Where on each card its key stands.
    pub enum KeyPlace {
        First = "first",
        Last = "last",
        /// Anywhere else, so that the performer must know the card by a mark.
        Hidden = "hidden",
    }
}

/// How often a card is shuffled in search of an order without twins.
const TRIES: usize = 200;

/// Lengthens every card to the longest by repeating its own numbers, spread over its range.
pub fn pad(cards: &mut [Card]) {
    let longest = cards
        .iter()
        .map(|card| card.numbers.len())
        .max()
        .unwrap_or(0);
    for card in cards {
        // The first number is the key; a second copy would blur where to look.
        let spare = card.numbers[usize::from(card.numbers.len() > 1)..].to_vec();
        let missing = longest - card.numbers.len();
        let repeated = missing.min(spare.len());
        // Even steps through the spare numbers, and round again if more are missing than that.
        for index in 0..missing {
            card.numbers
                .push(spare[index * spare.len() / repeated % spare.len()]);
        }
    }
}

/// Scrambles every card and hides its key in the last place.
pub fn shuffle(cards: &mut [Card], seed: &str) {
    let mut random = Random::new(&["shuffle", seed]);
    for card in cards {
        // A check card has no key to hide.
        let hidden = usize::from(card.key > 0);
        card.numbers.rotate_left(hidden);
        let free = card.numbers.len() - hidden;
        let mut best = Vec::new();
        let mut fewest = usize::MAX;
        for _ in 0..TRIES {
            random.shuffle(&mut card.numbers[..free]);
            let found = twins(&card.numbers);
            if found < fewest {
                fewest = found;
                best.clone_from(&card.numbers);
            }
            if found == 0 {
                break;
            }
        }
        card.numbers = best;
    }
}

/// Scrambles every card, and gives each key a place in the middle that no other card's has, as far
/// as there are such places.
pub fn scatter(cards: &mut [Card], seed: &str) {
    shuffle(cards, seed);
    let mut random = Random::new(&["scatter", seed]);
    let mut taken = Vec::new();
    for card in cards.iter_mut().filter(|card| card.key > 0) {
        let mut places = Vec::from_iter(1..card.numbers.len() - 1);
        random.shuffle(&mut places);
        if let Some(&place) = places.iter().min_by_key(|place| taken.contains(*place)) {
            card.numbers[place..].rotate_right(1);
            taken.push(place);
        }
    }
}

/// An order for so many cards that neither rises nor falls, if there is one.
pub fn disorder(count: usize, seed: &str) -> Vec<usize> {
    let mut random = Random::new(&["disorder", seed]);
    let mut order = Vec::from_iter(0..count);
    while count > 2 && (order.is_sorted() || order.iter().rev().is_sorted()) {
        random.shuffle(&mut order);
    }
    order
}

/// Padding repeats numbers, and two alike side by side would look like a misprint.
fn twins(numbers: &[u32]) -> usize {
    numbers.windows(2).filter(|pair| pair[0] == pair[1]).count()
}
