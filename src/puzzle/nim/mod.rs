//! The games with a strategy. A move turns a blue leader and some cards to its right.
//!
//! Each card has a nim value, and a row is lost exactly when its blue cards' values add up to 0 in
//! binary without carrying. A card's value depends only on how many cards lie to its right, so this
//! module counts *places* from 0 at the right, as a number's bits are counted.

mod game;
mod rule;
mod search;
mod values;

pub use game::NimGame;
pub use rule::{NamedGame, Pattern, Rule};
pub use search::SearchedGame;
pub use values::nim_sum;
