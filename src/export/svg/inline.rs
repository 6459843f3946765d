//! The figures of one HTML page. They stand in its markup, so each can use the glyphs of those
//! before it, and one that comes again is only referred to.

use std::collections::HashMap;

use super::definitions::Definitions;
use super::painter::{self, Purpose};
use super::shapes::escape_xml;
use crate::base::error::Result;
use crate::base::length::thousandths;
use crate::export::bytes::own_error;
use crate::page::drawing::Drawing;

pub struct InlineFigures {
    zoom: f64,
    definitions: Definitions,
    /// By a drawing's ID, the number in its element's `id`.
    shown: HashMap<u128, usize>,
}

impl InlineFigures {
    pub fn new(zoom: f64) -> Self {
        Self {
            zoom,
            definitions: Definitions::default(),
            shown: HashMap::new(),
        }
    }

    pub fn element(&mut self, drawing: &Drawing, description: &str) -> Result<String> {
        let meaning = match description.trim() {
            "" => "aria-hidden=\"true\"".to_owned(),
            words => format!("role=\"img\" aria-label=\"{}\"", escape_xml(words)),
        };
        let [width, height] = [drawing.size.width, drawing.size.height].map(thousandths);
        let [shown_width, shown_height] = [width, height].map(|side| thousandths(side * self.zoom));
        // The style stands here, so that a user's own `page.html` need not know of it.
        Ok(format!(
            "<svg {meaning} width=\"{shown_width}pt\" height=\"{shown_height}pt\" \
             viewBox=\"0 0 {width} {height}\" \
             style=\"max-width:100%;height:auto;vertical-align:middle\">{}</svg>",
            self.content(drawing)?
        ))
    }

    fn content(&mut self, drawing: &Drawing) -> Result<String> {
        let next = self.shown.len();
        let id = *self.shown.entry(drawing.id.number()).or_insert(next);
        if id != next {
            return Ok(format!("<use xlink:href=\"#f{id}\"/>"));
        }
        let body = painter::elements(&drawing.items, Purpose::Figure, &mut self.definitions)?;
        let mut new = Vec::new();
        self.definitions.write_new(&mut new).map_err(own_error)?;
        let new = String::from_utf8_lossy(&new);
        Ok(format!("{new}<g id=\"f{id}\">{body}</g>"))
    }
}
