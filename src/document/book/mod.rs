//! A book of puzzles, with hints and answers at the back.

mod pages;
mod whole;

pub use whole::Book;
