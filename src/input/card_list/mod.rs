//! Someone else's set, in any of the ways in which people publish one.

mod body;
mod choice;
mod division;
mod json;
mod line;
mod reading;
mod text;
mod word;

pub use choice::SetReading;
pub use division::Division;
pub use reading::read;
