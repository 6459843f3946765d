//! Parts, encoded as the bytes of files. Nothing here knows of puzzles or templates.

pub mod bytes;
mod csv;
pub mod forecast;
mod html;
mod json;
mod markdown;
mod pdf;
pub mod png;
mod prose;
pub mod svg;
mod text;
mod xlsx;

use std::io::{self, Write};
use std::sync::Arc;

use kurbo::Size;

use crate::base::error::Result;
use crate::base::length::INCH;
use crate::base::progress::patience;
use crate::base::report::Report;
use crate::document::part::Part;
use crate::page::Page;
use crate::page::metadata::Metadata;
use crate::page::shelf::PageShelf;
use crate::page::source::PageSource;
use crate::spec::choices::Format;
use bytes::{Bytes, Encoded};

/// `figure_folder` is where Markdown may put its figures, relative to its own file.
pub fn encode(
    part: Part,
    format: Format,
    figure_folder: Option<&str>,
    report: &mut Report,
) -> Result<Encoded> {
    let bytes = match part {
        Part::Pages {
            pages, metadata, ..
        } if format == Format::Pdf => as_pdf(pages, metadata, report)?,
        Part::Pages {
            pages,
            metadata,
            dpi,
        } => return each_page(pages, metadata, format, dpi, report),
        Part::Prose(text) if format == Format::Markdown => {
            return prose::as_markdown(text, figure_folder, report);
        }
        Part::Prose(text) => Bytes::whole(prose::as_text(&text)?),
        Part::Html { text, frame } => {
            Bytes::rehearsed(move |sink| prose::as_html(&text, &frame, sink))?
        }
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

fn as_pdf(pages: PageSource, metadata: Metadata, report: &mut Report) -> Result<Bytes> {
    let is_long = forecast::is_long_pdf(&pages);
    let write = move |sink: &mut dyn Write| pdf::write(&pages, &metadata, sink);
    if !is_long {
        return Bytes::rehearsed(write);
    }
    // Only copies of cards come to so many pages, and those were drawn and checked beforehand.
    report.push(patience());
    Ok(Bytes::streamed(write))
}

/// Makes every page once and shows it to `inspect`. Too many pixels or files are refused.
pub fn shelve(
    pages: PageSource,
    format: Format,
    dpi: u32,
    report: &mut Report,
    mut inspect: impl FnMut(&Page),
) -> Result<PageShelf> {
    let is_long = forecast::is_long_pdf(&pages);
    let (mut largest, mut area) = (Size::ZERO, 0.0);
    let shelf = PageShelf::new(pages, |page| {
        inspect(page);
        let size = page.drawing.size;
        area += size.area();
        if size.area() >= largest.area() {
            largest = size;
        }
    })?;
    match format {
        Format::Png => {
            png::pixels(largest, dpi)?;
            let pixels = area * (f64::from(dpi) / INCH).powi(2);
            report.extend(forecast::of_files(shelf.count(), pixels)?);
        }
        Format::Svg => report.extend(forecast::of_files(shelf.count(), 0.0)?),
        _ => report.extend(is_long.then(patience)),
    }
    Ok(shelf)
}

/// Each SVG or PNG is only painted while it is written.
fn each_page(
    pages: PageSource,
    metadata: Metadata,
    format: Format,
    dpi: u32,
    report: &mut Report,
) -> Result<Encoded> {
    let shelf = shelve(pages, format, dpi, report, |_| {})?;
    let count = shelf.count();
    let document = Arc::new((shelf, metadata));
    let file = |index| {
        let document = document.clone();
        Bytes::streamed(move |sink| {
            let (shelf, metadata) = &*document;
            let written = shelf.with_page(index, |Page { drawing, .. }| match format {
                Format::Png => png::write(drawing, metadata, dpi, sink),
                _ => svg::write(drawing, metadata, svg::SvgUse::Page, sink),
            });
            written.map_err(io::Error::other)?
        })
    };
    Ok(Encoded::Pages((0..count).map(file).collect()))
}
