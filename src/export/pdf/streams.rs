//! The compressed content stream of every page and form, written on all cores.

use printpdf::{PdfDocument, PdfPage};

use super::content::Painter;
use super::fonts;
use super::objects::{PdfResult, deflate, explain, reference};
use super::skeleton::{blank_page, to_lopdf};
use crate::base::error::Result;
use crate::base::parallel::map_in_parallel;
use crate::page::Page;
use crate::page::drawing::Drawing;

/// printpdf holds every operator until it saves, so long documents go through it in batches.
const BATCH: usize = 24;

pub struct ContentStreams {
    pub pages: Vec<Vec<u8>>,
    /// In the order of the inventory.
    pub forms: Vec<Vec<u8>>,
}

pub fn content_streams(pages: &[Page], painter: &Painter) -> Result<ContentStreams> {
    // A page has its origin at the bottom left, and a form at the top left.
    let mut drawings = Vec::new();
    for page in pages {
        drawings.push((&page.drawing, page.drawing.size.height));
    }
    for form in &painter.inventory.forms {
        drawings.push((form, 0.0));
    }
    let batches: Vec<_> = drawings.chunks(BATCH).collect();
    let written = map_in_parallel(&batches, |batch| serialise(batch, painter).map_err(explain))?;
    let mut streams = written.into_iter().flatten();
    Ok(ContentStreams {
        pages: streams.by_ref().take(pages.len()).collect(),
        forms: streams.collect(),
    })
}

/// The stream of each drawing, whose top edge lies at the given height. Each is made a page of a
/// document that is then thrown away, and read back from there.
fn serialise(drawings: &[(&Drawing, f64)], painter: &Painter) -> PdfResult<Vec<Vec<u8>>> {
    let mut batch = PdfDocument::new("");
    let batch_fonts = &mut batch.resources.fonts.map;
    for (index, subset) in painter.subsets.iter().enumerate() {
        batch_fonts.insert(fonts::id(index), subset.widths_only());
    }
    for &(drawing, top) in drawings {
        batch.pages.push(PdfPage {
            ops: painter.operators(drawing, top),
            ..blank_page(drawing)
        });
    }
    let written = to_lopdf(&batch);
    let mut streams = Vec::new();
    for page in written.page_iter() {
        let id = reference(written.get_dictionary(page)?, b"Contents")?;
        streams.push(deflate(&written.get_object(id)?.as_stream()?.content)?);
    }
    Ok(streams)
}
