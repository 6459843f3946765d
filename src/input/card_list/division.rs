//! The ways in which a file's lines can be divided into cards.

use std::collections::HashSet;
use std::fmt;

use super::line::{LineRole, SetLine};
use super::word::{Meaning, SetWord, with_ranges_joined};
use crate::base::error::Result;
use crate::base::limits;
use crate::puzzle::mystery::check::TypedCard;

/// Any card of a real set is far shorter, even when padded.
pub const LONGEST_CARD: usize = 4 * limits::NUMBERS.most;

#[derive(Clone, Copy, PartialEq)]
pub enum Division {
    Json,
    Headings,
    Gaps,
    Rules,
    Brackets,
    Rising,
    Lines,
    /// Cards stand side by side, each this many numbers wide.
    Across(usize),
}

impl fmt::Display for Division {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Json => "as its JSON lists them",
            Self::Headings => "one under each heading or label",
            Self::Gaps => "with empty lines between them",
            Self::Rules => "with ruled lines between them",
            Self::Brackets => "one in each pair of brackets",
            Self::Rising => "a new one wherever the numbers start low again",
            Self::Lines => "one on each line",
            Self::Across(1) => "one in each column",
            Self::Across(width) => return write!(f, "side by side, each {width} numbers wide"),
        })
    }
}

/// The words of one card, in pieces that each come from one line.
struct CardWords<'a> {
    line: usize,
    pieces: Vec<&'a [SetWord]>,
}

/// All that is worth trying, and first what the file's own headings and gaps suggest.
pub fn divisions(lines: &[SetLine]) -> Vec<Division> {
    let rows: Vec<&[SetWord]> = lines.iter().filter_map(SetLine::words).collect();
    let across = rows.iter().map(|row| row.len()).max().unwrap_or(0);
    let widths = (1..across).filter(|&width| across.is_multiple_of(width));
    let mut all = Vec::new();
    if let Some(heading) = lines.iter().find(|line| line.cards_named > 1) {
        all.push(Division::Across((across / heading.cards_named).max(1)));
        all.extend(widths.map(Division::Across));
        return all;
    }
    all.extend([Division::Headings, Division::Gaps]);
    let rising = rows.windows(2).filter(|pair| rises(pair[0], pair[1]));
    if 2 * rising.count() >= rows.len() {
        all.extend([Division::Rules, Division::Rising]);
    }
    if rows.len() == 1 {
        all.push(Division::Brackets);
    }
    all.extend([
        Division::Lines,
        Division::Brackets,
        Division::Rules,
        Division::Rising,
    ]);
    // Lines that each begin with "Card" are no rows of a table.
    let named_lines = lines.iter().filter(|line| line.cards_named == 1);
    if rows.len() > 1 && named_lines.count() < 2 {
        all.extend(widths.map(Division::Across));
    }
    all
}

/// Fails where there would be more cards, or longer ones, than a set can have.
pub fn divide(lines: &[SetLine], division: Division) -> Result<Vec<TypedCard>> {
    let cards = match division {
        Division::Across(width) => side_by_side(lines, width),
        Division::Brackets => bracketed(lines),
        _ => stacked(lines, division),
    };
    limits::CHECKED_CARDS.check(cards.len())?;
    let mut cards: Vec<TypedCard> = cards.iter().map(typed).collect::<Result<_>>()?;
    cards.retain(|card| !card.entries.is_empty());
    Ok(cards)
}

fn begins_card(line: &SetLine, division: Division) -> bool {
    match line.role {
        // Grids may stand in several bands, but an empty row does not end a column.
        LineRole::Gap => !matches!(division, Division::Headings | Division::Across(1)),
        LineRole::Rule => division == Division::Rules,
        LineRole::Numbers { is_labelled, .. } => {
            is_labelled && !matches!(division, Division::Across(_))
        }
        _ => true,
    }
}

fn stacked(lines: &[SetLine], division: Division) -> Vec<CardWords<'_>> {
    let mut cards: Vec<CardWords> = Vec::new();
    let mut is_new = true;
    for line in lines {
        is_new |= begins_card(line, division);
        let Some(words) = line.words() else { continue };
        let continues = |card: &&mut CardWords| match division {
            Division::Lines => false,
            Division::Rising => card.pieces.last().is_some_and(|last| rises(last, words)),
            _ => !is_new,
        };
        match cards.last_mut().filter(continues) {
            Some(card) => card.pieces.push(words),
            None => cards.push(CardWords {
                line: line.number,
                pieces: vec![words],
            }),
        }
        is_new = false;
    }
    cards
}

