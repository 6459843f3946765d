//! Filling the skeleton with page contents, forms and pictures.

use kurbo::Size;
use lopdf::{Dictionary, Document, ObjectId, Stream, dictionary};

use super::content::Painter;
use super::fonts::Subset;
use super::inventory::{Inventory, form_name, raster_name};
use super::objects::{PdfResult, deflated_stream, rectangle, reference};
use super::skeleton::skeleton;
use super::streams::content_streams;
use super::{catalog, images};
use crate::base::error::{Error, Result};
use crate::page::Page;
use crate::page::metadata::Metadata;

/// A form is clipped to its box, which reaches this many points past its drawing to hold the bleed.
const FORM_OVERHANG: f32 = 144.0;

pub fn assemble(pages: &[Page], metadata: &Metadata) -> PdfResult<Vec<u8>> {
    let inventory = Inventory::of(pages);
    let subsets = inventory.fonts.iter().map(Subset::new);
    let subsets = subsets.collect::<Result<Vec<_>>>()?;
    let painter = Painter {
        inventory: &inventory,
        subsets: &subsets,
        cmyk: metadata.cmyk,
    };
    let contents = content_streams(pages, &painter)?;

    let mut document = skeleton(pages, metadata, &inventory, &subsets);
    let page_ids: Vec<ObjectId> = document.page_iter().collect();
    let Some(&first_page) = page_ids.first() else {
        return Err(Error::failure("the document has no pages").into());
    };
    // All pages and forms share the resources of the first page.
    let resources = reference(document.get_dictionary(first_page)?, b"Resources")?;
    for ((id, page), content) in page_ids.into_iter().zip(pages).zip(contents.pages) {
        finish_page(&mut document, id, page, content, resources)?;
    }

    let mut named = Dictionary::new();
    for (index, (form, content)) in inventory.forms.iter().zip(contents.forms).enumerate() {
        let id = document.add_object(form_stream(form.size, content, resources));
        named.set(form_name(index), id);
    }
    for (index, raster) in inventory.rasters.iter().enumerate() {
        let id = images::embed(raster, metadata.cmyk, &mut document)?;
        named.set(raster_name(index), id);
    }
    let named_id = reference(document.get_dictionary(resources)?, b"XObject")?;
    document.set_object(named_id, named);

    catalog::finish(&mut document, metadata)?;
    let mut bytes = Vec::new();
    document.save_to(&mut bytes)?;
    Ok(bytes)
}

fn finish_page(
    document: &mut Document,
    id: ObjectId,
    page: &Page,
    content: Vec<u8>,
    resources: ObjectId,
) -> PdfResult<()> {
    let entries = document.get_dictionary_mut(id)?;
    let content_id = reference(entries, b"Contents")?;
    let own_resources = reference(entries, b"Resources")?;
    entries.set("Resources", resources);
    for unneeded in ["Annots", "CropBox", "TrimBox"] {
        entries.remove(unneeded.as_bytes());
    }
    // printpdf rounds its boxes to whole points, which is a third of a millimetre.
    let size = page.drawing.size;
    let media = rectangle(0.0, 0.0, size.width as f32, size.height as f32);
    if let Some(trim) = page.trim {
        let (bottom, top) = (size.height - trim.y1, size.height - trim.y0);
        let trim = rectangle(trim.x0 as f32, bottom as f32, trim.x1 as f32, top as f32);
        entries.set("TrimBox", trim);
        entries.set("BleedBox", media.clone());
    }
    entries.set("MediaBox", media);
    document.set_object(content_id, deflated_stream(Dictionary::new(), content));
    if own_resources != resources {
        document.objects.remove(&own_resources);
    }
    Ok(())
}

/// A form's drawing hangs down from its origin, so its box lies below y = 0.
fn form_stream(size: Size, content: Vec<u8>, resources: ObjectId) -> Stream {
    let right = size.width as f32 + FORM_OVERHANG;
    let bottom = -(size.height as f32) - FORM_OVERHANG;
    let header = dictionary! {
        "Type" => "XObject",
        "Subtype" => "Form",
        "BBox" => rectangle(-FORM_OVERHANG, bottom, right, FORM_OVERHANG),
        "Resources" => resources,
    };
    deflated_stream(header, content)
}
