//! A template's Markdown as the body of an HTML page that needs no other file.

use std::io::{self, Write};

use pulldown_cmark::{Event, Tag, TagEnd};

use crate::base::bidi::{
    END_OF_ISOLATE, LEFT_TO_RIGHT_ISOLATE, RIGHT_TO_LEFT_ISOLATE, is_isolate_mark,
};
use crate::layout::markdown::{Directive, Picture, events};

/// The height of an answer box for each line that it asks for, in ems.
const BOX_LINE: usize = 2;
/// Stands for a picture until the markup is cut up. No HTML may hold it.
const PLACE: &str = "\0";

/// `figure` writes a picture's element, which may be too large to hold.
pub fn write(
    source: &str,
    sink: &mut dyn Write,
    mut figure: impl FnMut(&Picture, &mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let (markup, pictures) = markup_and_pictures(&source.replace(PLACE, "\u{fffd}"));
    let mut pictures = pictures.iter();
    for stretch in markup.split(PLACE) {
        sink.write_all(stretch.as_bytes())?;
        if let Some(picture) = pictures.next() {
            figure(picture, sink)?;
        }
    }
    Ok(())
}

fn markup_and_pictures(source: &str) -> (String, Vec<Picture>) {
    let mut pictures = Vec::new();
    let mut body = Vec::new();
    let mut next_table_class = "table";
    let mut events = events(source);
    while let Some((event, _)) = events.next() {
        match &event {
            Event::Start(Tag::Image { dest_url, .. }) => {
                pictures.push(Picture::read(dest_url, &mut events));
                body.push(Event::InlineHtml(PLACE.into()));
            }
            Event::Text(text) if text.contains(is_isolate_mark) => push_isolates(text, &mut body),
            Event::Html(html) => match Directive::parse(html) {
                Some(Directive::Columns(_)) => next_table_class = "table narrow",
                Some(directive) => body.push(Event::Html(markup(directive).into())),
                None => body.push(event),
            },
            Event::Start(Tag::Table(_)) => {
                // `tabindex` lets a keyboard reach a wide table, to scroll it.
                let opening = format!("<div class=\"{next_table_class}\" tabindex=\"0\">");
                body.extend([Event::Html(opening.into()), event]);
                next_table_class = "table";
            }
            Event::End(TagEnd::Table) => body.extend([event, Event::Html("</div>\n".into())]),
            _ => body.push(event),
        }
    }
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, body.into_iter());
    (html, pictures)
}

/// Writes isolates as elements, so that no invisible mark is copied along with a name.
fn push_isolates(text: &str, body: &mut Vec<Event>) {
    for part in text.split_inclusive(is_isolate_mark) {
        let words = part.trim_end_matches(is_isolate_mark);
        body.push(Event::Text(words.to_owned().into()));
        let tag = match part[words.len()..].chars().next() {
            None => continue,
            Some(END_OF_ISOLATE) => "</bdi>",
            Some(LEFT_TO_RIGHT_ISOLATE) => "<bdi dir=\"ltr\">",
            Some(RIGHT_TO_LEFT_ISOLATE) => "<bdi dir=\"rtl\">",
            Some(_) => "<bdi>",
        };
        body.push(Event::InlineHtml(tag.into()));
    }
}

fn markup(directive: Directive) -> String {
    match directive {
        Directive::Keep => "<div class=\"keep\">\n".into(),
        Directive::End => "</div>\n".into(),
        Directive::Page => "<div class=\"page\"></div>\n".into(),
        Directive::Lines(count) => "<div class=\"line\"></div>\n".repeat(count),
        Directive::Box(lines) => {
            let height = BOX_LINE * lines;
            format!("<div class=\"box\" style=\"height: {height}em\"></div>\n")
        }
        Directive::Columns(_) => String::new(),
    }
}
