//! The mystery calculator: a set of cards, its answer sheet, and the commands that read sets.

mod arrangement;
mod crib;
mod deck;
mod disproof;
mod extras;
mod faces;
mod fit;
mod leaflet;
mod legibility;
mod marks;
mod printed;
mod proof;
mod reading;
mod size;
mod trick;
mod written;

pub use deck::Deck;
pub use leaflet::Leaflet;
pub use printed::PrintedSet;
pub use reading::{Reveal, SetCheck};
pub use trick::Trick;
pub use written::{AnswerSheet, WrittenSet};
