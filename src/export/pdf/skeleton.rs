//! The document as printpdf makes it: fonts, opacities, bookmarks and empty pages.

use lopdf::Document;
use printpdf::{
    ExtendedGraphicsState, PageAnnotId, PageAnnotation, PdfDocument, PdfPage, PdfSaveOptions, Pt,
};

use super::fonts::{self, Subset};
use super::inventory::Inventory;
use crate::page::Page;
use crate::page::drawing::Drawing;
use crate::page::metadata::Metadata;

pub fn skeleton(
    pages: &[Page],
    metadata: &Metadata,
    inventory: &Inventory,
    subsets: &[Subset],
) -> Document {
    let mut document = PdfDocument::new(&metadata.title);
    document.pages = pages.iter().map(|page| blank_page(&page.drawing)).collect();
    let resources = &mut document.resources;
    for (index, subset) in subsets.iter().enumerate() {
        let font = subset.embeddable();
        resources.fonts.map.insert(fonts::id(index), font);
        // printpdf embeds the fonts that page operators use. This content is replaced afterwards.
        if let Some(page) = document.pages.first_mut() {
            page.ops.extend(subset.specimen(index));
        }
    }
    for opacity in &inventory.opacities {
        let share = |alpha: u8| f32::from(alpha) / 255.0;
        let state = ExtendedGraphicsState::default()
            .with_current_fill_alpha(share(opacity.fill))
            .with_current_stroke_alpha(share(opacity.stroke));
        resources.extgstates.map.insert(opacity.id(), state);
    }
    let bookmarks = &mut document.bookmarks.map;
    for (number, page) in (1..).zip(pages) {
        for name in &page.bookmarks {
            // printpdf keeps bookmarks in the order of these strings, hence the leading zeros.
            let id = PageAnnotId(format!("{:08}", bookmarks.len()));
            let bookmark = PageAnnotation {
                name: name.clone(),
                page: number,
            };
            bookmarks.insert(id, bookmark);
        }
    }
    to_lopdf(&document)
}

pub fn blank_page(drawing: &Drawing) -> PdfPage {
    let size = drawing.size;
    let media = printpdf::Rect::from_wh(Pt(size.width as f32), Pt(size.height as f32));
    PdfPage {
        media_box: media.clone(),
        trim_box: media.clone(),
        crop_box: media,
        ops: Vec::new(),
    }
}

pub fn to_lopdf(document: &PdfDocument) -> Document {
    let options = PdfSaveOptions {
        optimize: false,
        subset_fonts: false,
        // Paths and forms are written as operators that printpdf does not know.
        secure: false,
        image_optimization: None,
    };
    document.to_lopdf_document(&options, &mut Vec::new())
}
