//! A whole mystery-calculator set.

use serde::Serialize;

use super::face::Rosette;
use crate::puzzle::mystery::Scheme;
use crate::puzzle::mystery::face::KeyPlace;

/// What the spectator thinks of.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Subject {
    /// The cards show numbers.
    Number,
    /// They show words or pictures.
    Item,
}

/// For `cards/instructions.md`, and part of every other template about the whole set.
#[derive(Clone, Serialize)]
pub struct SetView {
    /// The form of the trick.
    pub scheme: Scheme,
    /// The largest number.
    pub max: u32,
    /// Numbers or items.
    pub subject: Subject,
    /// First, last or hidden.
    pub key_place: KeyPlace,
    /// One performance, worked through.
    pub example: TrickExample,
    /// Of the cards that have one.
    pub keys: Vec<u32>,
    /// In order, check cards last.
    pub cards: Vec<CardView>,
    /// Empty for plain numbers. A crib card has only its own share of them.
    pub items: Vec<ItemView>,
}

/// One card of a set.
#[derive(Clone, Serialize)]
pub struct CardView {
    /// Its place in the set.
    pub number: usize,
    /// What it adds to the sum; 0 for a check card.
    pub key: u32,
    /// In a lie set; otherwise empty.
    pub letters: String,
    /// In printed order.
    pub entries: Vec<EntryView>,
}

/// One entry of a card.
#[derive(Clone, Serialize)]
pub struct EntryView {
    /// The number, or its item's name.
    pub text: String,
    /// Whether it makes a ternary key count twice.
    pub marked: bool,
}

/// What stands for a number.
#[derive(Clone, Serialize)]
pub struct ItemView {
    /// The sum that reveals it.
    pub number: u32,
    /// Its word, or the name of its picture's file.
    pub name: String,
    /// The address of its picture.
    pub picture: Option<String>,
}

/// How one number is revealed.
#[derive(Clone, Serialize)]
pub struct NumberAnswer {
    /// The number.
    pub number: u32,
    /// Its item's name, or the number again.
    pub name: String,
    /// The cards that show it.
    pub cards: Vec<usize>,
    /// Those of them on which it is marked.
    pub marked: Vec<usize>,
    /// Such as "4 + 8 + 16".
    pub sum: String,
}

/// The example of the instructions.
#[derive(Clone, Serialize)]
pub struct TrickExample {
    /// The number and its cards.
    #[serde(flatten)]
    pub answer: NumberAnswer,
    /// The card that the spectator of a lie set denies.
    pub lie: usize,
    /// That card's letters.
    pub odd: String,
    /// The letters of each card that the spectator admits.
    pub said: Vec<String>,
}

/// For `cards/crib.md`.
#[derive(Serialize)]
pub struct CribView {
    /// The set, with this card's items.
    #[serde(flatten)]
    pub set: SetView,
    /// True on the first crib card.
    pub show_keys: bool,
}

/// For `cards/set.md`.
#[derive(Serialize)]
pub struct SetTextView {
    /// The set.
    #[serde(flatten)]
    pub set: SetView,
    /// Whether the instructions are wanted.
    pub instructions: bool,
}

/// For `cards/birthday.md`, the instructions of a birthday set.
#[derive(Serialize)]
pub struct BirthdayView {
    /// The cards for 1 to 31.
    pub days: SetView,
    /// Those that follow them, whose items are the months.
    pub months: SetView,
}

/// For `cards/birthday-set.md`.
#[derive(Serialize)]
pub struct BirthdayTextView {
    /// The set.
    #[serde(flatten)]
    pub set: BirthdayView,
    /// Whether the instructions are wanted.
    pub instructions: bool,
}

/// For `cards/leaflet.md`, which teaches a covert set.
#[derive(Serialize)]
pub struct LeafletView {
    /// The set; of a birthday set, its days.
    #[serde(flatten)]
    pub set: SetView,
    /// Only of a birthday set.
    pub months: Option<SetView>,
    /// One for each card, in the order of their keys.
    pub marks: Vec<CardMarkView>,
}

/// How one covert card is known, and what it then means.
#[derive(Serialize)]
pub struct CardMarkView {
    /// Its place in the set, which it does not show.
    pub number: usize,
    /// What stands on both its faces.
    pub rosette: Rosette,
    /// What it adds to the sum; 0 for a check card.
    pub key: u32,
    /// In a lie set; otherwise empty.
    pub letters: String,
}

/// For `cards/answers.md`.
#[derive(Serialize)]
pub struct SetAnswersView {
    /// The set.
    #[serde(flatten)]
    pub set: SetView,
    /// For each number from 1 up.
    pub answers: Vec<NumberAnswer>,
}

/// For `cards/birthday-answers.md`.
#[derive(Serialize)]
pub struct BirthdayAnswersView {
    /// For 1 to 31.
    pub days: SetAnswersView,
    /// For January to December.
    pub months: SetAnswersView,
}

/// The JSON of `cards`, after its title.
#[derive(Serialize)]
pub struct SetJson<'a> {
    /// The form of the trick.
    pub scheme: Scheme,
    /// The largest number.
    pub max: u32,
    /// First, last or hidden.
    pub key_place: KeyPlace,
    /// In order, check cards last.
    pub cards: Vec<CardJson<'a>>,
    /// The name for each number from 1 up; left out for plain numbers.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub items: Vec<&'a str>,
    /// Only in a birthday set, whose other fields are for the day.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub months: Option<Box<Self>>,
}

/// One card in JSON.
#[derive(Serialize)]
pub struct CardJson<'a> {
    /// What it adds to the sum; 0 for a check card.
    pub key: u32,
    /// In printed order.
    pub numbers: &'a [u32],
    /// Only in a ternary set: the numbers that count the key twice.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub marked: Option<&'a [u32]>,
    /// Only in a lie set.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub letters: Option<String>,
}
