//! Questions on turtles. A row is written in B and R, and a card is known by its number from the right.

use serde::Serialize;

use crate::base::wording::joined;
use crate::puzzle::question::nim::{ASKED_VALUES, NimQuestion, TurtleMove, Turtles, other_game};
use crate::puzzle::question::{Level, example};
use crate::puzzle::row::COLOURS;

/// What the pupil is told.
#[derive(Serialize)]
#[serde(untagged)]
pub enum NimGiven {
    /// `nim-why`.
    OneMove {
        /// The safe row.
        row: String,
        /// Those of the binary cards that cover its numbers.
        keys: Vec<u32>,
        /// The cards of the move.
        turn: TurtleMove,
    },
    /// `nim-moves`.
    Moves {
        /// The row to play from.
        row: String,
        /// The cards of each move.
        moves: Vec<TurtleMove>,
    },
    /// `nim-follow`.
    TwoRows {
        /// The first row.
        before: String,
        /// The second.
        after: String,
    },
    /// `nim-values`.
    OtherGame {
        /// How far to the right of the leader the second card may lie.
        distances: Vec<usize>,
        /// Each card's, from the left; null is to be found.
        values: Vec<Option<u32>>,
        /// The numbers of those to be found, from the right.
        asked: Vec<usize>,
        /// The first of them.
        next: usize,
    },
    /// `nim-choices` and `nim-sum`.
    RowAlone {
        /// The row to play from.
        row: String,
    },
    /// Any other kind.
    Row {
        /// The row to play from.
        row: String,
        /// Those of the binary cards that cover its numbers.
        keys: Vec<u32>,
    },
}

/// In letters.
fn spelt(row: Turtles) -> String {
    row.row().spell(COLOURS)
}

impl From<&NimQuestion> for NimGiven {
    fn from(question: &NimQuestion) -> Self {
        use NimQuestion::*;
        match question {
            MakeMoves(row, moves) => Self::Moves {
                row: spelt(*row),
                moves: moves.clone(),
            },
            Spoil(row, turn) => Self::OneMove {
                row: spelt(*row),
                keys: row.keys(),
                turn: turn.clone(),
            },
            CanFollow(row, turn) => Self::TwoRows {
                before: spelt(*row),
                after: spelt(row.after(turn)),
            },
            OtherValues(distances) => {
                let all = other_game(distances).map_or(Vec::new(), |game| game.values());
                let next = all.len() + 1 - ASKED_VALUES;
                let shown = |(index, &value)| (index >= ASKED_VALUES).then_some(value);
                Self::OtherGame {
                    distances: distances.clone(),
                    values: all.iter().enumerate().map(shown).collect(),
                    asked: (next..=all.len()).collect(),
                    next,
                }
            }
            &(CountMoves(row) | AllWinningMoves(row)) => Self::RowAlone { row: spelt(row) },
            &(IsSafe(row) | Missing(row) | WinningMove(row)) => Self::Row {
                row: spelt(row),
                keys: row.keys(),
            },
        }
    }
}

/// What the binary cards say of a row.
#[derive(Clone, Serialize)]
pub struct TurtleCount {
    /// Of the blue cards, from the left.
    numbers: Vec<u32>,
    /// The same in binary.
    binary: Vec<String>,
    /// How many of them each binary card shows, from the key 1 up.
    counts: Vec<usize>,
    /// The keys of those whose count is odd.
    odd: Vec<u32>,
    /// Their total, as "1 + 4 = 5".
    odd_sum: String,
    /// That total, which is 0 for a safe row.
    nim_sum: u32,
    /// The same in binary.
    sum_binary: String,
    /// Every winning move, as "6 & 4" for two cards.
    wins: Vec<String>,
    /// The cards of the first of those.
    win: TurtleMove,
    /// How many those are.
    win_cards: usize,
    /// The row after it.
    safe: String,
}

