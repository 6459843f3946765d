//! Memos that threads share.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::error::Result;

/// Keeps every value, so it is for things of which a job has few.
pub struct Cache<K, V>(Mutex<HashMap<K, V>>);

impl<K, V> Default for Cache<K, V> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<K: Hash + Eq, V: Clone> Cache<K, V> {
    /// When two threads make the same value, both get the first one stored. Exporters know fonts
    /// and pictures by identity, so this keeps the bytes independent of the number of threads.
    pub fn get_or_make(&self, key: K, make: impl FnOnce(&K) -> Result<V>) -> Result<V> {
        if let Some(value) = locked(&self.0).get(&key) {
            return Ok(value.clone());
        }
        let value = make(&key)?;
        Ok(locked(&self.0).entry(key).or_insert(value).clone())
    }
}

/// Forgets what has not been used for long. When that happens depends on the threads, so nothing
/// may depend on whether a value was made again.
pub struct RecentCache<K, V> {
    generations: Mutex<Generations<K, V>>,
    room: usize,
    size_of: fn(&K, &V) -> usize,
}

/// When the young values fill half of the room, they become the old ones. An old one that is used
/// is young again.
struct Generations<K, V> {
    young: HashMap<K, V>,
    young_size: usize,
    old: HashMap<K, V>,
}

impl<K: Hash + Eq, V: Clone> RecentCache<K, V> {
    /// `room` and `size_of` are in bytes, and need only be rough.
    pub fn new(room: usize, size_of: fn(&K, &V) -> usize) -> Self {
        let generations = Generations {
            young: HashMap::new(),
            young_size: 0,
            old: HashMap::new(),
        };
        Self {
            generations: Mutex::new(generations),
            room,
            size_of,
        }
    }

    pub fn get_or_make(&self, key: K, make: impl FnOnce(&K) -> Result<V>) -> Result<V> {
        let old = {
            let mut generations = locked(&self.generations);
            if let Some(value) = generations.young.get(&key) {
                return Ok(value.clone());
            }
            generations.old.remove(&key)
        };
        let value = old.map_or_else(|| make(&key), Ok)?;
        let size = (self.size_of)(&key, &value);

        let mut generations = locked(&self.generations);
        let mut forgotten = HashMap::new();
        if generations.young_size > self.room / 2 {
            let young = std::mem::take(&mut generations.young);
            forgotten = std::mem::replace(&mut generations.old, young);
            generations.young_size = 0;
        }
        generations.young_size += size;
        generations.young.insert(key, value.clone());
        // Freeing takes a while, for which no other thread need wait.
        drop(generations);
        drop(forgotten);
        Ok(value)
    }
}

pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use crate::base::cache::RecentCache;

    #[test]
    fn a_full_cache_forgets_what_was_not_used_and_keeps_what_was() {
        let cache = RecentCache::new(20, |_: &u32, _: &u32| 1);
        let is_made = |key| {
            let mut is_made = false;
            let make = |&key: &u32| {
                is_made = true;
                Ok(key + 1)
            };
            assert_eq!(cache.get_or_make(key, make).unwrap(), key + 1);
            is_made
        };
        assert!(is_made(0));
        for key in 1..100 {
            assert!(is_made(key));
            assert!(!is_made(0));
        }
        assert!(!is_made(99));
        assert!(is_made(1));
    }
}
