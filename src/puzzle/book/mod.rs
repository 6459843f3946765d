//! The puzzles of a book: searched for, graded, and no two alike.

mod choice;
mod pools;
mod puzzle;

pub use choice::{choose, example_of};
pub use puzzle::{BookGame, BookPuzzle, PuzzleTask};
