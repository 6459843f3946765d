//! Items as the operators that paint them.

use kurbo::Affine;
use printpdf::Op;

use super::graphics::{GraphicsState, Operators};
use super::inventory::{Inventory, Opacity, form_name, raster_name};
use super::text;
use crate::page::drawing::{Group, Item};
use crate::page::press::Press;

pub struct Painter<'a> {
    pub inventory: &'a Inventory,
    pub press: Option<&'a Press>,
    pub is_tagged: bool,
}

impl Painter<'_> {
    pub fn items(&self, items: &[Item], out: &mut Operators) {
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

    /// Goes into the coordinates and the clip of an item's children, until the state is restored.
    #[must_use]
    pub fn enter(&self, item: &Item, out: &mut Operators) -> GraphicsState {
        let saved = out.save();
        out.transform(item.transform());
        if let Item::Group(Group {
            clip: Some(clip), ..
        }) = item
        {
            out.clip(clip);
        }
        saved
    }

    fn item(&self, item: &Item, out: &mut Operators) {
        match item {
            Item::Shape(shape) => {
                out.set_in_text(false);
                out.shape(shape);
            }
            Item::Text(text) => {
                if let Some(number) = self.inventory.font_number(&text.run.font) {
                    out.set_in_text(true);
                    out.set_fill(text.colour);
                    out.set_font(number, text.size);
                    text::show(text, &self.inventory.fonts[number], out);
                }
            }
            Item::Raster(raster, _) => {
                let saved = out.save();
                // PDF paints a picture in the unit square above the origin, and ours lies below.
                out.transform(Affine::translate((0.0, 1.0)));
                if let Some(number) = self.inventory.raster_number(raster) {
                    out.invoke(raster_name(number));
                }
                out.restore(saved);
            }
            Item::Tagged(_, items) => self.items(items, out),
            Item::Group(group) => {
                let saved = self.enter(item, out);
                self.items(&group.items, out);
                out.restore(saved);
            }
            Item::Placed(drawing, _) => {
                let saved = self.enter(item, out);
                match self.inventory.form_number(drawing) {
                    Some(number) => out.invoke(form_name(number)),
                    None => self.items(&drawing.items, out),
                }
                out.restore(saved);
            }
        }
    }
}
