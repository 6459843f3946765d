//! The order in which a card's numbers are printed.

use super::Card;
use crate::base::random::Random;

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
        card.numbers.extend(
            (0..missing)
                .map(|index| spare[index * spare.len() / missing.min(spare.len()) % spare.len()]),
        );
    }
}

/// Scrambles every card and hides its key in the last place.
pub fn shuffle(cards: &mut [Card], seed: &str) {
    let mut random = Random::new(&["shuffle", seed]);
    for card in cards {
        let hidden = usize::from(card.key > 0);
        card.numbers.rotate_left(hidden);
        let free = card.numbers.len() - hidden;
        // Padding repeats numbers, and two alike side by side would look like a misprint.
        let twins = |numbers: &[u32]| numbers.windows(2).filter(|pair| pair[0] == pair[1]).count();
        let mut best: Option<Vec<u32>> = None;
        for _ in 0..TRIES {
            random.shuffle(&mut card.numbers[..free]);
            if best
                .as_ref()
                .is_none_or(|best| twins(&card.numbers) < twins(best))
            {
                best = Some(card.numbers.clone());
            }
            if twins(&card.numbers) == 0 {
                break;
            }
        }
        card.numbers = best.unwrap_or_default();
    }
}
