//! Users' files and typed lists, from bytes to checked values.

pub mod card_list;
mod delimited;
mod header;
mod headings;
pub mod items;
pub mod lists;
mod name_columns;
pub mod picture;
pub mod pupil;
mod raster;
mod record;
pub mod roster;
mod table;
pub mod text;
mod vector;
mod workbook;
