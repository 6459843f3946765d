//! The figures of one HTML page. They stand in its markup, so each can use the glyphs of those
//! before it, and one that comes again is only referred to.

use std::collections::HashMap;
use std::io::{self, Write};

use super::definitions::Definitions;
use super::painter::{self, SvgUse};
use super::shapes::escape_xml;
use crate::base::length::thousandths;
use crate::page::drawing::Drawing;

#[derive(Default)]
pub struct InlineFigures {
    definitions: Definitions,
    /// By a drawing's ID, the number in its element's `id`.
    shown: HashMap<u128, usize>,
}

impl InlineFigures {
    pub fn write(
        &mut self,
        drawing: &Drawing,
        description: &str,
        zoom: f64,
        sink: &mut dyn Write,
    ) -> io::Result<()> {
        let meaning = match description.trim() {
            "" => "aria-hidden=\"true\"".to_owned(),
            words => format!("role=\"img\" aria-label=\"{}\"", escape_xml(words)),
        };
        let [width, height] = [drawing.size.width, drawing.size.height].map(thousandths);
        let [shown_width, shown_height] = [width, height].map(|side| thousandths(side * zoom));
        // The style stands here, so that a user's own `page.html` need not know of it.
        write!(
            sink,
            "<svg {meaning} width=\"{shown_width}pt\" height=\"{shown_height}pt\" \
             viewBox=\"0 0 {width} {height}\" \
             style=\"max-width:100%;height:auto;vertical-align:middle\">"
        )?;
        self.write_content(drawing, sink)?;
        write!(sink, "</svg>")
    }

    fn write_content(&mut self, drawing: &Drawing, sink: &mut dyn Write) -> io::Result<()> {
        let next = self.shown.len();
        let id = *self.shown.entry(drawing.id.number()).or_insert(next);
        if id != next {
            return write!(sink, "<use xlink:href=\"#f{id}\"/>");
        }
        let body = painter::elements(&drawing.items, SvgUse::Figure, &mut self.definitions)
            .map_err(io::Error::other)?;
        self.definitions.write_new(sink)?;
        write!(sink, "<g id=\"f{id}\">{body}</g>")
    }
}
