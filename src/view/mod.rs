//! What templates and JSON get. Every name here is released once it is on main: fields may be
//! added, but none renamed or removed. Fields stand in JSON in the order in which they stand here.
//!
//! Lengths are in points, cards are counted from 1, and a figure that can pass 2^53 is a decimal
//! string.

#![warn(clippy::missing_docs_in_private_items)]

pub mod answers;
pub mod area;
pub mod chart;
pub mod face;
pub mod flipflop;
pub mod graph;
pub mod kinds;
pub mod lesson;
pub mod marks;
pub mod page;
pub mod printing;
pub mod question;
pub mod reading;
pub mod roster;
pub mod set;
pub mod site;
pub mod trace;
pub mod worksheet;
