//! What a job file's `[[document]]` and a JSON object share: a command, and keys with values.

use std::ffi::OsString;

use toml::Value;

use crate::base::error::{Error, Result};
use crate::base::named::Named;
use crate::base::setting::Setting;
use crate::base::wording::{excerpt, listed, nearest};
use crate::puzzle::question::Edition;
use crate::spec::command::Command;
use crate::spec::field::{Field, FieldKind};
use crate::spec::given::Given;

pub const VERSION: i64 = 2;
pub const VERSION_KEY: &str = "version";
pub const COMMAND_KEY: &str = "command";

/// The versions differ only in the edition that their worksheets have, unless they name one.
pub fn edition_of_version(version: &Value) -> Result<Edition> {
    match *version {
        Value::Integer(1) => Ok(Edition::First),
        Value::Integer(VERSION) => Ok(Edition::Second),
        Value::Integer(newer) if newer > VERSION => {
            let message = format!(
                "this job file is of version {newer}, and this flipdeck reads up to version {VERSION}"
            );
            Err(Error::input(message).with_hint("use a newer flipdeck"))
        }
        _ => Err(Error::input(format!("{version} is not a job file version"))
            .with_hint(format!("write version = {VERSION}"))),
    }
}

/// Gives the edition of a job's version to a command that takes one, unless it has its own.
pub fn imply_edition(edition: Edition, fields: &[Field], given: &mut Given) {
    if find(fields, Setting::Edition.name()).is_some() && !given.has(Setting::Edition) {
        given.set(Setting::Edition, vec![edition.name().into()]);
        given.share(Setting::Edition);
    }
}

/// The command that the value of the key `command` names.
pub fn command(name: Option<&Value>) -> Result<Command> {
    let message = match name {
        None => "this document has no command".to_owned(),
        Some(name) => match name.as_str().and_then(Command::named) {
            Some(command) => return Ok(command),
            None => format!("{name} is not a command that makes a document"),
        },
    };
    Err(Error::input(message).with_hint(format!("set command to one of {}", listed(Command::ALL))))
}

/// A command's settings, but for the one that only makes sense on a command line.
pub fn fields(command: Command) -> Vec<Field> {
    let mut fields = command.fields();
    fields.retain(|field| field.setting != Setting::SaveJob);
    fields
}

/// A key may have underscores in place of dashes.
pub fn find<'a>(fields: &'a [Field], key: &str) -> Option<&'a Field> {
    let key = key.replace('_', "-");
    fields.iter().find(|field| field.setting.name() == key)
}

pub fn require<'a>(fields: &'a [Field], key: &str, within: &str) -> Result<&'a Field> {
    find(fields, key)
        .ok_or_else(|| unknown_key(key, within, fields.iter().map(|field| field.setting.name())))
}

pub fn unknown_key<'a>(key: &str, within: &str, known: impl IntoIterator<Item = &'a str>) -> Error {
    let nearest = nearest(key, known).unwrap_or_default();
    Error::input(format!("\"{}\" is not a key of {within}", excerpt(key)))
        .with_hint(format!("the nearest known key is \"{nearest}\""))
}

/// Gives a setting its value. `false` and an empty list take back an earlier one.
pub fn apply(field: &Field, value: &Value, given: &mut Given) -> Result<()> {
    match written(field, value).map_err(|error| error.about(field.setting))? {
        Some(values) => given.set(
            field.setting,
            values.into_iter().map(OsString::from).collect(),
        ),
        None => given.unset(field.setting),
    }
    Ok(())
}

fn written(field: &Field, value: &Value) -> Result<Option<Vec<String>>> {
    let key = field.setting;
    let refuse =
        |what: &Value, hint: &str| Error::input(format!("{key} cannot be {what}")).with_hint(hint);
    let text = |value: &Value| match value {
        Value::String(text) => Ok(text.clone()),
        Value::Integer(_) | Value::Float(_) | Value::Datetime(_) => Ok(value.to_string()),
        _ => Err(refuse(value, "give it a number or text in quotes")),
    };
    let texts = |values: &[Value]| values.iter().map(text).collect::<Result<Vec<_>>>();
    let values = match (field.kind, value) {
        (FieldKind::Switch | FieldKind::SwitchOrValue(_), Value::Boolean(false)) => {
            return Ok(None);
        }
        (FieldKind::Switch, Value::Boolean(true)) => Vec::new(),
        (FieldKind::Switch, _) => return Err(refuse(value, "write true or false")),
        (FieldKind::SwitchOrValue(bare), Value::Boolean(true)) => vec![bare.to_owned()],
        (FieldKind::List | FieldKind::Repeated | FieldKind::Paths, Value::Array(values))
            if values.is_empty() =>
        {
            return Ok(None);
        }
        (FieldKind::List | FieldKind::Repeated | FieldKind::Paths, Value::Array(values)) => {
            texts(values)?
        }
        // Such as the two players, or the two parts of an offset.
        (_, Value::Array(parts)) => vec![texts(parts)?.join(",")],
        // 1.50 would be read as 1.5, which is another seed or title.
        (_, Value::Float(_)) => {
            return Err(Error::input(format!("{key} cannot be a fraction"))
                .with_hint("put it in quotes, with any unit"));
        }
        (_, value) => vec![text(value)?],
    };
    Ok(Some(values))
}
