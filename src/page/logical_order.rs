//! Text in the order in which it was typed. Runs are painted from left to right, which turns the
//! words of an Arabic or Hebrew name round.

use super::drawing::{Item, Text};

pub fn runs_leftwards(item: &Item) -> bool {
    match item {
        Item::Text(text) => text.run.is_right_to_left,
        _ => item.children().iter().any(runs_leftwards),
    }
}

pub fn as_typed(items: &[Item]) -> String {
    let mut texts = Vec::new();
    gather(items, &mut texts);
    let mut words = String::new();
    for line in texts.chunk_by_mut(|one, next| one.origin.y == next.origin.y) {
        // It is the run at the right that knows whether the line ends with a word.
        let ends_a_word = line.iter().any(|text| text.run.ends_a_word);
        let is_leftward = |text: &&Text| text.run.is_right_to_left;
        for stretch in line.chunk_by_mut(|one, next| is_leftward(one) && is_leftward(next)) {
            stretch.reverse();
        }
        words.extend(line.iter().map(|text| &*text.run.text));
        words.extend(ends_a_word.then_some(' '));
    }
    words
}

fn gather<'a>(items: &'a [Item], texts: &mut Vec<&'a Text>) {
    for item in items {
        match item {
            Item::Text(text) => texts.push(text),
            _ => gather(item.children(), texts),
        }
    }
}
