//! A template's Markdown, tidied for GitHub: figures get their files, directives become visible or go.

use std::ops::Range;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use pulldown_cmark::{Event, Tag};

use crate::base::error::Result;
use crate::layout::markdown::{Directive, events};

const WRITING_LINE: usize = 60;
/// What is escaped in the address of a figure's file.
const IN_ADDRESS: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'-')
    .remove(b'_')
    .remove(b'.')
    .remove(b'/');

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
                    Figure::File(name) => source[range.clone()].replace(
                        &*dest_url,
                        &utf8_percent_encode(&name, IN_ADDRESS).to_string(),
                    ),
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
