//! Worksheets for a class, and the key to mark them with.

mod class;
mod dealer;
mod key;
mod key_chapters;
mod kind_list;
mod sheets;
mod wording;

pub use class::{Class, Pupil, SheetStyle, Worksheet};
pub use dealer::{Dealer, SheetRequest, rebuild};
pub use key::Key;
pub use kind_list::KindList;
pub use sheets::Worksheets;
