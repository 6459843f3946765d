//! A book of puzzles.

use std::collections::BTreeMap;

use serde::Serialize;

use super::area::Area;
use super::book_puzzle::SolvedPuzzle;
use super::nim::NimMethod;
use crate::puzzle::book::BookGame;

/// The JSON of `book`.
#[derive(Serialize)]
pub struct BookView {
    /// The user's title, or else the usual one.
    pub title: String,
    /// It makes the same puzzles again.
    pub seed: String,
    /// Those that have a puzzle.
    pub games: Vec<BookGame>,
    /// From easy to hard.
    pub puzzles: Vec<SolvedPuzzle>,
}

/// For `book/book.md`.
#[derive(Serialize)]
pub struct BookText<'a> {
    /// The book.
    #[serde(flatten)]
    pub book: &'a BookView,
    /// For each of its games for two.
    pub methods: &'a [GameMethod],
    /// The page of each anchor, once that is known.
    pub pages: &'a BTreeMap<String, usize>,
}

/// How to win one game.
#[derive(Serialize)]
pub struct GameMethod {
    /// Which.
    pub game: BookGame,
    /// Those of the longest row, from the left.
    pub values: Vec<u32>,
    /// The row of an example.
    pub start: String,
    /// The method on that row.
    pub method: NimMethod,
}

/// For `book/cover.svg`, `book/notes.svg` and `book/page.svg`.
#[derive(Serialize)]
pub struct BookPage<'a> {
    /// Of the book.
    pub title: &'a str,
    /// How many puzzles it has.
    pub count: usize,
    /// Those that have a puzzle.
    pub games: &'a [BookGame],
    /// It makes the same puzzles again.
    pub seed: &'a str,
    /// Of the page.
    pub width: f64,
    /// Of the page.
    pub height: f64,
    /// Where text stands.
    pub area: Area,
    /// The front cover is page 1, and the back cover the last of a booklet.
    pub page: usize,
}
