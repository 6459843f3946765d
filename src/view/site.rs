//! The play pages, and the data that their scripts get in place of any puzzle logic.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::Serialize;

use crate::puzzle::contest::Position;
use crate::puzzle::nim::NamedGame;

/// For each page of `site/`.
#[derive(Serialize)]
pub struct SitePageView<'a> {
    /// Of the site.
    pub title: &'a str,
    /// The page's name, without its extension.
    pub page: &'a str,
    /// JSON that is safe inside a script element.
    pub data: String,
}

/// How many cards a page offers. Its script gets the three as a list.
#[derive(Clone, Copy, Serialize)]
#[serde(into = "[usize; 3]")]
pub struct CardRange {
    /// At least.
    pub fewest: usize,
    /// At first.
    pub usual: usize,
    /// At most.
    pub most: usize,
}

impl CardRange {
    /// Such as `usually(6, 3..=7)`.
    pub const fn usually(usual: usize, range: RangeInclusive<usize>) -> Self {
        Self {
            fewest: *range.start(),
            usual,
            most: *range.end(),
        }
    }
}

impl From<CardRange> for [usize; 3] {
    fn from(range: CardRange) -> Self {
        [range.fewest, range.usual, range.most]
    }
}

/// The data of the index.
#[derive(Serialize)]
pub struct IndexData {}

/// The data of the flip game.
#[derive(Serialize)]
pub struct FlipData {
    /// The lengths of the row.
    pub range: CardRange,
}

/// The data of the mystery calculator.
#[derive(Serialize)]
pub struct MysteryData {
    /// The usual sets.
    pub binary: SchemeData,
    /// Those with no number on two neighbouring cards.
    pub fibonacci: SchemeData,
    /// Those with marked numbers.
    pub ternary: SchemeData,
    /// Those that catch a lie.
    pub lie: SchemeData,
    /// By their names: the messages that a `mystery.html` of the first release does not hand to
    /// the script.
    pub words: BTreeMap<&'static str, String>,
}

/// The sets of one scheme.
#[derive(Serialize)]
pub struct SchemeData {
    /// Counted in cards with a key.
    pub range: CardRange,
    /// By that count.
    pub sets: BTreeMap<usize, SetData>,
}

/// One set.
#[derive(Serialize)]
pub struct SetData {
    /// The largest number.
    pub max: u32,
    /// In order, check cards last.
    pub cards: Vec<CardData>,
    /// By a digit for each card's answer: the number, and the card lied about or 0.
    pub readings: BTreeMap<String, (u32, usize)>,
}

/// One card.
#[derive(Serialize)]
pub struct CardData {
    /// What it adds to the sum; 0 for a check card.
    pub key: u32,
    /// Ascending.
    pub numbers: Vec<u32>,
    /// Those that count the key twice.
    pub marked: Vec<u32>,
    /// In a lie set; otherwise empty.
    pub letters: String,
}

/// The data of flip-flop. A shorter row is the longest with red cards in front, so one table
/// serves every length.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct FlipflopData {
    /// The lengths of the row.
    pub range: CardRange,
    /// How many cards a move turns.
    pub width: usize,
    /// After m moves the winner scores this less m, and the loser m.
    pub points: u32,
    /// By position: a best move, as its distance from the last leader.
    pub best: Vec<usize>,
    /// By position: how long best play lasts.
    pub left: Vec<usize>,
    /// By the length of the row: the cards of which every move turns exactly one.
    pub key_cards: BTreeMap<usize, Vec<usize>>,
}

/// The data of the games with a strategy.
#[derive(Serialize)]
pub struct NimData {
    /// The lengths of the row.
    pub range: CardRange,
    /// By their names.
    pub games: BTreeMap<NamedGame, NimGameData>,
}

/// One game on the longest row, which serves every length. A move is the cards that it turns, as a
/// binary number.
#[derive(Serialize)]
pub struct NimGameData {
    /// Each card's nim value, from the left.
    pub values: Vec<u32>,
    /// All of them. One is legal when its leftmost card is blue.
    pub moves: Vec<Position>,
    /// By position: a best move, or 0 if there is no move.
    pub best: Vec<Position>,
    /// The positions that the player to move loses.
    pub lost: Vec<Position>,
}
