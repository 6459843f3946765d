//! Text, SVG, Markdown, sheets of cards and graphs, laid out as drawings. Nothing here knows of
//! puzzles.

pub mod box_net;
pub mod directive;
pub mod flow;
pub mod graph;
pub mod grid;
pub mod impose;
pub mod markdown;
pub mod resources;
pub mod slides;
pub mod svg;
pub mod text;
