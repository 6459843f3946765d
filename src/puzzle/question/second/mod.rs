//! Edition 2 of the questions.
//!
//! A [`Syllabus`] says what a sheet is to hold. Its [`QuestionBank`] shares out each kind's pool
//! among the purposes and topics, and draws one sheet for each [`SecondId`].

mod bank;
mod binary;
mod courses;
mod flip;
mod flipflop;
mod id;
mod kinds;
mod mystery;
pub mod next_steps;
mod nim;
mod offer;
mod picker;
mod plan;
mod scope;
mod shares;
mod syllabus;

pub use bank::QuestionBank;
pub use id::SecondId;
pub use kinds::KindId;
pub use picker::ExamplePicker;
pub use scope::Scope;
pub use syllabus::{KindCount, Selection, Syllabus};
