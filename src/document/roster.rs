//! `roster`, which shows how a class list is read.

use std::sync::Arc;

use super::composer::Composer;
use super::part::{Document, Part};
use super::prose::Prose;
use crate::base::error::Result;
use crate::base::language::Language;
use crate::base::named::Named;
use crate::base::report::Reported;
use crate::input::roster::Roster;
use crate::input::roster::columns::OwnColumn;
use crate::puzzle::question::Level;
use crate::spec::choices::Format;
use crate::view::page::Titled;
use crate::view::roster::{ColumnView, LeftOutView, PersonView, RosterView};

/// A class list with what its columns set for each pupil.
pub struct ClassList {
    pub roster: Roster,
    pub levels: Option<OwnColumn<Level>>,
    pub languages: Option<OwnColumn<Language>>,
    pub large_print: Option<OwnColumn<bool>>,
}

impl ClassList {
    pub const FORMATS: [Format; 4] = [Format::Text, Format::Markdown, Format::Html, Format::Json];

    /// The level that the list gives the person at this index.
    pub fn level(&self, index: usize) -> Option<Level> {
        self.levels.as_ref()?.values[index]
    }

    pub fn language(&self, index: usize) -> Option<Language> {
        self.languages.as_ref()?.values[index]
    }

    /// `None` where the list says neither yes nor no.
    pub fn has_large_print(&self, index: usize) -> Option<bool> {
        self.large_print.as_ref()?.values[index]
    }

    fn view(&self, composer: &Composer) -> Result<RosterView> {
        let Roster {
            path,
            list,
            recipe,
            people,
        } = &self.roster;
        let mut left_out = Vec::new();
        for left in &list.left_out {
            left_out.push(LeftOutView {
                line: left.row.line,
                text: left.row.text(),
                kind: left.why.name(),
                why: composer.say(&format!("left-out-{}", left.why))?,
            });
        }
        let column = |column: usize| ColumnView {
            number: column + 1,
            heading: list.heading(column).to_owned(),
        };
        let people = people.iter().enumerate().map(|(index, person)| PersonView {
            line: person.line,
            name: person.name.clone(),
            level: self.level(index).map(Level::number),
            lang: self.language(index),
            large_print: self.has_large_print(index),
        });
        Ok(RosterView {
            file: path.display().to_string(),
            header_line: list.header.as_ref().map(|header| header.line),
            name_columns: recipe.columns().into_iter().map(column).collect(),
            has_levels: self.levels.is_some(),
            has_languages: self.languages.is_some(),
            has_large_print: self.large_print.is_some(),
            people: people.collect(),
            left_out,
        })
    }
}

impl Document for ClassList {
    fn compose(&self, composer: &Arc<Composer>, format: Format) -> Result<Reported<Part>> {
        let title = &composer.title_or("roster-title")?;
        let view = Titled {
            title,
            content: self.view(composer)?,
        };
        Ok(Reported::plain(match format {
            Format::Json => Part::json(&view)?,
            _ => Prose::new(composer, "roster/list.md", title).set(view, format)?,
        }))
    }
}
