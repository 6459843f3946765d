//! Composing: a puzzle and its settings make a view, a template shows it, and layout sets it.
//! Every input has been read before, and nothing is encoded here.

pub mod bare;
pub mod book;
pub mod calibrate;
pub mod cards;
pub mod composer;
pub mod demo;
pub mod dot_cards;
pub mod lazy;
pub mod lesson;
pub mod marks;
pub mod part;
pub mod playing_cards;
pub mod print;
mod prose;
pub mod roster;
pub mod site;
pub mod solve;
pub mod table;
pub mod trace;
pub mod worksheet;
