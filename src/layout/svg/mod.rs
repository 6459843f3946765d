//! Reading the SVG that templates write. Anything that cannot be drawn is an error that names it.

mod geometry;
mod reader;
mod roles;
mod style;
mod text;
mod vocabulary;

pub use reader::read;
