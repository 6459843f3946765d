//! One puzzle of a book, with its answer.

use serde::Serialize;

use super::flip_problem::LengthProofs;
use super::nim::NimMethod;
use crate::base::wording::joined;
use crate::puzzle::book::{BookGame, BookPuzzle, PuzzleTask};
use crate::puzzle::flip::{Game, LastCard, Strategy};
use crate::puzzle::question::mystery::ChosenNumber;
use crate::puzzle::row::{COLOURS, DIGITS, Row};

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
    /// What is asked, and the answer.
    #[serde(flatten)]
    answer: BookAnswer,
    /// How that is found; left out in JSON.
    #[serde(flatten)]
    pub working: Option<BookWorking>,
}

/// By the puzzle's `task`.
#[derive(Serialize)]
#[serde(tag = "task", rename_all = "kebab-case")]
enum BookAnswer {
    /// Of a game for two.
    WinningMove {
        /// The length of best play.
        moves: usize,
    },
    /// Of the flip game.
    Shortest(FlipAnswer),
    /// Likewise.
    Longest(FlipAnswer),
    /// Of a card trick.
    Number(TrickAnswer),
    /// Of one in which a lie is told.
    Lie(TrickAnswer),
}

/// A shortest or a longest flip game.
#[derive(Serialize)]
struct FlipAnswer {
    /// How many moves it has.
    answer: usize,
    /// The cards that one such game chooses.
    chosen: Vec<usize>,
}

/// A card trick.
#[derive(Serialize)]
struct TrickAnswer {
    /// The secret number.
    answer: u32,
    /// Each card's; 0 for a check card.
    keys: Vec<u32>,
    /// Each card's, if a lie is told.
    letters: Vec<String>,
    /// The card that was lied about; 0 for none.
    lie: usize,
}

/// What a hint and a worked answer need.
#[derive(Serialize)]
#[serde(untagged)]
pub enum BookWorking {
    /// Of a game for two.
    Nim {
        /// How the move is found.
        method: NimMethod,
    },
    /// Of the flip game.
    Flip {
        /// Why no game is shorter or longer.
        lengths: LengthProofs,
    },
    /// Of a card trick.
    Trick {
        /// What was said of each card: 1 for yes.
        said: Vec<u8>,
        /// The letters that a lie leaves on an odd number of "yes" cards.
        odd: String,
        /// The keys of the true answers, as "1 + 4".
        sum: String,
    },
}

/// The start, the answer and its working.
type StartAndAnswer = (String, BookAnswer, BookWorking);

impl SolvedPuzzle {
    /// The puzzle that has this number.
    pub fn new(number: usize, puzzle: &BookPuzzle) -> Self {
        let mut winning_moves = Vec::new();
        let (start, answer, working) = match &puzzle.task {
            &PuzzleTask::WinningMove { ref game, moves } => {
                winning_moves = game.winning_moves(usize::MAX);
                let method = game.into();
                (
                    game.start.spell(COLOURS),
                    BookAnswer::WinningMove { moves },
                    BookWorking::Nim { method },
                )
            }
            PuzzleTask::ShortestFlip(row) => flip(row, Strategy::Shortest, BookAnswer::Shortest),
            PuzzleTask::LongestFlip(row) => flip(row, Strategy::Longest, BookAnswer::Longest),
            &PuzzleTask::NameNumber(chosen) => trick(chosen, None),
            &PuzzleTask::CatchLie(chosen, lie) => trick(chosen, Some(lie)),
        };
        Self {
            number,
            game: puzzle.game,
            start,
            difficulty: puzzle.difficulty,
            winning_moves,
            answer,
            working: Some(working),
        }
    }
}

/// The last card can be turned by itself.
fn flip(start: &Row, strategy: Strategy, task: fn(FlipAnswer) -> BookAnswer) -> StartAndAnswer {
    let mut game = Game::from_row(start.clone(), LastCard::Alone);
    game.finish(strategy, "");
    let answer = FlipAnswer {
        answer: game.moves().len(),
        chosen: game.moves().to_vec(),
    };
    let lengths = (&game).into();
    (
        start.spell(DIGITS),
        task(answer),
        BookWorking::Flip { lengths },
    )
}

/// With a lie about one card, or with none.
fn trick(chosen: ChosenNumber, lie: Option<usize>) -> StartAndAnswer {
    let set = chosen.set();
    let answer = TrickAnswer {
        answer: chosen.number,
        keys: (0..set.len()).map(|card| set.key(card)).collect(),
        letters: (0..set.len()).map(|card| set.letters(card)).collect(),
        lie: lie.unwrap_or(0),
    };
    let (answer, said, odd) = match lie {
        Some(lie) => (
            BookAnswer::Lie(answer),
            chosen.answers_with_lie(lie),
            chosen.odd_letters(lie),
        ),
        None => (BookAnswer::Number(answer), chosen.answers(), String::new()),
    };
    let sum = joined(chosen.terms(), " + ");
    (
        joined(&said, ""),
        answer,
        BookWorking::Trick { said, odd, sum },
    )
}
