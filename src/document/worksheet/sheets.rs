//! What the pupils get. No answer is worked out here, so no template can print one.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use super::class::{Class, SheetEntry, SheetStyle, Worksheet};
use super::wording::Wording;
use crate::base::diagnostic::Diagnostic;
use crate::base::error::Result;
use crate::base::language::Language;
use crate::base::length::MM;
use crate::base::parallel::map_in_parallel;
use crate::base::report::{Report, Reported};
use crate::base::setting::Setting;
use crate::document::composer::Composer;
use crate::document::part::{Document, Part};
use crate::document::prose::{Chapter, Foot, Prose, TypeSize};
use crate::page::metadata::Duplex;
use crate::puzzle::question::{Edition, Level, Topic};
use crate::spec::choices::Format::{self, Html, Json, Markdown, Pdf, Png, Svg, Text};
use crate::view::question::{WorkedExample, rule_steps};
use crate::view::worksheet::{ClassJson, PupilSheet, SheetSection};

/// The width that the figures of a large-print sheet need: just under that of A4.
const LARGE_PRINT_PAPER: f64 = 209.0 * MM;

pub struct Worksheets {
    pub class: Arc<Class>,
    /// Which of its sheets.
    pub wanted: Range<usize>,
    pub duplex: Option<Duplex>,
}

impl Document for Worksheets {
    fn compose(&self, composer: &Arc<Composer>, format: Format) -> Result<Reported<Part>> {
        let title = self.class.title(composer)?;
        if format == Json {
            return self.json(composer, title).map(Reported::plain);
        }
        let prose = Prose {
            duplex: self.duplex,
            ..Prose::new(composer, Self::template(self.class.style), &title)
        };
        let mut report = Report::default();
        report.extend(self.shrinking(composer).filter(|_| format.is_paged()));
        let (class, composer, first) = (self.class.clone(), composer.clone(), self.wanted.start);
        let chapter = move |index| chapter(&class, &class.sheets[first + index], &composer);
        Ok(report.with(prose.set_chapters(self.wanted.len(), chapter, format)?))
    }
}

impl Worksheets {
    pub const FORMATS: [Format; 7] = [Text, Markdown, Html, Pdf, Svg, Png, Json];

    pub fn template(style: SheetStyle) -> &'static str {
        match style {
            SheetStyle::Current => "sheets/sheet.md",
            SheetStyle::FirstLayout => "worksheet/sheet.md",
        }
    }

    /// Only the document with the first large-print sheet warns, since a class may have one for each
    /// pupil.
    fn shrinking(&self, composer: &Composer) -> Option<Diagnostic> {
        let paper = &composer.paper;
        if paper.size.width >= LARGE_PRINT_PAPER {
            return None;
        }
        let first = (self.class.sheets.iter()).position(|sheet| sheet.pupil.has_large_print)?;
        let message = format!(
            "on {} paper some diagrams shrink below 18 pt; use a4, letter or larger",
            paper.name
        );
        (self.wanted.contains(&first)).then(|| Diagnostic::warning(message).about(Setting::Paper))
    }

    fn json(&self, composer: &Composer, title: String) -> Result<Part> {
        let class = &self.class;
        let sheets = map_in_parallel(&class.sheets[self.wanted.clone()], |sheet| {
            let wording = Wording::new(class, &composer.templates, sheet.pupil.language);
            class.listed(sheet, |number, entry| wording.posed(number, entry))
        })?;
        Part::json(&ClassJson {
            title,
            seed: None,
            sheets,
        })
    }
}

/// "Sheet" and its ID.
pub(super) fn named_id(
    sheet: &Worksheet,
    composer: &Composer,
    language: Language,
) -> Result<String> {
    let id = BTreeMap::from([("id", sheet.id.to_string())]);
    composer.templates.say(language, "sheet-id", &id)
}

fn chapter(class: &Class, sheet: &Worksheet, composer: &Composer) -> Result<Chapter<PupilSheet>> {
    let (name, language) = (&sheet.pupil.name, sheet.pupil.language);
    let id = named_id(sheet, composer, language)?;
    Ok(Chapter {
        view: view(class, sheet, composer)?,
        language,
        size: type_size(sheet, class.style),
        name: if name.is_empty() { &id } else { name }.clone(),
        foot: Foot {
            left: name.clone(),
            middle: id,
        },
    })
}

fn type_size(sheet: &Worksheet, style: SheetStyle) -> TypeSize {
    // Edition 1's counts are frozen, and were set for less room to write.
    let is_crowded = sheet.id.edition() == Edition::First && sheet.id.level() > Level::One;
    if sheet.pupil.has_large_print {
        TypeSize::Large
    } else if is_crowded && style == SheetStyle::Current {
        TypeSize::Close
    } else {
        TypeSize::Usual
    }
}

fn view(class: &Class, sheet: &Worksheet, composer: &Composer) -> Result<PupilSheet> {
    let language = sheet.pupil.language;
    let wording = Wording::new(class, &composer.templates, language);
    let mut view = PupilSheet {
        heading: class.heading(sheet),
        title: sheet.title(composer)?,
        sections: Vec::new(),
        extras: Vec::new(),
    };
    for (number, entry) in class.entries(sheet) {
        let posed = wording.posed(number, entry)?;
        let SheetEntry::Drawn(question) = entry else {
            view.extras.push(posed);
            continue;
        };
        let topic = question.data.topic();
        match view.sections.last_mut() {
            Some(section) if section.topic == topic => section.questions.push(posed),
            _ => view.sections.push(SheetSection {
                topic,
                steps: rule_steps(topic, sheet.id.level()),
                example: example(topic, sheet, class.style),
                questions: vec![posed],
            }),
        }
    }
    Ok(view)
}

fn example(topic: Topic, sheet: &Worksheet, style: SheetStyle) -> WorkedExample {
    // The words of the first layout describe one example, whatever the level.
    let level = match style {
        SheetStyle::Current => sheet.id.level(),
        SheetStyle::FirstLayout => Level::One,
    };
    WorkedExample::new(topic, sheet.id.edition(), level, sheet.id.range())
}
