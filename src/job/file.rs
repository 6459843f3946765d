//! Job files. Each `[[document]]` is turned into the command line that it stands for.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::error::ContextKind;
use serde::Deserialize;
use toml::{Spanned, Value};

use super::{Job, commands, key_of, usage_error};
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::lines::LineIndex;
use crate::base::wording::{excerpt, listed, nearest};

pub const VERSION: i64 = 1;
const TOP_KEYS: [&str; 3] = ["version", "defaults", "document"];
/// Flags that only make sense on a command line.
pub const NOT_IN_FILES: [&str; 2] = ["save-job", "help"];

type Entries = BTreeMap<Spanned<String>, Value>;

#[derive(Deserialize)]
struct JobFile {
    #[serde(default)]
    defaults: Entries,
    #[serde(default)]
    document: Vec<Spanned<Entries>>,
}

/// Where a job and each of its settings stand in their file.
#[derive(Debug, Clone)]
pub struct Origin {
    path: PathBuf,
    line: usize,
    lines: BTreeMap<String, usize>,
}

impl Origin {
    pub fn locate(&self, error: Error, flag: Option<&str>) -> Error {
        let line = flag
            .and_then(|flag| self.lines.get(flag))
            .unwrap_or(&self.line);
        error.edited(|said| said.at_line(&self.path, *line))
    }
}

struct Reader<'a> {
    text: &'a str,
    lines: LineIndex,
    path: &'a Path,
    commands: clap::Command,
}

/// The jobs of a file. With a `parent`, its look, language, paper and seed go before the file's own.
pub fn parse_jobs(text: &str, path: &Path, base: &Path, parent: Option<&Job>) -> Result<Vec<Job>> {
    let mut reader = Reader {
        text,
        lines: LineIndex::of(text),
        path,
        commands: commands(),
    };
    let file = reader.file()?;
    let all_keys: Vec<&str> = reader.commands.get_subcommands().flat_map(keys).collect();
    if let Some(key) = file
        .defaults
        .keys()
        .find(|key| !all_keys.contains(&normal(key).as_str()))
    {
        return Err(reader.unknown_key(key, "[defaults]", all_keys));
    }
    if file.document.is_empty() {
        return Err(Error::input("this job makes nothing")
            .with_hint("add a [[document]] table with command = \"cards\"")
            .in_file(path));
    }
    limits::JOB_DOCUMENTS
        .check(file.document.len())
        .map_err(|error| error.in_file(path))?;
    let jobs = file
        .document
        .iter()
        .map(|document| reader.job(document, &file.defaults, parent));
    jobs.map(|job| {
        Ok(Job {
            base: base.to_owned(),
            ..job?
        })
    })
    .collect()
}

fn keys(command: &clap::Command) -> impl Iterator<Item = &str> {
    command
        .get_arguments()
        .map(key_of)
        .filter(|key| !NOT_IN_FILES.contains(key))
}

fn normal(key: &Spanned<String>) -> String {
    key.get_ref().replace('_', "-")
}

