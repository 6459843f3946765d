//! A PDF's structure tree, as an outline of its elements without their text.

use lopdf::{Dictionary, Document, Object};

use super::pdf::Pdf;

pub struct Element {
    pub role: String,
    pub depth: usize,
    pub alt: Option<String>,
    pub actual_text: Option<String>,
    pub title: Option<String>,
    pub language: Option<String>,
    /// Of a header cell.
    pub scope: Option<String>,
}

/// In reading order.
pub fn elements(pdf: &Pdf) -> Vec<Element> {
    let document = &pdf.document;
    let catalog = document.catalog().unwrap();
    let root = catalog.get_deref(b"StructTreeRoot", document).unwrap();
    let mut found = Vec::new();
    add_children(document, root.as_dict().unwrap(), 0, &mut found);
    found
}

pub fn descriptions(pdf: &Pdf) -> Vec<String> {
    elements(pdf)
        .into_iter()
        .filter_map(|element| element.alt)
        .collect()
}

fn add_children(document: &Document, parent: &Dictionary, depth: usize, found: &mut Vec<Element>) {
    let children = match parent.get(b"K").unwrap() {
        Object::Array(children) => &children[..],
        child => std::slice::from_ref(child),
    };
    for id in children.iter().flat_map(Object::as_reference) {
        let entries = document.get_dictionary(id).unwrap();
        let text = |key: &[u8]| lopdf::decode_text_string(entries.get(key).ok()?).ok();
        let attributes = entries.get(b"A").and_then(Object::as_dict).ok();
        found.push(Element {
            role: name(entries, b"S").unwrap(),
            depth,
            alt: text(b"Alt"),
            actual_text: text(b"ActualText"),
            title: text(b"T"),
            language: text(b"Lang"),
            scope: attributes.and_then(|attributes| name(attributes, b"Scope")),
        });
        add_children(document, entries, depth + 1, found);
    }
}

fn name(entries: &Dictionary, key: &[u8]) -> Option<String> {
    let name = entries.get(key).and_then(Object::as_name).ok()?;
    Some(String::from_utf8_lossy(name).into_owned())
}
