//! A template's Markdown as the body of an HTML page that needs no other file.

use base64::prelude::{BASE64_STANDARD, Engine};
use pulldown_cmark::{Event, Tag};

use crate::base::error::Result;
use crate::layout::markdown::{Directive, events};

/// `figure` gives the SVG for a picture's address.
pub fn write(source: &str, figure: impl Fn(&str) -> Result<String>) -> Result<String> {
    let mut body = Vec::new();
    let mut columns = false;
    for (event, _) in events(source) {
        match event {
            Event::Start(Tag::Image {
                link_type,
                dest_url,
                title,
                id,
            }) => {
                let dest_url = format!(
                    "data:image/svg+xml;base64,{}",
                    BASE64_STANDARD.encode(figure(&dest_url)?)
                )
                .into();
                body.push(Event::Start(Tag::Image {
                    link_type,
                    dest_url,
                    title,
                    id,
                }));
            }
            Event::Html(html) => body.push(Event::Html(match Directive::parse(&html) {
                Some(Directive::Keep) => "<div class=\"keep\">\n".into(),
                Some(Directive::End) => "</div>\n".into(),
                Some(Directive::Page) => "<div class=\"page\"></div>\n".into(),
                Some(Directive::Lines(count)) => {
                    "<div class=\"line\"></div>\n".repeat(count).into()
                }
                Some(Directive::Box(lines)) => format!(
                    "<div class=\"box\" style=\"height: {}em\"></div>\n",
                    2 * lines
                )
                .into(),
                Some(Directive::Columns(_)) => {
                    columns = true;
                    continue;
                }
                None => html,
            })),
            Event::Start(Tag::Table(_)) => {
                let class = if std::mem::take(&mut columns) {
                    "table narrow"
                } else {
                    "table"
                };
                body.extend([
                    Event::Html(format!("<div class=\"{class}\" tabindex=\"0\">").into()),
                    event,
                ]);
            }
            Event::End(pulldown_cmark::TagEnd::Table) => {
                body.extend([event, Event::Html("</div>\n".into())])
            }
            other => body.push(other),
        }
    }
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, body.into_iter());
    Ok(html)
}
