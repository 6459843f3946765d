//! Pages as a PDF. printpdf writes the operators, fonts and page tree; lopdf adds what it lacks.

mod content;
mod fonts;
mod images;
mod inventory;

use std::io::Write;

use lopdf::{Dictionary, Document, Object, ObjectId, Stream, dictionary};
use printpdf::{
    ExtendedGraphicsState, ExtendedGraphicsStateId, PageAnnotId, PageAnnotation, PdfDocument,
    PdfPage, PdfSaveOptions, Pt,
};
use sha2::{Digest, Sha256};

use crate::base::error::Error;
use crate::base::parallel::map_in_parallel;
use crate::page::Page;
use crate::page::drawing::Drawing;
use crate::page::metadata::{Duplex, Metadata};
use content::Painter;
use fonts::Subset;
use inventory::Inventory;

/// printpdf holds every operator until it saves, so long documents go through it in batches.
const BATCH: usize = 24;
/// A form is not clipped to its drawing's size: bleed lies outside that.
const FORM_OVERHANG: f32 = 144.0;

/// Holds lopdf's errors too, which the crate's own error type does not convert from.
type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

pub fn write(pages: &[Page], metadata: &Metadata) -> crate::base::error::Result<Vec<u8>> {
    assemble(pages, metadata).map_err(explain)
}

fn explain(error: Box<dyn std::error::Error>) -> Error {
    error.downcast().map_or_else(
        |other| Error::failure(format!("the PDF could not be assembled: {other}")),
        |own| *own,
    )
}

fn assemble(pages: &[Page], metadata: &Metadata) -> Result<Vec<u8>> {
    let inventory = Inventory::of(pages);
    let subsets = inventory
        .fonts
        .iter()
        .map(Subset::new)
        .collect::<crate::base::error::Result<Vec<_>>>()?;
    let painter = Painter {
        inventory: &inventory,
        subsets: &subsets,
        cmyk: metadata.cmyk,
    };

    let forms = inventory.forms.iter().map(|form| (&**form, 0.0));
    let drawings: Vec<(&Drawing, f64)> = pages
        .iter()
        .map(|page| (&page.drawing, page.drawing.size.height))
        .chain(forms)
        .collect();
    let batches: Vec<_> = drawings.chunks(BATCH).collect();
    let mut contents = map_in_parallel(&batches, |batch| {
        serialise(batch, &painter).map_err(explain)
    })?
    .into_iter()
    .flatten();

    let mut document = skeleton(pages, metadata, &inventory, &subsets);
    let page_ids: Vec<ObjectId> = document.page_iter().collect();
    let first_page = *page_ids
        .first()
        .ok_or_else(|| Error::failure("the document has no pages"))?;
    let resources_id = reference(document.get_dictionary(first_page)?, b"Resources")?;
    for ((id, page), content) in page_ids.into_iter().zip(pages).zip(&mut contents) {
        finish_page(&mut document, id, page, content, resources_id)?;
    }

    let mut objects = Dictionary::new();
    for (index, (form, content)) in inventory.forms.iter().zip(contents).enumerate() {
        let (width, height) = (form.size.width as f32, form.size.height as f32);
        let bounds = [
            -FORM_OVERHANG,
            -height - FORM_OVERHANG,
            width + FORM_OVERHANG,
            FORM_OVERHANG,
        ];
        let header = dictionary! { "Type" => "XObject", "Subtype" => "Form", "BBox" => numbers(bounds), "Resources" => resources_id };
        objects.set(
            format!("X{index}"),
            document.add_object(deflated_stream(header, content)),
        );
    }
    for (index, raster) in inventory.rasters.iter().enumerate() {
        objects.set(
            format!("I{index}"),
            images::embed(raster, metadata.cmyk, &mut document)?,
        );
    }
    let objects_id = reference(document.get_dictionary(resources_id)?, b"XObject")?;
    document.set_object(objects_id, objects);

    finish_catalog(&mut document, metadata)?;
    let mut bytes = Vec::new();
    document.save_to(&mut bytes)?;
    Ok(bytes)
}

fn to_lopdf(document: &PdfDocument) -> Document {
    let options = PdfSaveOptions {
        optimize: false,
        subset_fonts: false,
        secure: false,
        image_optimization: None,
    };
    document.to_lopdf_document(&options, &mut Vec::new())
}

fn blank_page(drawing: &Drawing) -> PdfPage {
    let media = printpdf::Rect::from_wh(
        Pt(drawing.size.width as f32),
        Pt(drawing.size.height as f32),
    );
    PdfPage {
        media_box: media.clone(),
        trim_box: media.clone(),
        crop_box: media,
        ops: Vec::new(),
    }
}

/// The compressed content stream of each drawing, whose top edge lies at the given height.
fn serialise(drawings: &[(&Drawing, f64)], painter: &Painter) -> Result<Vec<Vec<u8>>> {
    let mut batch = PdfDocument::new("");
    for (index, subset) in painter.subsets.iter().enumerate() {
        batch
            .resources
            .fonts
            .map
            .insert(fonts::id(index), subset.widths_only());
    }
    batch.pages = drawings
        .iter()
        .map(|&(drawing, top)| PdfPage {
            ops: painter.operators(drawing, top),
            ..blank_page(drawing)
        })
        .collect();
    let written = to_lopdf(&batch);
    let content = |page| {
        deflate(
            &written
                .get_object(reference(written.get_dictionary(page)?, b"Contents")?)?
                .as_stream()?
                .content,
        )
    };
    written.page_iter().map(content).collect()
}

