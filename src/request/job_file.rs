//! Job files: a version, `[defaults]`, and one `[[document]]` for each spec.

use std::collections::BTreeMap;
use std::path::Path;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use toml::{Spanned, Value};

use super::entries::{self, COMMAND_KEY, VERSION, VERSION_KEY};
use super::origin::{JobLines, Origin};
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::lines::LineIndex;
use crate::base::named::Named;
use crate::base::setting::Setting;
use crate::puzzle::question::Edition;
use crate::spec::Spec;
use crate::spec::command::Command;
use crate::spec::field::Field;
use crate::spec::given::Given;

const TOP_KEYS: [&str; 3] = [VERSION_KEY, "defaults", "document"];

type TomlTable = BTreeMap<Spanned<String>, Value>;

#[derive(Deserialize)]
struct JobFile {
    #[serde(default)]
    defaults: TomlTable,
    #[serde(default)]
    document: Vec<Spanned<TomlTable>>,
}

pub fn read(text: &str, path: &Path) -> Result<Vec<(Spec, Origin)>> {
    let reader = JobFileReader {
        text,
        lines: LineIndex::of(text),
        path,
    };
    let any_field: Vec<Field> = Command::ALL
        .iter()
        .copied()
        .flat_map(entries::fields)
        .collect();
    let edition = reader.check_top_level(&any_field)?;
    let file: JobFile = reader
        .parse("shared settings go under [defaults], and each document under [[document]]")?;
    for key in file.defaults.keys() {
        entries::require(&any_field, key.get_ref(), "[defaults]")
            .map_err(|error| reader.at(error, key))?;
    }
    if file.document.is_empty() {
        return Err(Error::input("this job makes nothing")
            .with_hint("add a [[document]] table with command = \"cards\"")
            .in_file(path));
    }
    limits::JOB_DOCUMENTS
        .check(file.document.len())
        .map_err(|error| error.in_file(path))?;
    file.document
        .iter()
        .map(|document| reader.document(document, &file.defaults, edition))
        .collect()
}

struct JobFileReader<'a> {
    text: &'a str,
    lines: LineIndex,
    path: &'a Path,
}

impl JobFileReader<'_> {
    fn line_of<T>(&self, part: &Spanned<T>) -> usize {
        self.lines.at(part.span().start)
    }

    fn at<T>(&self, error: Error, part: &Spanned<T>) -> Error {
        error.edited(|said| said.at_line(self.path, self.line_of(part)))
    }

    fn parse<T: DeserializeOwned>(&self, hint: &str) -> Result<T> {
        toml::from_str(self.text).map_err(|error| {
            let line = self.lines.at(error.span().map_or(0, |span| span.start));
            Error::input(error.message())
                .with_hint(hint)
                .at_line(self.path, line)
        })
    }

    /// The version is checked first: a newer file may have any shape. Gives its edition.
    fn check_top_level(&self, any_field: &[Field]) -> Result<Edition> {
        let top: TomlTable = self.parse(
            "a job file is TOML: text goes in quotes, and a Windows path in 'single quotes'",
        )?;
        let Some((key, version)) = top.get_key_value(VERSION_KEY) else {
            return Err(Error::input("this job file has no version")
                .with_hint(format!("begin it with version = {VERSION}"))
                .at_line(self.path, 1));
        };
        let edition = entries::edition_of_version(version).map_err(|error| self.at(error, key))?;

        let Some(key) = top
            .keys()
            .find(|key| !TOP_KEYS.contains(&key.get_ref().as_str()))
        else {
            return Ok(edition);
        };
        let mut error = entries::unknown_key(key.get_ref(), "a job file", TOP_KEYS);
        if entries::find(any_field, key.get_ref()).is_some() {
            error = error.with_hint(
                "settings go under [defaults], or under a [[document]] with its command",
            );
        }
        Err(self.at(error, key))
    }

    fn document(
        &self,
        document: &Spanned<TomlTable>,
        defaults: &TomlTable,
        edition: Edition,
    ) -> Result<(Spec, Origin)> {
        let table = document.get_ref();
        let command = match table.get_key_value(COMMAND_KEY) {
            Some((key, name)) => {
                entries::command(Some(name)).map_err(|error| self.at(error, key))?
            }
            None => entries::command(None).map_err(|error| self.at(error, document))?,
        };
        let fields = entries::fields(command);
        let mut own = Vec::new();
        for (key, value) in table.iter().filter(|(key, _)| key.get_ref() != COMMAND_KEY) {
            let field = entries::require(&fields, key.get_ref(), command.name())
                .map_err(|error| self.at(error, key))?;
            own.push((field, key, value));
        }
        // Stored job files share `question-only` for `solve` alone, and their traces must stay whole.
        let is_whole_trace = command == Command::Trace
            && !(own.iter()).any(|(own, ..)| matches!(own.setting, Setting::Ask | Setting::Bare));
        // A default yields to the document's own value, and to a key that it cannot be used with.
        let mut inherited = Vec::new();
        for (key, value) in defaults {
            if let Some(field) = entries::find(&fields, key.get_ref())
                && !(is_whole_trace && field.setting == Setting::QuestionOnly)
                && !own
                    .iter()
                    .any(|(other, ..)| exclude_each_other(field, other))
            {
                inherited.push((field, key, value));
            }
        }

        let mut given = Given::default();
        let mut settings = BTreeMap::new();
        let mut apply = |entries: Vec<(&Field, &Spanned<String>, &Value)>, given: &mut Given| {
            for (field, key, value) in entries {
                entries::apply(field, value, given).map_err(|error| self.at(error, key))?;
                settings.insert(field.setting, self.line_of(key));
            }
            Ok::<_, Error>(())
        };
        apply(inherited, &mut given)?;
        given.share_all();
        apply(own, &mut given)?;
        entries::imply_edition(edition, &fields, &mut given);
        // A saved job states its paper whether it needs one or not.
        given.share(Setting::Paper);
        let origin = Origin::JobFile(JobLines {
            path: self.path.to_owned(),
            document: self.line_of(document),
            settings,
        });
        let spec = Spec::new(command, given).map_err(|error| origin.explain(error))?;
        Ok((spec, origin))
    }
}

fn exclude_each_other(one: &Field, other: &Field) -> bool {
    one.excludes.contains(&other.setting) || other.excludes.contains(&one.setting)
}
