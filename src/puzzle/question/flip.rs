//! Questions on the flip game, under the rule that the last card may be turned alone.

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
    ReadValue {
        row: Row,
    },
    /// In the fewest moves.
    Finish {
        start: Row,
    },
    /// Whether the last card is chosen an odd number of times.
    Parity {
        start: Row,
    },
    /// The longest game, from the row's [`weight`].
    Weigh {
        start: Row,
    },
}

/// A row and some legal moves from it.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Opening {
    pub start: Row,
    pub moves: Vec<usize>,
}

impl Opening {
    /// The start, and the row after each move.
    pub fn rows(&self) -> Vec<Row> {
        let mut rows = vec![self.start.clone()];
        for (index, &card) in self.moves.iter().enumerate() {
            rows.push(rows[index].turned(card, WIDTH));
        }
        rows
    }

    /// Whether every second row is the only one that fits between its neighbours.
    pub(super) fn has_forced_gaps(&self) -> bool {
        let rows = self.rows();
        let mut threes = rows.windows(3).step_by(2);
        threes.all(|three| ways_between(&three[0], &three[2]) == 1)
    }

    /// With each legal next move.
    pub(super) fn continuations(&self) -> Vec<Self> {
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
    pub(super) width: usize,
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

/// For each face-down card from the left, its place counted from the right.
pub fn places_from_right(row: &Row) -> Vec<usize> {
    let cards = row.choices(row.len());
    cards.map(|card| row.len() + 1 - card).collect()
}

/// The sum of those places. Every move lowers it, and choosing the rightmost face-down card lowers
/// it by just 1, so it is the length of the longest game.
pub fn weight(row: &Row) -> usize {
    places_from_right(row).iter().sum()
}

pub fn whole_game(start: &Row, strategy: Strategy) -> Vec<usize> {
    let mut game = Game::from_row(start.clone(), LastCard::Alone);
    game.finish(strategy, "");
    game.moves().to_vec()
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