/// Whether the lower row goes on from the upper. Either may have one misprint.
fn rises(upper: &[SetWord], lower: &[SetWord]) -> bool {
    let sorted = |words: &[SetWord]| {
        let mut numbers: Vec<u32> = words.iter().filter_map(first_number).collect();
        numbers.sort_unstable();
        if numbers.len() > 3 {
            numbers.pop();
            numbers.remove(0);
        }
        numbers
    };
    sorted(upper).last() < sorted(lower).first()
}

fn first_number(word: &SetWord) -> Option<u32> {
    match word.meaning {
        Meaning::Numbers { first, .. } => Some(first),
        _ => None,
    }
}

fn bracketed(lines: &[SetLine]) -> Vec<CardWords<'_>> {
    let mut cards: Vec<CardWords> = Vec::new();
    for line in lines {
        let words = line.words().unwrap_or_default();
        for piece in words.chunk_by(|_, next| !next.opens_list) {
            match cards.last_mut() {
                Some(card) if !piece[0].opens_list => card.pieces.push(piece),
                _ => cards.push(CardWords {
                    line: line.number,
                    pieces: vec![piece],
                }),
            }
        }
    }
    cards
}

fn side_by_side(lines: &[SetLine], width: usize) -> Vec<CardWords<'_>> {
    let mut cards = Vec::new();
    for band in stacked(lines, Division::Across(width)) {
        let Some(&full_row) = band.pieces.iter().rev().max_by_key(|row| row.len()) else {
            continue;
        };
        let first = cards.len();
        cards.extend(full_row.chunks(width).map(|_| CardWords {
            line: band.line,
            pieces: Vec::new(),
        }));
        if cards.len() > limits::CHECKED_CARDS.most {
            break;
        }
        for row in band.pieces {
            for (index, word) in row.iter().enumerate() {
                let column = if row.len() == full_row.len() {
                    index
                } else {
                    nearest_column(full_row, word)
                };
                let piece = std::slice::from_ref(word);
                cards[first + column / width].pieces.push(piece);
            }
        }
    }
    cards
}

/// The words of a row are in order of cell and place, so the nearest is one of two.
fn nearest_column(full_row: &[SetWord], word: &SetWord) -> usize {
    let after =
        full_row.partition_point(|above| (above.cell, above.middle) < (word.cell, word.middle));
    let distance = |&column: &usize| {
        let above = &full_row[column];
        (
            above.cell.abs_diff(word.cell),
            above.middle.abs_diff(word.middle),
        )
    };
    let neighbours = after.saturating_sub(1)..full_row.len().min(after + 1);
    neighbours.min_by_key(distance).unwrap_or(0)
}

fn typed(card: &CardWords) -> Result<TypedCard> {
    let words: Vec<SetWord> = card
        .pieces
        .iter()
        .flat_map(|piece| with_ranges_joined(piece))
        .filter(SetWord::is_numeric)
        .collect();
    // Brackets around all of a card mark none of its numbers.
    let plain = words.iter().map(|word| word.emphasis).min();
    let mut entries = Vec::new();
    for word in &words {
        if let Meaning::Numbers { first, last } = word.meaning {
            if entries.len() + (last - first) as usize >= LONGEST_CARD {
                return Err(limits::NUMBERS.passed());
            }
            entries.extend((first..=last).map(|number| (number, Some(word.emphasis) > plain)));
        }
    }
    // Noughts fill the last row of a grid.
    while entries.pop_if(|&mut (number, _)| number == 0).is_some() {}
    Ok(TypedCard {
        line: card.line,
        entries,
    })
}

/// Cards that are wrongly divided repeat their numbers, or each hold nearly all of them.
pub fn looks_like_a_set(cards: &[TypedCard]) -> bool {
    let mut all = HashSet::new();
    let (mut entries, mut distinct) = (0, 0);
    for card in cards {
        let own: HashSet<u32> = card.entries.iter().map(|&(number, _)| number).collect();
        entries += card.entries.len();
        distinct += own.len();
        all.extend(own);
    }
    let absent = cards.len() * all.len() - distinct;
    is_rare(entries - distinct, entries) && !is_rare(absent, absent + distinct)
}

/// As on most cards, though not on shuffled ones.
pub fn mostly_ascend(cards: &[TypedCard]) -> bool {
    let pairs = || cards.iter().flat_map(|card| card.entries.windows(2));
    let falling = pairs().filter(|pair| pair[0].0 >= pair[1].0);
    is_rare(falling.count(), pairs().count())
}

/// One in ten is more than misprints come to.
fn is_rare(count: usize, among: usize) -> bool {
    10 * count <= among
}
