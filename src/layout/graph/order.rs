//! The order of each layer that keeps edges seldom crossed.
//!
//! Throughout, `places` holds each vertex's index in its own row.

use super::vertex::Vertex;
use crate::base::random::Random;

/// How many starting orders are tried, and how many sweeps each gets.
const RESTARTS: usize = 12;
const SWEEPS: usize = 8;
/// Mean places are compared in this many parts of a place, so that they can be whole numbers.
const PLACE_PARTS: usize = 1000;

/// Sweeps and neighbour swaps from several starting orders; the least crossed result wins.
pub fn untangle(rows: &mut [Vec<usize>], vertices: &[Vertex]) {
    // The seed is fixed, so a graph is always drawn the same way.
    let mut random = Random::new(&["graph"]);
    let mut trial = rows.to_vec();
    let mut places = vec![0; vertices.len()];
    let mut fewest = usize::MAX;
    for _ in 0..RESTARTS {
        for row in &trial {
            note_places(row, &mut places);
        }
        for sweep in 0..SWEEPS {
            if sweep % 2 == 0 {
                for row in &mut trial {
                    sort_by_barycentre(row, |vertex| &vertices[vertex].above, &mut places);
                }
            } else {
                for row in trial.iter_mut().rev() {
                    sort_by_barycentre(row, |vertex| &vertices[vertex].below, &mut places);
                }
            }
            // Each swap removes a crossing, so this ends.
            while swap_neighbours(&mut trial, vertices, &mut places) {}
            let total = all_crossings(&trial, vertices, &places);
            if total < fewest {
                fewest = total;
                rows.clone_from_slice(&trial);
            }
        }
        for row in &mut trial {
            random.shuffle(row);
        }
    }
}

fn note_places(row: &[usize], places: &mut [usize]) {
    for (place, &vertex) in row.iter().enumerate() {
        places[vertex] = place;
    }
}

/// Orders a row by the mean place of each vertex's neighbours in the row that was sorted last.
fn sort_by_barycentre<'a>(
    row: &mut [usize],
    neighbours_of: impl Fn(usize) -> &'a [usize],
    places: &mut [usize],
) {
    row.sort_by_cached_key(|&vertex| {
        let neighbours = neighbours_of(vertex);
        let sum: usize = neighbours.iter().map(|&other| places[other]).sum();
        PLACE_PARTS * sum / neighbours.len().max(1)
    });
    note_places(row, places);
}

/// One pass that swaps neighbours wherever that removes crossings. Tells whether it swapped any.
fn swap_neighbours(rows: &mut [Vec<usize>], vertices: &[Vertex], places: &mut [usize]) -> bool {
    let mut swapped = false;
    for row in rows {
        for index in 1..row.len() {
            let (left, right) = (&vertices[row[index - 1]], &vertices[row[index]]);
            let cost = |a: &Vertex, b: &Vertex| {
                crossings(&a.above, &b.above, places) + crossings(&a.below, &b.below, places)
            };
            if cost(right, left) < cost(left, right) {
                places.swap(row[index - 1], row[index]);
                row.swap(index - 1, index);
                swapped = true;
            }
        }
    }
    swapped
}

fn all_crossings(rows: &[Vec<usize>], vertices: &[Vertex], places: &[usize]) -> usize {
    let mut total = 0;
    for row in rows {
        for (index, &left) in row.iter().enumerate() {
            for &right in &row[index + 1..] {
                total += crossings(&vertices[left].below, &vertices[right].below, places);
            }
        }
    }
    total
}

/// Edges from two vertices of a row cross where their other ends stand in the opposite order.
fn crossings(from_left: &[usize], from_right: &[usize], places: &[usize]) -> usize {
    let mut count = 0;
    for &left in from_left {
        for &right in from_right {
            count += usize::from(places[right] < places[left]);
        }
    }
    count
}
