//! Finished pages and Markdown, written as files. Nothing here knows of puzzles or templates.

pub mod csv;
pub mod html;
pub mod markdown;
pub mod pdf;
pub mod png;
pub mod svg;
pub mod text;

use crate::named::named_enum;

named_enum! {
    /// The edge on which the printer turns the sheet.
    pub enum Duplex {
        Long = "long",
        Short = "short",
    }
}

/// What a file says about itself.
#[derive(Clone)]
pub struct Metadata {
    pub title: String,
    pub language: &'static str,
    pub duplex: Option<Duplex>,
    pub cmyk: bool,
}

/// Escapes text for XML and HTML, in content or in a quoted attribute.
pub fn escape_xml(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '&' => escaped.push_str("&amp;"),
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '"' => escaped.push_str("&quot;"),
            _ => escaped.push(character),
        }
    }
    escaped
}
