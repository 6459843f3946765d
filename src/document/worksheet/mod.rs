//! Worksheets for a class, and the key to mark them with.

mod class;

use serde_json::{Value as Json, json};

use super::merged;
use super::prose::{self, Part, Prose};
use super::studio::Studio;
use super::target::Target;
use crate::base::error::Result;
use crate::base::language::Language;
use crate::base::length::MM;
use crate::base::parallel::map_in_parallel;
use crate::job::request::WorksheetOptions;
use crate::job::values::Format;
use crate::output::File;
use crate::puzzle::question::{self, Question};
use crate::run::Run;
use class::Sheet;

/// The width that the figures of a large-print sheet need.
const LARGE_PRINT_PAPER: f64 = 209.0 * MM;

pub fn make(options: &WorksheetOptions, run: &mut Run) -> Result<()> {
    let formats = [&prose::FORMATS[..], &[Format::Json]].concat();
    let target = Target::main(run, "worksheet", &formats)?;
    let key_target = match &options.answers {
        Some(path) => Some(Target::answers(
            run,
            path,
            &[&formats[..], &[Format::Csv]].concat(),
        )?),
        // With no key named, JSON is data for the teacher, and holds the answers itself.
        None if target.format == Format::Json => None,
        None => target.path.is_some().then(|| target.with_suffix("-key")),
    };
    let studio = Studio::new(run)?;
    let is_drawn = target.is_paged() || key_target.as_ref().is_some_and(Target::is_paged);
    let sheets = class::sheets(options, is_drawn.then_some(&studio.typesetter), run)?;
    if key_target.is_none() && target.format != Format::Json {
        run.note("no key was written: run this again with the same seed and --answers key.pdf");
    }

    if options.large_print && target.is_paged() && run.paper.size.width < LARGE_PRINT_PAPER {
        run.warn(format!(
            "on {} paper some diagrams shrink below 18 pt; use a4, letter or larger",
            run.paper.name
        ));
    }

    let writer = Writer {
        options,
        studio: &studio,
        sheets: &sheets,
        run,
    };
    let (pupils, key) = rayon::join(
        || writer.for_pupils(&target),
        || {
            key_target
                .as_ref()
                .map(|target| writer.key(target))
                .transpose()
        },
    );
    let (pupils, mut key) = (pupils?, key?.unwrap_or_default());
    key.iter_mut()
        .take(1)
        .for_each(|file| file.remark = Some("the answer key"));
    run.output.files.extend(pupils.into_iter().chain(key));
    Ok(())
}

struct Writer<'a> {
    options: &'a WorksheetOptions,
    studio: &'a Studio,
    sheets: &'a [Sheet],
    run: &'a Run<'a>,
}

