//! Edition 1 of the questions, which is frozen.

mod draw;
mod flip;
mod flipflop;
mod id;
mod kinds;
mod mystery;
mod pool;

pub use draw::questions;
pub use id::FirstId;
pub use kinds::{check_count, kinds, usual_count};
