//! The structure tree. An element is written as soon as the next one shows that it has ended.

use std::io::Write;
use std::mem::discriminant;

use kurbo::Rect;
use lopdf::{Writer, dictionary, text_string};

use super::file::{ObjectNumber, PdfFile};
use super::marks::{Mark, type_name};
use super::objects::PdfResult;
use crate::base::language::Language;
use crate::page::metadata::Metadata;
use crate::page::tag::Role;

/// PDF/A allows a string 32,767 bytes, and a character takes up to four.
const LONGEST_ARCHIVED_TEXT: usize = 8_000;

pub struct StructureTree {
    root: ObjectNumber,
    /// From the document down.
    open: Vec<OpenElement>,
    /// The levels that the template gave to the headings that are in force.
    headings: Vec<u8>,
    /// For each page, the array of the elements that its marked stretches belong to.
    parents: Vec<ObjectNumber>,
    /// Each link's annotation, and its element. Their keys follow those of the pages.
    links: Vec<(ObjectNumber, ObjectNumber)>,
    language: Language,
    is_archival: bool,
}

struct OpenElement {
    number: ObjectNumber,
    role: Option<std::mem::Discriminant<Role>>,
    /// Its dictionary so far, which ends inside the array of its children.
    written: Vec<u8>,
    /// That of its first marked stretch.
    page: Option<ObjectNumber>,
}

impl StructureTree {
    pub fn new(file: &mut PdfFile, metadata: &Metadata) -> Self {
        let root = file.reserve();
        let document = OpenElement {
            number: file.reserve(),
            role: None,
            written: format!("<</Type/StructElem/S/Document/P {root}/K[").into_bytes(),
            page: None,
        };
        Self {
            root,
            open: vec![document],
            headings: Vec::new(),
            parents: Vec::new(),
            links: Vec::new(),
            language: metadata.language,
            is_archival: metadata.standards.is_archival,
        }
    }

    /// `annotations` are those of the page's links, in reading order.
    pub fn add_page(
        &mut self,
        page: ObjectNumber,
        marks: &[Mark],
        annotations: &[ObjectNumber],
        file: &mut PdfFile,
    ) -> PdfResult<()> {
        let mut owners = Vec::new();
        let mut annotations = annotations.iter();
        for mark in marks {
            match *mark {
                Mark::Element { tag, depth, bounds } => {
                    let role = Some(discriminant(&tag.role));
                    if tag.goes_on && self.open.get(depth).is_some_and(|open| open.role == role) {
                        continue;
                    }
                    self.close_from(depth, file)?;
                    self.begin(&tag.role, bounds, file.reserve())?;
                    if let Role::Link { .. } = tag.role
                        && let Some(&annotation) = annotations.next()
                    {
                        let link = self.innermost();
                        write!(link.written, "<</Type/OBJR/Pg {page}/Obj {annotation}>>")?;
                        let element = link.number;
                        self.links.push((annotation, element));
                    }
                }
                Mark::Stretch { depth } => {
                    self.close_from(depth + 1, file)?;
                    let (owner, id) = (self.innermost(), owners.len());
                    if *owner.page.get_or_insert(page) == page {
                        write!(owner.written, "{id} ")?;
                    } else {
                        write!(owner.written, "<</Type/MCR/Pg {page}/MCID {id}>>")?;
                    }
                    owners.push(owner.number);
                }
            }
        }
        let array = file.reserve();
        self.parents.push(array);
        file.set_written(array, |bytes| {
            bytes.push(b'[');
            owners
                .iter()
                .try_for_each(|owner| write!(bytes, "{owner} "))?;
            Ok(bytes.write_all(b"]")?)
        })
    }

    /// Of a link's annotation in the tree of parents, once all pages are there.
    pub fn parent_key(&self, annotation: ObjectNumber) -> Option<usize> {
        let index = self
            .links
            .iter()
            .position(|&(link, _)| link == annotation)?;
        Some(self.parents.len() + index)
    }

