//! The mystery calculator: the cards that show a number add up to it.

mod card_set;
pub(crate) mod check;
pub(crate) mod code;
pub(crate) mod face;
mod fault;
pub(crate) mod hamming;
pub(crate) mod proof;
mod reveal;
mod scheme;
pub(crate) mod verdict;
pub(crate) mod window;

pub use card_set::{Card, CardSet};
pub use reveal::Revealed;
pub use scheme::Scheme;
