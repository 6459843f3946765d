//! Questions on flip-flop. A row is written in B and R, and the first player is to move.

use serde::Serialize;

use crate::puzzle::contest::{Player, SolvedGame};
use crate::puzzle::question::flipflop::{
    FlipflopQuestion, GappedTable, POINTS, Situation, WIDTH, rows_after, wide_game,
};
use crate::puzzle::question::{Level, example};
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
    /// `flipflop-moves`.
    Moves {
        /// The row to play from.
        row: String,
        /// The leaders, in order.
        moves: Vec<usize>,
    },
    /// `flipflop-card`.
    TwoRows {
        /// The first row.
        before: String,
        /// The second.
        after: String,
    },
    /// `flipflop-wide`.
    WideMoves {
        /// How many blue cards there are.
        cards: usize,
        /// How many of them a move turns.
        width: usize,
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
                    position: best.spell(position),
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
            FlipflopQuestion::MakeMoves(situation, ref moves) => Self::Moves {
                row: situation.game().start.spell(COLOURS),
                moves: moves.clone(),
            },
            FlipflopQuestion::WhichLeader(situation, leader) => {
                let before = situation.game().start;
                Self::TwoRows {
                    after: before.turned(leader, WIDTH).spell(COLOURS),
                    before: before.spell(COLOURS),
                }
            }
            FlipflopQuestion::WideMoves { cards, width } => Self::WideMoves { cards, width },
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
    /// The row after each move of that game.
    rows: Vec<String>,
    /// Each first move with the length of best play after it, itself included, as "2 → 5".
    options: Vec<String>,
}

impl From<Situation> for Outcome {
    fn from(situation: Situation) -> Self {
        let game = situation.best_play().first_leaders(situation.position);
        let winner = situation.game().winner();
        let [first, second] = winner.scores(POINTS, game.len());
        let option =
            |(leader, next): (usize, Situation)| format!("{leader} → {}", 1 + next.moves_left());
        Self {
            winner,
            moves: game.len(),
            rows: rows_of_game(situation, &game),
            options: situation.moves().into_iter().map(option).collect(),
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
        /// Each won one with a lost one that a move leads to, as "BRR → RBB".
        wins: Vec<String>,
    },
    /// `flipflop-moves`.
    Rows {
        /// The row after each move.
        rows: Vec<String>,
    },
    /// `flipflop-card`.
    Leader {
        /// The one that was chosen.
        card: usize,
    },
    /// `flipflop-winner`.
    Winner {
        /// Who wins.
        winner: Player,
        /// The leaders of one shortest game.
        game: Vec<usize>,
        /// How many those are.
        moves: usize,
        /// The row after each.
        rows: Vec<String>,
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
    /// `flipflop-wide`.
    Wide {
        /// The last card that can lead.
        last_leader: usize,
        /// Those of which every move turns exactly one.
        key_cards: Vec<usize>,
        /// How many they are.
        blue: usize,
        /// Who therefore wins.
        winner: Player,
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
                wins: wins(table),
            },
            FlipflopQuestion::MakeMoves(situation, ref moves) => Self::Rows {
                rows: rows_of_game(situation, moves),
            },
            FlipflopQuestion::WhichLeader(_, card) => Self::Leader { card },
            FlipflopQuestion::WideMoves { cards, width } => {
                let game = wide_game(cards, width);
                Self::Wide {
                    last_leader: game.leaders(),
                    key_cards: game.key_cards(),
                    blue: game.blue_key_cards(),
                    winner: game.winner(),
                }
            }
            FlipflopQuestion::WhoWins(situation) => {
                let game = situation.leftmost_game();
                Self::Winner {
                    winner: situation.game().winner(),
                    moves: game.len(),
                    rows: rows_of_game(situation, &game),
                    game,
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
        .map(|position| best.spell(position))
        .collect()
}

/// A winning move from each hidden position that has one.
fn wins(table: GappedTable) -> Vec<String> {
    let best = table.best_play();
    let win = |position| {
        let next = *best.best_options(position).first()?;
        Some(format!("{} → {}", best.spell(position), best.spell(next)))
    };
    (0..=best.start())
        .filter(|&position| table.hides(position) && best.is_won(position))
        .filter_map(win)
        .collect()
}

/// The row after each of these leaders.
fn rows_of_game(situation: Situation, leaders: &[usize]) -> Vec<String> {
    spelt(&rows_after(&situation.game().start, leaders))
}

/// Each row in letters.
fn spelt(rows: &[Row]) -> Vec<String> {
    rows.iter().map(|row| row.spell(COLOURS)).collect()
}

/// The worked example.
#[derive(Serialize)]
pub struct FlipflopExample {
    /// The leaders.
    moves: &'static [usize],
    /// The start, and the row after each move.
    rows: Vec<String>,
    /// The first player's and the second's.
    scores: [i64; 2],
}

impl From<Level> for FlipflopExample {
    fn from(level: Level) -> Self {
        let (start, moves) = example::flipflop(level);
        let after = rows_after(&start, moves);
        Self {
            moves,
            rows: spelt(&[vec![start], after].concat()),
            scores: Player::after(moves.len())
                .other()
                .scores(POINTS, moves.len()),
        }
    }
}
