//! Pages as a PDF. printpdf writes the operators, fonts and page tree; lopdf adds what it lacks.
//!
//! `inventory` finds what is stored once, `streams` writes what each page and form paints,
//! `skeleton` has printpdf make a document of empty pages, and `assemble` puts these together.

mod assemble;
mod catalog;
mod cmyk;
mod content;
mod fonts;
mod graphics;
mod images;
mod inventory;
mod objects;
mod skeleton;
mod spelling;
mod streams;
mod strokes;
mod text;

use crate::base::error::Result;
use crate::page::Page;
use crate::page::metadata::Metadata;

pub fn write(pages: &[Page], metadata: &Metadata) -> Result<Vec<u8>> {
    assemble::assemble(pages, metadata).map_err(objects::explain)
}
