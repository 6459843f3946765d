//! Lists typed after a flag.

use crate::base::error::{Error, Result};
use crate::base::wording::excerpt;

/// The words of a list that is parted by commas or spaces, over one argument or several.
pub fn words(arguments: &[String]) -> impl Iterator<Item = &str> {
    let words = arguments.iter().flat_map(|argument| {
        argument.split(|character: char| character.is_whitespace() || ",;".contains(character))
    });
    words.filter(|word| !word.is_empty())
}

pub fn card_numbers(arguments: &[String]) -> Result<Vec<usize>> {
    let parse = |(place, word): (usize, &str)| {
        word.parse().map_err(|_| {
            Error::input(format!(
                "\"{}\" (move {place}) is not a card number",
                excerpt(word)
            ))
            .with_hint("list the cards by number, as in 8,11,4")
        })
    };
    (1..).zip(words(arguments)).map(parse).collect()
}

/// The cards of each move, from the left, out of a list such as `1+3,2,4-6`. No card is past `most`.
pub fn card_groups(arguments: &[String], most: usize) -> Result<Vec<Vec<usize>>> {
    let run = |part: &str| {
        let (first, last) = part.split_once(['-', '–']).unwrap_or((part, part));
        let (first, last): (usize, usize) = (first.parse().ok()?, last.parse().ok()?);
        (1 <= first && first <= last && last <= most).then_some(first..=last)
    };
    let parse = |(place, word): (usize, &str)| {
        let runs: Option<Vec<_>> = word.split('+').map(run).collect();
        let mut cards = Vec::from_iter(runs.into_iter().flatten().flatten());
        cards.sort_unstable();
        if cards.is_empty() || cards.array_windows().any(|[one, next]| one == next) {
            let word = excerpt(word);
            let message = format!("\"{word}\" (move {place}) does not name cards from 1 to {most}");
            return Err(Error::input(message)
                .with_hint("name each card of a move once, joined by a plus, as in 1+3,2,4-6"));
        }
        Ok(cards)
    };
    (1..).zip(words(arguments)).map(parse).collect()
}

/// One answer for each of `cards` cards, from a list such as `1,2:2`: 0 absent, 1 there, 2 marked.
pub fn answers(arguments: &[String], cards: usize) -> Result<Vec<u8>> {
    let mut answers = vec![0; cards];
    for word in words(arguments).filter(|word| !word.eq_ignore_ascii_case("none")) {
        let (card, times) = word.split_once(':').unwrap_or((word, "1"));
        let answer = card
            .parse::<usize>()
            .ok()
            .and_then(|card| answers.get_mut(card.checked_sub(1)?));
        let (Some(answer), Ok(times @ 0..=2)) = (answer, times.parse::<u8>()) else {
            let message = format!("\"{}\" is not a card of this set", excerpt(word));
            return Err(Error::input(message).with_hint(format!(
                "list cards from 1 to {cards}, as in 1,2; \
                 in a ternary set, 2:2 is \"marked on card 2\""
            )));
        };
        if std::mem::replace(answer, times) != 0 {
            return Err(Error::input(format!("card {card} is named twice"))
                .with_hint("name each card once"));
        }
    }
    Ok(answers)
}
