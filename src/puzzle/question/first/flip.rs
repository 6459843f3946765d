//! The pools of the flip game.

use super::pool::{Candidate, Pool};
use crate::puzzle::flip::{Game, LastCard, WIDTH};
use crate::puzzle::question::flip::{CardWorth, FlipQuestion, Opening, Turn, value};
use crate::puzzle::question::terms::Level;
use crate::puzzle::row::Row;

/// Every row of a level that has at least two cards face down.
fn starts(level: Level) -> impl Iterator<Item = Row> {
    let cards = level.pick([4, 6, 7]);
    (0u32..1 << cards)
        .filter(|bits| bits.count_ones() >= 2)
        .map(move |bits| Row::from_bits(bits, cards))
}

/// Every way to make this many moves from each of those rows.
fn openings(level: Level, length: usize) -> Vec<Opening> {
    let mut openings: Vec<Opening> = starts(level)
        .map(|start| Opening {
            start,
            moves: Vec::new(),
        })
        .collect();
    for _ in 0..length {
        openings = openings.iter().flat_map(Opening::continuations).collect();
    }
    openings
}

pub(super) fn make_moves(level: Level) -> Pool<FlipQuestion> {
    let ask =
        |opening: Opening| Candidate::new(value(&opening.start), FlipQuestion::MakeMoves(opening));
    openings(level, level.pick([2, 3, 3]))
        .into_iter()
        .map(ask)
        .collect()
}

pub(super) fn which_card(level: Level) -> Pool<FlipQuestion> {
    let mut pool = Vec::new();
    for row in starts(level) {
        for card in row.choices(row.len()) {
            let turn = Turn {
                before: row.clone(),
                card,
                width: WIDTH,
            };
            pool.push(Candidate::new(value(&row), FlipQuestion::WhichCard(turn)));
        }
    }
    pool
}

/// Any two neighbours turned, and for each row once one card too many.
pub(super) fn can_follow(level: Level) -> Pool<FlipQuestion> {
    let mut pool = Vec::new();
    for row in starts(level) {
        let mut ask = |card, width| {
            let turn = Turn {
                before: row.clone(),
                card,
                width,
            };
            pool.push(Candidate::new(value(&row), FlipQuestion::CanFollow(turn)));
        };
        for card in 1..row.len() {
            ask(card, WIDTH);
        }
        if let Some(card) = row.choices(row.len() - WIDTH).next() {
            ask(card, WIDTH + 1);
        }
    }
    pool
}

pub(super) fn fill_gaps(level: Level) -> Pool<FlipQuestion> {
    let mut pool = Vec::new();
    for opening in openings(level, level.pick([2, 4, 4])) {
        if opening.has_forced_gaps() {
            pool.push(Candidate::new(
                value(&opening.start),
                FlipQuestion::FillGaps(opening),
            ));
        }
    }
    pool
}

/// The longest game must be short enough to play by hand.
pub(super) fn extremes(level: Level) -> Pool<FlipQuestion> {
    let mut pool = Vec::new();
    for start in starts(level) {
        let (shortest, longest) = Game::from_row(start.clone(), LastCard::Alone).extremes();
        if shortest < longest && longest <= level.pick([10, 13, 28]) {
            pool.push(Candidate::new(
                value(&start),
                FlipQuestion::Extremes { start },
            ));
        }
    }
    pool
}

/// Only cards whose neighbour is worth more than 1.
pub(super) fn prove(level: Level) -> Pool<FlipQuestion> {
    let lengths = match level {
        Level::One => return Vec::new(),
        Level::Two => 5..=8,
        Level::Three => 7..=12,
    };
    let mut pool = Vec::new();
    for cards in lengths {
        for card in 1..cards - 1 {
            pool.push(Candidate::new(
                cards as u32,
                FlipQuestion::Prove(CardWorth { cards, card }),
            ));
        }
    }
    pool
}
