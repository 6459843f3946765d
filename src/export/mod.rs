//! Parts, encoded as the bytes of files. Nothing here knows of puzzles or templates.

pub mod bytes;
mod csv;
mod html;
mod json;
mod markdown;
mod pdf;
pub mod png;
mod prose;
pub mod svg;
mod text;
mod xlsx;

use std::io;
use std::sync::Arc;

use crate::base::error::Result;
use crate::document::part::Part;
use crate::page::Page;
use crate::page::metadata::Metadata;
use crate::spec::choices::Format;
use bytes::{Bytes, Encoded};

/// `figure_folder` is where Markdown may put its figures, relative to its own file.
pub fn encode(part: Part, format: Format, figure_folder: Option<&str>) -> Result<Encoded> {
    let bytes = match part {
        Part::Pages {
            pages, metadata, ..
        } if format == Format::Pdf => Bytes::whole(pdf::write(&pages, &metadata)?),
        Part::Pages {
            pages,
            metadata,
            dpi,
        } => return each_page(pages, metadata, format, dpi),
        Part::Prose(text) if format == Format::Markdown => {
            return prose::as_markdown(&text, figure_folder);
        }
        Part::Prose(text) => Bytes::whole(prose::as_text(&text)?),
        Part::Html { text, frame } => Bytes::whole(prose::as_html(&text, &frame)?),
        Part::Text(text) => Bytes::whole(text),
        Part::LongText(pieces) => Bytes::streamed(move |sink| {
            for piece in pieces.entries() {
                sink.write_all(piece.map_err(io::Error::other)?.as_bytes())?;
            }
            Ok(())
        }),
        Part::Json(value) => Bytes::whole(json::write(&value)),
        Part::JsonList { head, key, entries } => {
            Bytes::streamed(move |sink| json::write_list(&head, key, entries.entries(), sink))
        }
        Part::Table(table) if format == Format::Xlsx => xlsx::encode(&table)?,
        Part::Table(table) => Bytes::streamed(move |sink| csv::write(&table, sink)),
    };
    Ok(Encoded::Single(bytes))
}

/// Refuses too many pixels, before any file is written.
pub fn check_pages(pages: &[Page], format: Format, dpi: u32) -> Result<()> {
    let sizes = pages.iter().map(|page| page.drawing.size);
    if let Some(largest) = sizes.max_by(|a, b| a.area().total_cmp(&b.area()))
        && format == Format::Png
    {
        png::pixels(largest, dpi)?;
    }
    Ok(())
}

/// Each SVG or PNG is only painted while it is written.
fn each_page(pages: Vec<Page>, metadata: Metadata, format: Format, dpi: u32) -> Result<Encoded> {
    check_pages(&pages, format, dpi)?;
    let metadata = Arc::new(metadata);
    let mut files = Vec::new();
    for Page { drawing, .. } in pages {
        let metadata = metadata.clone();
        if format == Format::Png {
            files.push(Bytes::streamed(move |sink| {
                png::write(&drawing, &metadata, dpi, sink)
            }));
        } else {
            files.push(Bytes::streamed(move |sink| {
                let svg = svg::write(&drawing, &metadata, svg::Purpose::Page);
                sink.write_all(svg.map_err(io::Error::other)?.as_bytes())
            }));
        }
    }
    Ok(Encoded::Pages(files))
}
