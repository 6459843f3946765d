//! What templates and JSON get. Every name here is released once it is on main: fields may be
//! added, but none renamed or removed. Fields stand in JSON in the order in which they stand here.
//!
//! Lengths are in points, cards are counted from 1, and a figure that can pass 2^53 is a decimal
//! string.

#![warn(clippy::missing_docs_in_private_items)]

pub mod answers;
pub mod area;
pub mod book;
pub mod book_puzzle;
pub mod chart;
pub mod contest;
pub mod demo;
pub mod face;
pub mod flip_problem;
pub mod graph;
pub mod kinds;
pub mod lesson;
pub mod marks;
pub mod nim;
pub mod page;
pub mod printing;
pub mod question;
pub mod reading;
pub mod roster;
pub mod search;
pub mod set;
pub mod site;
pub mod strip;
pub mod trace;
pub mod worksheet;
