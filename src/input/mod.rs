//! Users' files and typed lists, from bytes to checked values.

pub mod card_list;
mod delimited;
mod headings;
pub mod items;
pub mod lists;
pub mod picture;
pub mod pupil;
pub mod roster;
mod table;
pub mod text;
mod vector;
mod workbook;
