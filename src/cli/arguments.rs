//! The whole command line: the commands that make a document, and those that only a terminal has.

use std::ffi::OsStr;
use std::path::PathBuf;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Arg, FromArgMatches, Subcommand};

use super::studio::StudioFlags;
use super::templates::TemplatesAction;
use crate::base::error::Result;
use crate::base::named::Named;
use crate::engine::job::Job;
use crate::request::flags;
use crate::request::origin::Origin;
use crate::spec::command::Command;
use crate::spec::field::{Field, FieldKind};

pub enum Invocation {
    Document(Box<Job>),
    Tool(ToolCommand),
}

#[derive(Subcommand)]
pub enum ToolCommand {
    /// Make any document in the browser, with a live preview
    #[command(after_help = "Examples:\n  flipdeck studio\n  flipdeck studio --templates mine")]
    Studio(StudioFlags),
    /// Make every document that a job file names
    #[command(
        after_help = "Examples:\n  flipdeck cards --shuffle --save-job job.toml\n  \
                            flipdeck build job.toml"
    )]
    Build {
        /// A TOML file with its version, [defaults] and one [[document]] for each
        #[arg(value_name = "JOB.toml")]
        job: PathBuf,
        /// Print only errors and warnings
        #[arg(short, long)]
        quiet: bool,
    },
    /// List the built-in templates, or copy them out to edit
    #[command(
        subcommand,
        after_help = "Examples:\n  flipdeck templates list\n  flipdeck templates export mine\n  \
                      flipdeck cards --templates mine"
    )]
    Templates(TemplatesAction),
    /// Print a completion script for a shell
    #[command(after_help = "Examples:\n  flipdeck completions bash\n  flipdeck completions fish")]
    Completions {
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
}

pub fn command_line() -> clap::Command {
    let documents = Command::ALL
        .iter()
        .map(|&command| flags::subcommand(command, checked));
    ToolCommand::augment_subcommands(clap::Command::new("flipdeck").subcommands(documents))
        .about(env!("CARGO_PKG_DESCRIPTION"))
        .version(env!("CARGO_PKG_VERSION"))
        .max_term_width(100)
        .subcommand_required(true)
        .arg_required_else_help(true)
        .after_help(
            "Start with `flipdeck studio` or `flipdeck demo`, then see `flipdeck COMMAND --help`.",
        )
}

/// For help, or a command line that cannot be read, clap answers and ends the process.
pub fn read() -> Result<Invocation> {
    let matches = command_line().get_matches();
    if matches
        .subcommand_name()
        .is_some_and(ToolCommand::has_subcommand)
    {
        let tool = ToolCommand::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
        return Ok(Invocation::Tool(tool));
    }
    let origin = Origin::Flags;
    let spec = flags::from_matches(&matches).map_err(|error| origin.explain(error))?;
    Ok(Invocation::Document(Box::new(Job::new(spec, origin))))
}

/// Tells clap the field's rules, for its help, its completions, and its errors with usage lines.
fn checked(flag: Arg, field: &Field) -> Arg {
    let flag = flag
        .required(field.is_required)
        .conflicts_with_all(field.excludes.iter().map(|setting| setting.name()));
    match field.kind {
        FieldKind::Value | FieldKind::SwitchOrValue(_) => {
            flag.value_parser(FieldParser(field.clone()))
        }
        _ => flag,
    }
}

#[derive(Clone)]
struct FieldParser(Field);

impl TypedValueParser for FieldParser {
    type Value = ();

    fn parse_ref(
        &self,
        command: &clap::Command,
        flag: Option<&Arg>,
        value: &OsStr,
    ) -> Result<(), clap::Error> {
        let check = self.0.check.clone();
        (move |text: &str| check(text)).parse_ref(command, flag, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        if self.0.choices.is_empty() {
            return None;
        }
        Some(Box::new(
            self.0.choices.iter().copied().map(PossibleValue::new),
        ))
    }
}
