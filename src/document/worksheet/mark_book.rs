//! The table in which a teacher types the marks: a row for each pupil, and a column for each part.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::class::{Class, SheetEntry, Worksheet};
use crate::base::error::Result;
use crate::base::language::Language;
use crate::base::named::Named;
use crate::base::report::Reported;
use crate::base::wording::joined;
use crate::document::composer::Composer;
use crate::document::lazy::Lazy;
use crate::document::part::{Document, Part};
use crate::document::table::{CellKind, DataTable, MarkGrid};
use crate::input::mark_book::{BookColumn, BookEntry};
use crate::puzzle::question::parts::part_label;
use crate::spec::choices::Format;

pub struct MarkBook(pub Arc<Class>);

/// A part's question and its label, by which parts fall into their order.
type PartPlace = (usize, String);

impl MarkBook {
    pub const FORMATS: [Format; 2] = [Format::Xlsx, Format::Csv];

    /// Sorted, since a teacher may sort the rows.
    pub fn entries(&self) -> Vec<BookEntry> {
        let entry = |sheet| BookEntry {
            name: self.cell(sheet, BookColumn::Name),
            id: self.cell(sheet, BookColumn::Id),
            extra: self.cell(sheet, BookColumn::Extra),
        };
        let mut entries = Vec::from_iter(self.0.sheets.iter().map(entry));
        entries.sort();
        entries
    }

    /// The most marks for each part of a sheet.
    fn parts(&self, sheet: &Worksheet) -> BTreeMap<PartPlace, usize> {
        let mut parts = BTreeMap::new();
        for (number, entry) in self.0.entries(sheet) {
            let marks = entry.part_marks();
            for (index, &most) in marks.iter().enumerate() {
                parts.insert((number, part_label(number, index, marks.len())), most);
            }
        }
        parts
    }

    fn cell(&self, sheet: &Worksheet, column: BookColumn) -> String {
        let (class, pupil) = (&self.0, &sheet.pupil);
        let own_marks = class.entries(sheet).filter_map(|(_, entry)| match entry {
            SheetEntry::Own(question) => Some(question.marks),
            SheetEntry::Drawn(_) => None,
        });
        match column {
            BookColumn::Name => pupil.name.clone(),
            BookColumn::Id => sheet.id.to_string(),
            BookColumn::Level => sheet.id.level().to_string(),
            BookColumn::Version => String::from_iter(sheet.version),
            BookColumn::OutOf => class.heading(sheet).marks.to_string(),
            BookColumn::Seed if class.purpose().is_sealed() => {
                class.seed.clone().unwrap_or_default()
            }
            BookColumn::Extra => joined(own_marks, "+"),
            BookColumn::Lang => pupil.language.to_string(),
            BookColumn::LargePrint if pupil.has_large_print => "yes".to_owned(),
            _ => String::new(),
        }
    }

    /// Those that say something of this class. Only a workbook can keep a total.
    fn needed(&self, columns: &[BookColumn], format: Format) -> Vec<BookColumn> {
        let mut sheets = self.0.sheets.iter();
        let is_translated = sheets.any(|sheet| sheet.pupil.language != Language::ENGLISH);
        let is_needed = |&column: &BookColumn| match column {
            BookColumn::Name => true,
            BookColumn::Total => format == Format::Xlsx,
            BookColumn::Lang => is_translated,
            _ => (self.0.sheets.iter()).any(|sheet| !self.cell(sheet, column).is_empty()),
        };
        columns.iter().copied().filter(is_needed).collect()
    }
}

impl Document for MarkBook {
    fn compose(&self, composer: &Arc<Composer>, format: Format) -> Result<Reported<Part>> {
        use BookColumn::{Extra, Id, Lang, LargePrint, Level, Name, OutOf, Seed, Total, Version};
        let before = self.needed(&[Name, Id, Level, Version], format);
        let after = self.needed(&[Total, OutOf, Seed, Extra, Lang, LargePrint], format);
        let mut by_level: BTreeMap<usize, BTreeMap<PartPlace, usize>> = BTreeMap::new();
        for sheet in &self.0.sheets {
            let level = sheet.id.level().number();
            by_level.entry(level).or_insert_with(|| self.parts(sheet));
        }
        let parts = BTreeSet::from_iter(by_level.values().flat_map(BTreeMap::keys));

        let heading = |&column: &BookColumn| match column {
            Level | Total | OutOf => (column.name().to_owned(), CellKind::Number),
            _ => (column.name().to_owned(), CellKind::Text),
        };
        let part_headings = parts
            .iter()
            .map(|(_, label)| (label.clone(), CellKind::Number));
        let columns =
            (before.iter().map(heading).chain(part_headings)).chain(after.iter().map(heading));
        let row = |sheet: &Worksheet| {
            let cell = |&column: &BookColumn| self.cell(sheet, column);
            let blanks = parts.iter().map(|_| String::new());
            Vec::from_iter(
                before
                    .iter()
                    .map(cell)
                    .chain(blanks)
                    .chain(after.iter().map(cell)),
            )
        };
        let rows = Lazy::of(self.0.sheets.iter().map(row).collect());

        let most_marks = |(&level, own): (&usize, &BTreeMap<PartPlace, usize>)| {
            (
                level,
                parts.iter().map(|part| own.get(part).copied()).collect(),
            )
        };
        let grid = MarkGrid {
            level_column: before.iter().take_while(|&&column| column != Level).count(),
            part_columns: before.len()..before.len() + parts.len(),
            most_marks: by_level.iter().map(most_marks).collect(),
            refusal: composer.say("book-refusal")?,
        };
        let table = DataTable::new(columns, rows, composer.title.clone());
        Ok(Reported::plain(Part::Table(table.for_marks(grid))))
    }
}
