//! Flip-flop and its family: the problem, its positions and its games. A row is written in B and R.

use serde::Serialize;

use crate::puzzle::contest::games::Paths;
use crate::puzzle::contest::{Move, Position, SolvedGame};

/// For `solve/rules.md` and `nim/rules.md`, and the head of every other view of a game for two.
#[derive(Clone, Serialize)]
pub struct ProblemView {
    /// The user's title, or else the usual one.
    pub title: String,
    /// The game's name, or "up-to" or "turn" for one without a name.
    pub game: &'static str,
    /// The length of the row.
    pub cards: usize,
    /// The first row.
    pub start: String,
    /// What a move turns.
    #[serde(flatten)]
    pub rule: RuleView,
    /// How many cards, from the left, can lead.
    pub leaders: usize,
    /// Whether the player who cannot move wins.
    pub misere: bool,
    /// After m moves the winner scores this less m, and the loser m.
    pub points: u32,
    /// Their names.
    pub players: ByPlayer<String>,
}

/// The cards that turn with a leader.
#[derive(Clone, Serialize)]
#[serde(untagged)]
pub enum RuleView {
    /// In flip-flop.
    Block {
        /// How many cards a move turns.
        flip: usize,
    },
    /// In a game with a strategy.
    Strategy {
        /// How many cards a move turns at most, if it may choose them freely.
        up_to: Option<usize>,
        /// Those that it must choose among, if any.
        patterns: Vec<String>,
    },
}

/// Something that each player has. `players[winner]` finds the winner's.
#[derive(Clone, Serialize)]
pub struct ByPlayer<T> {
    /// Of the player who starts.
    pub first: T,
    /// Of the other.
    pub second: T,
}

impl<T> From<[T; 2]> for ByPlayer<T> {
    fn from([first, second]: [T; 2]) -> Self {
        Self { first, second }
    }
}

/// One position, solved.
#[derive(Serialize)]
pub struct PositionView {
    /// The colours of the leaders, or in a game with a strategy of all cards.
    pub position: String,
    /// The same as a binary number, with blue for 1.
    pub value: Position,
    /// "won" or "lost", for the player to move.
    pub result: &'static str,
    /// How long best play lasts from here.
    pub moves: usize,
    /// The moves that keep to that: each a leader, or in a game with a strategy a list of cards.
    pub best_moves: Vec<Move>,
    /// Only in the table of a game with a strategy.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub nim_sum: Option<u32>,
}

impl PositionView {
    /// A position that `best` has solved.
    pub fn new(best: &dyn SolvedGame, position: Position) -> Self {
        Self {
            position: best.spell(position),
            value: position,
            result: if best.is_won(position) { "won" } else { "lost" },
            moves: best.moves_left(position),
            best_moves: best.best_moves(position),
            nim_sum: None,
        }
    }
}

/// For `solve/table.md`.
#[derive(Serialize)]
pub struct SolutionTableView {
    /// The problem.
    #[serde(flatten)]
    pub problem: ProblemView,
    /// All of them, by ascending value.
    pub positions: Vec<PositionView>,
    /// How many of them the player to move wins.
    pub won: usize,
}

/// The head of a list of games, which follow as `games`.
#[derive(Serialize)]
pub struct GamesHead {
    /// The problem.
    #[serde(flatten)]
    pub problem: ProblemView,
    /// Whether the best games are listed, or all.
    pub paths: Paths,
    /// How many such games there are.
    pub total: String,
    /// How many of them are listed.
    pub listed: usize,
    /// Whether that is all of them.
    pub complete: bool,
}

/// One game of a list.
#[derive(Serialize)]
pub struct ListedGame {
    /// Counted from 1, in dictionary order.
    pub game: usize,
    /// The leader of each move, or in a game with a strategy its cards.
    pub moves: Vec<Move>,
    /// How often each card leads.
    pub leads: Vec<usize>,
}

/// For `solve/games.md`.
#[derive(Serialize)]
pub struct GamesView {
    /// What is listed.
    #[serde(flatten)]
    pub head: GamesHead,
    /// The games.
    pub games: Vec<ListedGame>,
}
