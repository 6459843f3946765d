//! The flip game. In a row, 1 is face down.

use serde::Serialize;

use super::flip_problem::LengthProofs;
use crate::puzzle::flip::{Game, LastCard};
use crate::puzzle::row::DIGITS;

/// For `trace/rules.md`, and part of every other view of one game.
#[derive(Serialize)]
pub struct FlipGameView {
    /// The length of the row.
    cards: usize,
    /// The first row.
    start: String,
    /// That row as a number.
    start_value: String,
    /// The rule for the last card.
    last_card: LastCard,
    /// How many moves were made.
    moves: usize,
    /// Whether no move is left.
    finished: bool,
    /// The fewest moves that a game from this start can have.
    shortest_game: usize,
    /// The most.
    longest_game: usize,
}

impl From<&Game> for FlipGameView {
    fn from(game: &Game) -> Self {
        let (shortest_game, longest_game) = game.extremes();
        Self {
            cards: game.start.len(),
            start: game.start.spell(DIGITS),
            start_value: game.start.value().to_string(),
            last_card: game.rule,
            moves: game.moves().len(),
            finished: game.legal_moves().is_empty(),
            shortest_game,
            longest_game,
        }
    }
}

/// One move.
#[derive(Serialize)]
pub struct StepView {
    /// Counted from 1.
    #[serde(rename = "move")]
    pub number: usize,
    /// The chosen card.
    pub card: usize,
    /// The row after the move.
    pub row: String,
    /// That row as a number.
    pub value: String,
    /// How far the value fell.
    pub drop: String,
    /// The chosen card is worth 2 to this power.
    power: usize,
    /// How its neighbour lies afterwards: "down" or "up", or "none" for the last card.
    neighbour: &'static str,
}

impl StepView {
    /// Every move of a game, one at a time.
    pub fn all(game: &Game) -> impl Iterator<Item = Self> + '_ {
        (1..).zip(game.steps()).map(|(number, step)| Self {
            number,
            card: step.card,
            row: step.row.spell(DIGITS),
            value: step.value.to_string(),
            drop: step.drop.to_string(),
            power: step.power,
            neighbour: match step.neighbour_down {
                Some(true) => "down",
                Some(false) => "up",
                None => "none",
            },
        })
    }
}

/// A game, move by move.
#[derive(Serialize)]
pub struct TraceView<'a> {
    /// The game as a whole.
    #[serde(flatten)]
    pub game: &'a FlipGameView,
    /// Its moves; in a diagram, those of this picture.
    pub steps: &'a [StepView],
}

/// For `trace/trace.md`, with its title and chart.
#[derive(Serialize)]
pub struct ProvedTrace<'a> {
    /// The game and its moves.
    #[serde(flatten)]
    pub trace: TraceView<'a>,
    /// Why no game from its start is shorter or longer.
    pub lengths: LengthProofs,
}

/// For `trace/diagram.svg`, with its title.
#[derive(Serialize)]
pub struct DiagramView<'a> {
    /// The game, and this picture's moves.
    #[serde(flatten)]
    pub trace: TraceView<'a>,
    /// The row that stands above them.
    pub before: RowBefore<'a>,
}

/// The first line of a diagram.
#[derive(Serialize)]
#[serde(untagged)]
pub enum RowBefore<'a> {
    /// In the first picture.
    Start {
        /// Always 0.
        #[serde(rename = "move")]
        number: usize,
        /// The first row.
        row: String,
        /// That row as a number.
        value: String,
    },
    /// In a later picture, the last move of the one before.
    Move(&'a StepView),
}

/// The head of `trace/steps.txt`.
#[derive(Serialize)]
pub struct PlainTraceHead {
    /// Only one that the user gave.
    pub title: Option<String>,
    /// The game as a whole.
    #[serde(flatten)]
    pub game: FlipGameView,
}

/// One move in `trace/steps.txt`.
#[derive(Serialize)]
pub struct PlainStep {
    /// The move.
    #[serde(flatten)]
    pub step: StepView,
    /// The spaces before a pointer to the chosen card.
    pub indent: String,
}

/// For `trace/runs.md`, with its title and chart.
#[derive(Serialize)]
pub struct RunsView {
    /// The length of the row.
    pub cards: usize,
    /// The first row of every game.
    pub start: String,
    /// The rule for the last card.
    pub last_card: LastCard,
    /// How many games were played.
    pub runs: usize,
    /// Their mean length.
    pub mean: f64,
    /// The fewest moves that a game can have.
    pub shortest_game: usize,
    /// The most.
    pub longest_game: usize,
    /// The fewest that one of these games had.
    pub shortest_seen: usize,
    /// The most.
    pub longest_seen: usize,
}

/// The JSON of random games.
#[derive(Serialize)]
pub struct RunsJson<'a> {
    /// The games as a whole.
    #[serde(flatten)]
    pub runs: RunsView,
    /// Of the document.
    pub title: &'a str,
    /// Each length that occurred, ascending.
    pub lengths: Vec<LengthCount>,
}

/// How often a length occurred.
#[derive(Serialize)]
pub struct LengthCount {
    /// The length.
    pub moves: usize,
    /// How many games had it.
    pub games: usize,
}
