//! What a lesson has beside its sheets: slides, notes and cards.

mod cards;
mod class_copy;
mod course;
mod notes;
mod plan;
mod slides;
mod turtle_cards;

pub use cards::{CardUse, LessonCards};
pub use class_copy::ClassCopy;
pub use notes::TeacherNotes;
pub use plan::LessonPlan;
pub use slides::Slides;
