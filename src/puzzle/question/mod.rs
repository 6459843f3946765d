//! Worksheet questions, each with the answer that the puzzle code gives.
//!
//! A printed sheet ID must mean the same for ever. So the kinds in `edition`, their pools and the
//! order of those pools are frozen; a new or changed kind goes in a new list under a new version.

mod draw;
mod edition;
pub mod flip;
pub mod flipflop;
pub mod mystery;
mod pool;
mod sheet_id;

pub use draw::{Question, questions};
pub use edition::{QuestionData, check_count, usual_count};
pub use pool::{Level, Topic};
pub use sheet_id::SheetId;
