//! A class's sheets, and who has which.

use std::collections::HashMap;
use std::sync::Arc;

use crate::base::error::Result;
use crate::base::language::Language;
use crate::document::composer::Composer;
use crate::input::own_questions::OwnQuestion;
use crate::puzzle::question::outline::QuestionOutline;
use crate::puzzle::question::{Level, Purpose, Question, SheetId, Topic};
use crate::view::worksheet::{ListedSheet, SheetHeading};

#[derive(Clone)]
pub struct Pupil {
    /// Empty for a sheet without one.
    pub name: String,
    pub level: Level,
    pub language: Language,
    pub has_large_print: bool,
}

pub struct Worksheet {
    pub id: SheetId,
    pub pupil: Pupil,
    /// Its letter, if pupils share sheets.
    pub version: Option<char>,
    pub questions: Arc<[Question]>,
}

impl Worksheet {
    pub fn title(&self, composer: &Composer) -> Result<String> {
        composer.title_in(self.pupil.language, &format!("{}-title", self.id.topic()))
    }

    pub fn name_or_id(&self) -> String {
        if self.pupil.name.is_empty() {
            self.id.to_string()
        } else {
            self.pupil.name.clone()
        }
    }
}

/// Which templates set the sheets and their key.
#[derive(Clone, Copy, PartialEq)]
pub enum SheetStyle {
    Current,
    /// Those under `worksheet/`, on which a user's folder builds. They know only edition 1.
    FirstLayout,
}

/// A question of one sheet.
#[derive(Clone, Copy)]
pub enum SheetEntry<'a> {
    Drawn(&'a Question),
    Own(&'a OwnQuestion),
}

impl SheetEntry<'_> {
    pub fn marks(self) -> usize {
        match self {
            Self::Drawn(question) => question.data.marks(),
            Self::Own(question) => question.marks,
        }
    }

    pub fn part_marks(self) -> Vec<usize> {
        match self {
            Self::Drawn(question) => QuestionOutline::from(question).marks,
            Self::Own(question) => vec![question.marks],
        }
    }
}

pub struct Class {
    pub sheets: Vec<Worksheet>,
    /// They follow the other questions on every sheet.
    extras: Vec<OwnQuestion>,
    /// As the key shows it.
    pub seed: Option<String>,
    pub style: SheetStyle,
    /// How many sheets have each name.
    names: HashMap<String, usize>,
}

impl Class {
    pub fn new(
        sheets: Vec<Worksheet>,
        extras: Vec<OwnQuestion>,
        seed: Option<String>,
        style: SheetStyle,
    ) -> Self {
        let mut names = HashMap::new();
        for sheet in &sheets {
            *names.entry(sheet.pupil.name.clone()).or_default() += 1;
        }
        Self {
            sheets,
            extras,
            seed,
            style,
            names,
        }
    }

    /// All sheets have the same.
    pub fn purpose(&self) -> Purpose {
        let first = self.sheets.first();
        first.map_or(Purpose::Practice, |sheet| sheet.id.purpose())
    }

    /// That of all sheets together, for the teacher.
    pub fn title(&self, composer: &Composer) -> Result<String> {
        let topic = Topic::of_all(self.sheets.iter().map(|sheet| sheet.id.topic()));
        composer.title_or(&format!("{topic}-title"))
    }

    /// Whether the sheets of each level have the same kinds in the same places.
    pub fn is_uniform(&self) -> bool {
        let kinds = |sheet: &Worksheet| {
            Vec::from_iter(sheet.questions.iter().map(|question| question.kind))
        };
        let mut by_level = HashMap::new();
        (self.sheets.iter()).all(|sheet| {
            *by_level
                .entry(sheet.id.level())
                .or_insert_with(|| kinds(sheet))
                == kinds(sheet)
        })
    }

    /// Each with its number.
    pub fn entries<'a>(
        &'a self,
        sheet: &'a Worksheet,
    ) -> impl Iterator<Item = (usize, SheetEntry<'a>)> {
        let drawn = sheet.questions.iter().map(SheetEntry::Drawn);
        (1..).zip(drawn.chain(self.extras.iter().map(SheetEntry::Own)))
    }

    pub fn heading(&self, sheet: &Worksheet) -> SheetHeading {
        SheetHeading {
            id: sheet.id.to_string(),
            name: sheet.pupil.name.clone(),
            topic: sheet.id.topic(),
            level: sheet.id.level().number(),
            edition: sheet.id.edition().number(),
            purpose: sheet.id.purpose(),
            version: sheet.version,
            marks: self.entries(sheet).map(|(_, entry)| entry.marks()).sum(),
        }
    }

    /// A sheet for a key or for JSON, with each question as `word` makes it.
    pub fn listed<Q>(
        &self,
        sheet: &Worksheet,
        word: impl Fn(usize, SheetEntry) -> Result<Q>,
    ) -> Result<ListedSheet<Q>> {
        let questions = self
            .entries(sheet)
            .map(|(number, entry)| word(number, entry));
        Ok(ListedSheet {
            heading: self.heading(sheet),
            lang: sheet.pupil.language,
            has_namesake: self.names[&sheet.pupil.name] > 1,
            questions: questions.collect::<Result<_>>()?,
        })
    }
}
