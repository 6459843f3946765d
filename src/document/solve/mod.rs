//! Flip-flop: the problem, its answers and their reasons, its positions and its games.

mod answers;
mod games;
mod graph;
mod problem;
mod remedy;
mod table;

pub use answers::Answers;
pub use games::GameList;
pub use graph::PositionGraph;
pub use problem::{Problem, pack};
pub use table::SolutionTable;
