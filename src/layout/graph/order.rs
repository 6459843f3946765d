//! The order of each layer, and the places along it, that keep edges short and seldom crossed.

use super::Vertex;
use crate::base::random::Random;

const RESTARTS: usize = 12;
const SWEEPS: usize = 8;

/// Barycentre sweeps and neighbour swaps from several starting orders; the least crossed result wins.
pub(super) fn untangle(rows: &mut [Vec<usize>], vertices: &[Vertex]) {
    let mut random = Random::new(&["graph"]);
    let mut trial = rows.to_vec();
    let mut places = vec![0; vertices.len()];
    let mut fewest = usize::MAX;
    for _ in 0..RESTARTS {
        trial.iter().for_each(|row| note_places(row, &mut places));
        for sweep in 0..SWEEPS {
            let downwards = sweep % 2 == 0;
            for step in 0..trial.len() {
                let layer = if downwards {
                    step
                } else {
                    trial.len() - 1 - step
                };
                let barycentre = |&vertex: &usize| {
                    let neighbours = if downwards {
                        &vertices[vertex].above
                    } else {
                        &vertices[vertex].below
                    };
                    neighbours
                        .iter()
                        .map(|&other| 1000 * places[other])
                        .sum::<usize>()
                        / neighbours.len().max(1)
                };
                trial[layer].sort_by_cached_key(barycentre);
                note_places(&trial[layer], &mut places);
            }
            while trial
                .iter_mut()
                .map(|row| swap_neighbours(row, vertices, &mut places))
                .sum::<usize>()
                > 0
            {}
            let pairs = trial.iter().flat_map(|row| {
                row.iter().enumerate().flat_map(|(index, left)| {
                    row[index + 1..].iter().map(move |right| (*left, *right))
                })
            });
            let total = pairs
                .map(|(left, right)| {
                    crossings(&vertices[left].below, &vertices[right].below, &places)
                })
                .sum();
            if total < fewest {
                fewest = total;
                rows.clone_from_slice(&trial);
            }
        }
        trial.iter_mut().for_each(|row| random.shuffle(row));
    }
}

fn note_places(row: &[usize], places: &mut [usize]) {
    row.iter()
        .enumerate()
        .for_each(|(place, &vertex)| places[vertex] = place);
}

fn crossings(from_left: &[usize], from_right: &[usize], places: &[usize]) -> usize {
    from_left
        .iter()
        .map(|&left| {
            from_right
                .iter()
                .filter(|&&right| places[right] < places[left])
                .count()
        })
        .sum()
}

/// Returns how many swaps removed crossings.
fn swap_neighbours(row: &mut [usize], vertices: &[Vertex], places: &mut [usize]) -> usize {
    let mut swaps = 0;
    for index in 1..row.len() {
        let (left, right) = (&vertices[row[index - 1]], &vertices[row[index]]);
        let cost = |a: &Vertex, b: &Vertex| {
            crossings(&a.above, &b.above, places) + crossings(&a.below, &b.below, places)
        };
        if cost(right, left) < cost(left, right) {
            places.swap(row[index - 1], row[index]);
            row.swap(index - 1, index);
            swaps += 1;
        }
    }
    swaps
}

/// The middle of each vertex: as near the mean of its neighbours as its row allows.
pub(super) fn centres(
    rows: &[Vec<usize>],
    vertices: &[Vertex],
    width: f64,
    spread: f64,
) -> Vec<f64> {
    let mut xs = vec![width / 2.0; vertices.len()];
    for row in (0..30).flat_map(|_| rows.iter().chain(rows.iter().rev())) {
        // Measured from where it would stand in a packed row, no vertex may shift less than the one before.
        // The nearest such shifts come from pooling each run that breaks that order.
        let mut packed = Vec::new();
        let mut pools: Vec<(f64, usize)> = Vec::new();
        let mut taken = 0.0;
        for &vertex in row {
            let Vertex {
                width,
                above,
                below,
            } = &vertices[vertex];
            let count = above.len() + below.len();
            let wanted = if count == 0 {
                xs[vertex]
            } else {
                above
                    .iter()
                    .chain(below)
                    .map(|&other| xs[other])
                    .sum::<f64>()
                    / count as f64
            };
            let middle = taken + width * spread / 2.0;
            taken += width * spread;
            packed.push(middle);
            let mut pool = (wanted - middle, 1);
            while let Some(last) =
                pools.pop_if(|last| last.0 / last.1 as f64 > pool.0 / pool.1 as f64)
            {
                pool = (pool.0 + last.0, pool.1 + last.1);
            }
            pools.push(pool);
        }
        let shifts = pools
            .iter()
            .flat_map(|&(sum, count)| std::iter::repeat_n(sum / count as f64, count));
        for ((&vertex, middle), shift) in row.iter().zip(packed).zip(shifts) {
            xs[vertex] = middle + shift.clamp(0.0, (width - taken).max(0.0));
        }
    }
    let edges = |side: f64| {
        xs.iter()
            .zip(vertices)
            .map(move |(x, vertex)| x + side * vertex.width / 2.0)
    };
    let off_centre =
        (edges(-1.0).fold(width, f64::min) + edges(1.0).fold(0.0, f64::max) - width) / 2.0;
    xs.iter().map(|x| x - off_centre).collect()
}
