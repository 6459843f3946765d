//! Worksheets for a class, and the key to mark them with.

mod class;
mod dealer;
mod key;
mod key_chapters;
mod kind_list;
mod mark_book;
mod rebuild;
mod sheets;
mod wording;

pub use class::{Class, Pupil, SheetEntry, SheetStyle, Worksheet};
pub use dealer::{Dealer, SheetRequest};
pub use key::Key;
pub use kind_list::KindList;
pub use mark_book::MarkBook;
pub use rebuild::Rebuilder;
pub use sheets::Worksheets;
pub use wording::Wording;
