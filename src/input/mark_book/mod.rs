//! A mark book, as a spreadsheet program has saved it again: sorted, and with rows and columns added.

mod entry;
mod reading;
mod recognition;
mod results;
mod table;

pub use reading::read;
pub use recognition::{BookEntry, EarlierFile, is_mark_book};
pub use results::{KindTally, MarkedClass, MarkedPupil};
pub use table::{BookColumn, MOST_PREFIX};
