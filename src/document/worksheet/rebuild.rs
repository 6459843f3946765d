//! The questions that were printed with an ID.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use crate::base::error::{Error, Result};
use crate::base::phrase::phrase;
use crate::base::setting::Setting;
use crate::puzzle::question::second::{QuestionBank, Syllabus};
use crate::puzzle::question::{Question, SheetId, first};

/// It keeps each bank by its syllabus and deal, which the sheets of a class share.
#[derive(Default)]
pub struct Rebuilder(HashMap<(Syllabus, usize), QuestionBank>);

impl Rebuilder {
    /// Only an ID that is sealed needs the seed.
    pub fn questions(&mut self, id: &SheetId, seed: Option<&str>) -> Result<Vec<Question>> {
        let id = match id {
            SheetId::First(id) => return Ok(first::questions(*id)),
            SheetId::Second(id) => id,
        };
        let deal = id.deal(seed).ok_or_else(|| {
            Error::input("this ID is of a homework or test sheet, and works only with its own seed")
                .with_hint(phrase![
                    "copy it into ",
                    Setting::Seed,
                    " from the first page of the key"
                ])
                .about(Setting::Seed)
        })?;
        let bank = match self.0.entry((id.syllabus.clone(), deal)) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => {
                let bank = QuestionBank::new(id.syllabus.clone(), deal);
                new.insert(bank.map_err(|error| error.about(Setting::Id))?)
            }
        };
        Ok(bank.draw(id, seed.unwrap_or_default()).questions)
    }
}
