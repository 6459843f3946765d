//! The compressed content streams of pages and forms, written on all cores.

use std::sync::Arc;

use kurbo::Affine;
use printpdf::PdfDocument;

use super::content::Painter;
use super::graphics::Operators;
use super::marks::{self, Mark};
use super::objects::{PdfResult, deflate, explain, page_of, reference, to_lopdf};
use crate::base::error::Result;
use crate::base::parallel::map_in_parallel;
use crate::page::Page;
use crate::page::drawing::Drawing;

/// printpdf holds every operator until it saves, so it gets only so many drawings at a time.
const BATCH: usize = 2;

pub struct ContentStream<'a> {
    pub deflated: Vec<u8>,
    /// A form has none.
    pub marks: Vec<Mark<'a>>,
}

#[derive(Clone, Copy)]
enum Canvas<'a> {
    Page(&'a Drawing),
    Form(&'a Drawing),
}

/// Those of the pages, and then those of the forms.
pub fn content_streams<'a>(
    pages: &'a [Page],
    forms: &'a [Arc<Drawing>],
    painter: &Painter,
) -> Result<Vec<ContentStream<'a>>> {
    let pages = pages.iter().map(|page| Canvas::Page(&page.drawing));
    let canvases = Vec::from_iter(pages.chain(forms.iter().map(|form| Canvas::Form(form))));
    let batches = Vec::from_iter(canvases.chunks(BATCH));
    let written = map_in_parallel(&batches, |batch| serialise(batch, painter).map_err(explain))?;
    Ok(written.into_iter().flatten().collect())
}

/// Each canvas is made a page of a document that is then thrown away, and read back from there.
fn serialise<'a>(canvases: &[Canvas<'a>], painter: &Painter) -> PdfResult<Vec<ContentStream<'a>>> {
    let mut batch = PdfDocument::new("");
    let mut all_marks = Vec::new();
    for &canvas in canvases {
        let mut out = Operators::new(painter.press.cloned());
        all_marks.push(paint(canvas, painter, &mut out));
        batch.pages.push(page_of(out.finish()));
    }
    let written = to_lopdf(&batch);
    let mut streams = Vec::new();
    for (page, marks) in written.page_iter().zip(all_marks) {
        let id = reference(written.get_dictionary(page)?, b"Contents")?;
        let deflated = deflate(&written.get_object(id)?.as_stream()?.content)?;
        streams.push(ContentStream { deflated, marks });
    }
    Ok(streams)
}

fn paint<'a>(canvas: Canvas<'a>, painter: &Painter, out: &mut Operators) -> Vec<Mark<'a>> {
    // A page has its origin at the bottom left, and a form at the top left.
    if let Canvas::Page(page) = canvas {
        out.transform(Affine::translate((0.0, -page.size.height)));
        if painter.is_tagged {
            return marks::paint(page, painter, out);
        }
    }
    let (Canvas::Page(drawing) | Canvas::Form(drawing)) = canvas;
    painter.items(&drawing.items, out);
    Vec::new()
}
