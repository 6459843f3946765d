//! A card set as the job asks for it: with its items, and in the order in which it is printed.

use std::cmp::Reverse;

use crate::base::error::{Error, Result};
use crate::base::phrase::phrase;
use crate::base::setting::Setting;
use crate::base::wording::{counted, joined};
use crate::input::items::ListedItem;
use crate::puzzle::mystery::face::KeyPlace;
use crate::puzzle::mystery::proof::Printed;
use crate::puzzle::mystery::{Card, CardSet, Scheme, face};
use crate::spec::cards::SetSettings;
use crate::view::set::{
    CardJson, CardView, EntryView, ItemView, NumberAnswer, SetJson, SetView, Subject, TrickExample,
};

/// Both go up to about as far: 63 and 80.
const USUAL_CARDS: usize = 6;
const USUAL_TERNARY_CARDS: usize = 4;
/// A sum of this many keys is as telling an example as a longer one.
const TELLING_TERMS: usize = 3;

pub struct Deck {
    pub set: CardSet,
    pub cards: Vec<Card>,
    /// What stands for each number from 1 up; empty for plain numbers.
    pub items: Vec<ListedItem>,
    pub key_place: KeyPlace,
    /// The message that each card asks.
    pub question: &'static str,
    /// How many cards of the same trick come before these.
    pub cards_before: usize,
}

impl Deck {
    pub fn new(settings: &SetSettings, items: Vec<ListedItem>) -> Result<Self> {
        let scheme = settings.scheme;
        let (max, source) = if settings.items.is_some() {
            (items.len() as u32, Setting::Items)
        } else if let Some(max) = settings.max {
            (max, Setting::Max)
        } else {
            let usual = if scheme == Scheme::Ternary {
                USUAL_TERNARY_CARDS
            } else {
                USUAL_CARDS
            };
            let reach = scheme.reach(settings.cards.unwrap_or(usual));
            (
                reach.map_err(|error| error.about(Setting::Cards))?,
                Setting::Cards,
            )
        };
        let set = CardSet::new(scheme, max).map_err(|error| error.about(source))?;
        // A lie set's cards may have been counted with or without its check cards.
        if let Some(cards) = settings.cards
            && cards != set.keys.len()
            && cards != set.len()
        {
            let message = format!(
                "1 to {max} takes {}, not {cards}",
                counted(set.len(), "card")
            );
            let hint = if scheme.reach(cards).is_ok() {
                phrase!["give only one of ", Setting::Cards, " and ", source]
            } else {
                phrase!["leave ", Setting::Cards, " out"]
            };
            return Err(Error::input(message).with_hint(hint).about(Setting::Cards));
        }
        let mut cards = set.cards();
        if settings.pad {
            face::pad(&mut cards);
        }
        Ok(Self {
            set,
            cards,
            items,
            key_place: KeyPlace::First,
            question: "card-question",
            cards_before: 0,
        })
    }

    pub fn shuffle(&mut self, seed: &str) {
        face::shuffle(&mut self.cards, seed);
        self.key_place = KeyPlace::Last;
    }

    pub fn scatter(&mut self, seed: &str) {
        face::scatter(&mut self.cards, seed);
        self.key_place = KeyPlace::Hidden;
    }

    pub fn has_pictures(&self) -> bool {
        self.items.iter().any(|item| item.picture.is_some())
    }

    pub fn item(&self, number: u32) -> Option<&ListedItem> {
        self.items.get(number.checked_sub(1)? as usize)
    }

    pub fn name(&self, number: u32) -> String {
        self.item(number)
            .map_or_else(|| number.to_string(), |item| item.name.clone())
    }

    /// The words that a card shows for a number; none for a picture alone.
    pub fn caption(&self, number: u32) -> String {
        match self.item(number) {
            Some(item) if !item.is_captioned => String::new(),
            _ => self.name(number),
        }
    }

    /// The address by which templates draw a number's picture.
    pub fn picture(&self, number: u32) -> Option<String> {
        self.item(number)?
            .picture
            .as_ref()
            .map(|_| format!("item-{number}"))
    }

    pub fn subject(&self) -> Subject {
        if self.items.is_empty() {
            Subject::Number
        } else {
            Subject::Item
        }
    }

    pub fn printed(&self) -> Vec<Printed> {
        self.cards.iter().map(printed).collect()
    }

    pub fn answer(&self, number: u32) -> NumberAnswer {
        let answers = (1..).zip(self.set.answers(number));
        NumberAnswer {
            number,
            name: self.name(number),
            cards: (self.set.cards_showing(number).into_iter())
                .map(|card| self.cards_before + card)
                .collect(),
            marked: answers
                .filter(|&(_, times)| times == 2)
                .map(|(card, _)| card)
                .collect(),
            sum: joined(self.set.terms(number), " + "),
        }
    }

    /// A number whose sum is short and still shows what is special about the scheme.
    fn example_number(&self) -> u32 {
        let set = &self.set;
        let favourite = match set.scheme {
            Scheme::Fibonacci => 17,
            Scheme::Ternary => 34,
            Scheme::Lie => 13,
            Scheme::Binary | Scheme::Window => 28,
        };
        if favourite <= set.max {
            return favourite;
        }
        let merit = |&number: &u32| {
            let has_ring = set.answers(number).contains(&2);
            (
                has_ring,
                set.terms(number).len().min(TELLING_TERMS),
                Reverse(number),
            )
        };
        (1..=set.max).max_by_key(merit).unwrap_or(1)
    }

    fn example(&self) -> TrickExample {
        let answer = self.answer(self.example_number());
        let letters = |card: &usize| self.set.letters(card - self.cards_before - 1);
        // The spectator of a `lie` set denies the first card that shows the number.
        let lie = answer.cards[0];
        TrickExample {
            lie,
            odd: letters(&lie),
            said: answer.cards[1..].iter().map(letters).collect(),
            answer,
        }
    }

    pub fn view(&self) -> SetView {
        let entry = |(number, marked)| EntryView {
            text: self.name(number),
            marked,
        };
        let card = |(index, card): (usize, &Card)| CardView {
            number: self.cards_before + index + 1,
            key: card.key,
            letters: self.set.letters(index),
            entries: printed(card).into_iter().map(entry).collect(),
        };
        let item = |(number, item): (u32, &ListedItem)| ItemView {
            number,
            name: item.name.clone(),
            picture: self.picture(number),
        };
        SetView {
            scheme: self.set.scheme,
            max: self.set.max,
            subject: self.subject(),
            key_place: self.key_place,
            example: self.example(),
            keys: self.set.keys.clone(),
            cards: self.cards.iter().enumerate().map(card).collect(),
            items: (1..).zip(&self.items).map(item).collect(),
        }
    }

    pub fn json(&self) -> SetJson<'_> {
        let scheme = self.set.scheme;
        let mut cards = Vec::new();
        for (index, card) in self.cards.iter().enumerate() {
            cards.push(CardJson {
                key: card.key,
                numbers: &card.numbers,
                marked: (scheme == Scheme::Ternary).then_some(&card.marked),
                letters: (scheme == Scheme::Lie).then(|| self.set.letters(index)),
            });
        }
        SetJson {
            scheme,
            max: self.set.max,
            key_place: self.key_place,
            cards,
            items: self.items.iter().map(|item| item.name.as_str()).collect(),
            months: None,
        }
    }
}

fn printed(card: &Card) -> Printed {
    card.numbers
        .iter()
        .map(|&number| (number, card.marked.contains(&number)))
        .collect()
}
