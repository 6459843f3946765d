//! A class list: one person a row.

pub mod columns;
mod doubts;
mod labels;
mod reading;
mod rows;
mod strays;

pub use reading::Roster;
