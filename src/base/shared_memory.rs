//! Memory that threads share, so that more cores do not mean more of it.

use std::sync::{Condvar, Mutex, PoisonError};

use super::cache::locked;

pub struct SharedMemory {
    /// In bytes, as are the others.
    whole: usize,
    taken: Mutex<usize>,
    returned: Condvar,
}

/// Goes back to the shared memory when it is dropped.
#[must_use]
pub struct Portion<'a>(&'a SharedMemory, usize);

impl SharedMemory {
    pub const fn of(whole: usize) -> Self {
        Self {
            whole,
            taken: Mutex::new(0),
            returned: Condvar::new(),
        }
    }

    /// Waits until so much is free, or all of it. Whoever holds a portion must hand no work to
    /// other threads, since they may all be waiting here.
    pub fn take(&self, wanted: usize) -> Portion<'_> {
        let size = wanted.min(self.whole);
        let is_short = |taken: &mut usize| *taken + size > self.whole;
        let taken = self.returned.wait_while(locked(&self.taken), is_short);
        *taken.unwrap_or_else(PoisonError::into_inner) += size;
        Portion(self, size)
    }
}

impl Drop for Portion<'_> {
    fn drop(&mut self) {
        let Self(memory, size) = *self;
        *locked(&memory.taken) -= size;
        memory.returned.notify_all();
    }
}
