//! A user's SVG picture. Flat shapes stay vectors; one with effects is painted to pixels.
//!
//! usvg reads only simple CSS, and passes over the rest in silence. So `plain` first works out each
//! element's style as a browser does, and names what is left. `tree` hands the result to usvg.

mod computed;
mod css;
mod findings;
mod flat;
mod gradient;
mod painted;
mod plain;
mod properties;
mod sheet;
mod tree;
mod values;
mod variables;

use std::collections::BTreeSet;
use std::path::Path;

use resvg::usvg::{self, Node};

use super::raster::omission;
use crate::base::diagnostic::Diagnostic;
use crate::base::error::Result;
use crate::base::report::{Report, Reported};
use crate::base::wording::{excerpt, joined};
use crate::page::drawing::Drawing;
use tree::ParsedSvg;
pub use tree::text;

pub fn read(source: &str, path: &Path) -> Result<Reported<Drawing>> {
    let ParsedSvg {
        tree,
        mut omissions,
    } = tree::parse(source, 0)?;
    let mut contents = SvgContents::default();
    contents.add(tree.root());
    if !contents.missing_characters.is_empty() {
        let characters = excerpt(&joined(&contents.missing_characters, " "));
        omissions.push(format!("the characters {characters}"));
    }

    let mut report = Report::default();
    report.extend(omissions.iter().map(|what| omission(what, path)));
    let mut warn = |words: &str| {
        report.push(Diagnostic::warning(format!("{}{words}", path.display())).in_file(path));
    };
    if contents.has_text {
        warn(": its text is set in flipdeck's own fonts; convert it to outlines to keep yours");
    } else if !contents.has_marks {
        warn(" is blank: it has nothing that can be drawn");
    }
    let drawing = match flat::drawing(&tree) {
        Ok(drawing) => drawing,
        Err(effect) => {
            let drawing = painted::drawing(&tree)?;
            let pixels = drawing.size.max_side();
            warn(&format!(
                " uses {effect}, so it is embedded as {pixels} pixels and not as vectors"
            ));
            drawing
        }
    };
    Ok(report.with(drawing))
}

/// What a tree holds at any depth, also in its masks, patterns and inner pictures.
#[derive(Default)]
struct SvgContents {
    has_marks: bool,
    has_text: bool,
    /// Those that none of our fonts has.
    missing_characters: BTreeSet<String>,
}

impl SvgContents {
    fn add(&mut self, group: &usvg::Group) {
        self.has_marks |= !group.filters().is_empty();
        for node in group.children() {
            match node {
                Node::Group(group) => self.add(group),
                Node::Text(text) => {
                    self.has_text = true;
                    let spans = text.layouted().iter();
                    let glyphs = spans.flat_map(|span| &span.positioned_glyphs);
                    let missing = glyphs.filter(|glyph| glyph.id.0 == 0);
                    self.missing_characters
                        .extend(missing.map(|glyph| glyph.text.clone()));
                }
                Node::Path(_) | Node::Image(_) => self.has_marks = true,
            }
            node.subroots(|root| self.add(root));
        }
    }
}
