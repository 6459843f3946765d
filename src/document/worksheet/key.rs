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
use crate::view::question::{GivenView, SolutionView};
use crate::view::worksheet::{AnsweredQuestion, ClassJson, KeyView, QuestionFacts, WordedQuestion};

pub struct Key(pub Arc<Class>);

impl Key {
    pub const FORMATS: [Format; 9] = [Text, Markdown, Html, Pdf, Svg, Png, Json, Csv, Xlsx];
}

impl Document for Key {
    fn compose(&self, composer: &Arc<Composer>, format: Format) -> Result<Reported<Part>> {
        let class = &self.0;
        let title = class.title(composer, composer.language)?;
        let sheets = map_in_parallel(&class.sheets, |sheet| {
            // A key is read by the teacher, but JSON is the data of each pupil's own sheet.
            let language = if format == Json {
                sheet.pupil.language
            } else {
                composer.language
            };
            class.listed(sheet, |question| answered(question, language, composer))
        })?;
        if format == Json {
            return Part::json(&ClassJson { title, sheets }).map(Reported::plain);
        }

        let most_questions = sheets
            .iter()
            .map(|sheet| sheet.questions.len())
            .max()
            .unwrap_or(0);
        let key = KeyView {
            sheets,
            most_questions,
        };
        if format.is_table() {
            let mut header = vec!["name".to_owned(), "id".to_owned()];
            header.extend((1..=most_questions).map(|number| number.to_string()));
            // An answer such as 1011 may be a row of cards, so answers are text like the rest.
            let columns = header.into_iter().map(|name| (name, CellKind::Text));
            return Ok(Reported::plain(Part::table(
                composer,
                columns,
                Lazy::new(key, rows),
            )));
        }
        let title = &composer.say_with("answers-title", "title", title)?;
        let prose = Prose::new(composer, "worksheet/key.md", title);
        prose
            .set(
                Titled {
                    title,
                    content: key,
                },
                format,
            )
            .map(Reported::plain)
    }
}

fn answered(
    question: &Question,
    language: Language,
    composer: &Composer,
) -> Result<AnsweredQuestion> {
    let kind = question.kind;
    let (given, found) = (
        GivenView::from(question.data),
        SolutionView::from(question.data),
    );
    let facts = QuestionFacts {
        given: &given,
        found: &found,
    };
    let say = |part: &str| {
        composer
            .templates
            .say(language, &format!("{kind}-{part}"), &facts)
    };
    let (prompt, answer, working) = (say("prompt")?, say("answer")?, say("working")?);
    Ok(AnsweredQuestion {
        question: WordedQuestion {
            kind,
            prompt,
            given,
        },
        answer,
        working,
        found,
    })
}

/// A shorter sheet's row is filled up with empty cells.
fn rows(key: &KeyView) -> Entries<'_, Vec<String>> {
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
