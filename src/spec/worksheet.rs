//! The settings of worksheets.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::common::language;
use super::field::FieldReader;
use super::given::Given;
use super::lists;
use super::values;
use crate::base::error::{Error, Result};
use crate::base::language::Language;
use crate::base::limits;
use crate::base::named::named_enum;
use crate::base::setting::Setting;
use crate::input::list::options::ListOptions;
use crate::page::metadata::Duplex;
use crate::puzzle::question::second::KindId;
use crate::puzzle::question::{Edition, Level, NumberRange, Purpose, SheetId, Topic};

/// The settings that change the pupils on some lines of a roster.
pub const BY_LINE: [Setting; 3] = [
    Setting::LineLevels,
    Setting::LineLangs,
    Setting::LineLargePrint,
];
const USUAL_CLASS: usize = 30;
/// Neighbours have different sheets, and the teacher has few to mark.
const LESSON_VERSIONS: usize = 2;

named_enum! {
    enum YesOrNo {
        Yes = "yes",
        No = "no",
    }
}

/// A kind of question that the teacher has named, perhaps with a count.
#[derive(Debug, Clone, Copy)]
pub struct KindWish {
    pub kind: KindId,
    pub count: Option<usize>,
}

#[derive(Debug, Clone)]
pub struct WorksheetSettings {
    pub topic: Topic,
    /// For pupils to whom the roster gives none.
    pub level: Level,
    /// `None` is the usual number for each pupil's level.
    pub questions: Option<usize>,
    pub purpose: Purpose,
    pub kinds: Vec<KindWish>,
    pub lists_kinds: bool,
    pub range: Option<NumberRange>,
    pub extra: Option<PathBuf>,
    /// `None` leaves it to the other settings.
    pub edition: Option<Edition>,
    pub variants: usize,
    /// The size of a class without a roster.
    pub pupils: Option<usize>,
    pub versions: Option<usize>,
    pub is_split: bool,
    pub roster: Option<PathBuf>,
    /// By the roster's lines. They go before its own columns.
    pub line_levels: BTreeMap<usize, Level>,
    pub line_languages: BTreeMap<usize, Language>,
    pub line_large_print: BTreeMap<usize, bool>,
    pub answers: Option<PathBuf>,
    pub mark_book: Option<PathBuf>,
    pub id: Option<SheetId>,
    pub large_print: bool,
    pub duplex: Option<Duplex>,
    pub list: ListOptions,
}

impl WorksheetSettings {
    /// Whether any of its questions is about numbers, which a range can bound.
    pub fn has_numbers(&self) -> bool {
        match &self.kinds[..] {
            [] => self.topic.has_numbers(),
            kinds => kinds.iter().any(|wish| wish.kind.topic().has_numbers()),
        }
    }

    pub(super) fn read(reader: &mut FieldReader) -> Self {
        let settings = Self {
            topic: reader.choice_or(Setting::Topic, Topic::Mystery),
            level: reader.choice_or(Setting::Level, Level::Two),
            purpose: reader.choice_or(Setting::Purpose, Purpose::Practice),
            questions: reader.value(Setting::Questions, values::count),
            kinds: reader.value(Setting::Kinds, kinds).unwrap_or_default(),
            lists_kinds: reader.switch(Setting::ListKinds),
            range: reader.value(Setting::Range, range),
            extra: reader.path(Setting::Extra),
            variants: reader
                .value(Setting::Variants, values::positive)
                .unwrap_or(1),
            roster: reader.path(Setting::Roster),
            pupils: reader.value(Setting::Pupils, pupils),
            versions: reader.value(Setting::Versions, versions),
            is_split: reader.switch(Setting::Split),
            line_levels: line_levels(reader),
            line_languages: line_languages(reader),
            line_large_print: line_large_print(reader),
            answers: reader.path(Setting::Answers),
            mark_book: reader.path(Setting::MarkBook),
            id: reader.value(Setting::Id, sheet_id),
            edition: reader.choice(Setting::Edition),
            large_print: reader.switch(Setting::LargePrint),
            duplex: reader.switch_or_choice(Setting::Duplex, Duplex::Long),
            list: lists::read_with_names(reader),
        };
        reader.exclude(Setting::Variants, &[Setting::Roster]);
        reader.exclude(Setting::Id, &[Setting::Roster, Setting::Variants]);
        reader.exclude(
            Setting::Pupils,
            &[Setting::Roster, Setting::Variants, Setting::Id],
        );
        settings
    }