impl From<Turtles> for TurtleCount {
    fn from(row: Turtles) -> Self {
        let (keys, sum, wins) = (row.keys(), row.nim_sum(), row.winning_moves());
        let digits = keys.len();
        let odd = Vec::from_iter(keys.iter().copied().filter(|key| sum & key != 0));
        let win = wins.first().cloned().unwrap_or_default();
        Self {
            binary: (row.numbers().iter())
                .map(|number| format!("{number:0digits$b}"))
                .collect(),
            numbers: row.numbers(),
            counts: keys.iter().map(|&key| row.count_on(key)).collect(),
            odd_sum: match odd.len() {
                0 | 1 => sum.to_string(),
                _ => format!("{} = {sum}", joined(&odd, " + ")),
            },
            odd,
            nim_sum: sum,
            sum_binary: format!("{sum:0digits$b}"),
            wins: wins.iter().map(|turn| joined(turn, " & ")).collect(),
            win_cards: win.len(),
            safe: spelt(row.after(&win)),
            win,
        }
    }
}

/// The answer, and the steps to it.
#[derive(Serialize)]
#[serde(untagged)]
pub enum NimFound {
    /// `nim-moves`.
    Rows {
        /// The row after each move.
        rows: Vec<String>,
    },
    /// `nim-choices`.
    Choices {
        /// The number of the leftmost blue card, which is how many moves it leads.
        leftmost: u32,
        /// The numbers of all blue cards, as "6 + 2".
        terms: String,
        /// How many moves there are.
        choices: usize,
    },
    /// `nim-follow`.
    Follows {
        /// "legal", "red" for a leader that is, or "too-many".
        reason: &'static str,
        /// The leftmost card that changed.
        card: u32,
    },
    /// `nim-values`.
    Values {
        /// Each card's, from the left.
        all_values: Vec<u32>,
        /// Those that were asked for, from the right.
        found_values: Vec<u32>,
        /// The values that the first of those cards can reach.
        reached: Vec<u32>,
    },
    /// Any other kind. Of `nim-why`, it is about the row after the move.
    Count(TurtleCount),
}

impl From<&NimQuestion> for NimFound {
    fn from(question: &NimQuestion) -> Self {
        use NimQuestion::*;
        match question {
            MakeMoves(start, moves) => Self::Rows {
                rows: start.rows_after(moves).map(spelt).collect(),
            },
            CountMoves(row) => Self::Choices {
                leftmost: row.blue.ilog2() + 1,
                terms: joined(row.numbers(), " + "),
                choices: row.moves().len(),
            },
            CanFollow(row, turn) => Self::Follows {
                reason: match turn.len() {
                    _ if row.moves().contains(turn) => "legal",
                    2 => "red",
                    _ => "too-many",
                },
                card: turn[0],
            },
            OtherValues(distances) => {
                let game = other_game(distances);
                let all_values = game.as_ref().map_or(Vec::new(), |game| game.values());
                Self::Values {
                    found_values: all_values
                        .iter()
                        .take(ASKED_VALUES)
                        .rev()
                        .copied()
                        .collect(),
                    reached: game.map_or(Vec::new(), |game| game.reached_from(ASKED_VALUES)),
                    all_values,
                }
            }
            Spoil(row, turn) => Self::Count(row.after(turn).into()),
            &(IsSafe(row) | Missing(row) | WinningMove(row) | AllWinningMoves(row)) => {
                Self::Count(row.into())
            }
        }
    }
}

/// The worked example: a row that is not safe, and a move that makes it so.
#[derive(Clone, Serialize)]
pub struct NimExample {
    /// The row.
    row: String,
    /// Those of the binary cards that cover its numbers.
    keys: Vec<u32>,
    /// What they say of it.
    #[serde(flatten)]
    count: TurtleCount,
}

impl From<Turtles> for NimExample {
    fn from(row: Turtles) -> Self {
        Self {
            row: spelt(row),
            keys: row.keys(),
            count: row.into(),
        }
    }
}

impl From<Level> for NimExample {
    fn from(level: Level) -> Self {
        example::nim(level).into()
    }
}
