//! Who gets which sheet.

use std::collections::{HashMap, HashSet};

use serde_json::{Value as Json, json};

use crate::base::error::{Error, Result};
use crate::base::language::Language;
use crate::base::limits;
use crate::base::named::Named;
use crate::base::random::Random;
use crate::base::setting::Setting;
use crate::base::wording::excerpt;
use crate::input::roster::{self, Person};
use crate::input::text::folded;
use crate::job::request::WorksheetOptions;
use crate::layout::text::Typesetter;
use crate::puzzle::question::{self, Level, Question, SheetId};
use crate::run::Run;

/// How often a sheet is drawn again to make it differ from a namesake's.
const TRIES: usize = 50;

const LANGUAGE_NAMES: [(Language, &str); 4] = [
    (Language::English, "en eng english anglais ingles englisch"),
    (
        Language::French,
        "fr fra french francais frances franzosisch",
    ),
    (
        Language::Spanish,
        "es spa spanish espagnol espanol castellano spanisch",
    ),
    (Language::German, "de deu german allemand aleman deutsch"),
];

pub struct Sheet {
    pub id: SheetId,
    /// Empty for a sheet without one.
    pub name: String,
    pub language: Language,
    pub questions: Vec<Question>,
}

impl Sheet {
    fn content(&self) -> String {
        self.questions
            .iter()
            .map(|question| format!("{}{}", question.kind, question.given))
            .collect()
    }

    pub fn heading(&self) -> Json {
        json!({ "id": self.id.to_string(), "name": self.name, "topic": self.id.topic, "level": self.id.level as usize + 1 })
    }
}

/// With a `typesetter`, every name must be one that its fonts can draw.
pub fn sheets(
    options: &WorksheetOptions,
    typesetter: Option<&Typesetter>,
    run: &mut Run,
) -> Result<Vec<Sheet>> {
    let language = run.common.lang;
    if let Some(id) = options.id {
        run.warn_unused(
            &["topic", "level", "questions", "seed"],
            "with --id, which holds it",
        );
        return Ok(vec![Sheet {
            id,
            name: String::new(),
            language,
            questions: question::questions(id),
        }]);
    }
    let pupils: Vec<(String, Level, Language)> = match &options.roster {
        Some(path) => {
            let (path, bytes) = run.read_flag(Setting::Roster, path, limits::LIST_BYTES)?;
            let read = |person: &Person| {
                typesetter
                    .iter()
                    .try_for_each(|typesetter| typesetter.check(&person.name))?;
                Ok((
                    person.name.clone(),
                    level_of(person)?.unwrap_or(options.level),
                    language_of(person)?.unwrap_or(language),
                ))
            };
            let people =
                run.output
                    .keep(roster::read(&bytes, &path, options.name_column.as_deref())?);
            people
                .iter()
                .map(|person| {
                    read(person).map_err(|error: Error| error.at_line(&path, person.line))
                })
                .collect::<Result<_>>()?
        }
        None => {
            let variants = options.variants.unwrap_or(1);
            limits::PUPILS
                .check(variants)
                .map_err(|error| error.about(Setting::Variants))?;
            vec![(String::new(), options.level, language); variants]
        }
    };
    let count = |level| {
        options
            .questions
            .unwrap_or_else(|| question::usual_count(options.topic, level))
    };
    let at_questions = |error: Error| error.about(Setting::Questions);
    pupils
        .iter()
        .try_for_each(|pupil| question::check_count(options.topic, pupil.1, count(pupil.1)))
        .map_err(at_questions)?;
    limits::CLASS_QUESTIONS
        .check(pupils.iter().map(|pupil| count(pupil.1)).sum())
        .map_err(at_questions)?;

    let sheets = deal(pupils, &run.seed(), |level, random| {
        SheetId::new(options.topic, level, count(level), random)
    });
    let mut owners = HashMap::new();
    let twins: Vec<(&Sheet, &Sheet)> = sheets
        .iter()
        .filter_map(|sheet| Some((owners.insert(sheet.content(), sheet)?, sheet)))
        .collect();
    if let Some((first, second)) = twins.first() {
        let [first, second] = [first, second].map(|sheet| {
            if sheet.name.is_empty() {
                sheet.id.to_string()
            } else {
                sheet.name.clone()
            }
        });
        let count = twins.len();
        run.warn(format!("{first} and {second} have the same questions (repeats in all: {count}); more --questions or another --seed helps"));
    }
    Ok(sheets)
}

/// A sheet depends on its own name alone, so the rest of the roster can change around it. That is
/// why it is only drawn again to differ from a namesake's.
fn deal(
    pupils: Vec<(String, Level, Language)>,
    seed: &str,
    draw: impl Fn(Level, &mut Random) -> SheetId,
) -> Vec<Sheet> {
    let mut namesakes: HashMap<(String, Level), (usize, HashSet<String>)> = HashMap::new();
    let sheet = |(name, level, language): (String, Level, Language)| {
        // Letter case and a curled apostrophe do not make another pupil.
        let identity = name.to_lowercase().replace('’', "'");
        let (earlier, contents) = namesakes.entry((identity.clone(), level)).or_default();
        let mut random = Random::new(&["sheet", seed, &identity, &earlier.to_string()]);
        *earlier += 1;
        let mut tries = 0;
        loop {
            let id = draw(level, &mut random);
            let sheet = Sheet {
                id,
                name: name.clone(),
                language,
                questions: question::questions(id),
            };
            tries += 1;
            if contents.insert(sheet.content()) || tries == TRIES {
                return sheet;
            }
        }
    };
    pupils.into_iter().map(sheet).collect()
}

fn level_of(person: &Person) -> Result<Option<Level>> {
    // "2", "2.0" from a spreadsheet, or "Level 2".
    let number = person
        .level
        .trim_start_matches(char::is_alphabetic)
        .trim()
        .replace(',', ".")
        .parse::<f64>();
    match number.ok().and_then(|number| Level::named(&number.to_string())) {
        None if !person.level.is_empty() => Err(Error::input(format!("\"{}\" is not a level", excerpt(&person.level)))
            .with_hint("write 1, 2 or 3, or nothing; if this column means something else, give it another heading")),
        level => Ok(level),
    }
}

fn language_of(person: &Person) -> Result<Option<Language>> {
    let written = folded(&person.language);
    let known = LANGUAGE_NAMES.iter().find(|(_, names)| {
        names
            .split(' ')
            .any(|name| written.split(' ').next() == Some(name))
    });
    match known {
        None if !written.is_empty() => {
            Err(Error::input(format!("\"{}\" is not a language that flipdeck prints", excerpt(&person.language)))
                .with_hint(
                    "write en, fr, es or de, or nothing; if this column means something else, give it another heading",
                ))
        }
        known => Ok(known.map(|(language, _)| *language)),
    }
}
