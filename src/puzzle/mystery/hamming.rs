//! The check cards of the `lie` scheme.
//!
//! Every card bears its own combination of letters: a check card one letter, a key card several.
//! Check cards are filled so that a truthful spectator says yes to an even number of cards with
//! each letter. One lie makes exactly the letters of that card odd.

/// The fewest letters that give every card, check cards included, a combination of its own.
/// Of the 2^n combinations of n letters, the empty one is taken: it means that no lie was told.
pub fn check_cards(key_cards: usize) -> usize {
    (1..)
        .find(|&checks| 1 << checks > key_cards + checks)
        .unwrap_or(0)
}

/// Each card's letters as bits, key cards first. Pairs come before triples: fewer letters to count.
pub fn codes(key_cards: usize) -> Vec<u32> {
    let checks = check_cards(key_cards);
    let mut codes: Vec<u32> = (1u32..1 << checks)
        .filter(|code| code.count_ones() > 1)
        .collect();
    codes.sort_by_key(|code| code.count_ones());
    codes.truncate(key_cards);
    codes.extend((0..checks).map(|letter| 1 << letter));
    codes
}

pub fn letters(code: u32) -> String {
    ('A'..='Z')
        .zip(0..)
        .filter(|&(_, bit)| code >> bit & 1 == 1)
        .map(|(letter, _)| letter)
        .collect()
}

/// The letters that stand on an odd number of the cards answered with yes.
pub fn odd_letters(codes: &[u32], answers: &[u8]) -> u32 {
    codes
        .iter()
        .zip(answers)
        .filter(|&(_, &answer)| answer > 0)
        .fold(0, |odd, (code, _)| odd ^ code)
}

/// The truthful answers for the check cards: yes to each letter that would otherwise be odd.
pub fn check_answers(key_answers: &[u8]) -> Vec<u8> {
    let odd = odd_letters(&codes(key_answers.len()), key_answers);
    (0..check_cards(key_answers.len()))
        .map(|letter| (odd >> letter & 1) as u8)
        .collect()
}
