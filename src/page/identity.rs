//! Telling drawings apart after they have been let go, when their addresses may be used again.

use std::sync::atomic::{AtomicU64, Ordering};

use sha2::{Digest, Sha256};

/// Drawings with the same ID look the same. IDs differ from run to run, so none may reach a file.
#[derive(PartialEq, Eq, Hash)]
pub struct DrawingId(u128);

impl DrawingId {
    /// For a drawing that comes out the same whenever it is made from this name.
    pub fn named(name: impl AsRef<[u8]>) -> Self {
        let hash: [u8; 32] = Sha256::digest(name).into();
        Self(u128::from_be_bytes(hash.as_chunks().0[0]))
    }

    pub fn number(&self) -> u128 {
        self.0
    }
}

impl Default for DrawingId {
    fn default() -> Self {
        static COUNT: AtomicU64 = AtomicU64::new(0);
        Self(COUNT.fetch_add(1, Ordering::Relaxed).into())
    }
}

/// A drawing is copied in order to be changed, so the copy is another.
impl Clone for DrawingId {
    fn clone(&self) -> Self {
        Self::default()
    }
}
