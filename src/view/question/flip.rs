//! Questions on the flip game. In a row, 1 is face down.

use serde::Serialize;

use crate::base::wording::joined;
use crate::puzzle::flip::Strategy;
use crate::puzzle::question::flip::{
    FlipQuestion, Legality, Opening, places_from_right, value, weight, whole_game,
};
use crate::puzzle::row::{DIGITS, Row};

/// Edition 2 asks for no longer game, so there the room gives no length away.
const LEAST_ROOM: usize = 11;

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
    /// `flip-read`, `flip-finish`, `flip-parity` and `flip-weight`.
    Start {
        /// The row to play from.
        start: String,
    },
    /// `flip-extremes`.
    StartWithRoom {
        /// The row to play from.
        start: String,
        /// For how many moves the sheet must have room.
        room: usize,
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
            FlipQuestion::ReadValue { row: start }
            | FlipQuestion::Finish { start }
            | FlipQuestion::Parity { start }
            | FlipQuestion::Weigh { start } => Self::Start {
                start: start.spell(DIGITS),
            },
            FlipQuestion::Extremes { start } => Self::StartWithRoom {
                start: start.spell(DIGITS),
                room: LEAST_ROOM + weight(start).saturating_sub(LEAST_ROOM).next_multiple_of(4),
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
    /// `flip-extremes` and `flip-finish`.
    Extremes {
        /// The fewest moves of any game.
        shortest: usize,
        /// The most.
        longest: usize,
        /// The cards of one shortest game.
        shortest_game: Vec<usize>,
        /// The cards of one longest game.
        longest_game: Vec<usize>,
        /// The row after each move of that shortest game.
        shortest_rows: Vec<String>,
        /// The same for the longest.
        longest_rows: Vec<String>,
        /// The face-down cards' places from the right, as "5 + 2".
        places: String,
    },
    /// `flip-read`.
    Value {
        /// The row as a number.
        value: u32,
        /// What its face-down cards are worth, as "16 + 2".
        terms: String,
    },
    /// `flip-parity`.
    Parity {
        /// How many cards are face down.
        down: usize,
        /// "odd" or "even": how often the last card is chosen.
        parity: &'static str,
    },
    /// `flip-weight`.
    Weight {
        /// The row's, which is the length of the longest game.
        weight: usize,
        /// Its face-down cards' weights, as "5 + 2".
        places: String,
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
            FlipQuestion::Extremes { start } | FlipQuestion::Finish { start } => {
                let shortest_game = whole_game(start, Strategy::Shortest);
                let longest_game = whole_game(start, Strategy::Longest);
                Self::Extremes {
                    shortest: shortest_game.len(),
                    longest: longest_game.len(),
                    shortest_rows: rows_of_game(start, &shortest_game),
                    longest_rows: rows_of_game(start, &longest_game),
                    shortest_game,
                    longest_game,
                    places: joined(places_from_right(start), " + "),
                }
            }
            FlipQuestion::ReadValue { row } => Self::Value {
                value: value(row),
                terms: terms(row),
            },
            FlipQuestion::Parity { start } => {
                let down = places_from_right(start).len();
                let parity = if down.is_multiple_of(2) {
                    "even"
                } else {
                    "odd"
                };
                Self::Parity { down, parity }
            }
            FlipQuestion::Weigh { start } => Self::Weight {
                weight: weight(start),
                places: joined(places_from_right(start), " + "),
            },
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
    /// What the face-down cards of the start are worth, as "4 + 1".
    terms: String,
}

impl From<Opening> for FlipExample {
    fn from(opening: Opening) -> Self {
        let rows = opening.rows();
        Self {
            terms: terms(&opening.start),
            moves: opening.moves,
            rows: spelt(&rows),
            values: rows.iter().map(value).collect(),
        }
    }
}

/// What the face-down cards are worth, as a sum.
fn terms(row: &Row) -> String {
    let places = places_from_right(row).into_iter();
    joined(places.map(|place| 1u32 << (place - 1)), " + ")
}

/// The row after each move.
fn rows_of_game(start: &Row, moves: &[usize]) -> Vec<String> {
    let game = Opening {
        start: start.clone(),
        moves: moves.to_vec(),
    };
    spelt(&game.rows()[1..])
}

/// Each row in digits.
fn spelt(rows: &[Row]) -> Vec<String> {
    rows.iter().map(|row| row.spell(DIGITS)).collect()
}
