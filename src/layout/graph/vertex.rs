//! What stands in a layer.

/// A node, or the place where a long edge crosses a layer.
pub struct Vertex {
    pub width: f64,
    /// The vertices that it is joined to in the layer above, and in the layer below.
    pub above: Vec<usize>,
    pub below: Vec<usize>,
}

impl Vertex {
    pub fn new(width: f64) -> Self {
        Self {
            width,
            above: Vec::new(),
            below: Vec::new(),
        }
    }
}
