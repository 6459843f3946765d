//! A card set as the job asks for it: with its items, and in the order in which it is printed.

use std::path::PathBuf;
use std::sync::Arc;

use serde_json::{Value as Json, json};

use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::setting::Setting;
use crate::base::wording::{counted, joined};
use crate::document::merged;
use crate::document::studio::Studio;
use crate::input::items::{self, ListedItem};
use crate::input::picture;
use crate::job::request::SetOptions;
use crate::puzzle::mystery::proof::Printed;
use crate::puzzle::mystery::{Card, CardSet, Scheme, face};
use crate::run::Run;

pub struct Deck {
    pub set: CardSet,
    pub cards: Vec<Card>,
    /// What stands for each number from 1 up; empty for plain numbers.
    pub items: Vec<ListedItem>,
    items_path: PathBuf,
    pub shuffled: bool,
}

impl Deck {
    pub fn read(options: &SetOptions, name_column: Option<&str>, run: &mut Run) -> Result<Self> {
        let scheme = options.scheme;
        let (items_path, items) = match &options.items {
            None => (PathBuf::new(), Vec::new()),
            Some(name) if name.as_os_str().eq_ignore_ascii_case(items::LETTERS) => {
                (name.clone(), items::letters())
            }
            Some(path) => {
                let (path, bytes) = run.read_flag(Setting::Items, path, limits::LIST_BYTES)?;
                let items = run.output.keep(items::read(&bytes, &path, name_column)?);
                (path, items)
            }
        };
        let (max, flag) = match (&options.items, options.max) {
            (Some(_), _) => (items.len() as u32, Setting::Items),
            (None, Some(max)) => (max, Setting::Max),
            (None, None) => {
                let usual = if scheme == Scheme::Ternary { 4 } else { 6 };
                (
                    scheme
                        .reach(options.cards.unwrap_or(usual))
                        .map_err(|error| error.about(Setting::Cards))?,
                    Setting::Cards,
                )
            }
        };
        let set = CardSet::new(scheme, max).map_err(|error| error.about(flag))?;
        if let Some(cards) = options
            .cards
            .filter(|&cards| cards != set.keys.len() && cards != set.len())
        {
            let message = format!(
                "1 to {max} takes {}, not {cards}",
                counted(set.len(), "card")
            );
            return Err(Error::input(message)
                .with_hint(format!("give only one of --cards and --{flag}"))
                .about(Setting::Cards));
        }
        Ok(Self {
            cards: set.cards(),
            set,
            items,
            items_path,
            shuffled: false,
        })
    }

    pub fn arrange(&mut self, options: &SetOptions, run: &mut Run) {
        if options.pad {
            face::pad(&mut self.cards);
        }
        if options.shuffle {
            face::shuffle(&mut self.cards, &run.seed());
            self.shuffled = true;
        }
    }

    /// Gives the items' pictures to the studio, and returns the file behind each address.
    pub fn read_pictures(
        &self,
        studio: &mut Studio,
        is_drawn: bool,
        run: &mut Run,
    ) -> Result<Vec<(String, PathBuf)>> {
        let mut pictures = Vec::new();
        for (number, item) in (1..).zip(&self.items) {
            let here = |error: Error| error.at_line(&self.items_path, item.line);
            if is_drawn {
                studio.typesetter.check(&item.name).map_err(here)?;
            }
            if let (Some(path), Some(address)) = (&item.picture, self.picture(number)) {
                let drawing = run
                    .read(path, limits::ASSET_BYTES)
                    .and_then(|bytes| picture::read(bytes, path).map(|read| run.output.keep(read)));
                studio.pictures.insert(
                    address.clone(),
                    Arc::new(drawing.map_err(|error| {
                        here(error.edited(crate::base::diagnostic::Diagnostic::flattened))
                    })?),
                );
                pictures.push((address, path.clone()));
            }
        }
        Ok(pictures)
    }

    fn item(&self, number: u32) -> Option<&ListedItem> {
        self.items.get(number.checked_sub(1)? as usize)
    }

    pub fn name(&self, number: u32) -> String {
        self.item(number)
            .map_or_else(|| number.to_string(), |item| item.name.clone())
    }

    /// The words that a card shows for a number; none for a picture alone.
    pub fn caption(&self, number: u32) -> String {
        if self.item(number).is_none_or(|item| item.is_captioned) {
            self.name(number)
        } else {
            String::new()
        }
    }

    pub fn picture(&self, number: u32) -> Option<String> {
        self.item(number)?
            .picture
            .as_ref()
            .map(|_| format!("item-{number}"))
    }

    pub fn key_place(&self) -> &'static str {
        if self.shuffled { "last" } else { "first" }
    }

    pub fn printed(&self) -> Vec<Printed> {
        self.cards
            .iter()
            .map(|card| {
                card.numbers
                    .iter()
                    .map(|&number| (number, card.marked.contains(&number)))
                    .collect()
            })
            .collect()
    }

    fn answer(&self, number: u32) -> Json {
        let marked: Vec<usize> = (1..)
            .zip(self.set.answers(number))
            .filter(|&(_, times)| times == 2)
            .map(|(card, _)| card)
            .collect();
        json!({
            "number": number, "name": self.name(number), "cards": self.set.cards_showing(number), "marked": marked,
            "sum": joined(self.set.terms(number), " + "),
        })
    }

    pub fn answers(&self) -> Vec<Json> {
        (1..=self.set.max)
            .map(|number| self.answer(number))
            .collect()
    }

    /// A number whose sum is short and still shows what is special about the scheme.
    fn example(&self) -> Json {
        let set = &self.set;
        let favourite = match set.scheme {
            Scheme::Fibonacci => 17,
            Scheme::Ternary => 34,
            Scheme::Lie => 13,
            Scheme::Binary | Scheme::Window => 28,
        };
        let telling = |&number: &u32| {
            (
                set.answers(number).contains(&2),
                set.terms(number).len().min(3),
                number == favourite,
                std::cmp::Reverse(number),
            )
        };
        let number = Some(favourite)
            .filter(|&number| number <= set.max)
            .or_else(|| (1..=set.max).max_by_key(telling))
            .unwrap_or(1);
        // The spectator of a `lie` set denies the first card that shows the number.
        let showing = set.cards_showing(number);
        let said: Vec<String> = showing[1..]
            .iter()
            .map(|card| self.set.letters(card - 1))
            .collect();
        merged(
            self.answer(number),
            json!({ "lie": showing[0], "odd": self.set.letters(showing[0] - 1), "said": said }),
        )
    }

    /// What every template about the whole set gets.
    pub fn view(&self) -> Json {
        let card = |(index, (card, printed)): (usize, (&Card, Printed))| {
            let entries: Vec<Json> = printed
                .into_iter()
                .map(|(number, marked)| json!({ "text": self.name(number), "marked": marked }))
                .collect();
            json!({ "number": index + 1, "key": card.key, "letters": self.set.letters(index), "entries": entries })
        };
        json!({
            "scheme": self.set.scheme, "max": self.set.max, "subject": if self.items.is_empty() { "number" } else { "item" },
            "key_place": self.key_place(), "example": self.example(), "keys": self.set.keys,
            "cards": self.cards.iter().zip(self.printed()).enumerate().map(card).collect::<Vec<_>>(),
            "items": (1..).zip(&self.items).map(|(number, item): (u32, _)| json!({ "number": number, "name": item.name })).collect::<Vec<_>>(),
        })
    }
}
