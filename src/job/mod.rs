//! What was asked for, validated once. Flags and job files become the same thing.

mod file;
pub mod request;
mod save;
pub mod values;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::parser::ValueSource;
use clap::{Arg, ArgMatches, FromArgMatches, Subcommand};

use file::Origin;
pub use file::parse_jobs;
use request::Request;

use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::document;
use crate::host::Host;
use crate::output::Output;
use crate::run::Run;

/// One command with its settings: the way into everything that the `flipdeck` command makes.
///
/// ```
/// use flipdeck::{Disk, Job};
///
/// let job = Job::from_args(["cards", "--max", "31", "--paper", "a4", "-o", "birthdays.pdf"])?;
/// let output = job.run(Disk::default())?;
///
/// let mut pdf = Vec::new();
/// output.files()[0].write_to(&mut pdf)?;
/// assert!(pdf.starts_with(b"%PDF"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
pub struct Job {
    pub(crate) request: Request,
    command: String,
    /// What was given, as it was typed.
    settings: Vec<Setting>,
    /// The folder that paths are relative to.
    pub(crate) base: PathBuf,
    origin: Option<Origin>,
}

#[derive(Debug, Clone)]
struct Setting {
    name: String,
    /// Empty for a switch.
    values: Vec<OsString>,
    is_path: bool,
}

/// The name of a flag without its dashes, which is its key in a job file.
fn key_of(arg: &Arg) -> &str {
    arg.get_long().unwrap_or(arg.get_id().as_str())
}

fn commands() -> clap::Command {
    Request::augment_subcommands(
        clap::Command::new("flipdeck")
            .no_binary_name(true)
            .subcommand_required(true),
    )
}

/// Clap's complaint, without its usage lines.
fn usage_error(error: &clap::Error) -> Error {
    let text = error.to_string();
    let text = text
        .trim_start_matches("error: ")
        .split("\n\nUsage:")
        .next()
        .and_then(|text| text.split("\n\nFor more").next())
        .unwrap_or_default();
    match text.split_once("\nhint: ") {
        Some((message, hint)) => Error::input(message).with_hint(hint),
        None => Error::input(text.trim_end()),
    }
}

impl Job {
    /// Reads a command and its flags, as they would follow `flipdeck` on a command line.
    /// `--save-job` is refused.
    pub fn from_args(args: impl IntoIterator<Item = impl Into<OsString>>) -> Result<Self> {
        let mut commands = commands();
        let matches = commands
            .try_get_matches_from_mut(args.into_iter().map(Into::into))
            .map_err(|error| usage_error(&error))?;
        let job = Self::from_matches(&commands, &matches)?;
        if job.has("save-job") {
            return Err(Error::input("only the flipdeck command saves job files"));
        }
        Ok(job)
    }

    /// Reads every job of a job file. Their paths are relative to that file.
    pub fn from_file(path: &Path, host: &dyn Host) -> Result<Vec<Self>> {
        let bytes = crate::run::read_within(host, path, limits::LIST_BYTES)?;
        let text = Output::default().keep(crate::input::text::decode(&bytes, path)?);
        parse_jobs(&text, path, path.parent().unwrap_or(Path::new("")), None)
    }

    /// Makes the documents. Nothing is written until the caller writes the files of the result.
    pub fn run(&self, host: impl Host + 'static) -> Result<Output> {
        self.run_on(Arc::new(host))
    }

    pub(crate) fn run_on(&self, host: Arc<dyn Host>) -> Result<Output> {
        let mut run = Run::new(self, host);
        let Err(error) = document::make(&mut run) else {
            return Ok(run.finish());
        };
        let as_flag = |key: &str, value: Option<&str>| {
            value.map_or(format!("--{key}"), |value| format!("--{key} {value}"))
        };
        let error = error.edited(|said| said.respelt(as_flag));
        match &self.origin {
            Some(origin) if error.diagnostic().file().is_none() => {
                let flag = error.diagnostic().setting().map(str::to_owned);
                Err(origin.locate(error, flag.as_deref()))
            }
            _ => Err(error),
        }
    }

    pub(crate) fn from_matches(commands: &clap::Command, matches: &ArgMatches) -> Result<Self> {
        let request = Request::from_arg_matches(matches).map_err(|error| usage_error(&error))?;
        let (command, given) = matches
            .subcommand()
            .ok_or_else(|| Error::input("no command was given"))?;
        let args = commands
            .find_subcommand(command)
            .into_iter()
            .flat_map(clap::Command::get_arguments);
        let is_given = |arg: &&Arg| {
            given.ids().any(|id| id == arg.get_id())
                && given.value_source(arg.get_id().as_str()) == Some(ValueSource::CommandLine)
        };
        let setting = |arg: &Arg| {
            let typed = given
                .get_raw(arg.get_id().as_str())
                .filter(|_| arg.get_action().takes_values());
            let is_path = arg.get_value_parser().type_id() == std::any::TypeId::of::<PathBuf>();
            Setting {
                name: key_of(arg).to_owned(),
                values: typed.into_iter().flatten().map(Into::into).collect(),
                is_path,
            }
        };
        Ok(Self {
            request,
            command: command.to_owned(),
            settings: args.filter(is_given).map(setting).collect(),
            base: PathBuf::new(),
            origin: None,
        })
    }

    /// The settings that `demo` and `play` hand on to the documents that they make.
    fn inherited(&self) -> impl Iterator<Item = (String, Vec<OsString>)> + '_ {
        let handed_on = |setting: &&Setting| {
            [
                "paper",
                "theme",
                "templates",
                "font",
                "title",
                "lang",
                "seed",
                "dpi",
            ]
            .contains(&setting.name.as_str())
        };
        self.settings.iter().filter(handed_on).map(|setting| {
            let argument = |value: &OsString| {
                [format!("--{}=", setting.name).as_ref(), value.as_os_str()].join("".as_ref())
            };
            (
                setting.name.clone(),
                setting.values.iter().map(argument).collect(),
            )
        })
    }

    /// Whether a flag was given, and not left at its default.
    pub(crate) fn has(&self, flag: &str) -> bool {
        self.settings.iter().any(|setting| setting.name == flag)
    }
}
