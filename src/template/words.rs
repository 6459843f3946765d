//! Every printed word, from the Fluent files under `locales/`.

use std::path::PathBuf;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use serde_json::{Map, Value as Json};

use super::lookup::{TemplateFolder, built_in_files};
use crate::base::diagnostic::Diagnostic;
use crate::base::error::{Error, Result};
use crate::base::language::Language;
use crate::base::lines::LineIndex;
use crate::base::named::Named;
use crate::base::wording::listed;

type Bundle = FluentBundle<FluentResource>;

pub struct Words {
    /// The user's files, whose messages replace the built-in ones one by one.
    overrides: Vec<MessageFile>,
    bundles: [OnceLock<Result<Bundle>>; Language::ALL.len()],
}

struct MessageFile {
    /// Its path among the templates, which tells its language.
    name: String,
    place: PathBuf,
    text: String,
}

impl MessageFile {
    fn parse(&self) -> Result<FluentResource> {
        FluentResource::try_new(self.text.clone()).map_err(|(_, errors)| {
            let offset = errors.first().map_or(0, |error| error.pos.start);
            Error::input(listed(errors.first()))
                .at_line(&self.place, LineIndex::of(&self.text).at(offset))
        })
    }
}

impl Words {
    pub fn new(user: &TemplateFolder) -> Result<Self> {
        let mut overrides = Vec::new();
        for name in user.files.keys().filter(|name| name.ends_with(".ftl")) {
            if let Some(file) = user.find(name) {
                let text = file.text()?.to_owned();
                overrides.push(MessageFile {
                    name: name.clone(),
                    place: file.place,
                    text,
                });
            }
        }
        Ok(Self {
            overrides,
            bundles: Default::default(),
        })
    }

    /// A list among the arguments is written with commas.
    pub fn say(
        &self,
        language: Language,
        key: &str,
        arguments: &Map<String, Json>,
    ) -> Result<String> {
        let bundle = self.bundles[language as usize]
            .get_or_init(|| self.load(language))
            .as_ref();
        // Only the message of an error gets through Tera, so the file is named in it.
        let bundle = bundle.map_err(|error| error.clone().edited(Diagnostic::flattened))?;
        let pattern = bundle.get_message(key).and_then(|message| message.value());
        let pattern = pattern.ok_or_else(|| {
            Error::input(format!(
                "there is no message \"{key}\" in locales/{language}"
            ))
        })?;
        let arguments: FluentArgs = arguments
            .iter()
            .map(|(name, value)| (name.as_str(), fluent_value(value)))
            .collect();
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
        match errors.first() {
            None => Ok(text.replace('\n', " ")),
            Some(error) => Err(Error::input(format!(
                "the message \"{key}\" in locales/{language} cannot be written: {error}"
            ))),
        }
    }

    fn load(&self, language: Language) -> Result<Bundle> {
        let mut bundle = Bundle::new_concurrent(language.name().parse().into_iter().collect());
        // Isolation marks would end up in file names, JSON and copied text.
        bundle.set_use_isolating(false);
        let folder = format!("locales/{language}/");
        for (name, bytes) in built_in_files() {
            if name.starts_with(&folder) {
                let text = String::from_utf8_lossy(bytes).into_owned();
                let file = MessageFile {
                    place: name.clone().into(),
                    name,
                    text,
                };
                bundle.add_resource_overriding(file.parse()?);
            }
        }
        for file in self
            .overrides
            .iter()
            .filter(|file| file.name.starts_with(&folder))
        {
            bundle.add_resource_overriding(file.parse()?);
        }
        Ok(bundle)
    }
}

fn fluent_value(value: &Json) -> FluentValue<'_> {
    match value {
        Json::Number(number) => number.as_f64().into(),
        Json::String(text) => text.into(),
        other => as_text(other).into(),
    }
}

fn as_text(value: &Json) -> String {
    match value {
        Json::String(text) => text.clone(),
        Json::Array(values) => listed(values.iter().map(as_text)),
        other => other.to_string(),
    }
}
