//! Who gets which sheet.

use std::collections::{HashMap, HashSet};

use crate::base::diagnostic::Diagnostic;
use crate::base::error::{Error, Result};
use crate::base::language::Language;
use crate::base::limits;
use crate::base::phrase::phrase;
use crate::base::random::Random;
use crate::base::report::{Report, Reported};
use crate::base::setting::Setting;
use crate::document::composer::Composer;
use crate::puzzle::question::{self, Level, Question, SheetId, Topic};
use crate::view::worksheet::{ListedSheet, SheetHeading};

/// How often a sheet is drawn at most, to make it differ from a namesake's.
const TRIES: usize = 50;

#[derive(Clone)]
pub struct Pupil {
    /// Empty for a sheet without one.
    pub name: String,
    pub level: Level,
    pub language: Language,
}

pub struct Worksheet {
    pub id: SheetId,
    pub pupil: Pupil,
    pub questions: Vec<Question>,
}

impl Worksheet {
    fn new(id: SheetId, pupil: Pupil) -> Self {
        Self {
            id,
            pupil,
            questions: question::questions(id),
        }
    }

    pub fn heading(&self) -> SheetHeading {
        SheetHeading {
            id: self.id.to_string(),
            name: self.pupil.name.clone(),
            topic: self.id.topic,
            level: self.id.level.number(),
        }
    }

    fn name_or_id(&self) -> String {
        if self.pupil.name.is_empty() {
            self.id.to_string()
        } else {
            self.pupil.name.clone()
        }
    }
}

pub struct Class {
    topic: Topic,
    pub sheets: Vec<Worksheet>,
    /// How many sheets have each name.
    names: HashMap<String, usize>,
}

impl Class {
    fn new(topic: Topic, sheets: Vec<Worksheet>) -> Self {
        let mut names = HashMap::new();
        for sheet in &sheets {
            *names.entry(sheet.pupil.name.clone()).or_default() += 1;
        }
        Self {
            topic,
            sheets,
            names,
        }
    }

    /// The one sheet that was printed with this ID.
    pub fn from_id(id: SheetId, language: Language) -> Self {
        let pupil = Pupil {
            name: String::new(),
            level: id.level,
            language,
        };
        Self::new(id.topic, vec![Worksheet::new(id, pupil)])
    }

    /// A sheet depends on its own pupil alone, so the rest of the roster can change around it. That
    /// is why it is only drawn again to differ from a namesake's.
    pub fn deal(
        pupils: Vec<Pupil>,
        topic: Topic,
        questions: Option<usize>,
        seed: &str,
    ) -> Result<Reported<Self>> {
        let count =
            |pupil: &Pupil| questions.unwrap_or_else(|| question::usual_count(topic, pupil.level));
        let at_questions = |error: Error| error.about(Setting::Questions);
        // The lowest level has the fewest questions, so its hint holds for the whole class.
        let lowest = pupils.iter().min_by_key(|pupil| pupil.level as u8);
        for pupil in lowest.into_iter().chain(&pupils) {
            question::check_count(topic, pupil.level, count(pupil)).map_err(at_questions)?;
        }
        limits::CLASS_QUESTIONS
            .check(pupils.iter().map(count).sum())
            .map_err(at_questions)?;

        let mut groups: HashMap<(String, Level), Namesakes> = HashMap::new();
        let mut sheets = Vec::new();
        for pupil in pupils {
            // Letter case and a curled apostrophe do not make another pupil.
            let identity = pupil.name.to_lowercase().replace('’', "'");
            let namesakes = groups.entry((identity.clone(), pupil.level)).or_default();
            let mut random = Random::new(&["sheet", seed, &identity, &namesakes.count.to_string()]);
            let count = count(&pupil);
            let draw = || {
                Worksheet::new(
                    SheetId::new(topic, pupil.level, count, &mut random),
                    pupil.clone(),
                )
            };
            sheets.push(namesakes.add(draw));
        }
        let mut report = Report::default();
        report.extend(repeats(&sheets));
        Ok(report.with(Self::new(topic, sheets)))
    }

    /// An index past the last sheet stands for the last.
    pub fn keep_only(&mut self, index: usize) {
        self.sheets.truncate(index.saturating_add(1));
        self.sheets = Vec::from_iter(self.sheets.pop());
    }

    /// The user's title, or the topic's.
    pub fn title(&self, composer: &Composer, language: Language) -> Result<String> {
        match &composer.title {
            Some(title) => Ok(title.clone()),
            None => composer
                .templates
                .say(language, &format!("{}-title", self.topic), &()),
        }
    }

    /// A sheet for a key or for JSON, with each question as `word` makes it.
    pub fn listed<Q>(
        &self,
        sheet: &Worksheet,
        word: impl Fn(&Question) -> Result<Q>,
    ) -> Result<ListedSheet<Q>> {
        Ok(ListedSheet {
            heading: sheet.heading(),
            lang: sheet.pupil.language,
            has_namesake: self.names[&sheet.pupil.name] > 1,
            questions: sheet.questions.iter().map(word).collect::<Result<_>>()?,
        })
    }
}

/// The pupils so far who share a name and a level.
#[derive(Default)]
struct Namesakes {
    count: usize,
    questions: HashSet<Vec<Question>>,
}

impl Namesakes {
    /// The first sheet drawn that none of them has; the last one drawn, if there is no such.
    fn add(&mut self, mut draw: impl FnMut() -> Worksheet) -> Worksheet {
        let mut sheet = draw();
        for _ in 1..TRIES {
            if !self.questions.contains(&sheet.questions) {
                break;
            }
            sheet = draw();
        }
        self.count += 1;
        self.questions.insert(sheet.questions.clone());
        sheet
    }
}

/// A warning if some sheets are alike by chance.
fn repeats(sheets: &[Worksheet]) -> Option<Diagnostic> {
    let mut latest_with = HashMap::new();
    let mut pairs = Vec::new();
    for sheet in sheets {
        if let Some(earlier) = latest_with.insert(&sheet.questions, sheet) {
            pairs.push((earlier, sheet));
        }
    }
    let (first, second) = pairs.first()?;
    let fault = format!(
        "{} and {} have the same questions (repeats in all: {}); ",
        first.name_or_id(),
        second.name_or_id(),
        pairs.len()
    );
    let message = phrase![
        fault,
        "more ",
        Setting::Questions,
        " or another ",
        Setting::Seed,
        " helps"
    ];
    Some(Diagnostic::warning(message).about(Setting::Questions))
}
