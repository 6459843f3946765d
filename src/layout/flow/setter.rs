//! The type scale and spacing, and the badges and figures that many kinds of block hold.

use kurbo::{Affine, Circle, Vec2};

use super::piece::Slice;
use crate::base::error::Result;
use crate::layout::markdown::Picture;
use crate::layout::resources::Resources;
use crate::layout::text::{HALF_CAP, Span};
use crate::page::drawing::{Colour, Item, Stroke};
use crate::page::tag::Role;

/// The unit of all vertical space, in ems: on a page, and inside a card.
const GAP: f64 = 0.6;
const TIGHT_GAP: f64 = 0.5;
/// From one baseline of running text to the next, in ems: on a page, and inside a card.
const LEADING: f64 = 1.38;
const TIGHT_LEADING: f64 = 1.2;
/// The size of tables and code, as a share of that of running text.
const SMALL_TEXT: f64 = 0.87;
/// The height of a line that a child writes on, in points; in large print, that in ems is more.
const WRITING_LINE: f64 = 24.0;
const WRITING_LINE_EMS: f64 = 1.8;
/// The thickness of the line around a badge, panel or answer box, in points. The line is drawn
/// half of this inside its shape, so that it ends at the shape's edge.
pub const OUTLINE: f64 = 0.6;

/// Figures are drawn for text of this size, and grow and shrink with it.
pub const FIGURE_TEXT: f64 = 11.0;

#[derive(Clone, Copy)]
pub struct Scale {
    pub text: f64,
    /// Tables and code are set smaller than running text, but never below this.
    pub least: f64,
    /// Close spacing, for the inside of a card.
    pub tight: bool,
}

/// Sets blocks as pieces. Each kind of block adds its methods in its own file.
#[derive(Clone, Copy)]
pub struct Setter<'a> {
    pub resources: Resources<'a>,
    pub scale: Scale,
    /// Nothing that cannot break is made taller than this.
    pub page_height: f64,
}

/// How a run of lines is set.
pub struct LineStyle<'a> {
    pub family: &'a str,
    pub size: f64,
    /// The height of a line, in ems.
    pub leading: f64,
    pub colour: Colour,
}

impl Setter<'_> {
    /// The unit of all vertical space.
    pub fn gap(&self) -> f64 {
        let ems = if self.scale.tight { TIGHT_GAP } else { GAP };
        ems * self.scale.text
    }

    /// The size of tables and code.
    pub fn small(&self) -> f64 {
        (SMALL_TEXT * self.scale.text).max(self.scale.least)
    }

    /// The height of a line to write on. A card has no room for one.
    pub fn writing_line(&self) -> f64 {
        if self.scale.tight {
            0.0
        } else {
            WRITING_LINE.max(WRITING_LINE_EMS * self.scale.text)
        }
    }

    pub fn running_text(&self) -> LineStyle<'_> {
        let leading = if self.scale.tight {
            TIGHT_LEADING
        } else {
            LEADING
        };
        LineStyle {
            family: &self.resources.theme.fonts.text,
            size: self.scale.text,
            leading,
            colour: self.resources.theme.colours.ink,
        }
    }

    /// A white tint is no tint: nothing is painted.
    pub fn tint(&self) -> Option<Colour> {
        let tint = self.resources.theme.colours.tint;
        if tint.rgb == Colour::WHITE.rgb {
            None
        } else {
            Some(tint)
        }
    }

    /// A number of this size in a disc.
    pub fn badge(&self, number: u64, circle: Circle, size: f64) -> Result<Vec<Item>> {
        let theme = self.resources.theme;
        let disc = Circle::new(circle.center, circle.radius - OUTLINE / 2.0);
        let outline = Stroke::solid(theme.colours.accent, OUTLINE);
        let mut items = vec![Item::shape(disc, Some(theme.colours.badge), Some(outline))];
        // The space takes no room, and parts the number from the next word when they are read.
        let digits = [Span::new(format!("{number} "), true)];
        for line in &self.resources.set(&digits, &theme.fonts.text, None)?.lines {
            let origin = circle.center + Vec2::new(-line.width / 2.0, HALF_CAP) * size;
            line.draw(origin, size, theme.colours.on_badge, &mut items);
        }
        Ok(vec![Item::tagged(Role::Label, items)])
    }

    /// The width of a figure that has all the room it wants.
    pub fn figure_width(&self, address: &str) -> Result<f64> {
        Ok((self.resources.pictures)(address)?.size.width * self.scale.text / FIGURE_TEXT)
    }

    /// A figure in proportion to the text, or smaller if the width or the page demands it.
    pub fn figure(&self, picture: &Picture, width: f64) -> Result<Slice> {
        let drawing = (self.resources.pictures)(&picture.address)?;
        let size = drawing.size;
        let scale = (self.scale.text / FIGURE_TEXT)
            .min(width / size.width)
            .min(self.page_height / size.height);
        let placed = Item::Placed(drawing.clone(), Affine::scale(scale));
        Ok(Slice {
            height: size.height * scale,
            items: vec![Item::figure(picture.described_by(&drawing), vec![placed])],
        })
    }
}
