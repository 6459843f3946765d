//! What a PDF says about itself: its language, how to print it, its title and its ID.

use lopdf::{Document, Object, StringFormat, dictionary};
use sha2::{Digest, Sha256};

use super::objects::{PdfResult, deflate, deflated_stream, reference};
use crate::page::metadata::{Duplex, Metadata};

/// The usual length of a file's ID, in bytes.
const ID_LENGTH: usize = 16;

/// The last step before saving: the ID is made from every stream.
pub fn finish(document: &mut Document, metadata: &Metadata) -> PdfResult<()> {
    document.version = "1.7".into();
    set_preferences(document, metadata)?;
    set_info(document)?;
    compress_streams(document)?;
    set_id(document, &metadata.title);
    Ok(())
}

fn set_preferences(document: &mut Document, metadata: &Metadata) -> PdfResult<()> {
    let mut preferences = dictionary! { "PrintScaling" => "None", "DisplayDocTitle" => true };
    match metadata.duplex {
        Some(Duplex::Long) => preferences.set("Duplex", "DuplexFlipLongEdge"),
        Some(Duplex::Short) => preferences.set("Duplex", "DuplexFlipShortEdge"),
        None => {}
    }
    let catalog = document.catalog_mut()?;
    let language = metadata.language.to_string();
    catalog.set("Lang", Object::string_literal(language));
    catalog.set("ViewerPreferences", preferences);
    // printpdf writes this name as a string.
    if catalog.has(b"Outlines") {
        catalog.set("PageMode", "UseOutlines");
    } else {
        catalog.set("PageMode", "UseNone");
    }
    Ok(())
}

/// Of printpdf's entries only the title is kept: its dates are not real, and its empty
/// GTS_PDFXVersion reads as a claim to PDF/X.
fn set_info(document: &mut Document) -> PdfResult<()> {
    let id = reference(&document.trailer, b"Info")?;
    let title = document.get_dictionary(id)?.get(b"Title")?.clone();
    let producer = Object::string_literal("flipdeck (printpdf)");
    document.set_object(id, dictionary! { "Title" => title, "Producer" => producer });
    Ok(())
}

fn compress_streams(document: &mut Document) -> PdfResult<()> {
    for object in document.objects.values_mut() {
        if let Object::Stream(stream) = object
            && !stream.dict.has(b"Filter")
        {
            *stream = deflated_stream(stream.dict.clone(), deflate(&stream.content)?);
        }
    }
    Ok(())
}

/// printpdf's own ID counts documents, so it differs from one to the next in a process.
fn set_id(document: &mut Document, title: &str) {
    let mut hash = Sha256::new_with_prefix(title);
    for object in document.objects.values() {
        if let Object::Stream(stream) = object {
            hash.update(&stream.content);
        }
    }
    let bytes = hash.finalize()[..ID_LENGTH].to_vec();
    let id = Object::String(bytes, StringFormat::Hexadecimal);
    document.trailer.set("ID", vec![id.clone(), id]);
}
