//! Someone else's set, in any of the ways in which people publish one.

mod division;
mod json;
mod line;
mod reading;
mod text;
mod word;

pub use division::Division;
pub use reading::{SetReading, read};
