//! Users' files and typed lists, from bytes to checked values.

pub mod card_list;
pub mod encoding;
pub mod items;
pub mod list;
pub mod mark_book;
pub mod own_questions;
pub mod photos;
pub mod picture;
pub mod press_profile;
mod raster;
pub mod roster;
pub mod text;
pub mod typed;
mod vector;
pub mod workbook;
