//! Finding the templates that one includes or extends, before Tera reads any of them.

use crate::base::lines::LineIndex;

const QUOTES: [char; 3] = ['"', '\'', '`'];

/// The names in `{% include "…" %}` and `{% extends "…" %}`, with their lines. Those in comments,
/// strings and `{% raw %}` are only text.
pub fn references(source: &str) -> Vec<(usize, &str)> {
    let lines = LineIndex::of(source);
    let mut found = Vec::new();
    let mut is_raw = false;
    let mut rest = source;
    while let Some(start) = rest.find('{') {
        let line = lines.at(source.len() - rest.len() + start);
        rest = &rest[start + 1..];
        let tag = rest.strip_prefix('%').map(tag_words);
        if is_raw {
            is_raw = !tag.is_some_and(|tag| is_alone(tag, "endraw"));
        } else if let Some(tag) = tag {
            is_raw = is_alone(tag, "raw");
            found.extend(referenced(tag).map(|name| (line, name)));
            rest = after(rest, "%}");
        } else if rest.starts_with('#') {
            rest = rest.split_once("#}").map_or("", |(_, after)| after);
        } else if rest.starts_with('{') {
            rest = after(rest, "}}");
        }
    }
    found
}

fn tag_words(tag: &str) -> &str {
    tag.trim_start_matches('-').trim_start()
}

fn is_alone(tag: &str, keyword: &str) -> bool {
    let end = tag.strip_prefix(keyword).map(str::trim_start);
    end.is_some_and(|end| end.trim_start_matches('-').starts_with("%}"))
}

fn referenced(tag: &str) -> Option<&str> {
    let quoted = tag
        .strip_prefix("include")
        .or_else(|| tag.strip_prefix("extends"))?;
    quoted
        .trim_start()
        .strip_prefix(QUOTES)?
        .split(QUOTES)
        .next()
}

/// What follows the first `end` that is in no string.
fn after<'a>(code: &'a str, end: &str) -> &'a str {
    let mut quote = None;
    let mut characters = code.char_indices();
    while let Some((index, character)) = characters.next() {
        match quote {
            Some(_) if character == '\\' => drop(characters.next()),
            Some(open) if character == open => quote = None,
            None if QUOTES.contains(&character) => quote = Some(character),
            None if code[index..].starts_with(end) => return &code[index + end.len()..],
            _ => {}
        }
    }
    ""
}
