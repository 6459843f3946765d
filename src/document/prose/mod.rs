//! A Markdown template in every format that it can take: Markdown, text, HTML and pages.

mod foot;
mod formats;
mod pages;
mod size;
mod source;

pub use foot::Foot;
pub use formats::FORMATS;
pub use size::TypeSize;
pub use source::{Chapter, Prose};
