//! What each line of a set is: numbers, a heading, a gap or something unreadable.

use unicode_width::UnicodeWidthStr;

use super::word::{self, Meaning, SetWord, with_ranges_joined};
use crate::input::list::cells;
use crate::input::text::folded;

const CARD_WORDS: [&str; 6] = ["card", "carte", "tarjeta", "carta", "karte", "ficha"];
/// As in "Card no. 3".
const NUMBER_WORDS: [&str; 6] = ["no", "n", "nr", "nº", "num", "number"];
/// A line of at least this many words is a sentence, and no heading.
const SENTENCE_WORDS: usize = 6;

pub struct SetLine {
    /// Counted from 1.
    pub number: usize,
    pub role: LineRole,
    /// How often it says "card": more than once above cards that stand side by side.
    pub cards_named: usize,
}

pub enum LineRole {
    Gap,
    /// Dashes or the like, which may part cards or only the rows of one.
    Rule,
    Comment,
    Heading,
    Sentence,
    Numbers {
        is_labelled: bool,
        words: Vec<SetWord>,
    },
    /// Mostly numbers, but for this word.
    Unreadable(String),
}

impl SetLine {
    pub fn read(number: usize, text: &str) -> Self {
        let (content, is_comment) = without_comment(text);
        let all = word::split(content, 0);
        let cards_named = match all.iter().find(|word| word.meaning != Meaning::Filler) {
            Some(first) if is_one_of(first, &CARD_WORDS) => all
                .iter()
                .filter(|word| is_one_of(word, &CARD_WORDS))
                .count(),
            _ => 0,
        };
        let role = if is_comment {
            LineRole::Comment
        } else if cards_named > 1 && numeric(&all) <= 2 * cards_named {
            LineRole::Heading
        } else {
            role(content, all)
        };
        Self {
            number,
            role,
            cards_named,
        }
    }

    pub fn words(&self) -> Option<&[SetWord]> {
        match &self.role {
            LineRole::Numbers { words, .. } => Some(words),
            _ => None,
        }
    }

    /// Whether it has words that belong to no card.
    pub fn is_text(&self) -> bool {
        matches!(self.role, LineRole::Heading | LineRole::Sentence)
    }
}

/// With whether the whole line is a comment, as a heading in Markdown is. The sign of "Card #3",
/// "#3:" and "#N/A" begins none.
fn without_comment(text: &str) -> (&str, bool) {
    let begins_comment = |&(index, _): &(usize, &str)| {
        let (before, after) = (folded(&text[..index]), &text[index + 1..]);
        let after_digits = after.trim_start_matches(|digit: char| digit.is_ascii_digit());
        let is_label = after_digits.len() < after.len() && after_digits.starts_with([':', ')']);
        let is_error = text[index..]
            .split([',', ';', ' ', '\t'])
            .next()
            .is_some_and(cells::is_error);
        !(is_error || CARD_WORDS.contains(&before.as_str()) || (before.is_empty() && is_label))
    };
    match text.match_indices('#').take(2).find(begins_comment) {
        Some((index, _)) if text[..index].trim().is_empty() => {
            (text.trim_start_matches(['#', ' ', '\t']), true)
        }
        Some((index, _)) => (&text[..index], false),
        None => (text, false),
    }
}

fn is_one_of(word: &SetWord, known: &[&str]) -> bool {
    let name = folded(&word.text);
    known.contains(&name.trim_end_matches(|digit: char| digit.is_ascii_digit()))
}

fn numeric(words: &[SetWord]) -> usize {
    words.iter().filter(|word| word.is_numeric()).count()
}

