//! The mystery calculator: a set of cards, its answer sheet, and the commands that read sets.

mod arrangement;
mod crib;
mod deck;
mod faces;
mod fit;
mod legibility;
mod proof;
mod reading;
mod set;
mod size;

pub use deck::Deck;
pub use reading::{Reveal, SetCheck};
pub use set::{AnswerSheet, PrintedSet, WrittenSet};
