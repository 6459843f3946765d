//! A drawing as the operators of one content stream.

use kurbo::Affine;
use printpdf::Op;

use super::fonts::Subset;
use super::graphics::Operators;
use super::inventory::{Inventory, Opacity, form_name, raster_name};
use super::text;
use crate::page::drawing::{Drawing, Item};

pub struct Painter<'a> {
    pub inventory: &'a Inventory,
    pub subsets: &'a [Subset],
    pub cmyk: bool,
}

impl Painter<'_> {
    /// The drawing's top edge is put at the height `top`.
    pub fn operators(&self, drawing: &Drawing, top: f64) -> Vec<Op> {
        let mut out = Operators::new(self.cmyk);
        out.transform(Affine::translate((0.0, -top)));
        self.items(&drawing.items, &mut out);
        out.finish()
    }

    fn items(&self, items: &[Item], out: &mut Operators) {
        for item in items {
            if let Some(opacity) = Opacity::of(item) {
                let saved = out.save();
                out.push(Op::LoadGraphicsState { gs: opacity.id() });
                self.item(item, out);
                out.restore(saved);
            } else {
                self.item(item, out);
            }
        }
    }

    fn item(&self, item: &Item, out: &mut Operators) {
        out.set_in_text(matches!(item, Item::Text(_)));
        match item {
            Item::Shape(shape) => out.shape(shape),
            Item::Text(text) => {
                if let Some(font) = self.inventory.number(&text.run.font) {
                    out.set_fill(text.colour);
                    out.set_font(font, text.size);
                    text::show(text, &self.subsets[font], out);
                }
            }
            Item::Raster(raster, _) => {
                let saved = out.save();
                // PDF paints a picture in the unit square above the origin, and ours lies below.
                out.transform(Affine::translate((0.0, 1.0)));
                if let Some(number) = self.inventory.number(raster) {
                    out.invoke(raster_name(number));
                }
                out.restore(saved);
            }
            Item::Group(group) => {
                let saved = out.save();
                out.transform(group.transform);
                if let Some(clip) = &group.clip {
                    out.clip(clip);
                }
                self.items(&group.items, out);
                out.restore(saved);
            }
            Item::Placed(drawing, transform) => {
                let saved = out.save();
                out.transform(*transform);
                match self.inventory.number(drawing) {
                    Some(number) => out.invoke(form_name(number)),
                    None => self.items(&drawing.items, out),
                }
                out.restore(saved);
            }
        }
    }
}
