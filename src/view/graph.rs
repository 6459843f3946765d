//! The graph of a game's positions.

use serde::Serialize;

use super::area::Area;
use super::contest::{PositionView, ProblemView};
use crate::puzzle::contest::games::Paths;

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
    /// The move as it is typed.
    pub name: String,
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
    /// The height of an edge's label.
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
    /// The move as it is typed.
    pub name: String,
    /// Whether it is part of some best game from the start.
    pub best: bool,
    /// Its line, as SVG path data.
    pub path: String,
    /// The x and y of the point of its node that is nearest to its label.
    pub start: [f64; 2],
    /// The x and y of its label's middle.
    pub label: [f64; 2],
    /// How wide that is.
    pub label_width: f64,
    /// The x and y of its arrow's tip.
    pub end: [f64; 2],
}

/// For `solve/tile.svg`: what stands around one piece of a tiled graph.
#[derive(Serialize)]
pub struct TileView<'a> {
    /// Of the graph.
    pub title: &'a str,
    /// Of the paper.
    pub width: f64,
    /// Of the paper.
    pub height: f64,
    /// Where the piece stands.
    pub area: Area,
    /// Counted from 1 at the top.
    pub row: usize,
    /// How many there are.
    pub rows: usize,
    /// Counted from 1 at the left.
    pub column: usize,
    /// How many there are.
    pub columns: usize,
}
