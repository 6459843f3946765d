//! The finished page: paths, glyph runs and pictures at known places, in points, with y pointing
//! down. Nothing here knows how it was laid out.

pub mod bundled;
mod collection;
mod colour;
pub mod drawing;
pub mod font;
pub mod font_file;
pub mod glyphs;
mod layers;
pub mod metadata;
pub mod sight;

use kurbo::Rect;

use drawing::Drawing;

pub struct Page {
    pub drawing: Drawing,
    /// The finished size, where the page is one card with its bleed.
    pub trim: Option<Rect>,
    pub bookmarks: Vec<String>,
    /// Whether it is printed on the reverse of the page before it.
    pub is_back: bool,
}

impl From<Drawing> for Page {
    fn from(drawing: Drawing) -> Self {
        Self {
            drawing,
            trim: None,
            bookmarks: Vec::new(),
            is_back: false,
        }
    }
}
