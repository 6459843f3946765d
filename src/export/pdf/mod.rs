//! Pages as a PDF, written a round at a time. printpdf writes the operators and the fonts.
//!
//! For each round, `inventory` finds what is stored once, `streams` writes what each page and form
//! paints, and `assemble` hands these to `file` and their tags to `structure`.

mod assemble;
mod catalog;
mod content;
mod embedding;
mod file;
mod fonts;
mod graphics;
mod images;
mod inventory;
mod links;
mod marks;
mod objects;
mod outline;
mod profile;
mod spelling;
mod streams;
mod strokes;
mod structure;
mod text;
mod xmp;

use std::io::{self, Write};

use crate::page::metadata::Metadata;
use crate::page::source::PageSource;

pub fn write(pages: &PageSource, metadata: &Metadata, sink: &mut dyn Write) -> io::Result<()> {
    assemble::assemble(pages, metadata, sink).map_err(|error| match error.downcast() {
        Ok(of_the_sink) => *of_the_sink,
        Err(other) => io::Error::other(objects::explain(other)),
    })
}
