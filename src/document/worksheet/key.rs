//! What the teacher gets: every sheet with its answers.

use std::sync::Arc;

use super::class::Class;
use crate::base::error::Result;
use crate::base::language::Language;
use crate::base::parallel::map_in_parallel;
use crate::base::report::Reported;
use crate::document::composer::Composer;
use crate::document::lazy::{Entries, Lazy};
use crate::document::part::{CellKind, Document, Part};
use crate::document::prose::Prose;
use crate::puzzle::question::Question;
use crate::spec::choices::Format::{self, Csv, Html, Json, Markdown, Pdf, Png, Svg, Text, Xlsx};
use crate::view::page::Titled;
use crate::view::worksheet::{
    AnsweredQuestion, ClassJson, KeyView, QuestionFacts, WordedQuestion, WorkedAnswer,
};

const TEMPLATE: &str = "worksheet/key.md";

pub struct Key(pub Arc<Class>);

impl Document for Key {
    fn compose(&self, composer: &Arc<Composer>, format: Format) -> Result<Reported<Part>> {
        let class = &self.0;
        let title = class.title(composer, composer.language)?;
        if format == Json {
            // A key is read by the teacher, but JSON is the data of each pupil's own sheet.
            let sheets = map_in_parallel(&class.sheets, |sheet| {
                let language = sheet.pupil.language;
                class.listed(sheet, |question| answered(question, language, composer))
            })?;
            return Part::json(&ClassJson { title, sheets }).map(Reported::plain);
        }
        if format.is_table() {
            return self.table(composer).map(Reported::plain);
        }
        let title = &composer.say_with("answers-title", "title", title)?;
        let prose = Prose::new(composer, TEMPLATE, title);
        // A template's variables are all held at once, and the built-in one needs few of them.
        let part = if composer.templates.is_changed(TEMPLATE) {
            let content = self.view(composer, answered)?;
            prose.set(Titled { title, content }, format)
        } else {
            let content = self.view(composer, answer)?;
            prose.set(Titled { title, content }, format)
        };
        part.map(Reported::plain)
    }
}

impl Key {
    pub const FORMATS: [Format; 9] = [Text, Markdown, Html, Pdf, Svg, Png, Json, Csv, Xlsx];

    fn view<Q: Send>(
        &self,
        composer: &Composer,
        word: fn(&Question, Language, &Composer) -> Result<Q>,
    ) -> Result<KeyView<Q>> {
        let class = &self.0;
        let sheets = map_in_parallel(&class.sheets, |sheet| {
            class.listed(sheet, |question| {
                word(question, composer.language, composer)
            })
        })?;
        let lengths = sheets.iter().map(|sheet| sheet.questions.len());
        Ok(KeyView {
            most_questions: lengths.max().unwrap_or(0),
            sheets,
        })
    }

    fn table(&self, composer: &Composer) -> Result<Part> {
        let key = self.view(composer, answer)?;
        let mut header = vec!["name".to_owned(), "id".to_owned()];
        header.extend((1..=key.most_questions).map(|number| number.to_string()));
        // An answer such as 1011 may be a row of cards, so answers are text like the rest.
        let columns = header.into_iter().map(|name| (name, CellKind::Text));
        Ok(Part::table(composer, columns, Lazy::new(key, rows)))
    }
}

/// One of a question's messages: its prompt, its answer or its working.
fn say(question: &Question, part: &str, language: Language, composer: &Composer) -> Result<String> {
    let facts = QuestionFacts {
        given: &question.data.into(),
        found: &question.data.into(),
    };
    let message = format!("{}-{part}", question.kind);
    composer.templates.say(language, &message, &facts)
}

fn answer(question: &Question, language: Language, composer: &Composer) -> Result<WorkedAnswer> {
    Ok(WorkedAnswer {
        answer: say(question, "answer", language, composer)?,
        working: say(question, "working", language, composer)?,
    })
}

fn answered(
    question: &Question,
    language: Language,
    composer: &Composer,
) -> Result<AnsweredQuestion> {
    Ok(AnsweredQuestion {
        question: WordedQuestion {
            kind: question.kind,
            prompt: say(question, "prompt", language, composer)?,
            given: question.data.into(),
        },
        answer: answer(question, language, composer)?,
        found: question.data.into(),
    })
}

/// A shorter sheet's row is filled up with empty cells.
fn rows(key: &KeyView<WorkedAnswer>) -> Entries<'_, Vec<String>> {
    Box::new(key.sheets.iter().map(|sheet| {
        let mut answers: Vec<String> = sheet
            .questions
            .iter()
            .map(|question| question.answer.clone())
            .collect();
        answers.resize(key.most_questions, String::new());
        [
            vec![sheet.heading.name.clone(), sheet.heading.id.clone()],
            answers,
        ]
        .concat()
    }))
}
