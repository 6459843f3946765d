//! An ordered graph spread over a box: the place of each node, and the path of each edge.

use kurbo::{BezPath, Point, Rect, Size};

use super::centres::centres;
use super::layers::{Graph, Ordered};

/// The least and most height for bends between two bands, in label sizes.
const LEAST_BEND: f64 = 1.4;
const MOST_BEND: f64 = 7.0;
/// In a wide box, vertices stand at most this many times as far apart as they must.
const MOST_SPREAD: f64 = 2.2;
/// Edges leave a node at most this far apart, in label sizes.
const WIDEST_PORT_STEP: f64 = 1.6;
/// The straight stretch that is left for the arrowhead at the end of an edge, in label sizes.
const ARROW_ROOM: f64 = 0.45;
/// How far a bend's control points reach up and down from its ends, as a share of its height.
const BEND_LEAN: f64 = 0.4;

pub struct Placed {
    pub nodes: Vec<Rect>,
    pub edges: Vec<Route>,
}

pub struct Route {
    /// The middle of the edge's label.
    pub label: Point,
    pub path: BezPath,
    /// The tip of the arrowhead, which lies beyond the end of the path.
    pub end: Point,
}

impl Ordered<'_> {
    /// The height of a layer: its nodes, and the labels under them.
    fn band(&self) -> f64 {
        self.graph.node.height + self.graph.label
    }

    fn gaps(&self) -> f64 {
        self.rows.len().saturating_sub(1) as f64
    }

    /// The smallest box that the graph can be drawn in.
    pub fn least_size(&self) -> Size {
        let width = |row: &Vec<usize>| row.iter().map(|&vertex| self.vertices[vertex].width).sum();
        let least_pitch = self.band() + LEAST_BEND * self.graph.label;
        Size::new(
            self.rows.iter().map(width).fold(0.0, f64::max),
            self.gaps() * least_pitch + self.graph.node.height,
        )
    }

    /// Spreads the graph over a box that is no smaller than its least size.
    pub fn place(&self, room: Size) -> Placed {
        let Graph { node, label, .. } = *self.graph;
        let filling_pitch = (room.height - node.height) / self.gaps().max(1.0);
        let pitch = filling_pitch.min(self.band() + MOST_BEND * label);
        let spread = (room.width / self.least_size().width).clamp(1.0, MOST_SPREAD);
        let xs = centres(&self.rows, &self.vertices, room.width, spread);
        let mut nodes = Vec::new();
        for (&layer, x) in self.graph.layers.iter().zip(&xs) {
            let corner = (x - node.width / 2.0, layer as f64 * pitch);
            nodes.push(Rect::from_origin_size(corner, node));
        }
        let route = |chain: &Vec<usize>| self.route(chain, nodes[chain[0]], &xs, pitch);
        let edges = self.chains.iter().map(route).collect();
        Placed { nodes, edges }
    }

    /// The way from the node at `source` down a chain. `xs` holds the middle of every vertex, and
    /// layers stand `pitch` apart.
    fn route(&self, chain: &[usize], source: Rect, xs: &[f64], pitch: f64) -> Route {
        let Graph { node, label, .. } = *self.graph;
        let last = chain.len() - 1;
        let (from, to) = (chain[0], chain[last]);
        let (below, above) = (&self.vertices[from].below, &self.vertices[to].above);
        // Where edges leave they bear their labels, and so cannot stand closer than a label's width.
        let leave_step = (node.width / below.len() as f64)
            .min(WIDEST_PORT_STEP * label)
            .max(self.graph.label_width);
        let enter_step = (node.width / above.len() as f64).min(label);
        let leave = xs[from] + port(chain[1], below, xs) * leave_step;
        let enter = xs[to] + port(chain[last - 1], above, xs) * enter_step;

        let mut at = Point::new(leave, source.y0 + self.band());
        let mut path = BezPath::new();
        path.move_to(at);
        for &lane in &chain[1..last] {
            let top = Point::new(xs[lane], at.y + pitch - self.band());
            bend(&mut path, at, top);
            at = Point::new(top.x, top.y + self.band());
            path.line_to(at);
        }
        let end = Point::new(enter, at.y + pitch - self.band());
        bend(&mut path, at, Point::new(end.x, end.y - ARROW_ROOM * label));
        Route {
            label: Point::new(leave, source.y1 + label / 2.0),
            path,
            end,
        }
    }
}

/// Edges leave and enter a node side by side, in the order of their other ends. This is how many
/// steps from the node's middle the edge to `other` stands, among those to all its `neighbours`.
fn port(other: usize, neighbours: &[usize], xs: &[f64]) -> f64 {
    let before = neighbours.iter().filter(|&&rival| xs[rival] < xs[other]);
    before.count() as f64 - (neighbours.len() - 1) as f64 / 2.0
}

/// An S-curve that starts and ends straight down.
fn bend(path: &mut BezPath, from: Point, to: Point) {
    let lean = BEND_LEAN * (to.y - from.y);
    path.curve_to((from.x, from.y + lean), (to.x, to.y - lean), (to.x, to.y));
}
