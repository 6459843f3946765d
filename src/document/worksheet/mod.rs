//! Worksheets for a class, and the key to mark them with.

mod class;
mod key;
mod sheets;

pub use class::{Class, Pupil};
pub use key::Key;
pub use sheets::Worksheets;
