//! The order in which a PDF's parts are made and written.

use std::io::Write;
use std::sync::Arc;

use kurbo::Size;
use lopdf::{Dictionary, Document, Object, Stream, dictionary};

use super::catalog::{self, CatalogParts};
use super::content::Painter;
use super::file::{ObjectNumber, PdfFile};
use super::inventory::{Inventory, form_name, raster_name};
use super::links::Links;
use super::objects::{PdfResult, deflated_stream, rectangle};
use super::streams::{ContentStream, content_streams};
use super::structure::StructureTree;
use super::{embedding, images, outline};
use crate::base::error::Error;
use crate::page::Page;
use crate::page::metadata::Metadata;
use crate::page::source::PageSource;

/// A form is clipped to its box, which reaches this many points past its drawing to hold the bleed.
const FORM_OVERHANG: f32 = 144.0;

pub fn assemble(pages: &PageSource, metadata: &Metadata, sink: &mut dyn Write) -> PdfResult<()> {
    let mut file = PdfFile::begin(sink)?;
    let standards = metadata.standards;
    let mut assembler = Assembler {
        metadata,
        inventory: Inventory::default(),
        structure: (standards.is_tagged).then(|| StructureTree::new(&mut file, metadata)),
        page_tree: file.reserve(),
        resources: file.reserve(),
        pages: Vec::new(),
        forms: Vec::new(),
        fonts: Vec::new(),
        bookmarks: Vec::new(),
        links: Links::default(),
        file,
    };
    let mut rounds = pages.rounds();
    while let Some(round) = rounds.next() {
        let pages = Vec::from_iter(round?.into_iter().flatten());
        assembler.add(&pages, rounds.len() == 0)?;
    }
    assembler.finish()
}

struct Assembler<'a> {
    file: PdfFile<'a>,
    metadata: &'a Metadata,
    inventory: Inventory,
    structure: Option<StructureTree>,
    page_tree: ObjectNumber,
    /// All pages and forms share them.
    resources: ObjectNumber,
    pages: Vec<ObjectNumber>,
    /// In the order of their numbers in the inventory.
    forms: Vec<ObjectNumber>,
    /// Known with the last round.
    fonts: Vec<Arc<Document>>,
    bookmarks: Vec<(String, ObjectNumber)>,
    links: Links,
}

impl Assembler<'_> {
    fn add(&mut self, pages: &[Page], is_last: bool) -> PdfResult<()> {
        let forms = self.inventory.add(pages, self.structure.is_some())?;
        let painter = Painter {
            inventory: &self.inventory,
            press: self.metadata.press.as_ref(),
            is_tagged: self.structure.is_some(),
        };
        let complete_fonts = if is_last {
            &self.inventory.fonts[..]
        } else {
            &[]
        };
        let (contents, fonts) = rayon::join(
            || content_streams(pages, &forms, &painter),
            || embedding::prepare(complete_fonts),
        );
        let mut contents = contents?.into_iter();
        self.fonts = fonts?;
        for (page, content) in pages.iter().zip(&mut contents) {
            self.add_page(page, content)?;
        }
        for (form, content) in forms.iter().zip(contents) {
            let stream = form_stream(form.size, content.deflated, self.resources);
            self.forms.push(self.file.add(stream)?);
        }
        Ok(())
    }

    fn add_page(&mut self, page: &Page, content: ContentStream) -> PdfResult<()> {
        let number = self.file.reserve();
        let stream = deflated_stream(Dictionary::new(), content.deflated);
        let size = page.drawing.size;
        let media = rectangle(0.0, 0.0, size.width as f32, size.height as f32);
        let mut entries = dictionary! {
            "Type" => "Page",
            "Parent" => self.page_tree,
            "Resources" => self.resources,
            "MediaBox" => media.clone(),
            "Contents" => self.file.add(stream)?,
        };
        if let Some(trim) = page.trim {
            let (bottom, top) = (size.height - trim.y1, size.height - trim.y0);
            let trim = rectangle(trim.x0 as f32, bottom as f32, trim.x1 as f32, top as f32);
            entries.set("TrimBox", trim);
            entries.set("BleedBox", media);
        }
        let annotations = self.links.add_page(page, number, &mut self.file);
        if !annotations.is_empty() {
            entries.set(
                "Annots",
                Vec::from_iter(annotations.iter().map(|&link| Object::from(link))),
            );
        }
        if let Some(structure) = &mut self.structure {
            structure.add_page(number, &content.marks, &annotations, &mut self.file)?;
            entries.set("StructParents", self.pages.len() as i64);
            entries.set("Tabs", "S");
        }
        let bookmarks = page.bookmarks.iter().map(|name| (name.clone(), number));
        self.bookmarks.extend(bookmarks);
        self.pages.push(number);
        self.file.set(number, entries)
    }

    fn finish(mut self) -> PdfResult<()> {
        if self.pages.is_empty() {
            return Err(Error::failure("the document has no pages").into());
        }
        self.set_resources()?;
        // Written out, since each of lopdf's objects takes over a hundred bytes.
        self.file.set_written(self.page_tree, |bytes| {
            write!(bytes, "<</Type/Pages/Count {}/Kids[", self.pages.len())?;
            (self.pages.iter()).try_for_each(|page| write!(bytes, "{page} "))?;
            Ok(bytes.write_all(b"]>>")?)
        })?;
        let parent_key = |link| self.structure.as_ref()?.parent_key(link);
        self.links.write(parent_key, &mut self.file)?;
        let structure = self.structure.map(|tree| tree.finish(&mut self.file));
        let parts = CatalogParts {
            page_tree: self.page_tree,
            structure: structure.transpose()?,
            outline: outline::write(&self.bookmarks, &mut self.file)?,
        };
        catalog::finish(self.file, parts, self.metadata)
    }

    fn set_resources(&mut self) -> PdfResult<()> {
        let mut named = Dictionary::new();
        for (index, &form) in self.forms.iter().enumerate() {
            named.set(form_name(index), form);
        }
        for (index, raster) in self.inventory.rasters.iter().enumerate() {
            let image = images::embed(raster, self.metadata.press.as_ref(), &mut self.file)?;
            named.set(raster_name(index), image);
        }
        let mut states = Dictionary::new();
        for opacity in &self.inventory.opacities {
            let share = |alpha: u8| Object::Real(f32::from(alpha) / 255.0);
            let state = dictionary! { "ca" => share(opacity.fill), "CA" => share(opacity.stroke) };
            states.set(opacity.id().0, state);
        }
        let resources = dictionary! {
            "Font" => embedding::embed(&self.fonts, &mut self.file)?,
            "XObject" => self.file.add(named)?,
            "ExtGState" => states,
        };
        self.file.set(self.resources, resources)
    }
}

/// A form's drawing hangs down from its origin, so its box lies below y = 0.
fn form_stream(size: Size, content: Vec<u8>, resources: ObjectNumber) -> Stream {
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
