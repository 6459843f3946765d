//! A whole text with its figures, as Markdown, plain text or HTML.

use std::collections::HashMap;
use std::io::{self, Write};
use std::sync::Arc;

use super::bytes::{Bytes, Encoded};
use super::markdown::{self, Figure};
use super::svg::{self, InlineFigures, SvgUse};
use super::{forecast, html, text};
use crate::base::error::Result;
use crate::base::report::Report;
use crate::document::part::{HtmlPiece, ProseText};
use crate::layout::markdown::{Picture, parse};

/// Between one pupil's sheet and the next.
const RULE: &str = "\n\n---\n\n";

pub fn as_text(prose: &ProseText) -> Result<String> {
    parse(&prose.sources.join(RULE))
        .and_then(|blocks| text::write(&blocks, &|address| prose.figures.in_characters(address)))
        .map_err(|error| error.in_file(&prose.template))
}

/// Without a folder for them, the figures are written in characters.
pub fn as_markdown(
    prose: ProseText,
    figure_folder: Option<&str>,
    report: &mut Report,
) -> Result<Encoded> {
    let prose = Arc::new(prose);
    let mut names: HashMap<String, String> = HashMap::new();
    let mut figures = Vec::new();
    let figure = |picture: &Picture| {
        let address = &picture.address;
        let Some(folder) = figure_folder else {
            return prose.figures.in_characters(address).map(Figure::Text);
        };
        let next = names.len() + 1;
        let name = names.entry(address.clone()).or_insert_with(|| {
            let name = format!("{folder}/{next:02}.svg");
            figures.push((name.clone(), figure_file(prose.clone(), address.clone())));
            name
        });
        Ok(Figure::File {
            name: name.clone(),
            description: picture
                .described_by(&*prose.figures.drawn(address)?)
                .to_owned(),
        })
    };
    let text = markdown::write(&prose.sources.join(RULE), figure)
        .map_err(|error| error.in_file(&prose.template))?;
    report.extend(forecast::of_files(1 + figures.len(), 0.0)?);
    Ok(Encoded::Linked {
        text: Bytes::whole(text),
        figures,
    })
}

/// A class has too many figures to hold, so each is drawn again for its file.
fn figure_file(prose: Arc<ProseText>, address: String) -> Bytes {
    Bytes::streamed(move |sink| {
        let drawing = prose.figures.drawn(&address).map_err(io::Error::other)?;
        svg::write(&drawing, &prose.metadata, SvgUse::Page, sink)
    })
}

pub fn as_html(prose: &ProseText, frame: &[HtmlPiece], sink: &mut dyn Write) -> io::Result<()> {
    let mut figures = InlineFigures::default();
    let mut figure = |picture: &Picture, zoom, sink: &mut dyn Write| {
        let drawing = (prose.figures.drawn(&picture.address))
            .map_err(|error| io::Error::other(error.in_file(&prose.template)))?;
        figures.write(&drawing, picture.described_by(&drawing), zoom, sink)
    };
    for piece in frame {
        match piece {
            HtmlPiece::Markup(markup) => sink.write_all(markup.as_bytes())?,
            HtmlPiece::Source { index, figure_zoom } => {
                let source = prose.sources.get(*index).map_or("", String::as_str);
                html::write(source, sink, |picture, sink| {
                    figure(picture, *figure_zoom, sink)
                })?;
            }
        }
    }
    Ok(())
}
