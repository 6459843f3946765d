//! What the teacher gets: every sheet with its answers.

use std::sync::Arc;

use super::class::{Class, SheetStyle};
use super::key_chapters::KeyChapters;
use super::wording::Wording;
use crate::base::error::Result;
use crate::base::parallel::map_in_parallel;
use crate::base::report::Reported;
use crate::document::composer::Composer;
use crate::document::lazy::Lazy;
use crate::document::part::{Document, Part};
use crate::document::prose::Prose;
use crate::document::table::CellKind;
use crate::spec::choices::Format::{self, Csv, Html, Json, Markdown, Pdf, Png, Svg, Text, Xlsx};
use crate::view::page::Titled;
use crate::view::worksheet::{ClassJson, KeyView, ListedSheet};

pub struct Key(pub Arc<Class>);

impl Document for Key {
    fn compose(&self, composer: &Arc<Composer>, format: Format) -> Result<Reported<Part>> {
        let class = &self.0;
        let title = class.title(composer)?;
        let part = if format == Json {
            self.json(composer, title)
        } else if format.is_table() {
            self.table(composer)
        } else {
            let title = composer.say_with("answers-title", "title", title)?;
            let prose = Prose::new(composer, Self::template(class.style), &title);
            match class.style {
                SheetStyle::Current => {
                    let chapters = KeyChapters::new(class.clone(), composer.clone(), title);
                    prose.set_chapters(chapters.count(), move |index| chapters.get(index), format)
                }
                SheetStyle::FirstLayout => self.as_one_list(&prose, format),
            }
        };
        part.map(Reported::plain)
    }
}

impl Key {
    pub const FORMATS: [Format; 9] = [Text, Markdown, Html, Pdf, Svg, Png, Json, Csv, Xlsx];

    pub fn template(style: SheetStyle) -> &'static str {
        match style {
            SheetStyle::Current => "sheets/key.md",
            SheetStyle::FirstLayout => "worksheet/key.md",
        }
    }

    /// A key is read by the teacher, but JSON is the data of each pupil's own sheet.
    fn json(&self, composer: &Composer, title: String) -> Result<Part> {
        let class = &self.0;
        let sheets = map_in_parallel(&class.sheets, |sheet| {
            let wording = Wording::new(class, &composer.templates, sheet.pupil.language);
            class.listed(sheet, |number, entry| wording.answered(number, entry))
        })?;
        let seed = class.seed.clone();
        Part::json(&ClassJson {
            title,
            seed,
            sheets,
        })
    }

    fn as_one_list(&self, prose: &Prose, format: Format) -> Result<Part> {
        let (class, composer) = (&self.0, &prose.composer);
        let wording = Wording::new(class, &composer.templates, composer.language);
        let sheets = map_in_parallel(&class.sheets, |sheet| {
            class.listed(sheet, |number, entry| wording.listed_answer(number, entry))
        })?;
        let content = KeyView {
            most_questions: most_questions(&sheets),
            sheets,
        };
        let title = &prose.title;
        prose.set(Titled { title, content }, format)
    }

    /// A shorter sheet's row is filled up with empty cells.
    fn table(&self, composer: &Composer) -> Result<Part> {
        let class = &self.0;
        let wording = Wording::new(class, &composer.templates, composer.language);
        let sheets = map_in_parallel(&class.sheets, |sheet| {
            class.listed(sheet, |_, entry| wording.short_answer(entry))
        })?;
        let count = most_questions(&sheets);
        let seed = class.seed.clone().filter(|_| class.purpose().is_sealed());

        let mut header = vec!["name".to_owned(), "id".to_owned()];
        header.extend((1..=count).map(|number| number.to_string()));
        header.extend(seed.as_ref().map(|_| "seed".to_owned()));
        let row = |mut sheet: ListedSheet<String>| {
            sheet.questions.resize(count, String::new());
            let mut row = vec![sheet.heading.name, sheet.heading.id];
            row.extend(sheet.questions.into_iter().chain(seed.clone()));
            row
        };
        let rows = Vec::from_iter(sheets.into_iter().map(row));
        // An answer such as 1011 may be a row of cards, so answers are text like the rest.
        let columns = header.into_iter().map(|name| (name, CellKind::Text));
        Ok(Part::table(composer, columns, Lazy::of(rows)))
    }
}

fn most_questions<Q>(sheets: &[ListedSheet<Q>]) -> usize {
    let lengths = sheets.iter().map(|sheet| sheet.questions.len());
    lengths.max().unwrap_or(0)
}
