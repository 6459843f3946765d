//! What any document gets, whichever puzzle it is about.

use serde::Serialize;

use super::area::Area;
use crate::base::language::Language;

/// Any view, under its document's title.
#[derive(Serialize)]
pub struct Titled<'a, V> {
    /// The user's title, or else the document's usual one.
    pub title: &'a str,
    /// The document's own variables.
    #[serde(flatten)]
    pub content: V,
}

/// Any view for a Markdown template, with what the template needs to know of the format.
#[derive(Serialize)]
pub struct ProseView<'a, V> {
    /// The room for a figure.
    pub width: f64,
    /// Whether figures are pictures, and not characters.
    pub drawn: bool,
    /// Whether the text is set on pages.
    pub paged: bool,
    /// The document's own variables.
    #[serde(flatten)]
    pub content: &'a V,
}

/// Where a batch stands in a list that is too long to render at once.
#[derive(Clone, Copy, Serialize)]
pub struct BatchPlace {
    /// Whether the document's head is to be written.
    pub is_first: bool,
    /// Whether the document's end is to be written.
    pub is_last: bool,
}

/// One batch of a long list, for a template that is rendered once for each.
#[derive(Serialize)]
pub struct Batch<'a, H, L> {
    /// What the whole document is about.
    #[serde(flatten)]
    pub head: &'a H,
    /// Whether it begins or ends the list.
    #[serde(flatten)]
    pub place: BatchPlace,
    /// The batch's entries, under the list's name.
    #[serde(flatten)]
    pub list: L,
}

/// For `page.svg`: what stands around the text of a typeset page.
#[derive(Serialize)]
pub struct PageView<'a> {
    /// Of the paper.
    pub width: f64,
    /// Of the paper.
    pub height: f64,
    /// Where the text stands.
    pub area: Area,
    /// The font size of the foot.
    pub size: f64,
    /// At the left of the foot: the title, or a pupil's name.
    pub left: &'a str,
    /// Beside the page number: a sheet's ID, or nothing.
    pub middle: &'a str,
    /// On a worksheet, `left` and `middle` in lines that fit at `size`. Otherwise empty.
    pub lines: &'a [FootLine],
    /// Counted from 1 in each part.
    pub page: usize,
    /// How many pages this part has.
    pub pages: usize,
}

/// One line of a worksheet's foot. The last leaves room for the page number at its right.
#[derive(Serialize)]
pub struct FootLine {
    /// Its baseline.
    pub y: f64,
    /// The pupil's name, cut short if it is longer than a line, or nothing.
    pub left: String,
    /// The sheet's ID, a part of it, or nothing. It is measured in bold.
    pub middle: String,
    /// Where `middle` starts.
    pub middle_x: f64,
}

/// For `page.html`.
#[derive(Serialize)]
pub struct HtmlView<'a> {
    /// Of the document.
    pub title: &'a str,
    /// One for each pupil; otherwise just one.
    pub parts: Vec<HtmlPart>,
    /// The font size of running text, in the part where that is least.
    pub size: f64,
    /// Whether each part starts on a new leaf in print.
    pub duplex: bool,
}

/// One part of an HTML page.
#[derive(Serialize)]
pub struct HtmlPart {
    /// The language that it is in.
    pub lang: Language,
    /// The font size of its running text.
    pub size: f64,
    /// Stands for its HTML, which is put in afterwards.
    pub html: String,
}