impl Writer<'_> {
    fn title(&self, language: Language) -> Result<String> {
        let usual = || {
            self.studio.say_in(
                language,
                &format!("{}-title", self.sheets[0].id.topic),
                &Json::Null,
            )
        };
        self.studio.title.clone().map_or_else(usual, Ok)
    }

    /// The pupil's template is never given an answer, so it cannot print one.
    fn for_pupils(&self, target: &Target) -> Result<Vec<File>> {
        if target.format == Format::Json {
            return self.as_json(target, self.options.answers.is_none());
        }
        let part = |sheet: &Sheet| {
            let mut number = 0;
            let mut sections = Vec::new();
            for questions in sheet.questions.chunk_by(|a, b| a.topic == b.topic) {
                let topic = questions[0].topic;
                let numbered = questions.iter().map(|question| {
                    number += 1;
                    json!({ "number": number, "kind": question.kind, "given": question.given })
                });
                sections.push(json!({ "topic": topic, "example": question::example(topic), "questions": numbered.collect::<Vec<_>>() }));
            }
            let id = self.studio.say_in(
                sheet.language,
                "sheet-id",
                &json!({ "id": sheet.id.to_string() }),
            )?;
            Ok(Part {
                view: merged(
                    sheet.heading(),
                    json!({ "title": self.title(sheet.language)?, "sections": sections }),
                ),
                language: sheet.language,
                bookmark: Some(if sheet.name.is_empty() {
                    id.clone()
                } else {
                    sheet.name.clone()
                }),
                footer: [sheet.name.clone(), id],
            })
        };
        let prose = Prose::new(
            self.studio,
            "worksheet/sheet.md",
            self.title(self.studio.language)?,
        );
        let prose = Prose {
            large_print: self.options.large_print,
            duplex: self.options.duplex,
            ..prose
        };
        prose.files(
            &map_in_parallel(self.sheets, part)?,
            target,
            &*self.run.host,
        )
    }

    fn solved(&self, question: &Question, language: Language) -> Result<Json> {
        let facts = merged(question.given.clone(), question.found.clone());
        let say = |part: &str| {
            self.studio
                .say_in(language, &format!("{}{part}", question.kind), &facts)
        };
        Ok(json!({
            "kind": question.kind, "prompt": say("-prompt")?, "given": question.given,
            "answer": say("-answer")?, "working": say("-working")?, "found": question.found,
        }))
    }

    /// Every sheet with its answers, in one language or each in its own.
    fn solved_sheets(&self, language: Option<Language>) -> Result<Vec<Json>> {
        map_in_parallel(self.sheets, |sheet| {
            let has_namesake = self
                .sheets
                .iter()
                .filter(|other| other.name == sheet.name)
                .nth(1)
                .is_some();
            let questions = sheet
                .questions
                .iter()
                .map(|question| self.solved(question, language.unwrap_or(sheet.language)));
            Ok(merged(
                sheet.heading(),
                json!({ "lang": sheet.language, "has_namesake": has_namesake, "questions": questions.collect::<Result<Vec<_>>>()? }),
            ))
        })
    }

    fn as_json(&self, target: &Target, with_answers: bool) -> Result<Vec<File>> {
        let mut sheets = self.solved_sheets(None)?;
        let questions = sheets
            .iter_mut()
            .filter_map(|sheet| sheet["questions"].as_array_mut())
            .flatten();
        for question in questions.filter_map(Json::as_object_mut) {
            question.retain(|field, _| {
                with_answers || ["kind", "prompt", "given"].contains(&field.as_str())
            });
        }
        Ok(target.json(&json!({ "title": self.title(self.studio.language)?, "sheets": sheets })))
    }

    fn key(&self, target: &Target) -> Result<Vec<File>> {
        let (studio, language) = (self.studio, self.studio.language);
        if target.format == Format::Json {
            return self.as_json(target, true);
        }
        let sheets = self.solved_sheets(Some(language))?;
        let most = self
            .sheets
            .iter()
            .map(|sheet| sheet.questions.len())
            .max()
            .unwrap_or(0);
        if target.format == Format::Csv {
            let title = studio.title.clone();
            return Ok(target.stream(move |sink| {
                let text = |value: &Json| value.as_str().unwrap_or_default().to_owned();
                let row = |sheet: &Json| {
                    [&sheet["name"], &sheet["id"]]
                        .into_iter()
                        .chain((0..most).map(|index| &sheet["questions"][index]["answer"]))
                        .map(text)
                        .collect()
                };
                let header = ["name".into(), "id".into()]
                    .into_iter()
                    .chain((1..=most).map(|number| number.to_string()))
                    .collect();
                crate::export::csv::write(header, sheets.iter().map(row), title.as_deref(), sink)
            }));
        }
        let title = studio.say_in(
            language,
            "answers-title",
            &json!({ "title": self.title(language)? }),
        )?;
        let view = json!({ "title": title, "sheets": sheets, "most_questions": most });
        let part = Part {
            view,
            language,
            footer: [title.clone(), String::new()],
            bookmark: None,
        };
        Prose::new(studio, "worksheet/key.md", title).files(&[part], target, &*self.run.host)
    }
}
