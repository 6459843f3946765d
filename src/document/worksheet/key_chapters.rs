//! A key on paper: the marking tables, and then each sheet filled in. Levels are kept apart.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::class::{Class, SheetEntry};
use super::sheets::named_id;
use super::wording::Wording;
use crate::base::error::Result;
use crate::document::composer::Composer;
use crate::document::prose::{Chapter, Foot, TypeSize};
use crate::view::worksheet::{KeyChapter, KeySheet, MarkingTable};

/// A chapter is set at once, so a whole school's marking tables take several.
const SHEETS_A_CHAPTER: usize = 120;

/// The indices of the class's sheets that are the same one.
type Sharers = Vec<usize>;

pub struct KeyChapters {
    class: Arc<Class>,
    composer: Arc<Composer>,
    title: String,
    /// By level, and then by version or in the order of the list.
    distinct: Vec<Sharers>,
    has_tables: bool,
}

impl KeyChapters {
    pub fn new(class: Arc<Class>, composer: Arc<Composer>, title: String) -> Self {
        let mut distinct: BTreeMap<_, Sharers> = BTreeMap::new();
        for (index, sheet) in class.sheets.iter().enumerate() {
            let place = sheet.version.map_or(index, |letter| letter as usize);
            distinct
                .entry((sheet.id.level(), place))
                .or_default()
                .push(index);
        }
        Self {
            // A single sheet needs no table to look its answers up in, and unlike sheets share none.
            has_tables: distinct.len() > 1 && class.is_uniform(),
            class,
            composer,
            title,
            distinct: distinct.into_values().collect(),
        }
    }

    fn table_chapters(&self) -> usize {
        if self.has_tables {
            self.distinct.len().div_ceil(SHEETS_A_CHAPTER)
        } else {
            0
        }
    }

    pub fn count(&self) -> usize {
        self.table_chapters() + self.distinct.len()
    }

    pub fn get(&self, index: usize) -> Result<Chapter<KeyChapter>> {
        let (composer, language) = (&self.composer, self.composer.language);
        let mut view = KeyChapter {
            title: self.title.clone(),
            is_first: index == 0,
            seed: self.class.seed.clone(),
            is_sealed: self.class.purpose().is_sealed(),
            tables: Vec::new(),
            sheet: None,
        };
        let (name, id) = match index.checked_sub(self.table_chapters()) {
            None => {
                let sheets = self.distinct.chunks(SHEETS_A_CHAPTER).nth(index);
                view.tables = self.tables(sheets.unwrap_or_default())?;
                (composer.say("key-marking")?, String::new())
            }
            Some(index) => {
                let sharers = &self.distinct[index];
                let answered = |number, entry: SheetEntry| self.wording().answered(number, entry);
                view.sheet = Some(self.sheet(sharers, answered)?);
                let sheet = &self.class.sheets[sharers[0]];
                let id = named_id(sheet, composer, language)?;
                let name = match sheet.version {
                    Some(letter) => composer.say_with("sheet-version", "letter", letter)?,
                    None if sheet.pupil.name.is_empty() => id.clone(),
                    None => sheet.pupil.name.clone(),
                };
                (name, id)
            }
        };
        Ok(Chapter {
            view,
            language,
            size: TypeSize::Compact,
            name,
            foot: Foot {
                left: self.title.clone(),
                middle: id,
            },
        })
    }

    fn wording(&self) -> Wording<'_> {
        Wording::new(
            &self.class,
            &self.composer.templates,
            self.composer.language,
        )
    }

    fn tables(&self, distinct: &[Sharers]) -> Result<Vec<MarkingTable>> {
        let first = |sharers: &Sharers| &self.class.sheets[sharers[0]];
        let short_answer = |_, entry: SheetEntry| self.wording().short_answer(entry);
        let mut tables = Vec::new();
        for of_level in
            distinct.chunk_by(|one, next| first(one).id.level() == first(next).id.level())
        {
            let any = first(&of_level[0]);
            let sheets = of_level
                .iter()
                .map(|sharers| self.sheet(sharers, short_answer));
            tables.push(MarkingTable {
                level: any.id.level().number(),
                marks: self
                    .class
                    .entries(any)
                    .map(|(_, entry)| entry.marks())
                    .collect(),
                sheets: sheets.collect::<Result<_>>()?,
            });
        }
        Ok(tables)
    }

    fn sheet<Q>(
        &self,
        sharers: &Sharers,
        word: impl Fn(usize, SheetEntry) -> Result<Q>,
    ) -> Result<KeySheet<Q>> {
        let sheets = &self.class.sheets;
        Ok(KeySheet {
            listed: self.class.listed(&sheets[sharers[0]], word)?,
            pupils: sharers
                .iter()
                .map(|&index| sheets[index].pupil.name.clone())
                .collect(),
        })
    }
}
