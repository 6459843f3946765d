//! The faces of cards.

use serde::Serialize;

use super::area::Area;

/// What the template of one face gets.
#[derive(Serialize)]
pub struct FaceView<'a, V> {
    /// The same on all faces of a set.
    #[serde(flatten)]
    pub frame: &'a FrameView,
    /// The words around the body.
    #[serde(flatten)]
    pub words: FaceWords,
    /// What the body shows.
    #[serde(flatten)]
    pub content: V,
}

/// The measures and boxes that all faces of a set share.
#[derive(Serialize)]
pub struct FrameView {
    /// Of the cut card.
    pub width: f64,
    /// Of the cut card.
    pub height: f64,
    /// How far the artwork must run past the cut.
    pub bleed: f64,
    /// What a theme's measures are multiplied by: 1 on a poker card.
    pub unit: f64,
    /// Of the set.
    pub title: String,
    /// The logo's place in the header, if there is a logo.
    pub logo: Option<Area>,
    /// All text stays inside it.
    pub safe: Area,
    /// For the title.
    pub header: Area,
    /// The ground of the body.
    pub panel: Area,
    /// For the entries.
    pub body: Area,
    /// For the label and the note.
    pub footer: Area,
    /// Whether the set's name or mark will be laid over the footer.
    pub tagged: bool,
}

/// The words that differ from face to face. Each may be empty.
#[derive(Default, Serialize)]
pub struct FaceWords {
    /// The card's place in its set, counted from 0, which chooses its colour.
    pub index: usize,
    /// Such as "Card 3".
    pub label: String,
    /// The question to the spectator.
    pub note: String,
    /// A lie card's letters, or a window card's "yes".
    pub badge: String,
    /// A window card's "no", which is read with the card upside down.
    pub turned_badge: String,
    /// What a screen reader says of the face.
    pub description: String,
}

/// For `cards/numbers.svg`.
#[derive(Serialize)]
pub struct NumbersView<'a> {
    /// The font size of the entries.
    pub size: f64,
    /// Their font family.
    pub font: &'a str,
    /// Of the grid.
    pub columns: usize,
    /// Of the grid.
    pub rows: usize,
    /// In a window set, where the base card's grid lies.
    pub field: Option<Area>,
    /// The entries in reading order.
    pub cells: Vec<CellView>,
    /// What is to be cut out.
    pub windows: Vec<Area>,
}

/// One entry in its cell.
#[derive(Serialize)]
pub struct CellView {
    /// The whole cell.
    #[serde(flatten)]
    pub area: Area,
    /// The number or word; empty for a picture without a caption.
    pub text: String,
    /// The address of an item's picture.
    pub picture: Option<String>,
    /// Whether it has the ring that makes a ternary key count twice.
    pub marked: bool,
    /// Counted from 0.
    pub column: usize,
    /// Counted from 0.
    pub row: usize,
}

/// For `cards/text.svg`.
#[derive(Serialize)]
pub struct TextFaceView {
    /// The instructions, crib or rules.
    pub markdown: String,
}

/// For `cards/playing.svg`.
#[derive(Serialize)]
pub struct PlayingFaceView<'a> {
    /// 1 or 0 in the flip game, B or R in flip-flop.
    pub side: &'a str,
    /// In the flip game, what the card is worth as a binary digit.
    pub worth: Option<&'a str>,
}

/// For `cards/dots.svg`.
#[derive(Serialize)]
pub struct DotsFaceView {
    /// A power of two.
    pub dots: usize,
    /// In how many they stand.
    pub columns: usize,
}

/// For `cards/back.svg`, which has only what all faces have.
#[derive(Serialize)]
pub struct BackView {}
