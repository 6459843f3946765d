//! A layered drawing of a graph whose edges all run downwards.
//!
//! Each layer is a band that holds its nodes and, right under them, the labels of their edges. An
//! edge bends only between bands, and crosses a band straight down a lane of its own. So no edge
//! passes through a node or a label, and no two labels overlap.

mod order;

use kurbo::{BezPath, Point, Rect, Size};

/// Between neighbouring nodes, and the width of a lane.
const NODE_GAP: f64 = 0.55;
const LANE: f64 = 1.1;
/// The least and most height for bends between two bands, in label sizes.
const BEND: [f64; 2] = [1.4, 7.0];

pub struct Graph {
    /// The layer of each node, from 0 at the top.
    pub layers: Vec<usize>,
    pub edges: Vec<(usize, usize)>,
    pub node: Size,
    /// The side of the square that an edge's label takes.
    pub label: f64,
}

pub struct Placed {
    pub nodes: Vec<Rect>,
    pub edges: Vec<Route>,
}

pub struct Route {
    pub label: Point,
    pub path: BezPath,
    pub end: Point,
}

/// A node, or the place where a long edge crosses a layer.
#[derive(Default)]
struct Vertex {
    width: f64,
    above: Vec<usize>,
    below: Vec<usize>,
}

pub struct Ordered<'a> {
    graph: &'a Graph,
    vertices: Vec<Vertex>,
    /// Each layer's vertices from left to right.
    rows: Vec<Vec<usize>>,
    /// The vertices that each edge runs through.
    chains: Vec<Vec<usize>>,
}

impl Graph {
    pub fn ordered(&self) -> Ordered<'_> {
        let mut rows = vec![Vec::new(); self.layers.iter().max().map_or(0, |last| last + 1)];
        let mut vertices: Vec<Vertex> = Vec::new();
        for (node, &layer) in self.layers.iter().enumerate() {
            let labels =
                self.edges.iter().filter(|edge| edge.0 == node).count() as f64 * self.label;
            vertices.push(Vertex {
                width: self.node.width.max(labels) + NODE_GAP * self.label,
                ..Vertex::default()
            });
            rows[layer].push(node);
        }
        let mut chains = Vec::new();
        for &(from, to) in &self.edges {
            let mut chain = vec![from];
            for row in &mut rows[self.layers[from] + 1..self.layers[to]] {
                row.push(vertices.len());
                chain.push(vertices.len());
                vertices.push(Vertex {
                    width: LANE * self.label,
                    ..Vertex::default()
                });
            }
            chain.push(to);
            for pair in chain.windows(2) {
                vertices[pair[0]].below.push(pair[1]);
                vertices[pair[1]].above.push(pair[0]);
            }
            chains.push(chain);
        }
        order::untangle(&mut rows, &vertices);
        Ordered {
            graph: self,
            vertices,
            rows,
            chains,
        }
    }
}

impl Ordered<'_> {
    fn band(&self) -> f64 {
        self.graph.node.height + self.graph.label
    }

    /// The smallest box that the graph can be drawn in.
    pub fn least_size(&self) -> Size {
        let width = |row: &Vec<usize>| row.iter().map(|&vertex| self.vertices[vertex].width).sum();
        let gaps = self.rows.len().saturating_sub(1) as f64;
        Size::new(
            self.rows.iter().map(width).fold(0.0, f64::max),
            gaps * (self.band() + BEND[0] * self.graph.label) + self.graph.node.height,
        )
    }

    /// Spreads the graph over a box that is no smaller than its least size.
    pub fn place(&self, room: Size) -> Placed {
        let Graph { node, label, .. } = *self.graph;
        let gaps = self.rows.len().saturating_sub(1) as f64;
        let pitch =
            ((room.height - node.height) / gaps.max(1.0)).min(self.band() + BEND[1] * label);
        let spread = (room.width / self.least_size().width).clamp(1.0, 2.2);
        let xs = order::centres(&self.rows, &self.vertices, room.width, spread);
        let nodes: Vec<Rect> = (self.graph.layers.iter().zip(&xs))
            .map(|(&layer, x)| {
                Rect::from_origin_size((x - node.width / 2.0, layer as f64 * pitch), node)
            })
            .collect();

        // Edges leave and enter a node side by side, in the order of their other ends.
        let port = |own: usize, other: usize, others: &[usize], step: f64| {
            let before = others
                .iter()
                .filter(|&&rival| xs[rival] < xs[other])
                .count() as f64;
            xs[own] + (before - (others.len() - 1) as f64 / 2.0) * step
        };
        let route = |chain: &Vec<usize>| {
            let (from, to) = (chain[0], chain[chain.len() - 1]);
            let (below, above) = (&self.vertices[from].below, &self.vertices[to].above);
            let leave = port(
                from,
                chain[1],
                below,
                (node.width / below.len() as f64).clamp(label, 1.6 * label),
            );
            let enter = port(
                to,
                chain[chain.len() - 2],
                above,
                (node.width / above.len() as f64).min(label),
            );
            let mut at = Point::new(leave, nodes[from].y0 + self.band());
            let mut path = BezPath::new();
            path.move_to(at);
            for &vertex in &chain[1..] {
                let next = Point::new(
                    if vertex == to { enter } else { xs[vertex] },
                    at.y + pitch - self.band(),
                );
                // The last stretch is straight, for the arrowhead.
                let bend_end = if vertex == to {
                    next.y - 0.45 * label
                } else {
                    next.y
                };
                let lean = 0.4 * (bend_end - at.y);
                path.curve_to(
                    (at.x, at.y + lean),
                    (next.x, bend_end - lean),
                    (next.x, bend_end),
                );
                at = next;
                if vertex != to {
                    at.y += self.band();
                    path.line_to(at);
                }
            }
            Route {
                label: Point::new(leave, nodes[from].y1 + label / 2.0),
                path,
                end: at,
            }
        };
        let edges = self.chains.iter().map(route).collect();
        Placed { nodes, edges }
    }
}
