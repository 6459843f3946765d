//! A spec written back as a job file.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use toml::Value;

use super::entries::{self, COMMAND_KEY, VERSION, VERSION_KEY};
use crate::base::error::{Error, Result};
use crate::base::setting::Setting;
use crate::spec::Spec;
use crate::spec::cards::ItemSource;
use crate::spec::command::Command;
use crate::spec::field::{Field, FieldKind};
use crate::spec::given::Given;
use std::path::MAIN_SEPARATOR;

/// Makes a path relative to where the job file will lie.
pub type Relocation<'a> = &'a dyn Fn(&Path) -> PathBuf;

/// `chosen` are the settings that a run chose for itself, without which it could not be repeated.
pub fn write(spec: &Spec, chosen: &[(Setting, String)], relocate: Relocation) -> Result<String> {
    let mut text = format!("{VERSION_KEY} = {VERSION}\n");
    text += &document(spec.command, &spec.given, relocate)?;
    for (setting, value) in chosen {
        text += &format!("{setting} = {}\n", Value::from(value.as_str()));
    }
    Ok(text)
}

/// Documents under `[defaults]`, which are settings of one command. Only those are relocated.
pub fn write_several(
    (command, defaults): (Command, &Given),
    relocate: Relocation,
    documents: &[(Command, Given)],
) -> Result<String> {
    let mut text = format!("{VERSION_KEY} = {VERSION}\n\n[defaults]\n");
    text += &settings(command, defaults, relocate)?;
    for (command, given) in documents {
        text += &document(*command, given, &Path::to_owned)?;
    }
    Ok(text)
}

fn document(command: Command, given: &Given, relocate: Relocation) -> Result<String> {
    let settings = settings(command, given, relocate)?;
    Ok(format!(
        "\n[[document]]\n{COMMAND_KEY} = \"{command}\"\n{settings}"
    ))
}

fn settings(command: Command, given: &Given, relocate: Relocation) -> Result<String> {
    let mut text = String::new();
    for field in entries::fields(command) {
        let Some(written) = given.values(field.setting) else {
            continue;
        };
        let mut values = Vec::new();
        for value in written {
            values.push(as_toml(relocated(&field, value, relocate))?);
        }
        let value = match &values[..] {
            [] => Value::Boolean(true),
            [only] => only.clone(),
            _ => Value::Array(values),
        };
        text += &format!("{} = {value}\n", field.setting);
    }
    Ok(text)
}

fn relocated(field: &Field, value: &OsString, relocate: Relocation) -> OsString {
    let is_letters = |path: &Path| matches!(ItemSource::named(path.into()), ItemSource::Letters);
    let is_path = matches!(field.kind, FieldKind::Path | FieldKind::Paths);
    if !is_path || value == "-" || (field.setting == Setting::Items && is_letters(value.as_ref())) {
        return value.clone();
    }
    let path = relocate(value.as_ref());
    // A file of this name must not be read back as the built-in list.
    let path = if is_letters(&path) {
        Path::new(".").join(path)
    } else {
        path
    };
    // Every system reads `/`, so a job from Windows builds elsewhere.
    match path.to_str() {
        Some(text) if path.is_relative() => text.replace(MAIN_SEPARATOR, "/").into(),
        _ => path.into(),
    }
}

/// A number only where it reads back as the same text, so that "007" stays as it is.
fn as_toml(value: OsString) -> Result<Value> {
    let text = value.into_string().map_err(|value| {
        Error::input(format!(
            "{} cannot be written in a job file",
            value.display()
        ))
    })?;
    match text.parse::<i64>() {
        Ok(number) if number.to_string() == text => Ok(Value::Integer(number)),
        _ => Ok(Value::String(text)),
    }
}
