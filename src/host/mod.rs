//! The outside world: files, the system's fonts, the locale and fresh seeds.

#[cfg(feature = "disk")]
pub mod disk;
mod interface;

pub use interface::{Host, read_within};