    /// Returns the tree's root.
    pub fn finish(mut self, file: &mut PdfFile) -> PdfResult<ObjectNumber> {
        let document = self.open[0].number;
        self.close_from(0, file)?;
        let parent_tree = file.reserve();
        file.set_written(parent_tree, |bytes| {
            bytes.extend(b"<</Nums[");
            let links = self.links.iter().map(|(_, element)| element);
            let mut parents = self.parents.iter().chain(links).enumerate();
            parents.try_for_each(|(key, parent)| write!(bytes, "{key} {parent} "))?;
            Ok(bytes.write_all(b"]>>")?)
        })?;
        let root = dictionary! {
            "Type" => "StructTreeRoot",
            "K" => document,
            "ParentTree" => parent_tree,
            "ParentTreeNextKey" => (self.parents.len() + self.links.len()) as i64,
        };
        file.set(self.root, root)?;
        Ok(self.root)
    }

    fn innermost(&mut self) -> &mut OpenElement {
        let last = self.open.len() - 1;
        &mut self.open[last]
    }

    fn close_from(&mut self, depth: usize, file: &mut PdfFile) -> PdfResult<()> {
        while self.open.len() > depth
            && let Some(element) = self.open.pop()
        {
            file.set_written(element.number, |bytes| {
                bytes.extend(element.written);
                bytes.push(b']');
                if let Some(page) = element.page {
                    write!(bytes, "/Pg {page}")?;
                }
                Ok(bytes.write_all(b">>")?)
            })?;
        }
        Ok(())
    }

    fn begin(&mut self, role: &Role, bounds: Option<Rect>, number: ObjectNumber) -> PdfResult<()> {
        let mut written = Vec::with_capacity(128);
        write!(written, "<</Type/StructElem/S/{}", type_name(role))?;
        match role {
            Role::Section { title, language } => {
                self.headings.clear();
                if !title.is_empty() {
                    self.write_text("/T", title, &mut written)?;
                }
                if *language != self.language {
                    write!(written, "/Lang({language})")?;
                }
            }
            // PDF/UA lets no level be skipped, so a heading's level is its depth among the others.
            &Role::Heading(level) => {
                self.headings.retain(|&outer| outer < level);
                self.headings.push(level);
                write!(written, "{}", self.headings.len())?;
            }
            Role::List { is_numbered: true } => {
                written.extend(b"/A<</O/List/ListNumbering/Decimal>>")
            }
            Role::List { .. } => written.extend(b"/A<</O/List/ListNumbering/Disc>>"),
            Role::ColumnHeader => written.extend(b"/A<</O/Table/Scope/Column>>"),
            Role::RowHeader => written.extend(b"/A<</O/Table/Scope/Row>>"),
            Role::Reordered(words) => self.write_text("/ActualText", words, &mut written)?,
            Role::Figure(description) => self.write_text("/Alt", description, &mut written)?,
            _ => {}
        }
        if let Some(Rect { x0, y0, x1, y1 }) = bounds.map(|bounds| bounds.expand()) {
            let [x0, y0, x1, y1] = [x0, y0, x1, y1].map(|edge| edge as i32);
            write!(
                written,
                "/A<</O/Layout/Placement/Block/BBox[{x0} {y0} {x1} {y1}]>>"
            )?;
        }
        let parent = self.innermost();
        write!(parent.written, "{number} ")?;
        write!(written, "/P {}/K[", parent.number)?;
        self.open.push(OpenElement {
            number,
            role: Some(discriminant(role)),
            written,
            page: None,
        });
        Ok(())
    }

    fn write_text(&self, key: &str, text: &str, written: &mut Vec<u8>) -> PdfResult<()> {
        let string = match text.char_indices().nth(LONGEST_ARCHIVED_TEXT) {
            Some((end, _)) if self.is_archival => text_string(&format!("{}…", &text[..end])),
            _ => text_string(text),
        };
        written.extend(key.as_bytes());
        Ok(Writer::write_object(written, &string)?)
    }
}
