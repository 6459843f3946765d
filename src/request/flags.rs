//! A command line. Its flags are made from the fields of the spec; clap only tells them apart.

use std::ffi::OsString;

use clap::builder::{PathBufValueParser, ValueParser};
use clap::error::{ContextKind, ErrorKind};
use clap::parser::ValueSource;
use clap::{Arg, ArgAction, ArgMatches};

use super::help;
use crate::base::error::{Error, Result};
use crate::base::named::Named;
use crate::base::setting::Setting;
use crate::base::wording::listed;
use crate::spec::Spec;
use crate::spec::command::Command;
use crate::spec::field::{Field, FieldGroup, FieldKind};
use crate::spec::given::Given;

/// Reads a command and its flags, without the program's name.
pub fn read(args: impl IntoIterator<Item = OsString>) -> Result<Spec> {
    let parser = clap::Command::new("flipdeck")
        .no_binary_name(true)
        .subcommands(
            Command::ALL
                .iter()
                .map(|&command| subcommand(command, |arg, _| arg)),
        );
    from_matches(
        &parser
            .try_get_matches_from(args)
            .map_err(|error| refusal(&error))?,
    )
}

/// `refine` may add to each flag what only a terminal needs.
pub fn subcommand(command: Command, refine: fn(Arg, &Field) -> Arg) -> clap::Command {
    let fields = command.fields();
    clap::Command::new(command.name())
        .about(help::summary(command))
        .after_help(help::examples(command))
        .args(
            fields
                .iter()
                .map(|field| refine(flag(command, field), field)),
        )
}

pub fn from_matches(matches: &ArgMatches) -> Result<Spec> {
    let named = matches
        .subcommand()
        .and_then(|(name, flags)| Some((Command::named(name)?, flags)));
    let Some((command, flags)) = named else {
        return Err(Error::input("no command was given").with_hint(use_a_command()));
    };
    let mut given = Given::default();
    for field in command.fields() {
        let name = field.setting.name();
        if flags.value_source(name) != Some(ValueSource::CommandLine) {
            continue;
        }
        let values = match flags.get_raw(name) {
            Some(values) if field.kind != FieldKind::Switch => values.map(Into::into).collect(),
            _ => Vec::new(),
        };
        given.set(field.setting, values);
    }
    Spec::new(command, given)
}

fn flag(command: Command, field: &Field) -> Arg {
    let name = field.setting.name();
    let (value_name, description) = help::flag(command, field.setting);
    let mut arg = Arg::new(name)
        .help(description)
        .help_heading(match field.group {
            FieldGroup::Own => None,
            FieldGroup::Brand => Some("Your brand"),
            FieldGroup::Printing => Some("Printing cards"),
            FieldGroup::Lists => Some("Reading a list"),
            FieldGroup::Common => Some("Output"),
        });
    if field.setting != Setting::File {
        arg = arg.long(name);
    }
    if field.kind != FieldKind::Switch {
        arg = arg.value_name(value_name);
    }
    if let Some(default) = &field.default {
        arg = arg.default_value(default.clone());
    }
    arg = match field.setting {
        Setting::Output => arg.short('o'),
        Setting::Quiet => arg.short('q'),
        // Values that may begin with a dash, or should be refused as numbers and not as flags.
        Setting::Title
        | Setting::Footer
        | Setting::BackText
        | Setting::Bleed
        | Setting::Offset
        | Setting::BackOffset => arg.allow_hyphen_values(true),
        Setting::Seed | Setting::Cards | Setting::Max => arg.allow_negative_numbers(true),
        _ => arg,
    };
    let path = ValueParser::from(PathBufValueParser::new());
    match field.kind {
        FieldKind::Switch => arg.action(ArgAction::SetTrue),
        FieldKind::SwitchOrValue(bare) => arg.num_args(0..=1).default_missing_value(bare),
        FieldKind::Value => arg,
        FieldKind::List => arg.action(ArgAction::Append).num_args(1..),
        FieldKind::Repeated => arg.action(ArgAction::Append),
        FieldKind::Path => arg.value_parser(path),
        FieldKind::Paths => arg.action(ArgAction::Append).value_parser(path),
    }
}

fn use_a_command() -> String {
    format!("use one of {}", listed(Command::ALL))
}

/// Why the words could not be told apart as flags and values.
fn refusal(error: &clap::Error) -> Error {
    let part = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let word = part(ContextKind::InvalidArg);
    let message = match error.kind() {
        ErrorKind::InvalidSubcommand => {
            let name = part(ContextKind::InvalidSubcommand);
            let message = format!("\"{name}\" is not a command that makes a document");
            return Error::input(message).with_hint(use_a_command());
        }
        ErrorKind::UnknownArgument => format!("\"{word}\" is not a flag of this command"),
        ErrorKind::InvalidValue => format!("{word} needs a value"),
        ErrorKind::TooManyValues => format!("{word} takes no value"),
        ErrorKind::ArgumentConflict => format!("{word} is given twice"),
        ErrorKind::DisplayHelp => "only the flipdeck command prints help".to_owned(),
        other => other.to_string(),
    };
    match error.get(ContextKind::SuggestedArg) {
        Some(flag) => Error::input(message).with_hint(format!("the nearest known flag is {flag}")),
        None => Error::input(message),
    }
}
