//! The finished page: paths, glyph runs and pictures at known places, in points, with y pointing
//! down, and the tags by which it is read aloud. Nothing here knows how it was laid out.

pub mod bundled;
mod collection;
mod colour;
pub mod drawing;
mod finished;
pub mod font;
pub mod font_file;
pub mod glyphs;
pub mod identity;
pub mod ink_mix;
mod layers;
mod logical_order;
pub mod metadata;
pub mod press;
pub mod raster;
mod reading;
pub mod shelf;
pub mod sight;
pub mod source;
pub mod tag;

pub use finished::Page;
