//! A template's Markdown, tidied for GitHub: figures get their files, directives become visible or go.

use std::ops::Range;

use pulldown_cmark::{Event, Tag};

use crate::error::Result;
use crate::page::markdown::{Directive, events};

const WRITING_LINE: usize = 60;

pub enum Figure {
    File(String),
    /// The figure in characters, for when no file can be written beside the Markdown.
    Text(String),
}

pub fn write(source: &str, mut figure: impl FnMut(&str) -> Result<Figure>) -> Result<String> {
    let mut edits: Vec<(Range<usize>, String)> = Vec::new();
    for (event, range) in events(source) {
        // Lines that an edit adds must stay inside any quotation.
        let line_start = source[..range.start]
            .rfind('\n')
            .map_or(0, |newline| newline + 1);
        let margin = &source[line_start..range.start];
        let new_line = format!("\n{margin}");
        match event {
            Event::Start(Tag::Image { dest_url, .. }) => {
                let replacement = match figure(&dest_url)? {
                    Figure::File(name) => {
                        source[range.clone()].replace(&*dest_url, &percent_encoded(&name))
                    }
                    Figure::Text(text)
                        if margin.chars().all(|character| "> ".contains(character)) =>
                    {
                        format!("```text\n{text}\n```").replace('\n', &new_line)
                    }
                    Figure::Text(text) => format!("`{}`", text.replace('\n', " ")),
                };
                edits.push((range, replacement));
            }
            Event::Html(html) => {
                let replacement = match Directive::parse(&html) {
                    Some(Directive::Lines(count) | Directive::Box(count)) => {
                        vec!["\\_".repeat(WRITING_LINE); count]
                            .join(&format!("{}{new_line}", new_line.trim_end()))
                            + "\n"
                    }
                    Some(_) => "\n".to_owned(),
                    None => continue,
                };
                edits.push((range, replacement));
            }
            _ => {}
        }
    }
    let mut edited = String::new();
    let mut copied = 0;
    for (range, replacement) in edits {
        // A picture inside another's description was replaced along with it.
        if let Some(between) = source.get(copied..range.start) {
            edited.extend([between, &replacement]);
            copied = range.end;
        }
    }
    Ok(without_spare_lines(&(edited + &source[copied..])))
}

/// Templates leave runs of empty lines behind; one of each run is enough.
pub fn without_spare_lines(text: &str) -> String {
    let mut tidy = String::new();
    let mut last = "";
    for line in text.lines().map(|line| {
        if line.trim_matches([' ', '>']).is_empty() {
            line.trim()
        } else {
            line
        }
    }) {
        if line != last || !["", ">"].contains(&line) {
            tidy.extend([line, "\n"]);
        }
        last = line;
    }
    tidy.trim_end().to_owned() + "\n"
}

fn percent_encoded(path: &str) -> String {
    let encode = |byte: u8| {
        if byte.is_ascii_alphanumeric() || b"-_./".contains(&byte) {
            char::from(byte).to_string()
        } else {
            format!("%{byte:02X}")
        }
    };
    path.bytes().map(encode).collect()
}
