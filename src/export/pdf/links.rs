//! Links from one page to another. They are written last, when every anchor's page is known.

use std::collections::HashMap;

use kurbo::{Affine, Rect};
use lopdf::{Object, dictionary, text_string};

use super::file::{ObjectNumber, PdfFile};
use super::objects::{PdfResult, rectangle};
use crate::page::Page;
use crate::page::drawing::Item;
use crate::page::tag::{Role, Tag};

/// In points around a link's words, for a finger.
const REACH: f64 = 2.0;
/// The flag that PDF/A asks of every annotation.
const PRINTED: i64 = 4;

#[derive(Default)]
pub struct Links {
    annotations: Vec<Annotation>,
    pages_by_anchor: HashMap<String, ObjectNumber>,
}

struct Annotation {
    number: ObjectNumber,
    page: ObjectNumber,
    /// With y pointing up.
    area: Rect,
    anchor: String,
    words: String,
}

impl Links {
    /// Gives the page's annotations, in reading order.
    pub fn add_page(
        &mut self,
        page: &Page,
        own: ObjectNumber,
        file: &mut PdfFile,
    ) -> Vec<ObjectNumber> {
        for anchor in &page.anchors {
            self.pages_by_anchor.entry(anchor.clone()).or_insert(own);
        }
        let to_page = Affine::FLIP_Y.then_translate((0.0, page.drawing.size.height).into());
        let mut numbers = Vec::new();
        for_each_link(&page.drawing.items, to_page, &mut |anchor, words, area| {
            let number = file.reserve();
            numbers.push(number);
            self.annotations.push(Annotation {
                number,
                page: own,
                area: area.inflate(REACH, REACH),
                anchor: anchor.to_owned(),
                words: words.to_owned(),
            });
        });
        numbers
    }

    /// A link to an anchor that no page has stays on its own page.
    pub fn write(
        &self,
        parent_key: impl Fn(ObjectNumber) -> Option<usize>,
        file: &mut PdfFile,
    ) -> PdfResult<()> {
        for link in &self.annotations {
            let Rect { x0, y0, x1, y1 } = link.area;
            let target = self.pages_by_anchor.get(&link.anchor);
            let mut entries = dictionary! {
                "Type" => "Annot",
                "Subtype" => "Link",
                "Rect" => rectangle(x0 as f32, y0 as f32, x1 as f32, y1 as f32),
                "Border" => vec![Object::Integer(0); 3],
                "F" => PRINTED,
                "Contents" => text_string(&link.words),
                "Dest" => destination(target.copied().unwrap_or(link.page)),
            };
            if let Some(key) = parent_key(link.number) {
                entries.set("StructParent", key as i64);
            }
            file.set(link.number, entries)?;
        }
        Ok(())
    }
}

/// A page, at the place and the zoom that the reader has.
pub fn destination(page: ObjectNumber) -> Vec<Object> {
    let mut destination = vec![Object::from(page), "XYZ".into()];
    destination.resize(5, Object::Null);
    destination
}

/// Only a page's own text has links, so the cards and figures that it places are not searched.
fn for_each_link(items: &[Item], at: Affine, found: &mut impl FnMut(&str, &str, Rect)) {
    for item in items {
        match item {
            Item::Tagged(
                Tag {
                    role: Role::Link { anchor, words },
                    ..
                },
                _,
            ) => {
                found(
                    anchor,
                    words,
                    at.transform_rect_bbox(item.bounds().unwrap_or_default()),
                );
            }
            Item::Tagged(tag, _) if tag.role.hides_inner_tags() => {}
            Item::Tagged(..) | Item::Group(_) => {
                for_each_link(item.children(), at * item.transform(), found);
            }
            _ => {}
        }
    }
}
