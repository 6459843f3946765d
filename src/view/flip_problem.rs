//! The flip game as a problem, and the proofs of its shortest and longest lengths.

use serde::Serialize;

use crate::base::limits;
use crate::base::wording::shortened;
use crate::puzzle::flip::{Game, LastCard};
use crate::spec::asking::TraceQuestion;

/// For `trace/problem.md`, and its JSON.
#[derive(Serialize)]
pub struct FlipProblemView<'a> {
    /// The user's title, or else the usual one.
    pub title: &'a str,
    /// The length of the row.
    pub cards: usize,
    /// The first row.
    pub start: String,
    /// The rule for the last card.
    pub last_card: LastCard,
    /// The cards that the reader is to choose in turn.
    pub chosen: &'a [usize],
    /// The questions, in order.
    pub asked: Vec<TraceQuestion>,
    /// Whether the problem is left out.
    pub solution_only: bool,
    /// Null if only the questions are wanted.
    pub answers: Option<FlipAnswers>,
}

/// The answer to each question.
#[derive(Serialize)]
pub struct FlipAnswers {
    /// The first row as a number.
    start_value: String,
    /// The row after the chosen cards.
    row: String,
    /// That row as a number.
    value: String,
    /// The shortest and the longest game.
    lengths: LengthProofs,
}

impl From<&Game> for FlipAnswers {
    fn from(game: &Game) -> Self {
        Self {
            start_value: game.start.value().to_string(),
            row: game.row(),
            value: game.value(),
            lengths: game.into(),
        }
    }
}

/// For `trace/shortest.md` and `trace/longest.md`.
#[derive(Serialize)]
pub struct LengthProofs {
    /// The fewest moves of any game.
    shortest: usize,
    /// The cards that every game chooses an odd number of times, shortened if they are many.
    odd_cards: String,
    /// The most moves of any game.
    longest: usize,
    /// The weights of the face-down cards, as "4 + 2 + 1", shortened likewise.
    terms: String,
    /// Each card's weight, if the row is short enough to draw.
    weights: Vec<usize>,
}

impl From<&Game> for LengthProofs {
    fn from(game: &Game) -> Self {
        let (shortest, longest) = game.extremes();
        let cards = game.start.len();
        let face_down = game.start.choices(cards).map(|card| game.weight(card));
        let weights = (1..=cards).map(|card| game.weight(card));
        Self {
            shortest,
            odd_cards: shortened(&game.odd_cards(), ", "),
            longest,
            terms: shortened(&Vec::from_iter(face_down), " + "),
            weights: weights
                .filter(|_| cards <= limits::DRAWN_CARDS.most)
                .collect(),
        }
    }
}
