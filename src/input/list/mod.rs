//! What rosters, items and sets share: a file as rows of cells, its header, and its names.

pub(super) mod cells;
pub(super) mod delimited;
pub(super) mod header;
pub(super) mod headings;
pub mod left_out;
pub(super) mod name;
pub(super) mod name_choice;
pub mod options;
pub mod record;
pub(super) mod source;
pub mod table;
