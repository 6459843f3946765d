//! The leaflet that teaches a covert set.

use std::sync::Arc;

use super::deck::Deck;
use super::marks::rosette;
use super::trick::Trick;
use crate::base::error::Result;
use crate::base::report::Reported;
use crate::document::composer::Composer;
use crate::document::part::{Document, Part};
use crate::document::prose::Prose;
use crate::spec::choices::Format;
use crate::view::page::Titled;
use crate::view::set::{CardMarkView, CardView, LeafletView};

pub struct Leaflet(pub Arc<Trick>);

impl Leaflet {
    pub const FORMATS: [Format; 3] = Format::PAGED;
}

impl Document for Leaflet {
    fn compose(&self, composer: &Arc<Composer>, format: Format) -> Result<Reported<Part>> {
        let trick = &self.0;
        let set = trick.deck.view();
        let months = trick.months.as_ref().map(Deck::view);
        let mark = |card: &CardView| CardMarkView {
            number: card.number,
            rosette: rosette(trick, card.number - 1),
            key: card.key,
            letters: card.letters.clone(),
        };
        let month_cards = months.iter().flat_map(|months| &months.cards);
        let marks = set.cards.iter().chain(month_cards).map(mark).collect();
        let content = LeafletView { set, months, marks };
        let title = &composer.say_with("leaflet-title", "title", trick.title(composer)?)?;
        let prose = Prose::new(composer, "cards/leaflet.md", title);
        prose
            .set(Titled { title, content }, format)
            .map(Reported::plain)
    }
}
