//! Hides from the Markdown parser what a teacher means as text.
//!
//! The parser would take blanks for bold type or rules, let a `<script>` swallow the questions after
//! it, and drop a line such as `[Hint]: halve`. Each sign is swapped for a control character, which
//! no file may hold and which leaves every offset as it was.

use std::collections::HashSet;

use pulldown_cmark::{Event, Options, Parser, Tag};

use super::passage::BLANK;

const UNDERSCORE: &str = "\u{1}";
const LESS_THAN: &str = "\u{2}";
const BRACKET: &str = "\u{3}";

pub const LINE_BREAKS: [&str; 3] = ["<br>", "<br/>", "<br />"];
const ADDRESSES: [&str; 3] = ["<http://", "<https://", "<mailto:"];

pub fn parser(source: &str) -> Parser<'_> {
    Parser::new_ext(source, Options::ENABLE_TABLES)
}

pub fn masked(source: &str) -> String {
    let last_comment_end = source.rfind("-->");
    let is_markup = |at: usize| {
        let (before, tag) = source.split_at(at);
        let is_comment = tag.starts_with("<!--") && last_comment_end > Some(at);
        let is_known = |start: &&str| tag.starts_with(start);
        let is_escape_or_link = ["\\", "](", "]: "]
            .iter()
            .any(|sign| before.ends_with(sign));
        is_comment || is_escape_or_link || LINE_BREAKS.iter().chain(&ADDRESSES).any(is_known)
    };
    let mut masked = String::with_capacity(source.len());
    for (at, character) in source.char_indices() {
        match character {
            '_' if masked.ends_with(UNDERSCORE) || source[at..].starts_with(BLANK) => {
                masked.push_str(UNDERSCORE);
            }
            '<' if !is_markup(at) => masked.push_str(LESS_THAN),
            _ => masked.push(character),
        }
    }
    for at in unused_definitions(&masked) {
        if masked[at..].starts_with('[') {
            masked.replace_range(at..=at, BRACKET);
        }
    }
    masked
}

/// The offsets of the lines that define an address to which nothing links.
fn unused_definitions(source: &str) -> Vec<usize> {
    let mut parser = parser(source);
    let mut used = HashSet::new();
    for event in &mut parser {
        if let Event::Start(Tag::Link { id, .. } | Tag::Image { id, .. }) = event {
            used.insert(id.to_lowercase());
        }
    }
    let definitions = parser.reference_definitions().iter();
    definitions
        .filter(|(label, _)| !used.contains(&label.to_lowercase()))
        .map(|(_, definition)| definition.span.start)
        .collect()
}

pub fn unmasked(text: &str) -> String {
    text.replace(UNDERSCORE, "_")
        .replace(LESS_THAN, "<")
        .replace(BRACKET, "[")
}
