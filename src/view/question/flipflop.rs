//! Questions on flip-flop. A row is written in B and R, and the first player is to move.

use serde::Serialize;

use crate::puzzle::flipflop::Player;
use crate::puzzle::question::flipflop::{
    EXAMPLE_CARDS, EXAMPLE_MOVES, FlipflopQuestion, GappedTable, POINTS, Situation, WIDTH,
};
use crate::puzzle::row::{COLOURS, Row};

/// What the pupil is told.
#[derive(Serialize)]
#[serde(untagged)]
pub enum FlipflopGiven {
    /// `flipflop-legal`, `flipflop-winner`, `flipflop-scores` and `flipflop-fastest`.
    Row {
        /// The row to play from.
        row: String,
    },
    /// `flipflop-table`.
    Table {
        /// The length of the row.
        cards: usize,
        /// How many of them can lead.
        leaders: usize,
        /// Every position, from all red up.
        table: Vec<TableEntry>,
    },
    /// `flipflop-invariant`.
    LongRow {
        /// The row to play from.
        row: String,
        /// How many of its cards can lead.
        leaders: usize,
    },
}

/// One line of the table to complete.
#[derive(Serialize)]
pub struct TableEntry {
    /// The colours of the leaders.
    position: String,
    /// Whether the player to move wins; null is to be filled in.
    won: Option<bool>,
}

impl From<&FlipflopQuestion> for FlipflopGiven {
    fn from(question: &FlipflopQuestion) -> Self {
        match *question {
            FlipflopQuestion::LegalMoves(situation)
            | FlipflopQuestion::WhoWins(situation)
            | FlipflopQuestion::Scores(situation)
            | FlipflopQuestion::FastestWin(situation) => Self::Row {
                row: situation.game().start.spell(COLOURS),
            },
            FlipflopQuestion::CompleteTable(table) => {
                let best = table.best_play();
                let entry = |position| TableEntry {
                    position: best.game.spell(position),
                    won: (!table.hides(position)).then(|| best.is_won(position)),
                };
                Self::Table {
                    cards: best.game.start.len(),
                    leaders: best.game.leaders(),
                    table: (0..=best.start()).map(entry).collect(),
                }
            }
            FlipflopQuestion::Invariant(situation) => {
                let game = situation.game();
                Self::LongRow {
                    row: game.start.spell(COLOURS),
                    leaders: game.leaders(),
                }
            }
        }
    }
}

/// How best play ends.
#[derive(Serialize)]
pub struct Outcome {
    /// Who wins.
    winner: Player,
    /// After how many moves.
    moves: usize,
    /// The leaders of one best game.
    game: Vec<usize>,
    /// The first player's score.
    first: i64,
    /// The second player's.
    second: i64,
}

impl From<Situation> for Outcome {
    fn from(situation: Situation) -> Self {
        let game = situation.best_play().first_game(situation.position);
        let winner = situation.game().winner();
        let [first, second] = winner.scores(POINTS, game.len());
        Self {
            winner,
            moves: game.len(),
            game,
            first,
            second,
        }
    }
}

/// The answer, and the steps to it.
#[derive(Serialize)]
#[serde(untagged)]
pub enum FlipflopFound {
    /// `flipflop-legal`.
    Leaders {
        /// The cards that can lead now.
        leaders: Vec<usize>,
        /// The last card that ever can.
        last_leader: usize,
    },
    /// `flipflop-table`.
    Results {
        /// The hidden positions that are won.
        won: Vec<String>,
        /// Those that are lost.
        lost: Vec<String>,
    },
    /// `flipflop-winner`.
    Winner {
        /// Who wins.
        winner: Player,
        /// The leaders of one shortest game.
        game: Vec<usize>,
    },
    /// `flipflop-scores`.
    Scores(Outcome),
    /// `flipflop-fastest`.
    Fastest {
        /// How best play ends.
        #[serde(flatten)]
        outcome: Outcome,
        /// The first moves that win that fast.
        leaders: Vec<usize>,
    },
    /// `flipflop-invariant`.
    KeyCards {
        /// Those of which every move turns exactly one.
        cards: Vec<usize>,
        /// How many of them are blue.
        blue: usize,
        /// Who therefore wins.
        winner: Player,
    },
}

impl From<&FlipflopQuestion> for FlipflopFound {
    fn from(question: &FlipflopQuestion) -> Self {
        match *question {
            FlipflopQuestion::LegalMoves(situation) => {
                let game = situation.game();
                Self::Leaders {
                    leaders: game.start.choices(game.leaders()).collect(),
                    last_leader: game.leaders(),
                }
            }
            FlipflopQuestion::CompleteTable(table) => Self::Results {
                won: hidden(table, true),
                lost: hidden(table, false),
            },
            FlipflopQuestion::WhoWins(situation) => {
                let game = situation.game();
                Self::Winner {
                    winner: game.winner(),
                    game: game.start.leftmost_game(game.leaders(), WIDTH),
                }
            }
            FlipflopQuestion::Scores(situation) => Self::Scores(situation.into()),
            FlipflopQuestion::FastestWin(situation) => Self::Fastest {
                outcome: situation.into(),
                leaders: situation.best_play().best_leaders(situation.position),
            },
            FlipflopQuestion::Invariant(situation) => {
                let game = situation.game();
                Self::KeyCards {
                    cards: game.key_cards(),
                    blue: game.blue_key_cards(),
                    winner: game.winner(),
                }
            }
        }
    }
}

/// The hidden positions that have this result.
fn hidden(table: GappedTable, is_won: bool) -> Vec<String> {
    let best = table.best_play();
    (0..=best.start())
        .filter(|&position| table.hides(position) && best.is_won(position) == is_won)
        .map(|position| best.game.spell(position))
        .collect()
}

/// The worked example.
#[derive(Serialize)]
pub struct FlipflopExample {
    /// The leaders.
    moves: [usize; 3],
    /// The start, and the row after each move.
    rows: Vec<String>,
    /// The first player's and the second's.
    scores: [i64; 2],
}

/// The same on every sheet.
pub fn example() -> FlipflopExample {
    let mut row = Row::all_set(EXAMPLE_CARDS);
    let mut rows = vec![row.spell(COLOURS)];
    for card in EXAMPLE_MOVES {
        row.turn(card, WIDTH);
        rows.push(row.spell(COLOURS));
    }
    FlipflopExample {
        moves: EXAMPLE_MOVES,
        rows,
        scores: Player::First.scores(POINTS, EXAMPLE_MOVES.len()),
    }
}
