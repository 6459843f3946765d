//! The outside world: files, the system's fonts, the locale and fresh seeds.

#[cfg(feature = "disk")]
pub mod disk;
mod interface;
#[cfg(feature = "disk")]
mod system_fonts;
#[cfg(feature = "disk")]
mod system_region;

pub use interface::{Host, read_within};
