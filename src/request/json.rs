//! One job as a JSON object, with the keys and values of a job file's `[[document]]`.

use std::collections::BTreeMap;

use super::entries::{self, COMMAND_KEY, VERSION_KEY};
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::named::Named;
use crate::spec::Spec;
use crate::spec::given::Given;

pub fn read(text: &str) -> Result<Spec> {
    limits::LIST_BYTES.check(text.len())?;
    // Apart from null, which is an empty field of a form, JSON has no value that TOML lacks.
    let mut object: BTreeMap<String, Option<toml::Value>> =
        serde_json::from_str(text).map_err(|error| {
            Error::input(format!("this is not a job in JSON: {error}"))
                .with_hint(r#"write one object, such as {"command": "cards", "max": 31}"#)
        })?;
    if let Some(version) = object.remove(VERSION_KEY).flatten() {
        entries::check_version(&version)?;
    }
    let command = entries::command(object.remove(COMMAND_KEY).flatten().as_ref())?;
    let fields = entries::fields(command);
    let mut given = Given::default();
    for (key, value) in &object {
        let field = entries::require(&fields, key, command.name())?;
        if let Some(value) = value {
            entries::apply(field, value, &mut given)?;
        }
    }
    Spec::new(command, given)
}
