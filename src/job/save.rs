//! A job written back as a job file.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use toml::Value;

use super::file::{NOT_IN_FILES, VERSION};
use super::{Job, Setting};
use crate::base::error::{Error, Result};
use crate::input::items::LETTERS;

impl Job {
    /// This job as a job file. `resolved` are settings that the run chose, and `relocate` makes a
    /// path relative to where the file will lie.
    pub(crate) fn to_toml(
        &self,
        resolved: &[(&str, String)],
        relocate: impl Fn(&Path) -> PathBuf,
    ) -> Result<String> {
        let mut lines = vec![format!(
            "version = {VERSION}\n\n[[document]]\ncommand = \"{}\"",
            self.command
        )];
        for Setting {
            name,
            values,
            is_path,
        } in self
            .settings
            .iter()
            .filter(|setting| !NOT_IN_FILES.contains(&setting.name.as_str()))
        {
            let value = |typed: &OsString| {
                let is_file = *is_path
                    && typed != "-"
                    && !(name == "items" && typed.eq_ignore_ascii_case(LETTERS));
                let typed = match is_file.then(|| relocate(typed.as_ref())) {
                    // A file of this name must not be read back as the built-in list.
                    Some(path) if path.as_os_str().eq_ignore_ascii_case(LETTERS) => {
                        Path::new(".").join(path).into()
                    }
                    Some(path) => path.into(),
                    None => typed.clone(),
                };
                let text = typed.into_string().map_err(|typed| {
                    Error::input(format!(
                        "{} cannot be written in a job file",
                        typed.display()
                    ))
                })?;
                Ok(text
                    .parse::<i64>()
                    .ok()
                    .filter(|number| number.to_string() == text)
                    .map_or(Value::String(text), Value::Integer))
            };
            let mut values: Vec<Value> = values.iter().map(value).collect::<Result<_>>()?;
            let value = if values.len() > 1 {
                Value::Array(values)
            } else {
                values.pop().unwrap_or(Value::Boolean(true))
            };
            lines.push(format!("{name} = {value}"));
        }
        lines.extend(
            resolved
                .iter()
                .filter(|(name, _)| !self.has(name))
                .map(|(name, value)| format!("{name} = {}", Value::from(value.as_str()))),
        );
        Ok(lines.join("\n") + "\n")
    }
}
