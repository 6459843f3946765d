//! A graph as layers of vertices, in which every edge steps down one layer at a time.

use kurbo::Size;

use super::order;
use super::vertex::Vertex;

/// Between neighbouring nodes, in label sizes.
const NODE_GAP: f64 = 0.55;
/// The width of the lane down which an edge crosses a layer, in label sizes.
const LANE: f64 = 1.1;

pub struct Graph {
    /// The layer of each node, from 0 at the top.
    pub layers: Vec<usize>,
    /// From the upper node to the lower.
    pub edges: Vec<(usize, usize)>,
    pub node: Size,
    /// The height of an edge's label, in which all spaces are measured.
    pub label: f64,
    pub label_width: f64,
}

/// A graph whose layers have their order, but not yet their places.
pub struct Ordered<'a> {
    pub(super) graph: &'a Graph,
    /// The nodes under their own numbers, and then the lanes.
    pub(super) vertices: Vec<Vertex>,
    /// Each layer's vertices from left to right.
    pub(super) rows: Vec<Vec<usize>>,
    /// The vertices that each edge runs through.
    pub(super) chains: Vec<Vec<usize>>,
}

impl Graph {
    pub fn ordered(&self) -> Ordered<'_> {
        let mut rows = vec![Vec::new(); self.layers.iter().max().map_or(0, |last| last + 1)];
        let mut vertices = Vec::new();
        for (node, &layer) in self.layers.iter().enumerate() {
            vertices.push(Vertex::new(self.width_of(node)));
            rows[layer].push(node);
        }
        let mut chains = Vec::new();
        for &(from, to) in &self.edges {
            let mut chain = vec![from];
            for row in &mut rows[self.layers[from] + 1..self.layers[to]] {
                row.push(vertices.len());
                chain.push(vertices.len());
                vertices.push(Vertex::new(LANE * self.label));
            }
            chain.push(to);
            for &[upper, lower] in chain.array_windows() {
                vertices[upper].below.push(lower);
                vertices[lower].above.push(upper);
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

    /// A node needs room for itself, and for the labels that stand side by side under it.
    fn width_of(&self, node: usize) -> f64 {
        let leaving = self.edges.iter().filter(|&&(from, _)| from == node);
        let labels = leaving.count() as f64 * self.label_width;
        self.node.width.max(labels) + NODE_GAP * self.label
    }
}
