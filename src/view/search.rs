//! What only a search of a game's positions tells.

use serde::Serialize;

use super::contest::{ByPlayer, PositionView};
use crate::puzzle::contest::{Move, Player, Position, SolvedGame};
use crate::puzzle::row::COLOURS;

/// For `solve/search.md` and `solve/working.md`.
#[derive(Serialize)]
pub struct SearchView {
    /// The length of best play.
    pub moves: usize,
    /// After best play; null where those mean nothing, or the winner's would be below 0.
    pub scores: Option<ByPlayer<i64>>,
    /// How many games are best play throughout.
    pub best_games: String,
    /// How many games there are; null if they were not counted.
    pub all_games: Option<String>,
    /// The most moves of any game; null likewise.
    pub longest: Option<usize>,
    /// Every position that play can reach, from the lowest up; empty if those are too many to check.
    pub working: Vec<WorkedPosition>,
}

/// A position with all that decides it.
#[derive(Serialize)]
pub struct WorkedPosition {
    /// The position and its result.
    #[serde(flatten)]
    position: PositionView,
    /// Its moves.
    options: Vec<WorkedOption>,
}

/// Where a move leads.
#[derive(Serialize)]
struct WorkedOption {
    /// Its leader, or in a game with a strategy its cards.
    #[serde(rename = "move")]
    chosen: Move,
    /// The position afterwards.
    to: String,
    /// How long best play lasts from there.
    moves: usize,
    /// Whether it is a best move.
    is_best: bool,
}

impl WorkedPosition {
    /// A position that has been solved.
    pub fn new(game: &dyn SolvedGame, position: Position) -> Self {
        let option = |to| WorkedOption {
            chosen: game.move_between(position, to),
            to: game.spell(to),
            moves: game.moves_left(to),
            is_best: game.is_best(position, to),
        };
        Self {
            position: PositionView::new(game, position),
            options: game.options(position).into_iter().map(option).collect(),
        }
    }
}

/// One move of best play.
#[derive(Serialize)]
pub struct BestMove {
    /// Who makes it.
    pub player: Player,
    /// The leader.
    pub card: usize,
    /// All the cards that it turns.
    pub turned: Vec<usize>,
    /// The row afterwards.
    pub row: String,
}

impl BestMove {
    /// Those of the first best game.
    pub fn all(game: &dyn SolvedGame) -> Vec<Self> {
        let mut row = game.start_row().clone();
        let step = |(made, chosen): (usize, Move)| {
            let turned = game.turned_by(&chosen);
            row = row.with_turned(&turned);
            Self {
                player: Player::after(made),
                card: chosen.leader(),
                turned,
                row: row.spell(COLOURS),
            }
        };
        let moves = game.first_game(game.start()).into_iter();
        moves.enumerate().map(step).collect()
    }
}
