//! Every printed word, from the Fluent files under `locales/`.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use serde_json::{Map, Value as Json};

use super::lookup::{Folder, built_in_files};
use crate::error::{Error, Result};
use crate::named::{Named, named_enum};
use crate::phrases::{Lines, listed};

named_enum! {
    pub enum Language {
        English = "en",
        French = "fr",
        Spanish = "es",
        German = "de",
    }
}

type Bundle = FluentBundle<FluentResource>;

pub struct Words {
    /// The user's files: path, place and text. Their messages replace the built-in ones one by one.
    overrides: Vec<(String, String, String)>,
    bundles: [OnceLock<Result<Bundle>>; Language::ALL.len()],
}

impl Words {
    pub fn new(user: &Folder) -> Result<Self> {
        let files = user
            .files
            .keys()
            .filter(|path| path.ends_with(".ftl"))
            .filter_map(|path| Some((path, user.find(path)?)));
        let overrides = files
            .map(|(path, file)| Ok((path.clone(), file.place.clone(), file.text()?.to_owned())))
            .collect::<Result<_>>()?;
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
        let bundle = bundle.map_err(|error| Error::input(error.to_string()))?;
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
        let built_in = built_in_files()
            .into_iter()
            .filter(|(path, _)| path.starts_with(&folder));
        let built_in =
            built_in.map(|(path, bytes)| (path, String::from_utf8_lossy(bytes).into_owned()));
        let own = self
            .overrides
            .iter()
            .filter(|(path, ..)| path.starts_with(&folder))
            .map(|(_, place, text)| (place.clone(), text.clone()));
        for (place, text) in built_in.chain(own) {
            bundle.add_resource_overriding(FluentResource::try_new(text).map_err(
                |(resource, errors)| {
                    let offset = errors.first().map_or(0, |error| error.pos.start);
                    let line = Lines::of(resource.source()).at(offset);
                    Error::input(listed(errors.first())).at(format_args!("{place}, line {line}"))
                },
            )?);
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
