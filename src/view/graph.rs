//! The graph of flip-flop's positions.

use serde::Serialize;

use super::area::Area;
use super::flipflop::{PositionView, ProblemView};
use crate::puzzle::flipflop::games::Paths;

/// The head of `solve/graph.dot`, whose batches follow as `nodes`.
#[derive(Serialize)]
pub struct GraphHead {
    /// The problem.
    #[serde(flatten)]
    pub problem: ProblemView,
    /// Whether the graph follows the best moves, or all.
    pub paths: Paths,
    /// How many nodes it has.
    pub position_count: usize,
    /// How many edges it has.
    pub move_count: usize,
}

/// A node in DOT.
#[derive(Serialize)]
pub struct DotNode {
    /// Its position.
    #[serde(flatten)]
    pub position: PositionView,
    /// The moves from it.
    pub edges: Vec<DotEdge>,
}

/// An edge in DOT.
#[derive(Serialize)]
pub struct DotEdge {
    /// The leader.
    pub card: usize,
    /// The position that it leads to.
    pub to: String,
    /// Whether it is part of some best game from the start.
    pub best: bool,
}

/// For `solve/graph.svg`. Nodes and edges are measured from the corner of `area`, before `scale`.
#[derive(Serialize)]
pub struct GraphPicture {
    /// What the graph shows.
    #[serde(flatten)]
    pub head: GraphHead,
    /// Of the paper.
    pub width: f64,
    /// Of the paper.
    pub height: f64,
    /// Where the graph stands, under the title and the key.
    pub area: Area,
    /// What the graph is enlarged by.
    pub scale: f64,
    /// The side of an edge's label.
    pub label_size: f64,
    /// The room for each card of a node.
    pub card: CardRoom,
    /// From the start down.
    pub nodes: Vec<DrawnNode>,
    /// In the order of the nodes that they leave.
    pub edges: Vec<DrawnEdge>,
}

/// The room for a small card.
#[derive(Serialize)]
pub struct CardRoom {
    /// With the gap to the next card.
    pub width: f64,
    /// From top to bottom.
    pub height: f64,
}

/// A node in a picture.
#[derive(Serialize)]
pub struct DrawnNode {
    /// Its position.
    #[serde(flatten)]
    pub position: PositionView,
    /// Its frame.
    #[serde(flatten)]
    pub area: Area,
}

/// An edge in a picture.
#[derive(Serialize)]
pub struct DrawnEdge {
    /// The position that it leaves.
    pub from: String,
    /// The position that it leads to.
    pub to: String,
    /// The leader.
    pub card: usize,
    /// Whether it is part of some best game from the start.
    pub best: bool,
    /// Its line, as SVG path data.
    pub path: String,
    /// The x and y of its label's middle.
    pub label: [f64; 2],
    /// The x and y of its arrow's tip.
    pub end: [f64; 2],
}
