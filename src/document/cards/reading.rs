//! `reveal` and `check`, which read a set and print none.

use std::sync::Arc;

use serde::Serialize;

use super::deck::Deck;
use crate::base::error::Result;
use crate::base::report::Reported;
use crate::base::setting::Setting;
use crate::document::composer::Composer;
use crate::document::part::{Document, Part};
use crate::input::card_list::SetReading;
use crate::input::typed;
use crate::spec::choices::Format;
use crate::view::reading::{CheckView, RevealView};

const FORMATS: [Format; 2] = [Format::Text, Format::Json];

pub struct Reveal(RevealView);

impl Reveal {
    pub const FORMATS: [Format; 2] = FORMATS;

    /// `on` names the cards that show the number.
    pub fn new(deck: &Deck, on: &[String]) -> Result<Self> {
        let set = &deck.set;
        // The cards of a `lie` set can be named by their letters too.
        let by_number = |word: &str| {
            let lettered =
                (0..set.len()).find(|&index| set.letters(index).eq_ignore_ascii_case(word));
            lettered.map_or_else(|| word.to_owned(), |index| (index + 1).to_string())
        };
        let cards: Vec<String> = typed::words(on).map(by_number).collect();
        let revealed = typed::answers(&cards, set.len())
            .and_then(|answers| set.reveal(&answers))
            .map_err(|error| error.about(Setting::On))?;
        Ok(Self(RevealView {
            number: revealed.number,
            item: deck.item(revealed.number).map(|item| item.name.clone()),
            terms: set.terms(revealed.number),
            lie: revealed.lie,
            scheme: set.scheme,
        }))
    }
}

impl Document for Reveal {
    fn compose(&self, composer: &Arc<Composer>, format: Format) -> Result<Reported<Part>> {
        text_or_json(composer, "cards/reveal.txt", &self.0, format)
    }
}

pub struct SetCheck(CheckView);

impl SetCheck {
    pub const FORMATS: [Format; 2] = FORMATS;

    pub fn new(reading: &SetReading) -> Self {
        Self(reading.into())
    }

    pub fn found_faults(&self) -> bool {
        !self.0.works
    }
}

impl Document for SetCheck {
    fn compose(&self, composer: &Arc<Composer>, format: Format) -> Result<Reported<Part>> {
        text_or_json(composer, "cards/check.txt", &self.0, format)
    }
}

fn text_or_json(
    composer: &Composer,
    template: &str,
    view: &impl Serialize,
    format: Format,
) -> Result<Reported<Part>> {
    Ok(Reported::plain(match format {
        Format::Json => Part::json(view)?,
        _ => Part::Text(composer.render(template, view)?),
    }))
}
