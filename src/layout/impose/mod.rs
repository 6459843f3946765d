//! Imposition: card faces onto sheets, with each back behind its own front.

pub mod booklet;
mod marks;
mod sheets;
mod singles;
mod slots;
mod tiles;
mod two_sided;

pub use sheets::{Imposition, Reverse};
pub use singles::Singles;
pub use slots::{PRINTER_MARGIN, Slots};
pub use tiles::Tiling;
pub use two_sided::TwoSided;
