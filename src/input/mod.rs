//! Users' files and typed lists, from bytes to checked values.

pub mod card_list;
mod cells;
mod delimited;
pub mod encoding;
mod header;
mod headings;
pub mod items;
mod labels;
pub mod left_out;
pub mod lists;
mod name;
mod name_choice;
pub mod options;
mod people;
pub mod picture;
pub mod pupil;
mod raster;
mod record;
pub mod roster;
mod source;
mod table;
pub mod text;
mod vector;
mod workbook;
