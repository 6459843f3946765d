//! What all games for two players share, once they are solved: best play, whole games, and a referee.

pub mod games;
mod player;
pub mod referee;
mod solved;

pub use player::Player;
pub use solved::{Move, Position, SolvedGame};
