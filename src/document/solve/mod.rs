//! The games for two: the problem, its answers and their reasons, its positions and its games.

mod answers;
mod asking;
mod bare;
mod figures;
mod game;
mod games;
mod graph;
mod graph_layout;
mod problem;
mod reasons;
mod remedy;
mod search;
mod table;

pub use answers::Answers;
pub use bare::BareRows;
pub use game::ProblemGame;
pub use games::GameList;
pub use graph::PositionGraph;
pub use problem::{Problem, pack};
pub use table::SolutionTable;
