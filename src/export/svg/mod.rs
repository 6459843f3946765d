//! A page as an SVG that needs no fonts: glyphs are outlines, under invisible text that can be
//! searched and selected.

mod definitions;
mod inline;
mod page;
mod painter;
mod reduced;
mod shapes;

pub use inline::InlineFigures;
pub use page::write;
pub use painter::SvgUse;
