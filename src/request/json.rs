//! One job as a JSON object, with the keys and values of a job file's `[[document]]`.

use std::collections::BTreeMap;

use super::entries::{self, COMMAND_KEY, VERSION_KEY};
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::named::Named;
use crate::spec::Spec;
use crate::spec::field::FieldKind;
use crate::spec::given::Given;

/// Apart from null, which is an empty field of a form, JSON has no value that TOML lacks.
pub type JobObject = BTreeMap<String, Option<toml::Value>>;

pub fn read(text: &str) -> Result<Spec> {
    limits::LIST_BYTES.check(text.len())?;
    let object = serde_json::from_str(text).map_err(|error| {
        Error::input(format!("this is not a job in JSON: {error}"))
            .with_hint(r#"write one object, such as {"command": "cards", "max": 31}"#)
    })?;
    from_object(object)
}

pub fn from_object(mut object: JobObject) -> Result<Spec> {
    let version = object.remove(VERSION_KEY).flatten();
    let edition = version
        .as_ref()
        .map(entries::edition_of_version)
        .transpose()?;
    let command = entries::command(object.remove(COMMAND_KEY).flatten().as_ref())?;
    let fields = entries::fields(command);
    let mut given = Given::default();
    for (key, value) in &object {
        let field = entries::require(&fields, key, command.name())?;
        if let Some(value) = value {
            entries::apply(field, value, &mut given)?;
        }
    }
    if let Some(edition) = edition {
        entries::imply_edition(edition, &fields, &mut given);
    }
    Spec::new(command, given)
}

/// The object that [`from_object`] would read as this spec. Values are text, or `true`.
pub fn to_object(spec: &Spec) -> JobObject {
    let mut object = JobObject::from([(COMMAND_KEY.to_owned(), Some(spec.command.name().into()))]);
    for field in entries::fields(spec.command) {
        let Some(values) = spec.given.values(field.setting) else {
            continue;
        };
        let texts: Vec<String> = values
            .iter()
            .map(|value| value.display().to_string())
            .collect();
        let value = match field.kind {
            FieldKind::Switch => true.into(),
            FieldKind::Repeated | FieldKind::Paths => texts.into(),
            _ => texts.join(",").into(),
        };
        object.insert(field.setting.to_string(), Some(value));
    }
    object
}
