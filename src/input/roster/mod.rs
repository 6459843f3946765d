//! A class list: one person a row.

pub mod columns;
mod doubts;
pub(super) mod labels;
mod reading;
mod rows;
mod strays;

pub use reading::Roster;
