//! Work on all cores, with results that do not depend on their number.

use rayon::prelude::*;

use super::error::Result;

/// Maps on all cores. The error reported is the first in order, whichever thread met one first.
pub fn map_in_parallel<T: Sync, U: Send>(
    items: &[T],
    map: impl Fn(&T) -> Result<U> + Sync + Send,
) -> Result<Vec<U>> {
    if items.len() < 2 {
        return items.iter().map(map).collect();
    }
    items
        .par_iter()
        .map(map)
        .collect::<Vec<_>>()
        .into_iter()
        .collect()
}