fn role(content: &str, all: Vec<SetWord>) -> LineRole {
    let others = all.iter().filter(|word| word.is_other()).count();
    if others == 0 && numeric(&all) == 0 {
        // A row of a table whose cells are empty is no gap: Markdown begins each table with one.
        let is_gap = all.is_empty() && !content.contains('|');
        return if is_gap {
            LineRole::Gap
        } else {
            LineRole::Rule
        };
    }
    let is_sum = all.iter().any(|word| word.text == "+");
    let text = if others >= SENTENCE_WORDS || is_sum {
        LineRole::Sentence
    } else {
        LineRole::Heading
    };
    let (has_label, mut words) = without_label(content, all);
    let names = words.iter().take_while(|word| !word.is_numeric());
    let name_length = names.count();
    let is_named = words[..name_length].iter().any(SetWord::is_other);
    let numbers = with_ranges_joined(&words[name_length..]);
    let strays: Vec<&SetWord> = words.iter().filter(|word| word.is_other()).collect();
    let is_plain_word =
        |word: &&&SetWord| !word.text.contains(|digit: char| digit.is_ascii_digit());
    let plain_words = strays.iter().filter(is_plain_word).count();

    if let Some(stray) = numbers.iter().find(|word| word.is_other()) {
        let is_prose = is_sum || plain_words >= numeric(&numbers).max(2);
        return if is_prose {
            text
        } else {
            LineRole::Unreadable(stray.text.clone())
        };
    }
    if is_named {
        // "O1 3 5" begins with a misprint, where "Red 1 3 5" and "C1: 1 3 5" begin with a name.
        if let [stray] = strays[..]
            && looks_like_a_number(&stray.text)
        {
            return LineRole::Unreadable(stray.text.clone());
        }
        if !outweighs_name(&numbers, strays.len()) {
            return text;
        }
        words.drain(..name_length);
    }
    if numbers.is_empty() {
        return text;
    }
    LineRole::Numbers {
        is_labelled: has_label || is_named,
        words,
    }
}

fn looks_like_a_number(text: &str) -> bool {
    let is_like_digit = |character: char| !character.is_alphabetic() || "OolI".contains(character);
    let is_numeral = text.chars().all(is_like_digit) || text.parse::<f64>().is_ok();
    cells::is_error(text) || (cells::has_digits(text) && is_numeral)
}

/// "Red 8-15" is a card, but "Key 4" and "Numbers 1-63" are headings.
fn outweighs_name(numbers: &[SetWord], name_words: usize) -> bool {
    let is_late_range = |word: &SetWord| matches!(word.meaning, Meaning::Numbers { first, last } if 1 < first && first < last);
    numeric(numbers) > name_words || (name_words == 1 && numbers.iter().any(is_late_range))
}

/// A label ends in a colon, or is "Card 3" or "3.".
fn without_label(content: &str, mut words: Vec<SetWord>) -> (bool, Vec<SetWord>) {
    if let Some((label, rest)) = content.split_once([':', '：', '=', '→'])
        && !content.contains(" + ")
    {
        return (true, word::split(rest, label.width() + 1));
    }
    let start = words
        .iter()
        .take_while(|word| word.meaning == Meaning::Filler)
        .count();
    let length = match &words[start..] {
        [card, ..] if is_one_of(card, &CARD_WORDS) => start + card_label_length(&words[start..]),
        [first, next, ..] if is_list_number(content, first) && !next.text.ends_with('.') => 1,
        _ => return (false, words),
    };
    words.drain(..length);
    (true, words)
}

fn is_list_number(content: &str, first: &SetWord) -> bool {
    let rest = content
        .trim_start()
        .trim_start_matches(|digit: char| digit.is_ascii_digit());
    first.is_numeric() && [". ", ".\t", ")"].iter().any(|end| rest.starts_with(end))
}

/// "Card", its number or letter, and a key in brackets if nothing follows that.
fn card_label_length(words: &[SetWord]) -> usize {
    let length = match words {
        [card, ..] if card.text.contains(|digit: char| digit.is_ascii_digit()) => 1,
        [_, sign, _, ..]
            if is_one_of(sign, &NUMBER_WORDS) && !sign.text.ends_with(char::is_numeric) =>
        {
            3
        }
        _ => 2,
    };
    match words.get(length..) {
        Some([key]) if key.emphasis > 0 && !key.opens_list => words.len(),
        _ => length.min(words.len()),
    }
}
