//! What the pupils get. No answer is worked out here, so no template can print one.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::class::{Class, Worksheet};
use crate::base::diagnostic::Diagnostic;
use crate::base::error::Result;
use crate::base::length::MM;
use crate::base::parallel::map_in_parallel;
use crate::base::report::{Report, Reported};
use crate::base::setting::Setting;
use crate::document::composer::Composer;
use crate::document::part::{Document, Part};
use crate::document::prose::{Chapter, Foot, Prose, TypeSize};
use crate::page::metadata::Duplex;
use crate::spec::choices::Format::{self, Html, Json, Markdown, Pdf, Png, Svg, Text};
use crate::view::question::GivenView;
use crate::view::worksheet::{
    ClassJson, NumberedQuestion, PupilSheet, SheetSection, WordedQuestion,
};

/// The width that the figures of a large-print sheet need: just under that of A4.
const LARGE_PRINT_PAPER: f64 = 209.0 * MM;

pub struct Worksheets {
    pub class: Arc<Class>,
    pub large_print: bool,
    pub duplex: Option<Duplex>,
}

impl Document for Worksheets {
    fn compose(&self, composer: &Arc<Composer>, format: Format) -> Result<Reported<Part>> {
        let title = self.class.title(composer, composer.language)?;
        if format == Json {
            return self.json(composer, title).map(Reported::plain);
        }
        let mut report = Report::default();
        let paper = &composer.paper;
        if self.large_print && format.is_paged() && paper.size.width < LARGE_PRINT_PAPER {
            let message = format!(
                "on {} paper some diagrams shrink below 18 pt; use a4, letter or larger",
                paper.name
            );
            report.push(Diagnostic::warning(message).about(Setting::Paper));
        }
        let prose = Prose {
            duplex: self.duplex,
            ..Prose::new(composer, "worksheet/sheet.md", &title)
        };
        let (class, composer) = (self.class.clone(), composer.clone());
        let count = class.sheets.len();
        let size = if self.large_print {
            TypeSize::Large
        } else {
            TypeSize::Usual
        };
        let chapter = move |index| chapter(&class, index, size, &composer);
        Ok(report.with(prose.set_chapters(count, chapter, format)?))
    }
}

impl Worksheets {
    pub const FORMATS: [Format; 7] = [Text, Markdown, Html, Pdf, Svg, Png, Json];

    fn json(&self, composer: &Composer, title: String) -> Result<Part> {
        let sheets = map_in_parallel(&self.class.sheets, |sheet| {
            self.class.listed(sheet, |question| {
                let given = GivenView::from(question.data);
                let message = format!("{}-prompt", question.kind);
                let prompt = composer
                    .templates
                    .say(sheet.pupil.language, &message, &given)?;
                Ok(WordedQuestion {
                    kind: question.kind,
                    prompt,
                    given,
                })
            })
        })?;
        Part::json(&ClassJson { title, sheets })
    }
}

fn chapter(
    class: &Class,
    index: usize,
    size: TypeSize,
    composer: &Composer,
) -> Result<Chapter<PupilSheet>> {
    let sheet = &class.sheets[index];
    let (name, language) = (&sheet.pupil.name, sheet.pupil.language);
    let id = BTreeMap::from([("id", sheet.id.to_string())]);
    let id = composer.templates.say(language, "sheet-id", &id)?;
    Ok(Chapter {
        view: PupilSheet {
            heading: sheet.heading(),
            title: class.title(composer, language)?,
            sections: sections(sheet),
        },
        language,
        size,
        name: if name.is_empty() { &id } else { name }.clone(),
        foot: Foot {
            left: name.clone(),
            middle: id,
        },
    })
}

fn sections(sheet: &Worksheet) -> Vec<SheetSection> {
    let mut sections: Vec<SheetSection> = Vec::new();
    for (number, question) in (1..).zip(&sheet.questions) {
        let numbered = NumberedQuestion {
            number,
            kind: question.kind,
            given: question.data.into(),
        };
        match sections.last_mut() {
            Some(section) if section.topic == question.topic => section.questions.push(numbered),
            _ => sections.push(SheetSection {
                topic: question.topic,
                example: question.topic.into(),
                questions: vec![numbered],
            }),
        }
    }
    sections
}