    /// Those that a lesson takes: what is taught, and to whom.
    pub(super) fn of_lesson(reader: &mut FieldReader) -> Self {
        let settings = Self {
            topic: reader.choice_or(Setting::Topic, Topic::Mystery),
            level: reader.choice_or(Setting::Level, Level::Two),
            roster: reader.path(Setting::Roster),
            pupils: Some(reader.value_or(Setting::Pupils, pupils, USUAL_CLASS)),
            versions: Some(reader.value_or(Setting::Versions, versions, LESSON_VERSIONS)),
            line_levels: line_levels(reader),
            line_languages: line_languages(reader),
            line_large_print: line_large_print(reader),
            large_print: reader.switch(Setting::LargePrint),
            list: lists::read_with_names(reader),
            ..Self::read(&mut FieldReader::new(&Given::default()))
        };
        reader.exclude(Setting::Pupils, &[Setting::Roster]);
        settings
    }

    /// Whether its sheets are for a class, whose pupils can share them.
    pub fn has_class(&self) -> bool {
        self.roster.is_some() || self.pupils.is_some()
    }
}

fn line_levels(reader: &mut FieldReader) -> BTreeMap<usize, Level> {
    let parse = |text: &str| values::by_line(text, values::named);
    reader.value(Setting::LineLevels, parse).unwrap_or_default()
}

fn line_languages(reader: &mut FieldReader) -> BTreeMap<usize, Language> {
    let parse = |text: &str| values::by_line(text, language);
    reader.value(Setting::LineLangs, parse).unwrap_or_default()
}

fn line_large_print(reader: &mut FieldReader) -> BTreeMap<usize, bool> {
    let parse = |text: &str| values::by_line(text, is_yes);
    reader
        .value(Setting::LineLargePrint, parse)
        .unwrap_or_default()
}

/// Such as `mystery-binary:10,flip-moves`.
fn kinds(text: &str) -> Result<Vec<KindWish>> {
    let mut wishes: Vec<KindWish> = Vec::new();
    for entry in text
        .split([',', ';'])
        .map(str::trim)
        .filter(|entry| !entry.is_empty())
    {
        let (name, count) = match entry.split_once(':') {
            Some((name, count)) => (name, Some(values::positive(count)?)),
            None => (entry, None),
        };
        let kind = KindId::named(name.trim())?;
        limits::QUESTIONS.check(count.unwrap_or(1))?;
        if wishes.iter().any(|earlier| earlier.kind == kind) {
            return Err(Error::input(format!("{} is given twice", kind.name())));
        }
        wishes.push(KindWish { kind, count });
    }
    if wishes.is_empty() {
        return Err(Error::input(
            "name at least one kind, as in mystery-binary:10,flip-moves:2",
        ));
    }
    Ok(wishes)
}

/// Such as `1-31`, with any dash. A single number is the largest.
fn range(text: &str) -> Result<NumberRange> {
    let text = text.replace("..", "-");
    let (least, most) = text
        .split_once(['-', '–', '—', '−'])
        .unwrap_or(("1", &text));
    match (values::count(least), values::count(most)) {
        (Ok(least), Ok(most)) => NumberRange::new(least, most),
        _ => Err(Error::input(
            "write the smallest and the largest number, as in 1-31",
        )),
    }
}

fn pupils(text: &str) -> Result<usize> {
    let count = values::positive(text)?;
    limits::PUPILS.check(count)?;
    Ok(count)
}

fn versions(text: &str) -> Result<usize> {
    let count = values::positive(text)?;
    limits::VERSIONS.check(count)?;
    Ok(count)
}

fn is_yes(text: &str) -> Result<bool> {
    values::named(text).map(|answer: YesOrNo| answer == YesOrNo::Yes)
}

/// It may have been copied with the word that stands before it on the sheet.
fn sheet_id(text: &str) -> Result<SheetId> {
    SheetId::parse(text).or_else(|error| {
        let last_word = text.split_whitespace().last().unwrap_or_default();
        SheetId::parse(last_word).map_err(|_| error)
    })
}
