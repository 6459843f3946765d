//! Random choices that mean the same on every platform and in every release.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use sha2::{Digest, Sha256};

/// A stream of choices, named by a seed and its purpose. Printed sheet IDs depend on every line
/// here.
pub struct Random(ChaCha8Rng);

impl Random {
    pub fn new(names: &[&str]) -> Self {
        let mut hash = Sha256::new();
        for name in names {
            // The length keeps ("ab", "c") apart from ("a", "bc").
            hash.update((name.len() as u64).to_le_bytes());
            hash.update(name.as_bytes());
        }
        Self(ChaCha8Rng::from_seed(hash.finalize().into()))
    }

    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A uniform choice from `0..bound`; 0 when the bound is 0.
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = (bound as u64).max(1);
        // Above the last whole multiple of the bound, a draw would favour the low numbers.
        let fair = u64::MAX - u64::MAX % bound;
        loop {
            let drawn = self.bits();
            if drawn < fair {
                return (drawn % bound) as usize;
            }
        }
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
