//! A book of puzzles.

use std::collections::BTreeMap;

use serde::Serialize;

use super::area::Area;
use super::flip_problem::LengthProofs;
use super::nim::NimMethod;
use crate::base::wording::joined;
use crate::puzzle::book::{BookGame, BookPuzzle, PuzzleTask};
use crate::puzzle::flip::{Game, LastCard, Strategy};
use crate::puzzle::question::mystery::ChosenNumber;
use crate::puzzle::row::{COLOURS, DIGITS, Row};

/// The JSON of `book`.
#[derive(Serialize)]
pub struct BookView {
    /// The user's title, or else the usual one.
    pub title: String,
    /// It makes the same puzzles again.
    pub seed: String,
    /// Those that have a puzzle.
    pub games: Vec<BookGame>,
    /// From easy to hard.
    pub puzzles: Vec<SolvedPuzzle>,
}

/// For `book/book.md`.
#[derive(Serialize)]
pub struct BookText<'a> {
    /// The book.
    #[serde(flatten)]
    pub book: &'a BookView,
    /// For each of its games for two.
    pub methods: &'a [GameMethod],
    /// The page of each anchor, once that is known.
    pub pages: &'a BTreeMap<String, usize>,
}

/// How to win one game.
#[derive(Serialize)]
pub struct GameMethod {
    /// Which.
    pub game: BookGame,
    /// Those of the longest row, from the left.
    pub values: Vec<u32>,
    /// The row of an example.
    pub start: String,
    /// The method on that row.
    pub method: NimMethod,
}

/// For `book/cover.svg`, `book/notes.svg` and `book/page.svg`.
#[derive(Serialize)]
pub struct BookPage<'a> {
    /// Of the book.
    pub title: &'a str,
    /// How many puzzles it has.
    pub count: usize,
    /// Those that have a puzzle.
    pub games: &'a [BookGame],
    /// It makes the same puzzles again.
    pub seed: &'a str,
    /// Of the page.
    pub width: f64,
    /// Of the page.
    pub height: f64,
    /// Where text stands.
    pub area: Area,
    /// The front cover is page 1, and the back cover the last of a booklet.
    pub page: usize,
}

/// One puzzle, with its answer.
#[derive(Serialize)]
pub struct SolvedPuzzle {
    /// Counted from 1.
    number: usize,
    /// What it is about.
    game: BookGame,
    /// The row; of a card trick, 1 for each yes and 0 for each no.
    start: String,
    /// From 1 to 5.
    difficulty: usize,
    /// In a game for two the only one, as the cards that it turns; otherwise none.
    winning_moves: Vec<Vec<usize>>,
    /// What is asked, and how it is worked out.
    #[serde(flatten)]
    working: BookWorking,
}

/// By the puzzle's `task`.
#[derive(Serialize)]
#[serde(tag = "task", rename_all = "kebab-case")]
enum BookWorking {
    /// Of a game for two.
    WinningMove {
        /// The length of best play.
        moves: usize,
        /// How the move is found.
        method: NimMethod,
    },
    /// Of the flip game.
    Shortest(FlipWorking),
    /// Likewise.
    Longest(FlipWorking),
    /// Of a card trick.
    Number(TrickWorking),
    /// Of one in which a lie is told.
    Lie(TrickWorking),
}

/// A shortest or a longest flip game.
#[derive(Serialize)]
struct FlipWorking {
    /// How many moves it has.
    answer: usize,
    /// The cards that one such game chooses.
    chosen: Vec<usize>,
    /// Why none is shorter or longer.
    lengths: LengthProofs,
}

/// A card trick.
#[derive(Serialize)]
struct TrickWorking {
    /// The secret number.
    answer: u32,
    /// Each card's; 0 for a check card.
    keys: Vec<u32>,
    /// Each card's, if a lie is told.
    letters: Vec<String>,
    /// What was said of each card: 1 for yes.
    said: Vec<u8>,
    /// The card that was lied about; 0 for none.
    lie: usize,
    /// The letters that it leaves on an odd number of "yes" cards.
    odd: String,
    /// The keys of the true answers, as "1 + 4".
    sum: String,
}

impl SolvedPuzzle {
    /// The puzzle that has this number.
    pub fn new(number: usize, puzzle: &BookPuzzle) -> Self {
        let mut winning_moves = Vec::new();
        let (start, working) = match &puzzle.task {
            &PuzzleTask::WinningMove { ref game, moves } => {
                winning_moves = game.winning_moves(usize::MAX);
                let method = game.into();
                (
                    game.start.spell(COLOURS),
                    BookWorking::WinningMove { moves, method },
                )
            }
            PuzzleTask::ShortestFlip(row) => {
                let working = FlipWorking::new(row, Strategy::Shortest);
                (row.spell(DIGITS), BookWorking::Shortest(working))
            }
            PuzzleTask::LongestFlip(row) => {
                let working = FlipWorking::new(row, Strategy::Longest);
                (row.spell(DIGITS), BookWorking::Longest(working))
            }
            &PuzzleTask::NameNumber(chosen) => {
                let working = TrickWorking::truthful(chosen);
                (joined(&working.said, ""), BookWorking::Number(working))
            }
            &PuzzleTask::CatchLie(chosen, lie) => {
                let working = TrickWorking {
                    said: chosen.answers_with_lie(lie),
                    lie,
                    odd: chosen.odd_letters(lie),
                    ..TrickWorking::truthful(chosen)
                };
                (joined(&working.said, ""), BookWorking::Lie(working))
            }
        };
        Self {
            number,
            game: puzzle.game,
            start,
            difficulty: puzzle.difficulty,
            winning_moves,
            working,
        }
    }
}

impl FlipWorking {
    /// The last card can be turned by itself.
    fn new(start: &Row, strategy: Strategy) -> Self {
        let mut game = Game::from_row(start.clone(), LastCard::Alone);
        game.finish(strategy, "");
        Self {
            answer: game.moves().len(),
            chosen: game.moves().to_vec(),
            lengths: (&game).into(),
        }
    }
}

impl TrickWorking {
    /// With every answer true.
    fn truthful(chosen: ChosenNumber) -> Self {
        let set = chosen.set();
        Self {
            answer: chosen.number,
            keys: (0..set.len()).map(|card| set.key(card)).collect(),
            letters: (0..set.len()).map(|card| set.letters(card)).collect(),
            said: chosen.answers(),
            lie: 0,
            odd: String::new(),
            sum: joined(chosen.terms(), " + "),
        }
    }
}
