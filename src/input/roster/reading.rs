//! A file as its people, and the rows that were left out.

use std::path::{Path, PathBuf};

use super::doubts::{self, ReadList};
use super::rows::{self, RowVerdict};
use crate::base::diagnostic::Diagnostic;
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::phrase::phrase;
use crate::base::report::{Report, Reported};
use crate::base::setting::Setting;
use crate::base::wording::counted;
use crate::input::list::cells;
use crate::input::list::header::{Evidence, HeaderRule};
use crate::input::list::headings::Heading;
use crate::input::list::left_out::{LeftOut, Omission};
use crate::input::list::name::{NameRecipe, after_list_mark};
use crate::input::list::name_choice::{self, NameChoice, name_evidence};
use crate::input::list::options::ListOptions;
use crate::input::list::record::Record;
use crate::input::list::table::List;
use crate::input::text::printable;

pub struct Roster {
    pub path: PathBuf,
    /// Its rows are the people's, and those that it leaves out are in the order of the file.
    pub list: List,
    pub recipe: NameRecipe,
    /// One for each row. There is at least one.
    pub people: Vec<Person>,
}

pub struct Person {
    pub line: usize,
    pub name: String,
}

impl Roster {
    /// The report holds the doubts. What was left out is for the caller to tell or to show.
    pub fn read(bytes: &[u8], path: &Path, options: &ListOptions) -> Result<Reported<Self>> {
        Report::gather(|report| Self::read_reporting(bytes, path, options, report))
    }

    /// The rows and the header, before it is known where the names are.
    pub fn table(bytes: &[u8], path: &Path, options: &ListOptions) -> Result<Reported<List>> {
        let chosen = options.name_column.as_deref();
        let evidence = |cell: &str| match (name_evidence(cell, chosen), Heading::of(cell)) {
            (Evidence::None, Some(Heading::Level | Heading::Language)) => Evidence::Beside,
            (evidence, _) => evidence,
        };
        let rule = HeaderRule {
            evidence: &evidence,
            lists_words: false,
        };
        List::read(bytes, path, options, &rule)
    }

    fn read_reporting(
        bytes: &[u8],
        path: &Path,
        options: &ListOptions,
        report: &mut Report,
    ) -> Result<Self> {
        let chosen = options.name_column.as_deref();
        let mut list = report.keep(Self::table(bytes, path, options)?);
        if list.rows.is_empty() {
            let hint = if list
                .left_out
                .iter()
                .any(|left| left.why == Omission::Hidden)
            {
                phrase![
                    "all its rows are hidden; ",
                    Setting::HiddenRows,
                    " reads them"
                ]
            } else {
                phrase!["write one name a line"]
            };
            return Err(Error::input("there are no names in this file")
                .with_hint(hint)
                .in_file(path));
        }
        limits::PUPILS
            .check(list.rows.len())
            .map_err(|error| error.in_file(path))?;

        let NameChoice { recipe, rivals } =
            name_choice::choose(&list, &list.filled_columns(), chosen)
                .map_err(|error| error.in_file(path))?;
        list.drop_continued_rows(&recipe.columns());
        let mut roster = Self {
            path: path.to_owned(),
            list,
            recipe,
            people: Vec::new(),
        };
        report.extend(roster.classify_rows(options)?);
        let is_unwanted = |left: &LeftOut| left.why == Omission::Unwanted;
        if roster.people.is_empty() && roster.list.left_out.iter().any(is_unwanted) {
            return Err(
                Error::input("everybody on this list is left out").about(Setting::OmitLines)
            );
        }
        if roster.people.is_empty() {
            return Err(Error::input("the name column has no names in it")
                .with_hint(phrase!["choose another with ", Setting::NameColumn])
                .in_file(path));
        }
        let read = ReadList {
            path,
            list: &roster.list,
            recipe: &roster.recipe,
        };
        report.extend(doubts::of(&read, &rivals));
        Ok(roster)
    }

    /// Makes each row a person or leaves it out, and warns of those that could be either.
    fn classify_rows(&mut self, options: &ListOptions) -> Result<Report> {
        let mut report = Report::default();
        let mut rows = std::mem::take(&mut self.list.rows);
        drop_list_marks(&mut rows);
        let verdicts = rows::judge(&rows, &self.recipe);
        for (row, verdict) in rows.into_iter().zip(verdicts) {
            let name = self.recipe.name_in(&row);
            let is_kept =
                options.kept_lines.contains(&row.line) && name.contains(char::is_alphanumeric);
            let omission = match verdict {
                RowVerdict::LeftOut(why) if !is_kept => Some(why),
                _ if options.omitted_lines.contains(&row.line) => Some(Omission::Unwanted),
                _ => None,
            };
            if let Some(why) = omission {
                self.list.left_out.push(LeftOut { row, why });
                continue;
            }
            if matches!(verdict, RowVerdict::Doubtful) && !is_kept {
                report.push(self.doubt(&row));
            }
            let name = row
                .check_shown(&self.recipe.columns())
                .and_then(|()| printable(&name));
            let name = name.map_err(|error| error.at_line(&self.path, row.line))?;
            self.people.push(Person {
                line: row.line,
                name,
            });
            self.list.rows.push(row);
        }
        self.list.left_out.sort_by_key(|left| left.row.line);
        Ok(report)
    }

    fn doubt(&self, row: &Record) -> Diagnostic {
        let doubt = format!(
            "{}, line {} was read as a person, though it may be a total or a note: {}; ",
            self.path.display(),
            row.line,
            row.quoted()
        );
        let message = phrase![
            doubt,
            "remove it, or confirm it with ",
            Setting::KeepLines.set_to(row.line)
        ];
        Diagnostic::warning(message).at_line(&self.path, row.line)
    }

    pub fn has_language_column(&self) -> bool {
        let columns = self.list.columns_headed(Heading::Language);
        columns
            .iter()
            .any(|&column| cells::filled(&self.list.rows, column).next().is_some())
    }

    /// Says how many names were read, and enough of them to notice a wrong column.
    pub fn summary(&self) -> Diagnostic {
        let name =
            |person: Option<&Person>| person.map(|person| person.name.clone()).unwrap_or_default();
        let message = format!(
            "read {} from {} (first {}, last {}){}",
            counted(self.people.len(), "name"),
            self.path.display(),
            name(self.people.first()),
            name(self.people.last()),
            self.list.header_note()
        );
        Diagnostic::note(message).in_file(&self.path)
    }
}

/// A list that is pasted from a document brings its bullets or numbers along.
fn drop_list_marks(rows: &mut [Record]) {
    if !cells::most(&*rows, |row| after_list_mark(row.cell(0)).is_some()) {
        return;
    }
    for cell in rows.iter_mut().filter_map(|row| row.cells.first_mut()) {
        if let Some(name) = after_list_mark(cell) {
            *cell = name.to_owned();
        }
    }
}
