//! All the cards of one trick: one deck, or for a birthday those of the day and of the month.

use super::deck::Deck;
use crate::base::error::{Error, Result};
use crate::base::phrase::phrase;
use crate::base::setting::Setting;
use crate::document::composer::Composer;
use crate::input::items::ListedItem;
use crate::puzzle::mystery::Scheme;
use crate::puzzle::mystery::face;
use crate::spec::cards::SetSettings;
use crate::view::set::{BirthdayView, SetJson};

const DAYS: u32 = 31;
const MONTHS: usize = 12;

pub struct Trick {
    /// Of a birthday set, the days.
    pub deck: Deck,
    pub months: Option<Deck>,
    /// For a covert set: the cards, counted from 0, in the order in which they are printed.
    pub covert_order: Option<Vec<usize>>,
}

impl Trick {
    pub fn of(deck: Deck) -> Self {
        Self {
            deck,
            months: None,
            covert_order: None,
        }
    }

    pub fn birthday(pad: bool, composer: &Composer) -> Result<Self> {
        let up_to = |max| SetSettings {
            pad,
            ..SetSettings::up_to(max)
        };
        let mut names = Vec::new();
        for month in 1..=MONTHS {
            let name = composer.say(&format!("month-{month}"))?;
            names.push(ListedItem::word(month, name));
        }
        let days = Deck {
            question: "card-question-day",
            ..Deck::new(&up_to(DAYS), Vec::new())?
        };
        let months = Deck {
            question: "card-question-month",
            cards_before: days.cards.len(),
            ..Deck::new(&up_to(MONTHS as u32), names)?
        };
        Ok(Self {
            months: Some(months),
            ..Self::of(days)
        })
    }

    pub fn decks(&self) -> impl Iterator<Item = &Deck> {
        std::iter::once(&self.deck).chain(&self.months)
    }

    fn decks_mut(&mut self) -> impl Iterator<Item = &mut Deck> {
        std::iter::once(&mut self.deck).chain(&mut self.months)
    }

    /// Those that the spectator is asked about.
    pub fn count_cards(&self) -> usize {
        self.decks().map(|deck| deck.cards.len()).sum()
    }

    pub fn shuffle(&mut self, seed: &str) {
        self.decks_mut().for_each(|deck| deck.shuffle(seed));
    }

    /// Hides the keys among the other entries, and the cards' order.
    pub fn make_covert(&mut self, seed: &str) -> Result<()> {
        if self.deck.set.scheme == Scheme::Window {
            return Err(Error::input("window cards have no keys to hide")
                .with_hint(phrase![
                    "use another ",
                    Setting::Scheme,
                    ", or leave ",
                    Setting::Covert,
                    " out"
                ])
                .about(Setting::Covert));
        }
        let mut order = Vec::new();
        for deck in self.decks_mut() {
            deck.scatter(seed);
            let own = face::disorder(deck.cards.len(), seed);
            order.extend(own.into_iter().map(|index| deck.cards_before + index));
        }
        self.covert_order = Some(order);
        Ok(())
    }

    pub fn is_covert(&self) -> bool {
        self.covert_order.is_some()
    }

    pub fn title(&self, composer: &Composer) -> Result<String> {
        composer.title_or(if self.months.is_some() {
            "birthday-title"
        } else if self.is_covert() {
            // The usual one speaks of calculating.
            "covert-title"
        } else {
            "mystery-title"
        })
    }

    pub fn birthday_view(&self) -> Option<BirthdayView> {
        self.months.as_ref().map(|months| BirthdayView {
            days: self.deck.view(),
            months: months.view(),
        })
    }

    pub fn json(&self) -> SetJson<'_> {
        SetJson {
            months: self.months.as_ref().map(|months| Box::new(months.json())),
            ..self.deck.json()
        }
    }
}
