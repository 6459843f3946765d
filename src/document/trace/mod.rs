//! The flip game: one game annotated or charted, many games counted, and cards to play it with.

mod chart;
mod game;
mod moves;
mod runs;

pub use game::{FlipChart, pack, play};
pub use moves::Trace;
pub use runs::RandomGames;
