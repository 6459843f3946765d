//! What a PDF stores once: fonts with their glyphs, forms, pictures and opacities.
//!
//! Everything is numbered in the order of its first use, so the same pages give the same bytes.

use std::collections::hash_map::Entry;
use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use printpdf::ExtendedGraphicsStateId;

use super::fonts::UsedFont;
use super::spelling;
use crate::base::error::Result;
use crate::page::Page;
use crate::page::drawing::{Colour, Drawing, Item};
use crate::page::font::Font;
use crate::page::glyphs::GlyphRun;
use crate::page::raster::Raster;

#[derive(Default)]
pub struct Inventory {
    pub fonts: Vec<UsedFont>,
    pub rasters: Vec<Arc<Raster>>,
    pub opacities: BTreeSet<Opacity>,
    /// By address, which the list keeps from being used again.
    raster_numbers: HashMap<usize, usize>,
    /// Every drawing that was placed, by its ID, with its number if it is a form.
    placed: HashMap<u128, Option<usize>>,
    form_count: usize,
    /// The forms that are yet to be written.
    new_forms: Vec<Arc<Drawing>>,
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
            Item::Group(_) | Item::Placed(..) | Item::Tagged(..) => {}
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
    /// Returns the drawings that have become forms, in the order of their numbers.
    pub fn add(&mut self, pages: &[Page], is_tagged: bool) -> Result<Vec<Arc<Drawing>>> {
        for page in pages {
            self.add_items(&page.drawing.items, is_tagged)?;
        }
        Ok(std::mem::take(&mut self.new_forms))
    }

    pub fn font_number(&self, font: &Arc<Font>) -> Option<usize> {
        (self.fonts.iter()).position(|used| Arc::ptr_eq(&used.font, font))
    }

    pub fn raster_number(&self, raster: &Arc<Raster>) -> Option<usize> {
        self.raster_numbers
            .get(&Arc::as_ptr(raster).addr())
            .copied()
    }

    /// A drawing that has been placed only once has none: it is painted where it stands.
    pub fn form_number(&self, drawing: &Drawing) -> Option<usize> {
        *self.placed.get(&drawing.id.number())?
    }

    /// Where `tags_count`, a drawing that has any is painted at each place, to be marked there.
    fn add_items(&mut self, items: &[Item], tags_count: bool) -> Result<()> {
        for item in items {
            if let Some(opacity) = Opacity::of(item) {
                self.opacities.insert(opacity);
            }
            match item {
                Item::Shape(_) => {}
                Item::Text(text) => self.add_run(&text.run)?,
                Item::Raster(raster, _) => self.add_raster(raster),
                Item::Group(group) => self.add_items(&group.items, tags_count)?,
                Item::Tagged(tag, items) => {
                    self.add_items(items, tags_count && !tag.role.hides_inner_tags())?
                }
                Item::Placed(drawing, _) if tags_count && item.has_tags() => {
                    self.add_items(&drawing.items, true)?
                }
                Item::Placed(drawing, _) => self.add_drawing(drawing)?,
            }
        }
        Ok(())
    }

    /// Met for the second time, a drawing becomes a form.
    fn add_drawing(&mut self, drawing: &Arc<Drawing>) -> Result<()> {
        match self.placed.entry(drawing.id.number()) {
            Entry::Vacant(entry) => {
                entry.insert(None);
                self.add_items(&drawing.items, false)?;
            }
            Entry::Occupied(mut entry) if entry.get().is_none() => {
                entry.insert(Some(self.form_count));
                self.form_count += 1;
                self.new_forms.push(drawing.clone());
            }
            Entry::Occupied(_) => {}
        }
        Ok(())
    }

    fn add_raster(&mut self, raster: &Arc<Raster>) {
        let address = Arc::as_ptr(raster).addr();
        self.raster_numbers.entry(address).or_insert_with(|| {
            self.rasters.push(raster.clone());
            self.rasters.len() - 1
        });
    }

    fn add_run(&mut self, run: &GlyphRun) -> Result<()> {
        let number = self.font_number(&run.font).unwrap_or(self.fonts.len());
        if number == self.fonts.len() {
            self.fonts.push(UsedFont::new(run.font.clone())?);
        }
        spelling::add_glyphs(run, &mut self.fonts[number])
    }
}
