//! A Markdown template in every format that it can take: Markdown, text, HTML and pages.

mod formats;
mod pages;
mod source;

pub use formats::FORMATS;
pub use source::{Chapter, Foot, Prose};
