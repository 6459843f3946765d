//! A tagged page's operators, in which all that is painted is marked: as a stretch of some element,
//! or as an artifact.

use std::collections::BTreeMap;

use kurbo::{Affine, Rect};
use printpdf::{DictItem, Op};

use super::content::Painter;
use super::graphics::Operators;
use crate::page::drawing::{Drawing, Item};
use crate::page::tag::{Role, Tag};

/// What the structure tree learns of a page, in reading order. The document has the depth 0.
pub enum Mark<'a> {
    Element {
        tag: &'a Tag,
        depth: usize,
        /// Of a figure, in the page's own coordinates.
        bounds: Option<Rect>,
    },
    /// The next marked stretch belongs to the element at this depth.
    Stretch { depth: usize },
}

#[derive(Clone, Copy, PartialEq)]
enum Marking {
    Stretch { depth: usize },
    Ornament,
    Foot,
}

/// Where in the tags and on the page some items stand.
#[derive(Clone, Copy)]
struct TagSituation<'a> {
    /// That of the innermost element, if it holds text.
    reader: Option<&'a Role>,
    depth: usize,
    to_page: Affine,
}

struct PageMarker<'a, 'p> {
    painter: &'p Painter<'p>,
    out: &'p mut Operators,
    marks: Vec<Mark<'a>>,
    stretches: i64,
    open: Option<Marking>,
}

pub fn paint<'a>(page: &'a Drawing, painter: &Painter, out: &mut Operators) -> Vec<Mark<'a>> {
    let mut marker = PageMarker {
        painter,
        out,
        marks: Vec::new(),
        stretches: 0,
        open: None,
    };
    let around = TagSituation {
        reader: None,
        depth: 0,
        to_page: Affine::FLIP_Y.then_translate((0.0, page.size.height).into()),
    };
    marker.items(&page.items, around);
    marker.end();
    marker.marks
}

impl<'a> PageMarker<'a, '_> {
    fn items(&mut self, items: &'a [Item], around: TagSituation) {
        for item in items {
            if let Item::Tagged(tag, inner) = item {
                self.element(tag, inner, item, around);
            } else if item.has_tags() {
                // A marking may not reach across the saving or restoring of the state.
                self.end();
                let saved = self.painter.enter(item, self.out);
                let to_page = around.to_page * item.transform();
                self.items(item.children(), TagSituation { to_page, ..around });
                self.end();
                self.out.restore(saved);
            } else {
                match around.reader {
                    Some(role) => self.begin(
                        Marking::Stretch {
                            depth: around.depth,
                        },
                        role,
                    ),
                    None => self.begin(Marking::Ornament, &Role::Ornament),
                }
                self.painter.items(std::slice::from_ref(item), self.out);
            }
        }
    }

    fn element(&mut self, tag: &'a Tag, items: &'a [Item], whole: &Item, around: TagSituation) {
        let (role, depth) = (&tag.role, around.depth + 1);
        let marking = match role {
            Role::Ornament => Marking::Ornament,
            Role::Foot => Marking::Foot,
            _ => Marking::Stretch { depth },
        };
        let is_figure = matches!(role, Role::Figure(_));
        if let Marking::Stretch { .. } = marking {
            // The lines of a paragraph stay one stretch.
            if !tag.goes_on && matches!(self.open, Some(Marking::Stretch { .. })) {
                self.end();
            }
            let bounds = is_figure.then(|| whole.bounds()).flatten();
            let bounds = bounds.map(|bounds| around.to_page.transform_rect_bbox(bounds));
            self.marks.push(Mark::Element { tag, depth, bounds });
            if !role.hides_inner_tags() {
                let reader = role.holds_text().then_some(role);
                return self.items(
                    items,
                    TagSituation {
                        reader,
                        depth,
                        ..around
                    },
                );
            }
        }
        // Any tags inside are passed over.
        self.begin(marking, role);
        self.painter.items(items, self.out);
    }

    fn begin(&mut self, marking: Marking, role: &Role) {
        if self.open == Some(marking) {
            return;
        }
        self.end();
        self.out.set_in_text(false);
        self.open = Some(marking);
        let name = |name: &str| DictItem::Name(name.into());
        let tag = match role {
            // Its level is not known here, and only the tree's counts.
            Role::Heading(_) => "Span",
            _ => type_name(role),
        }
        .to_owned();
        let map = match marking {
            Marking::Ornament => return self.out.push(Op::BeginMarkedContent { tag }),
            Marking::Foot => BTreeMap::from([
                ("Type".to_owned(), name("Pagination")),
                ("Subtype".to_owned(), name("Footer")),
            ]),
            Marking::Stretch { depth } => {
                self.marks.push(Mark::Stretch { depth });
                self.stretches += 1;
                BTreeMap::from([("MCID".to_owned(), DictItem::Int(self.stretches - 1))])
            }
        };
        let properties = DictItem::Dict { map };
        self.out
            .push(Op::BeginMarkedContentWithProperties { tag, properties });
    }

    fn end(&mut self) {
        if self.open.take().is_some() {
            self.out.set_in_text(false);
            self.out.push(Op::EndMarkedContent);
        }
    }
}

/// A role's name in PDF. A heading's is followed by its level.
pub fn type_name(role: &Role) -> &'static str {
    match role {
        Role::Section { .. } => "Sect",
        Role::Heading(_) => "H",
        Role::Paragraph => "P",
        Role::Quote => "BlockQuote",
        Role::List { .. } => "L",
        Role::ListItem => "LI",
        Role::Label => "Lbl",
        Role::ItemBody => "LBody",
        Role::Link { .. } => "Link",
        Role::Table => "Table",
        Role::Row => "TR",
        Role::ColumnHeader | Role::RowHeader => "TH",
        Role::Cell => "TD",
        Role::Reordered(_) => "Span",
        Role::Figure(_) => "Figure",
        Role::Ornament | Role::Foot => "Artifact",
    }
}
