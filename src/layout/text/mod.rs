//! Shaped text. All measures are in ems, so one shaping serves every size.

mod font_choice;
mod glyph_runs;
mod paragraph;
mod shaper;
mod typesetter;
mod words;

pub use font_choice::{FontFinder, FontWish};
pub use paragraph::{Align, HALF_CAP, Line, Paragraph, Span, SpanStyle, WIDTH_SLACK, plain};
pub use typesetter::Typesetter;
