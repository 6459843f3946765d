//! Finished pages and Markdown, written as files. Nothing here knows of puzzles or templates.

pub mod csv;
pub mod html;
pub mod markdown;
pub mod pdf;
pub mod png;
pub mod svg;
pub mod text;
