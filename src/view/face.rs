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
#[derive(Clone, Serialize)]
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
    /// The logo's place, if there is a logo.
    pub logo: Option<Area>,
    /// All text stays inside it.
    pub safe: Area,
    /// For the title.
    pub header: Area,
    /// What a logo leaves of the header, around its middle.
    pub title_room: Area,
    /// The ground of the body.
    pub panel: Area,
    /// For the entries.
    pub body: Area,
    /// For the label and the note.
    pub footer: Area,
    /// Whether the set's name or mark will be laid over the footer. It never is, since it has room of
    /// its own.
    pub tagged: bool,
}

/// The words that differ from face to face. Each may be empty.
#[derive(Default, Serialize)]
pub struct FaceWords {
    /// The card's place in its set, counted from 0, which chooses its colour.
    pub index: usize,
    /// Such as "Card 3".
    pub label: String,
    /// The question to the spectator, or the user's footer.
    pub note: String,
    /// A lie card's letters, or a window card's "yes".
    pub badge: String,
    /// A window card's "no", which is read with the card upside down.
    pub turned_badge: String,
    /// What a screen reader says of the face.
    pub description: String,
    /// True on instructions, cribs and rules, which must not be taken for the other cards.
    pub for_performer: bool,
}

impl FaceWords {
    /// For the face with this label.
    pub fn for_performer(label: &str) -> Self {
        Self {
            label: label.to_owned(),
            description: format!("{label}."),
            for_performer: true,
            ..Self::default()
        }
    }
}

/// For `cards/numbers.svg` and `cards/pictures.svg`.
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
    /// The cells of that grid.
    pub panes: Vec<Area>,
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
    /// Where that ring goes, clear of its neighbours'.
    pub ring: Area,
    /// On a crib of pictures, the sum that reveals this one.
    pub sum: Option<u32>,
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
    /// The font size that it must not pass, however much room there is.
    pub size: f64,
}

/// For `cards/playing.svg` and `cards/turtle.svg`.
#[derive(Serialize)]
pub struct PlayingFaceView<'a> {
    /// 1 or 0 in the flip game, B or R in flip-flop.
    pub side: &'a str,
    /// In the flip game, what the card is worth as a binary digit; in a lesson on turtles, its number.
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

/// For `cards/back.svg`, or `cards/back-picture.svg` in its place, and `cards/back-words.svg`.
#[derive(Serialize)]
pub struct BackView<'a> {
    /// Where the user's picture covers the card and its bleed.
    pub picture: Option<Area>,
    /// The user's words, or empty.
    pub back_text: &'a str,
    /// Whether there is a logo that no front has, which even a picture must then show.
    pub logo_only_here: bool,
}

/// For `cards/marks.svg`, which is laid over each face of a covert card.
#[derive(Serialize)]
pub struct MarksView {
    /// Of the cut card.
    pub width: f64,
    /// Of the cut card.
    pub height: f64,
    /// What tells this card from the others.
    pub rosette: Rosette,
    /// Where it stands.
    pub spots: Vec<SpotView>,
}

/// A ring of petals, of which one is hollow.
#[derive(Clone, Copy, Serialize)]
pub struct Rosette {
    /// How many there are.
    pub petals: usize,
    /// Counted from 0, clockwise from the top.
    pub hollow: usize,
}

/// The place of one rosette.
#[derive(Serialize)]
pub struct SpotView {
    /// The square that it fills.
    #[serde(flatten)]
    pub area: Area,
    /// Whether it is upside down, to be read with the card the other way up.
    pub turned: bool,
}
