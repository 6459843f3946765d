//! Flip-flop: two players turn blocks of blue and red cards until one of them cannot.

mod best_play;
mod game;
mod lengths;
mod solution;

pub use super::contest::Player;
pub(crate) use best_play::BestPlay;
pub use game::Game;
pub use solution::Solution;
