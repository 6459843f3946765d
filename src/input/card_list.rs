//! Someone else's set, typed one card a line.

use std::path::Path;

use crate::base::diagnostic::Diagnostic;
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::report::{Report, Reported};
use crate::base::wording::excerpt;
use crate::puzzle::mystery::check::TypedCard;

/// Any card of a real set is far shorter, even when padded.
const LONGEST_LINE: usize = 4 * limits::NUMBERS.most;
/// A line may begin with one of these and a number, as in "Card 3".
const CARD_WORDS: [&str; 5] = ["card", "carte", "tarjeta", "carta", "karte"];

/// A label up to a colon, comments after `#`, and lines of words above the first card are passed
/// over.
pub fn read(text: &str, path: &Path) -> Result<Reported<Vec<TypedCard>>> {
    let mut report = Report::default();

    let mut cards = Vec::new();
    for (line, content) in (1..).zip(text.lines()) {
        let mut words: Vec<&str> = words_of(content).take(LONGEST_LINE + 1).collect();
        if words.len() > LONGEST_LINE {
            return Err(limits::NUMBERS.passed().at_line(path, line));
        }
        if let Some(first) = words.first()
            && CARD_WORDS.contains(&first.to_lowercase().as_str())
        {
            words.drain(..words.len().min(2));
        }
        let entries: Vec<Option<(u32, bool)>> = words.iter().map(|word| entry(word)).collect();
        let is_title = cards.is_empty()
            && entries.first() == Some(&None)
            && 2 * entries.iter().flatten().count() <= entries.len();
        match entries.iter().position(Option::is_none) {
            Some(_) if is_title => {
                let message = format!(
                    "{}, line {line} is not a card and was passed over",
                    path.display()
                );
                report.push(Diagnostic::note(message).at_line(path, line));
            }
            Some(index) => {
                let error = Error::input(format!(
                    "\"{}\" is not a whole number",
                    excerpt(words[index])
                ));
                return Err(error
                    .with_hint(
                        "write one card a line, in numbers; mark a ternary number as 5* or (5)",
                    )
                    .at_line(path, line));
            }
            None if entries.is_empty() => {}
            None => cards.push(TypedCard {
                line,
                entries: entries.into_iter().flatten().collect(),
            }),
        }
        if cards.len() > limits::CHECKED_CARDS.most {
            return Err(limits::CHECKED_CARDS
                .passed()
                .with_hint("write each whole card on one line")
                .at_line(path, line));
        }
    }
    if cards.len() < 2 {
        return Err(Error::input("a set has at least two cards")
            .with_hint("write one card a line, in numbers")
            .in_file(path));
    }
    Ok(report.with(cards))
}

/// The words of a line, without its label and its comment.
fn words_of(content: &str) -> impl Iterator<Item = &str> {
    let content = content.split('#').next().unwrap_or_default();
    let content = content
        .split_once(':')
        .map_or(content, |(_, numbers)| numbers);
    content
        .split(|character: char| character.is_whitespace() || ",;|\"".contains(character))
        .filter(|word| !word.is_empty())
}

/// A number, and whether it is marked.
fn entry(word: &str) -> Option<(u32, bool)> {
    // A bracket on one side only belongs to the whole list, as in "[1, 3, 5]".
    let is_marked =
        word.contains('*') || (word.starts_with(['(', '[']) && word.ends_with([')', ']']));
    let digits = word.trim_matches(['*', '(', ')', '[', ']', '{', '}']);
    // A spreadsheet may write 5 as 5.0 or 5.00, but 1.000 could be a thousand.
    let digits = digits
        .split_once('.')
        .filter(|(_, decimals)| decimals.len() < 3 && decimals.bytes().all(|digit| digit == b'0'))
        .map_or(digits, |(whole, _)| whole);
    digits.parse().ok().map(|number| (number, is_marked))
}
