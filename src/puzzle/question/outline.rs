//! A sheet's kinds of question and their marks. Its ID tells these even where it keeps the questions
//! secret.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use super::data::Question;
use super::first;
use super::second::{QuestionBank, Syllabus};
use super::sheet_id::SheetId;
use crate::base::error::Result;

#[derive(Clone)]
pub struct QuestionOutline {
    pub kind: &'static str,
    /// The most for each part.
    pub marks: Vec<usize>,
}

impl From<&Question> for QuestionOutline {
    fn from(Question { kind, data }: &Question) -> Self {
        Self {
            kind,
            marks: data.parts().iter().map(|part| part.marks).collect(),
        }
    }
}

/// A class has few syllabuses, and each takes time to plan.
#[derive(Default)]
pub struct Outliner(HashMap<Syllabus, Vec<QuestionOutline>>);

impl Outliner {
    pub fn outline(&mut self, id: &SheetId) -> Result<Vec<QuestionOutline>> {
        let of_all = |questions: Vec<Question>| questions.iter().map(Into::into).collect();
        let syllabus = match id {
            SheetId::First(id) => return Ok(of_all(first::questions(*id))),
            SheetId::Second(id) => &id.syllabus,
        };
        Ok(match self.0.entry(syllabus.clone()) {
            Entry::Occupied(known) => known.get().clone(),
            Entry::Vacant(new) => {
                let bank = QuestionBank::new(syllabus.clone(), 0)?;
                new.insert(of_all(bank.specimen())).clone()
            }
        })
    }
}
