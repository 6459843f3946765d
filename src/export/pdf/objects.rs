//! Making and finding lopdf's objects, and what becomes of its errors.

use std::cell::RefCell;
use std::io::Write;

use flate2::write::ZlibEncoder;
use lopdf::{Dictionary, Document, Object, ObjectId, Stream};
use printpdf::{Mm, Op, PdfDocument, PdfPage, PdfSaveOptions};

use crate::base::error::Error;

/// On zlib's scale from 1, the fastest, to 9, the smallest.
const COMPRESSION: u32 = 3;

/// Holds lopdf's errors too, which the crate's own error type does not convert from.
pub type PdfResult<T> = Result<T, Box<dyn std::error::Error>>;

/// The crate's own errors come back out as they were.
pub fn explain(error: Box<dyn std::error::Error>) -> Error {
    match error.downcast::<Error>() {
        Ok(own) => *own,
        Err(other) => Error::failure(format!("the PDF could not be assembled: {other}")),
    }
}

pub fn reference(dictionary: &Dictionary, key: &[u8]) -> PdfResult<ObjectId> {
    Ok(dictionary.get(key)?.as_reference()?)
}

pub fn rectangle(left: f32, bottom: f32, right: f32, top: f32) -> Object {
    Object::Array([left, bottom, right, top].map(Object::Real).into())
}

thread_local! {
    /// Making one takes longer than compressing a short stream.
    static ENCODER: RefCell<ZlibEncoder<Vec<u8>>> =
        RefCell::new(ZlibEncoder::new(Vec::new(), flate2::Compression::new(COMPRESSION)));
}

pub fn deflate(bytes: &[u8]) -> PdfResult<Vec<u8>> {
    ENCODER.with_borrow_mut(|encoder| {
        encoder.write_all(bytes)?;
        Ok(encoder.reset(Vec::new())?)
    })
}

pub fn deflated_stream(mut header: Dictionary, deflated: Vec<u8>) -> Stream {
    header.set("Filter", "FlateDecode");
    Stream::new(header, deflated)
}

/// Only its operators are taken from it, so its size does not matter.
pub fn page_of(operators: Vec<Op>) -> PdfPage {
    PdfPage::new(Mm(1.0), Mm(1.0), operators)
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
