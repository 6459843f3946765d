//! A template's Markdown as the body of an HTML page that needs no other file.

use std::io::{self, Write};

use pulldown_cmark::{CowStr, Event, Tag, TagEnd};

use crate::base::bidi::{
    END_OF_ISOLATE, LEFT_TO_RIGHT_ISOLATE, RIGHT_TO_LEFT_ISOLATE, is_isolate_mark,
};
use crate::layout::directive::{self, Directive};
use crate::layout::markdown::{Picture, events, is_inline};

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
    let mut body = HtmlBody::default();
    let mut events = events(source);
    while let Some((event, _)) = events.next() {
        let Event::Start(Tag::Image { dest_url, .. }) = &event else {
            body.add(event);
            continue;
        };
        pictures.push(Picture::read(dest_url, &mut events));
        body.add_picture();
    }
    body.close_from(0);
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, body.events.into_iter());
    (html, pictures)
}

/// Markdown's events, with the elements that its directives stand for. These nest properly,
/// wherever a template opens them and whether or not it closes them.
#[derive(Default)]
struct HtmlBody<'a> {
    events: Vec<Event<'a>>,
    /// From the outermost.
    open: Vec<Enclosure>,
    /// The emphases and links that are open.
    styles: Vec<Tag<'a>>,
    /// After a `beside`, until something is shown.
    awaits_figure: bool,
    is_flush_right: bool,
    is_in_table: bool,
    is_next_table_narrow: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Enclosure {
    /// A quotation or a list's item, which Markdown closes itself.
    Container,
    Keep,
    Beside,
}

impl<'a> HtmlBody<'a> {
    fn add(&mut self, event: Event<'a>) {
        if !is_inline(&event) {
            self.end_right();
        }
        self.awaits_figure &= matches!(
            event,
            Event::Start(Tag::Paragraph | Tag::HtmlBlock)
                | Event::End(TagEnd::HtmlBlock)
                | Event::Html(_)
        );
        match &event {
            Event::Text(text) if text.contains(is_isolate_mark) => {
                return push_isolates(text, &mut self.events);
            }
            Event::Html(html) => {
                if let Some(directive) = Directive::parse(html) {
                    return self.obey(directive);
                }
                if let Some(name) = directive::anchor(html) {
                    return self.markup(format!("<div id=\"{name}\"></div>\n"));
                }
            }
            Event::InlineHtml(html) if Directive::parse(html) == Some(Directive::Right) => {
                return self.begin_right();
            }
            Event::Start(tag @ (Tag::Strong | Tag::Emphasis | Tag::Link { .. })) => {
                self.styles.push(tag.clone());
            }
            Event::End(TagEnd::Strong | TagEnd::Emphasis | TagEnd::Link) => {
                self.styles.pop();
            }
            Event::Start(Tag::BlockQuote(_) | Tag::Item) => self.open.push(Enclosure::Container),
            Event::End(TagEnd::BlockQuote(_) | TagEnd::Item) => self.close(Enclosure::Container),
            // The figure of a `beside` has left its paragraph.
            Event::End(TagEnd::Paragraph) if self.take_paragraph_start() => return,
            Event::Start(Tag::Table(_)) => self.begin_table(),
            Event::End(TagEnd::Table) => {
                self.is_in_table = false;
                self.events.push(event);
                return self.markup("</div>\n");
            }
            _ => {}
        }
        self.events.push(event);
    }

    fn add_picture(&mut self) {
        if !std::mem::take(&mut self.awaits_figure) {
            return self.events.push(Event::InlineHtml(PLACE.into()));
        }
        let is_in_paragraph = self.take_paragraph_start();
        self.markup(format!("<div class=\"beside\">\n<p>{PLACE}</p>\n<div>\n"));
        self.open.push(Enclosure::Beside);
        if is_in_paragraph {
            self.events.push(Event::Start(Tag::Paragraph));
        }
    }

    /// Takes back a paragraph that has only just begun, if there is one.
    fn take_paragraph_start(&mut self) -> bool {
        let is_start = |event: &mut Event| matches!(event, Event::Start(Tag::Paragraph));
        self.events.pop_if(is_start).is_some()
    }

    fn markup(&mut self, html: impl Into<CowStr<'a>>) {
        self.events.push(Event::Html(html.into()));
    }

    fn obey(&mut self, directive: Directive) {
        self.awaits_figure = directive == Directive::Beside;
        match directive {
            Directive::Keep => {
                self.markup("<div class=\"keep\">\n");
                self.open.push(Enclosure::Keep);
            }
            Directive::End => self.close(Enclosure::Keep),
            Directive::Beside | Directive::Below => self.close(Enclosure::Beside),
            Directive::Page => self.markup("<div class=\"page\"></div>\n"),
            Directive::Lines(count) => self.markup("<div class=\"line\"></div>\n".repeat(count)),
            Directive::Box(lines) => {
                let height = BOX_LINE * lines;
                self.markup(format!(
                    "<div class=\"box\" style=\"height: {height}em\"></div>\n"
                ));
            }
            Directive::Columns(_) => self.is_next_table_narrow = true,
            Directive::Right => {}
        }
    }

    /// Closes the innermost element of a kind and all within it, but never reaches out of a
    /// container.
    fn close(&mut self, kind: Enclosure) {
        let stops = |open: &Enclosure| [kind, Enclosure::Container].contains(open);
        if let Some(depth) = self.open.iter().rposition(stops)
            && self.open[depth] == kind
        {
            self.close_from(depth);
        }
    }

    fn close_from(&mut self, depth: usize) {
        for element in self.open.split_off(depth).into_iter().rev() {
            match element {
                Enclosure::Container => {}
                Enclosure::Keep => self.markup("</div>\n"),
                Enclosure::Beside => self.markup("</div>\n</div>\n"),
            }
        }
    }

    fn begin_table(&mut self) {
        let is_narrow = std::mem::take(&mut self.is_next_table_narrow);
        let class = if is_narrow { "table narrow" } else { "table" };
        // `tabindex` lets a keyboard reach a wide table, to scroll it.
        self.markup(format!("<div class=\"{class}\" tabindex=\"0\">"));
        self.is_in_table = true;
    }

    /// A table's cell follows its column's alignment, as on a page.
    fn begin_right(&mut self) {
        if self.is_flush_right || self.is_in_table {
            return;
        }
        self.is_flush_right = true;
        // The span outlasts any emphasis that it begins in, which is therefore cut in two.
        let ends = self.styles.iter().rev().map(|tag| Event::End(tag.to_end()));
        self.events.extend(ends);
        self.markup("<span class=\"right\">");
        let starts = self.styles.iter().cloned().map(Event::Start);
        self.events.extend(starts);
    }

    fn end_right(&mut self) {
        if std::mem::take(&mut self.is_flush_right) {
            self.markup("</span>");
        }
    }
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
