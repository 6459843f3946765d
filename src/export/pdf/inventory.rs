//! What a PDF stores once: fonts with their glyphs, forms, pictures and opacities.
//!
//! Everything is numbered in the order of its first use, so the same pages give the same bytes.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::sync::Arc;

use printpdf::ExtendedGraphicsStateId;

use super::spelling;
use crate::page::Page;
use crate::page::drawing::{Colour, Drawing, Item, Raster};
use crate::page::font::Font;
use crate::page::glyphs::GlyphRun;

pub struct UsedFont {
    pub font: Arc<Font>,
    /// The text that each glyph spells when it stands alone.
    pub glyphs: BTreeMap<u16, String>,
}

#[derive(Default)]
pub struct Inventory {
    pub fonts: Vec<UsedFont>,
    /// The drawings that are placed more than once.
    pub forms: Vec<Arc<Drawing>>,
    pub rasters: Vec<Arc<Raster>>,
    pub opacities: BTreeSet<Opacity>,
    /// The place in its list of each font, form and picture, by address.
    numbers: HashMap<usize, usize>,
    /// The addresses of the glyph runs and drawings that were gone through.
    seen: HashSet<usize>,
}

/// Tells shared things apart only while all of them are alive: a freed address can be used again.
fn address<T>(shared: &Arc<T>) -> usize {
    Arc::as_ptr(shared).addr()
}

pub fn form_name(number: usize) -> String {
    format!("X{number}")
}

pub fn raster_name(number: usize) -> String {
    format!("I{number}")
}

/// In a PDF, opacity is no part of a colour: each pair in use is a named graphics state.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Opacity {
    pub fill: u8,
    pub stroke: u8,
}

impl Opacity {
    const FULL: Self = Self {
        fill: Colour::OPAQUE,
        stroke: Colour::OPAQUE,
    };

    /// `None` if nothing shows through the item.
    pub fn of(item: &Item) -> Option<Self> {
        let mut opacity = Self::FULL;
        match item {
            Item::Shape(shape) => {
                if let Some(fill) = shape.fill {
                    opacity.fill = fill.alpha;
                }
                if let Some(stroke) = &shape.stroke {
                    opacity.stroke = stroke.colour.alpha;
                }
            }
            Item::Text(text) => opacity.fill = text.colour.alpha,
            Item::Raster(_, alpha) => opacity.fill = *alpha,
            Item::Group(_) | Item::Placed(..) => {}
        }
        if opacity == Self::FULL {
            None
        } else {
            Some(opacity)
        }
    }

    pub fn id(self) -> ExtendedGraphicsStateId {
        ExtendedGraphicsStateId(format!("A{}-{}", self.fill, self.stroke))
    }
}

impl Inventory {
    pub fn of(pages: &[Page]) -> Self {
        let mut inventory = Self::default();
        for page in pages {
            inventory.add(&page.drawing.items);
        }
        inventory
    }

    /// A drawing that is placed only once has none: it is painted where it stands.
    pub fn number<T>(&self, shared: &Arc<T>) -> Option<usize> {
        self.numbers.get(&address(shared)).copied()
    }

    fn add(&mut self, items: &[Item]) {
        for item in items {
            if let Some(opacity) = Opacity::of(item) {
                self.opacities.insert(opacity);
            }
            match item {
                Item::Text(text) if self.seen.insert(address(&text.run)) => self.add_run(&text.run),
                Item::Group(group) => self.add(&group.items),
                Item::Placed(drawing, _) if self.seen.insert(address(drawing)) => {
                    self.add(&drawing.items)
                }
                // Met for the second time, a drawing becomes a form.
                Item::Placed(drawing, _) => enlist(&mut self.numbers, &mut self.forms, drawing),
                Item::Raster(raster, _) => enlist(&mut self.numbers, &mut self.rasters, raster),
                Item::Shape(_) | Item::Text(_) => {}
            }
        }
    }

    fn add_run(&mut self, run: &GlyphRun) {
        let number = *self.numbers.entry(address(&run.font)).or_insert_with(|| {
            self.fonts.push(UsedFont {
                font: run.font.clone(),
                glyphs: BTreeMap::new(),
            });
            self.fonts.len() - 1
        });
        spelling::add_glyphs(run, &mut self.fonts[number].glyphs);
    }
}

fn enlist<T>(numbers: &mut HashMap<usize, usize>, list: &mut Vec<Arc<T>>, shared: &Arc<T>) {
    numbers.entry(address(shared)).or_insert_with(|| {
        list.push(shared.clone());
        list.len() - 1
    });
}
