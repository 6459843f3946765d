//! A whole mystery-calculator set.

use serde::Serialize;

use crate::puzzle::mystery::Scheme;

/// What the spectator thinks of.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Subject {
    /// The cards show numbers.
    Number,
    /// They show words or pictures.
    Item,
}

/// Where on each card the performer finds its key.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum KeyPlace {
    /// At the top left.
    First,
    /// At the bottom right of a shuffled card.
    Last,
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
    /// First or last.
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

/// For `cards/answers.md`.
#[derive(Serialize)]
pub struct SetAnswersView {
    /// The set.
    #[serde(flatten)]
    pub set: SetView,
    /// For each number from 1 up.
    pub answers: Vec<NumberAnswer>,
}

/// The JSON of `cards`, after its title.
#[derive(Serialize)]
pub struct SetJson<'a> {
    /// The form of the trick.
    pub scheme: Scheme,
    /// The largest number.
    pub max: u32,
    /// First or last.
    pub key_place: KeyPlace,
    /// In order, check cards last.
    pub cards: Vec<CardJson<'a>>,
    /// The name for each number from 1 up; left out for plain numbers.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub items: Vec<&'a str>,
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
