//! One puzzle of a book.

use crate::base::named::named_enum;
use crate::puzzle::nim::{NamedGame, NimGame, Rule};
use crate::puzzle::question::mystery::ChosenNumber;
use crate::puzzle::row::Row;

pub const HARDEST: usize = 5;

named_enum! {
    /// In the order in which a book takes them in turn.
    pub enum BookGame {
        Turtles = "turtles",
        Twins = "twins",
        Flip = "flip",
        Ruler = "ruler",
        MockTurtles = "mock-turtles",
        Mystery = "mystery",
    }
}

impl BookGame {
    /// Of a game for two.
    pub fn rule(self) -> Option<Rule> {
        match self {
            Self::Turtles => NamedGame::Turtles.rule(),
            Self::Twins => NamedGame::Twins.rule(),
            Self::Ruler => NamedGame::Ruler.rule(),
            Self::MockTurtles => NamedGame::MockTurtles.rule(),
            Self::Flip | Self::Mystery => None,
        }
    }
}

#[derive(Clone)]
pub struct BookPuzzle {
    pub game: BookGame,
    /// From 1 to [`HARDEST`].
    pub difficulty: usize,
    pub task: PuzzleTask,
}

#[derive(Clone)]
pub enum PuzzleTask {
    /// There is just one, and best play then lasts so many moves in all.
    WinningMove {
        game: NimGame,
        moves: usize,
    },
    ShortestFlip(Row),
    LongestFlip(Row),
    NameNumber(ChosenNumber),
    /// The lie is about this card.
    CatchLie(ChosenNumber, usize),
}
