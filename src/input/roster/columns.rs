//! The level, the language and the size of print that a roster gives each pupil.

use unicode_normalization::UnicodeNormalization;

use super::reading::Roster;
use crate::base::diagnostic::Diagnostic;
use crate::base::error::{Error, Result};
use crate::base::language::Language;
use crate::base::named::Named;
use crate::base::phrase::phrase;
use crate::base::report::{Report, Reported};
use crate::base::setting::Setting;
use crate::base::wording::excerpt;
use crate::input::list::cells::{most, yes_or_no};
use crate::input::list::headings::Heading;
use crate::input::text::folded;
use crate::puzzle::question::Level;

/// Each language's codes, and its name in all four, as `folded` writes them.
const LANGUAGE_NAMES: [(Language, &str); 4] = [
    (Language::ENGLISH, "en eng english anglais ingles englisch"),
    (
        Language::FRENCH,
        "fr fra french francais frances franzosisch",
    ),
    (
        Language::SPANISH,
        "es spa spanish espagnol espanol castellano spanisch",
    ),
    (Language::GERMAN, "de deu german allemand aleman deutsch"),
];
/// A longer word in a language column is the name of a language, and no mistyped code.
const LONGEST_CODE: usize = 3;

/// A column that sets something for each pupil.
pub struct OwnColumn<T> {
    pub heading: String,
    /// For each person; `None` for an empty cell.
    pub values: Vec<Option<T>>,
}

/// `None` if the roster has no such column, or one that holds something else.
pub type PerPupil<T> = Result<Reported<Option<OwnColumn<T>>>>;

pub fn levels(roster: &Roster) -> PerPupil<Level> {
    let kind = ColumnKind {
        heading: Heading::Level,
        what: "a level",
        choices: "1, 2 or 3",
        may_be_a_slip: |_| true,
    };
    kind.read(roster, level)
}

/// `by_tag` finds the languages that a template folder adds.
pub fn languages(roster: &Roster, by_tag: impl Fn(&str) -> Option<Language>) -> PerPupil<Language> {
    let kind = ColumnKind {
        heading: Heading::Language,
        what: "a language that flipdeck prints",
        choices: "en, fr, es or de",
        // "Polish" shows that the column holds the languages that are spoken at home.
        may_be_a_slip: |cell| cell.chars().count() <= LONGEST_CODE,
    };
    kind.read(roster, |cell| by_tag(cell).or_else(|| language(cell)))
}

pub fn large_print(roster: &Roster) -> PerPupil<bool> {
    let kind = ColumnKind {
        heading: Heading::LargePrint,
        what: "a yes or a no",
        choices: "yes or no",
        may_be_a_slip: |_| true,
    };
    kind.read(roster, yes_or_no)
}

struct ColumnKind {
    heading: Heading,
    what: &'static str,
    choices: &'static str,
    may_be_a_slip: fn(&str) -> bool,
}

impl ColumnKind {
    /// A few wrong cells are slips, and refused. More show that the column means something else.
    fn read<T>(&self, roster: &Roster, parse: impl Fn(&str) -> Option<T>) -> PerPupil<T> {
        let (list, path) = (&roster.list, &roster.path);
        let Some(&column) = list.columns_headed(self.heading).first() else {
            return Ok(Reported::plain(None));
        };
        let heading = list.heading(column).to_owned();
        let filled = || list.rows.iter().filter(|row| !row.cell(column).is_empty());
        let wrong = || filled().filter(|row| parse(row.cell(column)).is_none());
        let Some(first) = wrong().next() else {
            let values = list
                .rows
                .iter()
                .map(|row| parse(row.cell(column)))
                .collect();
            return Ok(Reported::plain(
                filled().next().map(|_| OwnColumn { heading, values }),
            ));
        };

        let fault = format!("\"{}\" is not {}", excerpt(first.cell(column)), self.what);
        let ignore = Setting::IgnoreColumn.set_to(column + 1);
        let is_mostly_wrong = most(filled(), |row| parse(row.cell(column)).is_none());
        if !is_mostly_wrong && wrong().all(|row| (self.may_be_a_slip)(row.cell(column))) {
            let how = format!(
                "write {}, or nothing; if this column means something else, use ",
                self.choices
            );
            return Err(Error::input(fault)
                .with_hint(phrase![how, ignore])
                .at_line(path, first.line));
        }
        let what_happened = format!(
            "{}: the column \"{heading}\" holds something else and was passed over (line {}: \
             {fault}); ",
            path.display(),
            first.line
        );
        let mut report = Report::default();
        report.push(
            Diagnostic::warning(phrase![what_happened, ignore, " says that this is right"])
                .at_line(path, first.line),
        );
        Ok(report.with(None))
    }
}

/// Reads "2", a spreadsheet's "2.0" or "2,0", and "Level 2", but not "Year 2" or "CE2".
fn level(cell: &str) -> Option<Level> {
    let digits = cell.trim_start_matches(char::is_alphabetic);
    let word = &cell[..cell.len() - digits.len()];
    let is_initial = ["l", "n"].contains(&folded(word).as_str());
    if !word.is_empty() && !is_initial && Heading::of(word) != Some(Heading::Level) {
        return None;
    }
    // A Japanese keyboard types its digits in full width.
    let digits: String = digits.nfkc().collect();
    let number: f64 = digits.trim().replace(',', ".").parse().ok()?;
    Level::named(&number.to_string())
}

/// Only the first word counts, so that "en-GB" and "English (UK)" are read too.
fn language(cell: &str) -> Option<Language> {
    let words = folded(cell);
    let word = words.split_whitespace().next()?;
    let known = LANGUAGE_NAMES
        .iter()
        .find(|(_, names)| names.split(' ').any(|name| name == word));
    known.map(|(language, _)| *language)
}
