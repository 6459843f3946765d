//! Questions on the flip game, under the rule that the last card may be turned alone.

use super::pool::{Candidate, Level, Pool};
use crate::puzzle::flip::{Game, LastCard, Strategy, WIDTH};
use crate::puzzle::row::Row;

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum FlipQuestion {
    MakeMoves(Opening),
    WhichCard(Turn),
    CanFollow(Turn),
    /// Every second row is left out.
    FillGaps(Opening),
    Extremes {
        start: Row,
    },
    Prove(CardWorth),
}

/// A row and some legal moves from it.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Opening {
    pub start: Row,
    pub moves: Vec<usize>,
}

impl Opening {
    /// What the worked example shows. No question has so short a row.
    pub fn example() -> Self {
        Self {
            start: Row::from_bits(0b101, 3),
            moves: vec![1, 2],
        }
    }

    /// The start, and the row after each move.
    pub fn rows(&self) -> Vec<Row> {
        let mut rows = vec![self.start.clone()];
        for (index, &card) in self.moves.iter().enumerate() {
            rows.push(rows[index].turned(card, WIDTH));
        }
        rows
    }

    fn continuations(&self) -> Vec<Self> {
        let mut row = self.start.clone();
        for &card in &self.moves {
            row.turn(card, WIDTH);
        }
        let with = |card| Self {
            start: self.start.clone(),
            moves: [&self.moves[..], &[card]].concat(),
        };
        row.choices(row.len()).map(with).collect()
    }
}

/// Some neighbouring cards turned over, legally or not.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Turn {
    pub before: Row,
    /// The leftmost of the turned cards.
    pub card: usize,
    width: usize,
}

#[derive(PartialEq)]
pub enum Legality {
    Legal,
    FaceUp,
    TooMany,
}

impl Turn {
    pub fn after(&self) -> Row {
        self.before.turned(self.card, self.width)
    }

    pub fn legality(&self) -> Legality {
        if self.width != WIDTH {
            Legality::TooMany
        } else if self.before.is_set(self.card) {
            Legality::Legal
        } else {
            Legality::FaceUp
        }
    }
}

/// One card of a row, as a binary digit.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct CardWorth {
    /// The length of the row.
    pub cards: usize,
    pub card: usize,
}

impl CardWorth {
    pub fn worth(self) -> u32 {
        1 << (self.cards - self.card)
    }

    pub fn neighbours_worth(self) -> u32 {
        self.worth() / 2
    }

    /// How far the row's value falls when the card is chosen, found by playing that move.
    pub fn drop(self, is_neighbour_down: bool) -> u32 {
        let before = self.worth()
            + if is_neighbour_down {
                self.neighbours_worth()
            } else {
                0
            };
        before - value(&Row::from_bits(before, self.cards).turned(self.card, WIDTH))
    }
}

/// The rows of questions are short enough for a plain number.
pub fn value(row: &Row) -> u32 {
    row.leading_bits(row.len())
}

pub fn whole_game(start: &Row, strategy: Strategy) -> Vec<usize> {
    let mut game = Game::from_row(start.clone(), LastCard::Alone);
    game.finish(strategy, "");
    game.moves().to_vec()
}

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

/// Only openings in which every second row is the one that fits between its neighbours.
pub(super) fn fill_gaps(level: Level) -> Pool<FlipQuestion> {
    let mut pool = Vec::new();
    for opening in openings(level, level.pick([2, 4, 4])) {
        let rows = opening.rows();
        if rows
            .windows(3)
            .step_by(2)
            .all(|three| ways_between(&three[0], &three[2]) == 1)
        {
            pool.push(Candidate::new(
                value(&opening.start),
                FlipQuestion::FillGaps(opening),
            ));
        }
    }
    pool
}

/// In how many ways two moves lead from one row to the other.
fn ways_between(above: &Row, below: &Row) -> usize {
    let mut row = above.clone();
    let mut ways = 0;
    // Turning the same cards again takes a move back, which spares a copy of the row for each.
    for first in above.choices(above.len()) {
        row.turn(first, WIDTH);
        for second in 1..=row.len() {
            if row.is_set(second) {
                row.turn(second, WIDTH);
                ways += usize::from(row == *below);
                row.turn(second, WIDTH);
            }
        }
        row.turn(first, WIDTH);
    }
    ways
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
