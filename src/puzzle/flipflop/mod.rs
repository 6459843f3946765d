//! Flip-flop: two players turn blocks of blue and red cards until one of them cannot.

mod best_play;
mod game;
pub(crate) mod games;
mod lengths;
mod player;
pub(crate) mod referee;
mod solution;

pub(crate) use best_play::BestPlay;
pub use game::Game;
pub(crate) use game::Position;
pub use player::Player;
pub use solution::Solution;
