//! A template's Markdown, tidied for GitHub: figures get their files, and directives become
//! visible or go.

use std::ops::Range;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use pulldown_cmark::{Event, Tag};

use crate::base::error::Result;
use crate::base::markdown::escaped;
use crate::layout::directive::{self, Directive};
use crate::layout::markdown::{Picture, events};

/// How many underscores make a line to write on.
const WRITING_LINE: usize = 60;
/// What is escaped in the address of a figure's file.
const IN_ADDRESS: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'-')
    .remove(b'_')
    .remove(b'.')
    .remove(b'/');

pub enum Figure {
    File {
        name: String,
        description: String,
    },
    /// The figure in characters, for when no file can be written beside the Markdown.
    Text(String),
}

/// A stretch of the source, and what takes its place.
struct Replacement {
    range: Range<usize>,
    text: String,
}

pub fn write(source: &str, mut figure: impl FnMut(&Picture) -> Result<Figure>) -> Result<String> {
    let mut replacements = Vec::new();
    let mut events = events(source);
    while let Some((event, mut range)) = events.next() {
        let text = match event {
            Event::Start(Tag::Image {
                dest_url, title, ..
            }) => match figure(&Picture::read(&dest_url, &mut events))? {
                Figure::File { name, description } => {
                    let address = utf8_percent_encode(&name, IN_ADDRESS);
                    let title = match escaped(&title).replace('"', "\\\"") {
                        none if none.is_empty() => none,
                        title => format!(" \"{title}\""),
                    };
                    format!("![{}]({address}{title})", escaped(&description))
                }
                Figure::Text(text) => as_code(&text, margin(source, range.start)),
            },
            Event::Html(html) => match Directive::parse(&html) {
                Some(Directive::Lines(count) | Directive::Box(count)) => {
                    writing_lines(count, margin(source, range.start))
                }
                Some(_) => "\n".to_owned(),
                None => match directive::anchor(&html) {
                    Some(name) => format!("<a id=\"{name}\"></a>\n"),
                    None => continue,
                },
            },
            Event::InlineHtml(html) if Directive::parse(&html) == Some(Directive::Right) => {
                // The spaces on its two sides count as one.
                if source[..range.start].ends_with(' ') && source[range.end..].starts_with(' ') {
                    range.end += 1;
                }
                String::new()
            }
            _ => continue,
        };
        replacements.push(Replacement { range, text });
    }
    Ok(without_spare_lines(&replaced(source, replacements)))
}

/// What stands before a place on its line. Lines that are added there repeat it, so that they stay
/// inside any quotation.
fn margin(source: &str, place: usize) -> &str {
    let before = &source[..place];
    before.rsplit_once('\n').map_or(before, |(_, line)| line)
}

/// A block of code where the figure starts its line, and otherwise code within the line.
fn as_code(figure: &str, margin: &str) -> String {
    if margin.chars().all(|character| "> ".contains(character)) {
        format!("```text\n{figure}\n```").replace('\n', &format!("\n{margin}"))
    } else {
        format!("`{}`", figure.replace('\n', " "))
    }
}

/// Each line is a paragraph of its own.
fn writing_lines(count: usize, margin: &str) -> String {
    let between = format!("\n{}\n{margin}", margin.trim_end());
    vec!["\\_".repeat(WRITING_LINE); count].join(&between) + "\n"
}

fn replaced(source: &str, replacements: Vec<Replacement>) -> String {
    let mut edited = String::new();
    let mut copied = 0;
    for Replacement { range, text } in replacements {
        edited.extend([&source[copied..range.start], &text]);
        copied = range.end;
    }
    edited + &source[copied..]
}

/// Templates leave runs of empty lines behind; one of each run is enough.
pub fn without_spare_lines(text: &str) -> String {
    let mut tidy = String::new();
    let mut last = "";
    for mut line in text.lines() {
        if line.trim_matches([' ', '>']).is_empty() {
            line = line.trim();
        }
        if line != last || !["", ">"].contains(&line) {
            tidy.extend([line, "\n"]);
        }
        last = line;
    }
    tidy.trim_end().to_owned() + "\n"
}
