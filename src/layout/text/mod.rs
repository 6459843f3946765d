//! Shaped text. All measures are in ems, so one shaping serves every size.

mod paragraph;
mod typesetter;

pub use paragraph::{Align, HALF_CAP, Span, SpanStyle, plain};
pub use typesetter::{FontFinder, Typesetter};
