//! Worksheet questions, each with the answer that the puzzle code gives.
//!
//! A printed sheet ID must mean the same for ever. So each edition's kinds, their pools, the order
//! of those pools and its way of drawing are frozen once released. What a question is, and how it is
//! worded and answered, is the same in all editions.

pub mod binary;
mod data;
pub mod example;
pub mod first;
pub mod flip;
pub mod flipflop;
mod id_code;
pub mod mystery;
pub mod nim;
pub mod outline;
pub mod parts;
pub mod second;
mod sheet_id;
mod terms;

pub use data::{Question, QuestionData};
pub use sheet_id::SheetId;
pub use terms::{Edition, Level, NumberRange, Purpose, Topic};
