//! The flip game: one game annotated or charted, many games counted, and cards to play it with.

mod chart;
mod game;
mod moves;
mod problem;
mod runs;

pub use chart::ChartFrame;
pub use game::{FlipChart, bare_game, pack, play};
pub use moves::Trace;
pub use problem::FlipProblem;
pub use runs::RandomGames;
