//! Composing: a puzzle and its settings make a view, a template shows it, and layout sets it.
//! Every input has been read before, and nothing is encoded here.

pub mod calibrate;
pub mod cards;
pub mod composer;
pub mod lazy;
pub mod part;
pub mod playing_cards;
pub mod print;
mod prose;
pub mod roster;
pub mod site;
pub mod solve;
pub mod trace;
pub mod worksheet;
