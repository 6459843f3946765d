//! A memo that threads share.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::error::Result;

pub struct Cache<K, V>(Mutex<HashMap<K, V>>);

impl<K, V> Default for Cache<K, V> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<K: Hash + Eq, V: Clone> Cache<K, V> {
    /// When two threads make the same value, both get the first one stored. Exporters share by
    /// identity, so this keeps the bytes independent of the number of threads.
    pub fn get_or_make(&self, key: K, make: impl FnOnce(&K) -> Result<V>) -> Result<V> {
        if let Some(value) = locked(&self.0).get(&key) {
            return Ok(value.clone());
        }
        let value = make(&key)?;
        Ok(locked(&self.0).entry(key).or_insert(value).clone())
    }
}

pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
