//! A whole text with its figures, as Markdown, plain text or HTML.

use std::collections::HashMap;

use super::bytes::{Bytes, Encoded};
use super::markdown::{self, Figure};
use super::svg::{self, Purpose};
use super::{html, text};
use crate::base::error::Result;
use crate::base::parallel::map_in_parallel;
use crate::document::part::{HtmlPiece, ProseText};
use crate::layout::markdown::parse;

/// Between one pupil's sheet and the next.
const RULE: &str = "\n\n---\n\n";

pub fn as_text(prose: &ProseText) -> Result<String> {
    parse(&prose.sources.join(RULE))
        .and_then(|blocks| text::write(&blocks, &|address| prose.figures.in_characters(address)))
        .map_err(|error| error.in_file(&prose.template))
}

/// Without a folder for them, the figures are written in characters.
pub fn as_markdown(prose: &ProseText, figure_folder: Option<&str>) -> Result<Encoded> {
    let mut names: HashMap<String, String> = HashMap::new();
    let mut figures = Vec::new();
    let figure = |address: &str| {
        let Some(folder) = figure_folder else {
            return prose.figures.in_characters(address).map(Figure::Text);
        };
        if !names.contains_key(address) {
            let name = format!("{folder}/{:02}.svg", names.len() + 1);
            figures.push((
                name.clone(),
                Bytes::whole(draw(prose, address, Purpose::Page)?),
            ));
            names.insert(address.to_owned(), name);
        }
        Ok(Figure::File(names[address].clone()))
    };
    let text = markdown::write(&prose.sources.join(RULE), figure)
        .map_err(|error| error.in_file(&prose.template))?;
    Ok(Encoded::Linked {
        text: Bytes::whole(text),
        figures,
    })
}

pub fn as_html(prose: &ProseText, frame: &[HtmlPiece]) -> Result<String> {
    let body =
        |source: &String| html::write(source, |address| draw(prose, address, Purpose::Figure));
    let bodies =
        map_in_parallel(&prose.sources, body).map_err(|error| error.in_file(&prose.template))?;
    let mut page = String::new();
    for piece in frame {
        match piece {
            HtmlPiece::Markup(markup) => page += markup,
            HtmlPiece::Source(index) => page += bodies.get(*index).map_or("", String::as_str),
        }
    }
    Ok(page)
}

fn draw(prose: &ProseText, address: &str, purpose: Purpose) -> Result<String> {
    svg::write(&*prose.figures.drawn(address)?, &prose.metadata, purpose)
}
