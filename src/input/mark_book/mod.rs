//! A mark book, as a spreadsheet program has saved it again: sorted, and with rows and columns added.

mod entry;
mod reading;
mod results;
mod table;

pub use reading::read;
pub use results::{KindTally, MarkedClass, MarkedPupil};
pub use table::{BookColumn, BookTable, MOST_PREFIX};
