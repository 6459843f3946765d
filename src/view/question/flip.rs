//! Questions on the flip game. In a row, 1 is face down.

use serde::Serialize;

use crate::puzzle::flip::Strategy;
use crate::puzzle::question::flip::{FlipQuestion, Legality, Opening, value, whole_game};
use crate::puzzle::row::{DIGITS, Row};

/// What the pupil is told.
#[derive(Serialize)]
#[serde(untagged)]
pub enum FlipGiven {
    /// `flip-moves`.
    Moves {
        /// The first row.
        start: String,
        /// That row as a number.
        value: u32,
        /// The cards to choose, in order.
        moves: Vec<usize>,
    },
    /// `flip-card` and `flip-follow`.
    TwoRows {
        /// The first row.
        before: String,
        /// The second.
        after: String,
    },
    /// `flip-gaps`.
    Gaps {
        /// Each follows from the one before; null is to be filled in.
        rows: Vec<Option<String>>,
    },
    /// `flip-extremes`.
    Start {
        /// The row to play from.
        start: String,
    },
    /// `flip-proof`.
    Worths {
        /// The length of the row.
        cards: usize,
        /// The chosen card.
        card: usize,
        /// What it is worth.
        worth: u32,
        /// What its right neighbour is worth.
        neighbour: u32,
    },
}

impl From<&FlipQuestion> for FlipGiven {
    fn from(question: &FlipQuestion) -> Self {
        match question {
            FlipQuestion::MakeMoves(opening) => Self::Moves {
                start: opening.start.spell(DIGITS),
                value: value(&opening.start),
                moves: opening.moves.clone(),
            },
            FlipQuestion::WhichCard(turn) | FlipQuestion::CanFollow(turn) => Self::TwoRows {
                before: turn.before.spell(DIGITS),
                after: turn.after().spell(DIGITS),
            },
            FlipQuestion::FillGaps(opening) => {
                let mut rows: Vec<_> = spelt(&opening.rows()).into_iter().map(Some).collect();
                for gap in rows.iter_mut().skip(1).step_by(2) {
                    *gap = None;
                }
                Self::Gaps { rows }
            }
            FlipQuestion::Extremes { start } => Self::Start {
                start: start.spell(DIGITS),
            },
            FlipQuestion::Prove(chosen) => Self::Worths {
                cards: chosen.cards,
                card: chosen.card,
                worth: chosen.worth(),
                neighbour: chosen.neighbours_worth(),
            },
        }
    }
}

/// The answer, and the steps to it.
#[derive(Serialize)]
#[serde(untagged)]
pub enum FlipFound {
    /// `flip-moves`.
    Rows {
        /// The row after each move.
        rows: Vec<String>,
        /// Each as a number.
        values: Vec<u32>,
    },
    /// `flip-card`.
    Card {
        /// The one that was chosen.
        card: usize,
    },
    /// `flip-follow`.
    Follows {
        /// Whether one move leads from the first row to the second.
        follows: bool,
        /// "legal", "face-up" or "too-many".
        reason: &'static str,
        /// The leftmost card that changed.
        card: usize,
        /// The first row as a number.
        from: u32,
        /// The second.
        to: u32,
    },
    /// `flip-gaps`.
    Missing {
        /// The row for each gap.
        missing: Vec<String>,
        /// The cards that were chosen.
        moves: Vec<usize>,
    },
    /// `flip-extremes`.
    Extremes {
        /// The fewest moves of any game.
        shortest: usize,
        /// The most.
        longest: usize,
        /// The cards of one shortest game.
        shortest_game: Vec<usize>,
        /// The cards of one longest game.
        longest_game: Vec<usize>,
    },
    /// `flip-proof`.
    Drops {
        /// How far the value falls if the neighbour was face up.
        drop_up: u32,
        /// How far if it was face down.
        drop_down: u32,
    },
}

impl From<&FlipQuestion> for FlipFound {
    fn from(question: &FlipQuestion) -> Self {
        match question {
            FlipQuestion::MakeMoves(opening) => {
                let rows = &opening.rows()[1..];
                Self::Rows {
                    rows: spelt(rows),
                    values: rows.iter().map(value).collect(),
                }
            }
            FlipQuestion::WhichCard(turn) => Self::Card { card: turn.card },
            FlipQuestion::CanFollow(turn) => Self::Follows {
                follows: turn.legality() == Legality::Legal,
                reason: match turn.legality() {
                    Legality::Legal => "legal",
                    Legality::FaceUp => "face-up",
                    Legality::TooMany => "too-many",
                },
                card: turn.card,
                from: value(&turn.before),
                to: value(&turn.after()),
            },
            FlipQuestion::FillGaps(opening) => Self::Missing {
                missing: spelt(&opening.rows())
                    .into_iter()
                    .skip(1)
                    .step_by(2)
                    .collect(),
                moves: opening.moves.clone(),
            },
            FlipQuestion::Extremes { start } => {
                let shortest_game = whole_game(start, Strategy::Shortest);
                let longest_game = whole_game(start, Strategy::Longest);
                Self::Extremes {
                    shortest: shortest_game.len(),
                    longest: longest_game.len(),
                    shortest_game,
                    longest_game,
                }
            }
            FlipQuestion::Prove(chosen) => Self::Drops {
                drop_up: chosen.drop(false),
                drop_down: chosen.drop(true),
            },
        }
    }
}

/// The worked example.
#[derive(Serialize)]
pub struct FlipExample {
    /// The cards that are chosen.
    moves: Vec<usize>,
    /// The start, and the row after each move.
    rows: Vec<String>,
    /// Each as a number.
    values: Vec<u32>,
}

/// The same on every sheet.
pub fn example() -> FlipExample {
    let opening = Opening::example();
    let rows = opening.rows();
    FlipExample {
        moves: opening.moves,
        rows: spelt(&rows),
        values: rows.iter().map(value).collect(),
    }
}

/// Each row in digits.
fn spelt(rows: &[Row]) -> Vec<String> {
    rows.iter().map(|row| row.spell(DIGITS)).collect()
}
