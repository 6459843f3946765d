//! The words of one line of a set: numbers, ranges, filler marks and anything else.

use unicode_width::UnicodeWidthChar;

const CELL_ENDS: &str = ",;|\t│┃║，、";
const OPENING: &str = "([{";
const CLOSING: &str = ")]}";
const DASHES: [char; 5] = ['-', '–', '—', '−', '~'];
const RANGE_WORDS: [&str; 7] = ["to", "through", "thru", "à", "bis", "a", "al"];
const JOINING_WORDS: [&str; 5] = ["and", "&", "et", "und", "y"];

#[derive(Clone, PartialEq)]
pub enum Meaning {
    /// A single number is a range that ends where it begins.
    Numbers {
        first: u32,
        last: u32,
    },
    /// Makes a range of the numbers on either side of it; anywhere else it fills a place.
    Dash,
    /// Fills a place in a grid.
    Filler,
    Other,
}

#[derive(Clone)]
pub struct SetWord {
    pub text: String,
    pub meaning: Meaning,
    /// How many pairs of brackets on its line enclose it. An asterisk counts as one more.
    pub emphasis: usize,
    /// Whether a square or curly bracket opens just before it.
    pub opens_list: bool,
    /// How many commas, tabs or bars come before it.
    pub cell: usize,
    /// Where it stands, in characters from the start of the line.
    pub middle: usize,
}

impl SetWord {
    pub fn is_numeric(&self) -> bool {
        matches!(self.meaning, Meaning::Numbers { .. })
    }

    pub fn is_other(&self) -> bool {
        self.meaning == Meaning::Other
    }
}

/// `indent` is the width of what was cut from the start of the line.
pub fn split(line: &str, indent: usize) -> Vec<SetWord> {
    let mut words: Vec<SetWord> = Vec::new();
    let mut text = String::new();
    let (mut cell, mut column, mut opens_list) = (0, indent, false);
    // For each bracket that is open, the index of the first word inside it.
    let mut open = Vec::new();
    for character in line.chars().chain([' ']) {
        let ends_word = character.is_whitespace()
            || [CELL_ENDS, OPENING, CLOSING, "\""]
                .iter()
                .any(|marks| marks.contains(character));
        if !ends_word {
            text.push(character);
        } else if !text.is_empty() {
            let middle = column.saturating_sub(text.chars().count() / 2);
            for (text, meaning) in meanings(&std::mem::take(&mut text)) {
                words.push(SetWord {
                    emphasis: usize::from(text.contains('*')),
                    opens_list: std::mem::take(&mut opens_list),
                    text,
                    meaning,
                    cell,
                    middle,
                });
            }
        }
        if OPENING.contains(character) {
            open.push(words.len());
            opens_list |= character != '(';
        } else if CLOSING.contains(character) {
            let first = open.pop().unwrap_or(words.len());
            for word in &mut words[first..] {
                word.emphasis += 1;
            }
        }
        cell += usize::from(CELL_ENDS.contains(character));
        column += character.width().unwrap_or(1);
    }
    words
}

/// One meaning, except that `1-3-5` is three numbers and "and" is nothing.
fn meanings(text: &str) -> Vec<(String, Meaning)> {
    if JOINING_WORDS.contains(&text) {
        return Vec::new();
    }
    let bare = text.trim_matches(['*', '_', '`']);
    let parts: Vec<&str> = if bare.contains(DASHES) {
        bare.split(DASHES).filter(|part| !part.is_empty()).collect()
    } else {
        let parts = bare.split('…').flat_map(|part| part.split(".."));
        parts.map(|part| part.trim_start_matches('.')).collect()
    };
    let is_whole = !bare.starts_with(DASHES) && !bare.ends_with(DASHES);
    let numbers: Option<Vec<u32>> = parts.iter().map(|part| number(part)).collect();
    let range = |first, last| Meaning::Numbers { first, last };
    let meaning = match numbers.as_deref().filter(|_| is_whole) {
        Some(&[only]) => range(only, only),
        Some(&[first, last]) if first < last => range(first, last),
        Some(list @ [_, _, _, ..]) if bare.contains(DASHES) => {
            let parts = parts.iter().zip(list);
            return parts
                .map(|(part, &number)| ((*part).to_owned(), range(number, number)))
                .collect();
        }
        _ => without_numbers(text),
    };
    vec![(text.to_owned(), meaning)]
}

fn number(text: &str) -> Option<u32> {
    // A spreadsheet may write 5 as 5.0 or 5.00, but 1.000 could be a thousand.
    let digits = text
        .split_once('.')
        .filter(|(_, decimals)| decimals.len() < 3 && decimals.bytes().all(|digit| digit == b'0'))
        .map_or(text, |(whole, _)| whole);
    digits.trim_matches('*').parse().ok()
}

fn without_numbers(text: &str) -> Meaning {
    // These stand for numbers that are not written, or belong to a sum.
    let says_more = text.contains('…') || text.contains("..") || text == "+";
    let is_mark = !text.contains(char::is_alphanumeric) || text.eq_ignore_ascii_case("x");
    if RANGE_WORDS.contains(&text) || text.strip_prefix(DASHES) == Some("") {
        Meaning::Dash
    } else if is_mark && !says_more {
        Meaning::Filler
    } else {
        Meaning::Other
    }
}

/// Makes one range of `8 - 15`. In `1 - 3 - 5` the dashes only part the numbers.
pub fn with_ranges_joined(words: &[SetWord]) -> Vec<SetWord> {
    let meaning_at = |index: usize| words.get(index).map(|word| &word.meaning);
    let single = |index: usize| match meaning_at(index) {
        Some(&Meaning::Numbers { first, last }) if first == last => Some(first),
        _ => None,
    };
    let joins_next = |index: usize| {
        let (first, last) = (single(index)?, single(index + 2)?);
        let in_one_cell = words[index].cell == words[index + 2].cell;
        (meaning_at(index + 1) == Some(&Meaning::Dash) && in_one_cell).then_some((first, last))
    };
    let mut joined = Vec::new();
    let mut index = 0;
    while let Some(word) = words.get(index) {
        let is_chained =
            joins_next(index + 2).is_some() || index.checked_sub(2).and_then(joins_next).is_some();
        let mut word = word.clone();
        if let Some((first, last)) = joins_next(index)
            && first < last
            && !is_chained
        {
            word.meaning = Meaning::Numbers { first, last };
            index += 2;
        }
        joined.push(word);
        index += 1;
    }
    joined
}
