//! What is printed beside the faces: tags, a sheet's note, the box, and the calibration sheet.

use serde::Serialize;

use super::area::Area;
use crate::page::metadata::Duplex;

/// For `cards/tag.svg`, which tells one set from another.
#[derive(Serialize)]
pub struct TagView<'a> {
    /// Of the tag.
    pub width: f64,
    /// Of the tag.
    pub height: f64,
    /// The owner's, or empty.
    pub name: &'a str,
    /// The number of the copy, if there are several.
    pub mark: Option<usize>,
}

/// For `cards/sheet.svg`: what stands on a sheet beside its cards.
#[derive(Serialize)]
pub struct CardSheetView {
    /// Of the paper.
    pub width: f64,
    /// Of the paper.
    pub height: f64,
    /// The free strip under the cards.
    pub foot: Area,
    /// The free strip at their right.
    pub side: Area,
    /// Whether each card is joined to its back.
    pub folded: bool,
    /// In millimetres, to check the printer's scale by.
    pub card_width: f64,
    /// In millimetres.
    pub card_height: f64,
    /// The edge to turn the sheet on, if it has a second side.
    pub duplex: Option<Duplex>,
}

/// For `cards/box.svg`: the outside of a tuck box, laid flat.
#[derive(Serialize)]
pub struct TuckBoxView<'a> {
    /// Of the whole drawing.
    pub width: f64,
    /// Of the whole drawing, with room under the net for the key to its lines.
    pub height: f64,
    /// About 1 on the box for poker cards.
    pub unit: f64,
    /// Of the set.
    pub title: &'a str,
    /// Whether there is a logo to draw.
    pub logo: bool,
    /// The panel that the lids hang from.
    pub back: Area,
    /// The panel with the thumb notch.
    pub front: Area,
    /// The width of the sides, and the height of the lids.
    pub depth: f64,
    /// The width of the glue flap.
    pub glue: f64,
    /// The length of the tongue on each lid.
    pub tongue: f64,
    /// The lines of the net.
    pub net: NetView,
    /// The two narrow panels.
    pub sides: [Area; 2],
    /// It is left bare, since glue does not hold on ink.
    pub glue_flap: Area,
    /// How far the ground must run past the cut.
    pub bleed: f64,
    /// False for a shop, which gets the lines apart from the artwork.
    pub has_lines: bool,
    /// What the back says.
    #[serde(flatten)]
    pub contents: &'a BoxContents,
    /// The user's footer, or empty.
    pub footer_text: &'a str,
    /// The user's words for the backs, or empty.
    pub back_text: &'a str,
}

/// What is in a box.
#[derive(Default, Serialize)]
pub struct BoxContents {
    /// A sentence or two on what the cards do.
    pub blurb: String,
    /// Such as "6 number cards".
    pub inside: Vec<String>,
}

/// Where a box is cut and folded.
#[derive(Serialize)]
pub struct NetView {
    /// The cut line, as SVG path data.
    pub outline: String,
    /// The fold lines, as SVG path data.
    pub folds: String,
    /// The length of the dust flaps.
    pub flap: f64,
    /// The radius of the thumb notch.
    pub notch: f64,
}

/// For `cards/calibrate.svg`.
#[derive(Serialize)]
pub struct CalibrationView<'a> {
    /// Of the paper.
    pub width: f64,
    /// Of the paper.
    pub height: f64,
    /// Of the sheet.
    pub title: &'a str,
    /// The back has the scales, and the front the rulers and the cross.
    pub is_back: bool,
    /// The instructions.
    pub markdown: &'a str,
}

/// For `cards/calibrate.md`.
#[derive(Serialize)]
pub struct CalibrationSteps {
    /// The edge to turn the sheet on.
    pub duplex: Duplex,
}
