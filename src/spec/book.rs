//! The settings of `book`.

use super::field::FieldReader;
use super::values;
use crate::base::error::{Error, Result};
use crate::base::named::Named;
use crate::base::setting::Setting;
use crate::puzzle::book::BookGame;
use crate::puzzle::nim::NamedGame;

#[derive(Debug, Clone)]
pub struct BookSettings {
    pub puzzles: usize,
    pub games: Vec<BookGame>,
    pub is_booklet: bool,
}

impl BookSettings {
    pub(super) fn read(reader: &mut FieldReader) -> Self {
        let settings = Self {
            puzzles: reader.value_or(Setting::Puzzles, values::positive, 40),
            games: (reader.value(Setting::Games, games)).unwrap_or(BookGame::ALL.to_vec()),
            is_booklet: reader.switch(Setting::Booklet),
        };
        reader.offer::<BookGame>(Setting::Games);
        settings
    }
}

fn games(text: &str) -> Result<Vec<BookGame>> {
    let is_flipflop = |word| NamedGame::named(word) == Some(NamedGame::Flipflop);
    if values::words(text).any(is_flipflop) {
        return Err(Error::input(
            "in flip-flop every move wins or none does, so it makes no puzzle",
        )
        .with_hint("leave it out"));
    }
    values::names(text)
}
