//! Shaped text. All measures are in ems, so one shaping serves every size.

mod glyph_runs;
mod paragraph;
mod shaper;
mod typesetter;

pub use paragraph::{Align, HALF_CAP, Paragraph, Span, SpanStyle, WIDTH_SLACK, plain};
pub use typesetter::{FontFinder, Typesetter};
