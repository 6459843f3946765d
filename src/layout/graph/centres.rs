//! The places along each layer that keep edges short, once the layer's order is fixed.

use super::vertex::Vertex;

/// How often all rows are settled, downwards and then upwards.
const ROUNDS: usize = 30;

/// Neighbouring vertices that touch, and so shift together.
struct ShiftPool {
    /// The sum of the shifts that they would like.
    wanted: f64,
    count: usize,
}

impl ShiftPool {
    fn shift(&self) -> f64 {
        self.wanted / self.count as f64
    }
}

/// The middle of each vertex in a box of this width: as near the mean of its neighbours as its row
/// allows, when every vertex takes `spread` times its own width.
pub fn centres(rows: &[Vec<usize>], vertices: &[Vertex], width: f64, spread: f64) -> Vec<f64> {
    let mut xs = vec![width / 2.0; vertices.len()];
    for _ in 0..ROUNDS {
        for row in rows.iter().chain(rows.iter().rev()) {
            settle(row, vertices, width, spread, &mut xs);
        }
    }

    let (mut left, mut right) = (width, 0.0_f64);
    for (x, vertex) in xs.iter().zip(vertices) {
        left = left.min(x - vertex.width / 2.0);
        right = right.max(x + vertex.width / 2.0);
    }
    let off_centre = (left + right - width) / 2.0;
    xs.iter().map(|x| x - off_centre).collect()
}

/// Moves one row's vertices as near as they can get to where their neighbours pull them.
///
/// Measure each vertex by its shift from where it would stand if the row were packed to the left.
/// Then none overlaps another exactly when no shift is less than the one before. The nearest such
/// shifts, by least squares, are an isotonic regression: going from the left, a vertex that wants
/// less shift than the pool before it joins that pool, and a pool takes the mean of its wishes.
fn settle(row: &[usize], vertices: &[Vertex], width: f64, spread: f64, xs: &mut [f64]) {
    let mut packed = Vec::new();
    let mut pools: Vec<ShiftPool> = Vec::new();
    let mut taken = 0.0;
    for &vertex in row {
        let room = vertices[vertex].width * spread;
        let middle = taken + room / 2.0;
        taken += room;
        packed.push(middle);
        let wanted = mean_of_neighbours(&vertices[vertex], xs).unwrap_or(xs[vertex]) - middle;
        let mut pool = ShiftPool { wanted, count: 1 };
        while let Some(before) = pools.pop_if(|before| before.shift() > pool.shift()) {
            pool.wanted += before.wanted;
            pool.count += before.count;
        }
        pools.push(pool);
    }

    let spare = (width - taken).max(0.0);
    let mut members = row.iter().zip(packed);
    for pool in pools {
        for (&vertex, middle) in members.by_ref().take(pool.count) {
            xs[vertex] = middle + pool.shift().clamp(0.0, spare);
        }
    }
}

fn mean_of_neighbours(vertex: &Vertex, xs: &[f64]) -> Option<f64> {
    let count = vertex.above.len() + vertex.below.len();
    if count == 0 {
        return None;
    }
    let neighbours = vertex.above.iter().chain(&vertex.below);
    Some(neighbours.map(|&other| xs[other]).sum::<f64>() / count as f64)
}
