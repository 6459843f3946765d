//! The order in which a card's numbers are printed.

use super::Card;
use crate::random::Random;

/// Lengthens every card to the longest by repeating its own numbers, spread over its range.
pub fn pad(cards: &mut [Card]) {
    let longest = cards.iter().map(|card| card.numbers.len()).max().unwrap_or(0);
    for card in cards {
        // The first number is the key; a second copy would blur where to look.
        let spare = card.numbers[usize::from(card.numbers.len() > 1)..].to_vec();
        let missing = longest - card.numbers.len();
        card.numbers
            .extend((0..missing).map(|index| spare[index * spare.len() / missing.min(spare.len()) % spare.len()]));
    }
}

/// Scrambles every card and hides its key in the last place.
pub fn shuffle(cards: &mut [Card], seed: &str) {
    let mut random = Random::new(&["shuffle", seed]);
    for card in cards {
        let hidden = usize::from(card.key > 0);
        card.numbers.rotate_left(hidden);
        let free = card.numbers.len() - hidden;
        random.shuffle(&mut card.numbers[..free]);
    }
}