impl Reader<'_> {
    fn at<T>(&self, error: Error, place: &Spanned<T>) -> Error {
        error.at_line(self.path, self.lines.at(place.span().start))
    }

    fn unknown_key<'k>(
        &self,
        key: &Spanned<String>,
        within: &str,
        known: impl IntoIterator<Item = &'k str>,
    ) -> Error {
        let error = Error::input(format!(
            "\"{}\" is not a key of {within}",
            excerpt(key.get_ref())
        ));
        self.at(
            error.with_hint(format!(
                "the nearest known key is \"{}\"",
                nearest(key.get_ref(), known).unwrap_or_default()
            )),
            key,
        )
    }

    fn parse<T: serde::de::DeserializeOwned>(&self, hint: &str) -> Result<T> {
        toml::from_str(self.text).map_err(|error| {
            Error::input(error.message()).with_hint(hint).at_line(
                self.path,
                self.lines.at(error.span().map_or(0, |span| span.start)),
            )
        })
    }

    /// The version is checked first: a newer file may have any shape.
    fn file(&self) -> Result<JobFile> {
        let top: Entries = self.parse(
            "a job file is TOML: text goes in quotes, and a Windows path in 'single quotes'",
        )?;
        match top.iter().find(|(key, _)| key.get_ref() == "version") {
            Some((_, Value::Integer(VERSION))) => {}
            Some((key, Value::Integer(newer))) if *newer > VERSION => {
                let error = Error::input(format!(
                    "this job file is of version {newer}, and this flipdeck reads version {VERSION}"
                ));
                return Err(self.at(error.with_hint("use a newer flipdeck"), key));
            }
            Some((key, other)) => {
                return Err(self.at(
                    Error::input(format!("{other} is not a job file version"))
                        .with_hint("write version = 1"),
                    key,
                ));
            }
            None => {
                return Err(Error::input("this job file has no version")
                    .with_hint("begin it with version = 1")
                    .at_line(self.path, 1));
            }
        }
        if let Some(key) = top
            .keys()
            .find(|key| !TOP_KEYS.contains(&key.get_ref().as_str()))
        {
            let error = self.unknown_key(key, "a job file", TOP_KEYS);
            let is_setting = self
                .commands
                .get_subcommands()
                .flat_map(keys)
                .any(|known| known == normal(key));
            return Err(if is_setting {
                error.with_hint(
                    "settings go under [defaults], or under a [[document]] with its command",
                )
            } else {
                error
            });
        }
        self.parse("shared settings go under [defaults], and each document under [[document]]")
    }

    fn job(
        &mut self,
        document: &Spanned<Entries>,
        defaults: &Entries,
        parent: Option<&Job>,
    ) -> Result<Job> {
        let entries = document.get_ref();
        let named = entries.iter().find(|(key, _)| key.get_ref() == "command");
        let command = named
            .and_then(|(_, name)| self.commands.find_subcommand(name.as_str()?.to_lowercase()))
            .ok_or_else(|| {
                let hint = format!(
                    "set command to one of {}",
                    listed(self.commands.get_subcommands().map(clap::Command::get_name))
                );
                match named {
                    Some((key, name)) => self.at(
                        Error::input(format!("{name} is not a command that makes a document"))
                            .with_hint(hint),
                        key,
                    ),
                    None => self.at(
                        Error::input("this document has no command").with_hint(hint),
                        document,
                    ),
                }
            })?;
        let is_known = |key: &Spanned<String>| keys(command).any(|known| known == normal(key));
        if let Some(key) = entries
            .keys()
            .find(|key| !is_known(key) && key.get_ref() != "command")
        {
            return Err(self.unknown_key(key, command.get_name(), keys(command)));
        }

        let mut origin = Origin {
            path: self.path.to_owned(),
            line: self.lines.at(document.span().start),
            lines: BTreeMap::new(),
        };
        let mut arguments: BTreeMap<String, Vec<OsString>> = BTreeMap::new();
        // A document's own key also overrides a default that it cannot be combined with.
        let arg_of = |key: &Spanned<String>| {
            command
                .get_arguments()
                .find(|arg| key_of(arg) == normal(key))
        };
        let excludes = |a, b| command.get_arg_conflicts_with(a).contains(&b);
        let yields = |default| {
            entries
                .keys()
                .filter_map(arg_of)
                .any(|own| excludes(own, default) || excludes(default, own))
        };
        for (key, value) in defaults
            .iter()
            .filter(|(key, _)| !arg_of(key).is_some_and(yields))
            .chain(entries)
        {
            if let Some(arg) = arg_of(key) {
                arguments.insert(
                    normal(key),
                    as_arguments(arg, value).map_err(|error| self.at(error, key))?,
                );
                origin
                    .lines
                    .insert(normal(key), self.lines.at(key.span().start));
            }
        }
        if let Some(parent) = parent {
            arguments.extend(parent.inherited());
        }

        let line: Vec<OsString> = [command.get_name().into()]
            .into_iter()
            .chain(arguments.into_values().flatten())
            .collect();
        let matches = self
            .commands
            .try_get_matches_from_mut(line)
            .map_err(|error| {
                let flag = error
                    .get(ContextKind::InvalidArg)
                    .map(ToString::to_string)
                    .unwrap_or_default();
                origin.locate(
                    usage_error(&error),
                    flag.trim_start_matches('-').split([' ', '[']).next(),
                )
            })?;
        Ok(Job {
            origin: parent.is_none().then_some(origin),
            ..Job::from_matches(&self.commands, &matches)?
        })
    }
}

fn as_arguments(arg: &clap::Arg, value: &Value) -> Result<Vec<OsString>> {
    let key = key_of(arg);
    let text = |value: &Value| match value {
        Value::String(text) => Ok(text.clone()),
        Value::Integer(_) | Value::Float(_) | Value::Datetime(_) => Ok(value.to_string()),
        _ => Err(Error::input(format!("{key} cannot be {value}"))
            .with_hint("give it a number or text in quotes")),
    };
    let takes_values = arg.get_action().takes_values();
    let may_stand_alone = !takes_values
        || arg
            .get_num_args()
            .is_some_and(|range| range.min_values() == 0);
    let values = match value {
        Value::Boolean(on) if may_stand_alone => {
            return Ok(on.then(|| format!("--{key}").into()).into_iter().collect());
        }
        _ if !takes_values => {
            return Err(
                Error::input(format!("{key} cannot be {value}")).with_hint("write true or false")
            );
        }
        Value::Array(values) if matches!(arg.get_action(), clap::ArgAction::Append) => {
            values.iter().map(text).collect::<Result<_>>()?
        }
        Value::Array(values) => vec![
            values
                .iter()
                .map(text)
                .collect::<Result<Vec<_>>>()?
                .join(","),
        ],
        Value::Float(_) => {
            return Err(Error::input(format!("{key} cannot be a fraction"))
                .with_hint("put it in quotes, with any unit"));
        }
        value => vec![text(value)?],
    };
    let argument = |value: String| match arg.is_positional() {
        true if value.starts_with('-') => format!("./{value}"),
        true => value,
        false => format!("--{key}={value}"),
    };
    Ok(values
        .into_iter()
        .map(|value| argument(value).into())
        .collect())
}
