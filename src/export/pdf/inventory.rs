//! What a PDF stores once: fonts with their glyphs, forms, pictures and opacities.
//!
//! Everything is numbered in the order of its first use, so the same pages give the same bytes.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::sync::Arc;

use crate::page::Page;
use crate::page::drawing::{Drawing, Item, Raster};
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
    pub forms: Vec<Arc<Drawing>>,
    pub rasters: Vec<Arc<Raster>>,
    /// Pairs of fill and stroke opacity.
    pub alphas: BTreeSet<(u8, u8)>,
    /// The place in its list of each font, form and picture, by address.
    numbers: HashMap<usize, usize>,
    seen: HashSet<usize>,
}

fn address<T>(shared: &Arc<T>) -> usize {
    Arc::as_ptr(shared).addr()
}

/// The opacities of an item's fill and stroke, unless both are opaque.
pub fn alphas(item: &Item) -> Option<(u8, u8)> {
    let pair = match item {
        Item::Shape(shape) => (
            shape.fill.map_or(255, |fill| fill.alpha),
            shape
                .stroke
                .as_ref()
                .map_or(255, |stroke| stroke.colour.alpha),
        ),
        Item::Text(text) => (text.colour.alpha, 255),
        Item::Raster(_) | Item::Group(_) | Item::Placed(..) => return None,
    };
    (pair != (255, 255)).then_some(pair)
}

impl Inventory {
    pub fn of(pages: &[Page]) -> Self {
        let mut inventory = Self::default();
        pages
            .iter()
            .for_each(|page| inventory.add(&page.drawing.items));
        inventory
    }

    /// A drawing that is placed only once has none: it is painted where it stands.
    pub fn number<T>(&self, shared: &Arc<T>) -> Option<usize> {
        self.numbers.get(&address(shared)).copied()
    }

    fn add(&mut self, items: &[Item]) {
        for item in items {
            self.alphas.extend(alphas(item));
            match item {
                Item::Text(text) if self.seen.insert(address(&text.run)) => self.add_run(&text.run),
                Item::Group(group) => self.add(&group.items),
                Item::Placed(drawing, _) if self.seen.insert(address(drawing)) => {
                    self.add(&drawing.items)
                }
                Item::Placed(drawing, _) => enlist(&mut self.numbers, &mut self.forms, drawing),
                Item::Raster(raster) => enlist(&mut self.numbers, &mut self.rasters, raster),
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
        for (text, glyphs) in run.clusters() {
            for glyph in glyphs {
                let spelling = self.fonts[number].glyphs.entry(glyph.id).or_default();
                if spelling.is_empty() && glyphs.len() == 1 {
                    *spelling = spelt(text).to_owned();
                }
            }
        }
    }
}

/// Spaces that do not break share the glyph of the plain one, and are copied out as that.
pub fn spelt(cluster: &str) -> &str {
    if cluster == "\u{a0}" { " " } else { cluster }
}

fn enlist<T>(numbers: &mut HashMap<usize, usize>, list: &mut Vec<Arc<T>>, shared: &Arc<T>) {
    numbers.entry(address(shared)).or_insert_with(|| {
        list.push(shared.clone());
        list.len() - 1
    });
}