/// The document with its fonts, bookmarks and empty pages.
fn skeleton(
    pages: &[Page],
    metadata: &Metadata,
    inventory: &Inventory,
    subsets: &[Subset],
) -> Document {
    let mut document = PdfDocument::new(&metadata.title);
    document.pages = pages.iter().map(|page| blank_page(&page.drawing)).collect();
    for (index, subset) in subsets.iter().enumerate() {
        document
            .resources
            .fonts
            .map
            .insert(fonts::id(index), subset.embeddable());
        // printpdf embeds the fonts that page operators use. This content is replaced afterwards.
        document
            .pages
            .iter_mut()
            .take(1)
            .for_each(|page| page.ops.extend(subset.specimen(index)));
    }
    for &(fill, stroke) in &inventory.alphas {
        let share = |alpha: u8| f32::from(alpha) / 255.0;
        let state = ExtendedGraphicsState::default()
            .with_current_fill_alpha(share(fill))
            .with_current_stroke_alpha(share(stroke));
        document.resources.extgstates.map.insert(
            ExtendedGraphicsStateId(content::alpha_name(fill, stroke)),
            state,
        );
    }
    let bookmarks = (1..).zip(pages).flat_map(|(number, page)| {
        page.bookmarks
            .iter()
            .map(move |name| (number, name.clone()))
    });
    for (index, (page, name)) in bookmarks.enumerate() {
        document.bookmarks.map.insert(
            PageAnnotId(format!("{index:08}")),
            PageAnnotation { name, page },
        );
    }
    to_lopdf(&document)
}

fn finish_page(
    document: &mut Document,
    id: ObjectId,
    page: &Page,
    content: Vec<u8>,
    resources: ObjectId,
) -> Result<()> {
    let entries = document.get_dictionary_mut(id)?;
    let (content_id, own_resources) = (
        reference(entries, b"Contents")?,
        reference(entries, b"Resources")?,
    );
    entries.set("Resources", resources);
    for unneeded in ["Annots", "CropBox", "TrimBox"] {
        entries.remove(unneeded.as_bytes());
    }
    // printpdf rounds its boxes to whole points, which is a third of a millimetre.
    let size = page.drawing.size;
    let media = numbers([0.0, 0.0, size.width as f32, size.height as f32]);
    if let Some(trim) = page.trim {
        entries.set(
            "TrimBox",
            numbers(
                [
                    trim.x0,
                    size.height - trim.y1,
                    trim.x1,
                    size.height - trim.y0,
                ]
                .map(|edge| edge as f32),
            ),
        );
        entries.set("BleedBox", media.clone());
    }
    entries.set("MediaBox", media);
    document.set_object(content_id, deflated_stream(Dictionary::new(), content));
    if own_resources != resources {
        document.objects.remove(&own_resources);
    }
    Ok(())
}

fn finish_catalog(document: &mut Document, metadata: &Metadata) -> Result<()> {
    document.version = "1.7".into();
    let duplex = match metadata.duplex {
        Some(Duplex::Long) => Some("DuplexFlipLongEdge"),
        Some(Duplex::Short) => Some("DuplexFlipShortEdge"),
        None => None,
    };
    let mut preferences = dictionary! { "PrintScaling" => "None", "DisplayDocTitle" => true };
    duplex
        .into_iter()
        .for_each(|duplex| preferences.set("Duplex", duplex));
    let catalog = document.catalog_mut()?;
    catalog.set(
        "Lang",
        Object::string_literal(metadata.language.to_string()),
    );
    catalog.set("ViewerPreferences", preferences);
    // printpdf writes this name as a string.
    catalog.set(
        "PageMode",
        if catalog.has(b"Outlines") {
            "UseOutlines"
        } else {
            "UseNone"
        },
    );

    // Of printpdf's entries the dates are not real, and an empty GTS_PDFXVersion reads as a claim to PDF/X.
    let info_id = reference(&document.trailer, b"Info")?;
    let title = document.get_dictionary(info_id)?.get(b"Title")?.clone();
    document.set_object(
        info_id,
        dictionary! { "Title" => title, "Producer" => Object::string_literal("flipdeck (printpdf)") },
    );

    // printpdf's own ID counts documents, so it differs from one to the next in a process.
    let mut hash = Sha256::new_with_prefix(&metadata.title);
    for stream in document
        .objects
        .values_mut()
        .filter_map(|object| object.as_stream_mut().ok())
    {
        if !stream.dict.has(b"Filter") {
            *stream = deflated_stream(stream.dict.clone(), deflate(&stream.content)?);
        }
        hash.update(&stream.content);
    }
    let id = Object::String(
        hash.finalize()[..16].to_vec(),
        lopdf::StringFormat::Hexadecimal,
    );
    document.trailer.set("ID", vec![id.clone(), id]);
    Ok(())
}

fn reference(dictionary: &Dictionary, key: &[u8]) -> Result<ObjectId> {
    Ok(dictionary.get(key)?.as_reference()?)
}

fn numbers<const N: usize>(values: [f32; N]) -> Object {
    Object::Array(values.map(Object::Real).into())
}

fn deflate(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::new(5));
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}

fn deflated_stream(mut header: Dictionary, deflated: Vec<u8>) -> Stream {
    header.set("Filter", "FlateDecode");
    Stream::new(header, deflated)
}
