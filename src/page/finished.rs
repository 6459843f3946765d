//! A drawing, with what a file says of it as a page.

use kurbo::Rect;

use super::drawing::Drawing;

#[derive(Clone)]
pub struct Page {
    pub drawing: Drawing,
    /// The finished size, where the page is one card with its bleed.
    pub trim: Option<Rect>,
    pub bookmarks: Vec<String>,
    /// The names by which links lead to it.
    pub anchors: Vec<String>,
    /// Whether it is printed on the reverse of the page before it.
    pub is_back: bool,
}

impl From<Drawing> for Page {
    fn from(drawing: Drawing) -> Self {
        Self {
            drawing,
            trim: None,
            bookmarks: Vec::new(),
            anchors: Vec::new(),
            is_back: false,
        }
    }
}
