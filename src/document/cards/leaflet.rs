//! The leaflet that teaches a covert set.

use std::sync::Arc;

use super::marks::rosette;
use super::trick::Trick;
use crate::base::error::Result;
use crate::base::report::Reported;
use crate::document::composer::Composer;
use crate::document::part::{Document, Part};
use crate::document::prose::Prose;
use crate::spec::choices::Format;
use crate::view::page::Titled;
use crate::view::set::{CardMarkView, LeafletView};

pub struct Leaflet(pub Arc<Trick>);

impl Leaflet {
    pub const FORMATS: [Format; 3] = Format::PAGED;
}

impl Document for Leaflet {
    fn compose(&self, composer: &Arc<Composer>, format: Format) -> Result<Reported<Part>> {
        let trick = &self.0;
        let mut marks = Vec::new();
        for deck in trick.decks() {
            for (index, card) in deck.cards.iter().enumerate() {
                marks.push(CardMarkView {
                    number: deck.cards_before + index + 1,
                    rosette: rosette(trick, deck.cards_before + index),
                    key: card.key,
                    letters: deck.set.letters(index),
                });
            }
        }
        let content = LeafletView {
            set: trick.deck.view(),
            months: trick.months.as_ref().map(|months| months.view()),
            marks,
        };
        let title = &composer.say_with("leaflet-title", "title", trick.title(composer)?)?;
        let prose = Prose::new(composer, "cards/leaflet.md", title);
        prose
            .set(Titled { title, content }, format)
            .map(Reported::plain)
    }
}
