//! The lines of a file that hold its cards, and whether all of those can be read.

use std::path::Path;

use super::line::{LineRole, SetLine};
use crate::base::error::{Error, Result};
use crate::base::wording::excerpt;

/// Where cards are headed "Card 1" and so on, the words above the first are a title, and a sentence
/// below the last begins the instructions. Both may have numbers in them.
pub fn without_title_and_instructions(lines: &[SetLine]) -> &[SetLine] {
    let heads_card =
        |line: &SetLine| line.cards_named > 0 && !matches!(line.role, LineRole::Sentence);
    let is_bare_numbers = |line: &SetLine| line.words().is_some_and(|words| words.len() > 2);
    let is_sentence = |line: &SetLine| matches!(line.role, LineRole::Sentence);
    let mut headings = (0..lines.len()).filter(|&index| heads_card(&lines[index]));
    let (Some(first), Some(second)) = (headings.next(), headings.next()) else {
        return lines;
    };
    // A crib among the instructions has a row that begins with "Card" too, but with no number.
    let is_numbered = |&index: &usize| {
        lines[index..]
            .iter()
            .skip(1)
            .find(|line| !matches!(line.role, LineRole::Gap | LineRole::Rule))
            .is_some_and(|next| next.words().is_some())
            || lines[index].words().is_some()
    };
    let last = headings.rfind(is_numbered).unwrap_or(second);
    let start = if lines[..first].iter().any(is_bare_numbers) {
        0
    } else {
        first
    };
    let numbers = lines[last..].iter().position(|line| line.words().is_some());
    let after_numbers = last + numbers.unwrap_or(0);
    let end = lines[after_numbers..].iter().position(is_sentence);
    &lines[start..end.map_or(lines.len(), |end| after_numbers + end)]
}

pub fn check_readable(lines: &[SetLine], path: &Path) -> Result<()> {
    let mut empty_card = None;
    for line in lines {
        match &line.role {
            LineRole::Unreadable(word) => {
                let message = format!("\"{}\" is not a whole number", excerpt(word));
                let hint = "write out every number, or a range such as 8-15; \
                            mark a ternary number as 5* or (5)";
                return Err(Error::input(message)
                    .with_hint(hint)
                    .at_line(path, line.number));
            }
            LineRole::Heading | LineRole::Numbers { .. } if line.cards_named > 0 => {
                if empty_card.is_some() {
                    break;
                }
                empty_card = line.is_text().then_some(line.number);
            }
            LineRole::Numbers { .. } => empty_card = None,
            _ => {}
        }
    }
    match empty_card {
        Some(line) => Err(Error::input("this card has no numbers")
            .with_hint("write out every number; words and pictures cannot be checked")
            .at_line(path, line)),
        None => Ok(()),
    }
}
