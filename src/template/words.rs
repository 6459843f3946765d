//! Every printed word, from the Fluent files under `locales/`.

use std::collections::{BTreeMap, HashSet};
use std::sync::{Arc, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use serde_json::{Map, Value as Json};

use super::lookup::TemplateFolder;
use super::message_file::{MessageFile, message_names};
use super::number;
use crate::base::bidi;
use crate::base::diagnostic::Diagnostic;
use crate::base::error::{Error, Result};
use crate::base::language::Language;
use crate::base::phrase::phrase;
use crate::base::setting::Setting;
use crate::base::wording::listed;

pub struct Words {
    /// The user's files, whose messages replace the built-in ones one by one.
    overrides: Vec<MessageFile>,
    catalogues: Arc<Catalogues>,
}

/// For each language that has a folder.
type Catalogues = BTreeMap<Language, OnceLock<Result<Catalogue>>>;

/// All jobs without messages of their own share these, so that a studio parses them only once.
static BUILT_IN: OnceLock<Arc<Catalogues>> = OnceLock::new();

struct Catalogue {
    /// With the messages of its fallbacks too, since its own may refer to them.
    bundle: FluentBundle<FluentResource>,
    /// Any other is written by a fallback's bundle, which has that language's plurals.
    own: HashSet<String>,
}

impl Words {
    pub fn new(user: &TemplateFolder) -> Result<Self> {
        let overrides = MessageFile::all_in(user)?;
        let added = overrides.iter().filter_map(|file| file.language);
        let languages = added.chain(Language::BUILT_IN);
        let unread = || Arc::new(languages.map(|tag| (tag, OnceLock::new())).collect());
        let catalogues = if overrides.is_empty() {
            BUILT_IN.get_or_init(unread).clone()
        } else {
            unread()
        };
        Ok(Self {
            overrides,
            catalogues,
        })
    }

    /// Those of the language and its broader tags that have a folder.
    fn supplied(&self, language: Language) -> impl Iterator<Item = Language> {
        let has_folder = |tag: &Language| self.catalogues.contains_key(tag);
        language.and_broader().filter(has_folder)
    }

    /// Where a message is looked for, in order.
    fn fallbacks(&self, language: Language) -> Vec<Language> {
        let mut languages: Vec<_> = self.supplied(language).collect();
        languages.push(Language::ENGLISH);
        languages.dedup();
        languages
    }

    /// The language with this tag, if it is one that the user's folder adds.
    pub fn added_language(&self, tag: &str) -> Option<Language> {
        let language = Language::parse(tag)?;
        let nearest = self.supplied(language).next()?;
        (!Language::BUILT_IN.contains(&nearest)).then_some(language)
    }

    /// Fails for a language that has no messages at all.
    pub fn check(&self, language: Language) -> Result<()> {
        if self.supplied(language).next().is_some() {
            return Ok(());
        }
        let added = self.catalogues.keys().copied();
        let added = added.filter(|tag| !Language::BUILT_IN.contains(tag));
        let known = listed(Language::BUILT_IN.into_iter().chain(added));
        let hint = phrase![
            format!("use one of {known}, or put a .ftl file in DIR/locales/{language} and add "),
            Setting::Templates.set_to("DIR")
        ];
        let message = format!("there are no messages in the language \"{language}\"");
        Err(Error::input(message).with_hint(hint))
    }

    /// A row of B and R, in the language's initials of blue and red.
    pub fn in_initials(&self, language: Language, row: &str) -> Result<String> {
        if !row.contains(['B', 'R']) {
            return Ok(row.to_owned());
        }
        let initial = |side| self.say(language, &format!("initial-{side}"), &Map::new());
        let (blue, red) = (initial('B')?, initial('R')?);
        let mut lettered = String::new();
        for side in row.chars() {
            match side {
                'B' => lettered += &blue,
                'R' => lettered += &red,
                other => lettered.push(other),
            }
        }
        Ok(lettered)
    }

    /// Whether the user's folder has any of the messages of a built-in file, such as `cards.ftl`.
    pub fn replaces_any_of(&self, file: &str) -> bool {
        if self.overrides.is_empty() {
            return false;
        }
        let names_in = |file: &MessageFile| match file.parse() {
            Ok(resource) => message_names(&resource).map(str::to_owned).collect(),
            Err(_) => HashSet::new(),
        };
        let built_in = MessageFile::built_in(Language::ENGLISH);
        let named = built_in
            .iter()
            .filter(|built_in| built_in.place.ends_with(file));
        let known = HashSet::from_iter(named.flat_map(names_in));
        self.overrides
            .iter()
            .any(|own| !names_in(own).is_disjoint(&known))
    }

    /// For data. A list among the arguments is written with commas.
    pub fn say(
        &self,
        language: Language,
        key: &str,
        arguments: &Map<String, Json>,
    ) -> Result<String> {
        Ok(bidi::bare(&self.say_isolated(language, key, arguments)?).into_owned())
    }

    /// For a page: if any of it runs right to left, each argument is ordered on its own.
    pub fn say_isolated(
        &self,
        language: Language,
        key: &str,
        arguments: &Map<String, Json>,
    ) -> Result<String> {
        for language in self.fallbacks(language) {
            let catalogue = self.catalogues[&language].get_or_init(|| self.load(language));
            // Only the message of an error gets through Tera, so the file is named in it.
            let Catalogue { bundle, own } = catalogue
                .as_ref()
                .map_err(|error| error.clone().edited(Diagnostic::flattened))?;
            let message = bundle.get_message(key).filter(|_| own.contains(key));
            let Some(pattern) = message.and_then(|message| message.value()) else {
                continue;
            };
            let arguments: FluentArgs = arguments
                .iter()
                .map(|(name, value)| (name.as_str(), fluent_value(value)))
                .collect();
            let mut errors = Vec::new();
            let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
            return match errors.first() {
                None if bidi::reorders(&text) => Ok(text.replace('\n', " ")),
                None => Ok(bidi::bare(&text).replace('\n', " ")),
                Some(error) => Err(Error::input(format!(
                    "the message \"{key}\" in locales/{language} cannot be written: {error}"
                ))),
            };
        }
        Err(Error::input(format!(
            "there is no message \"{key}\" in locales/{language}"
        )))
    }

    fn load(&self, language: Language) -> Result<Catalogue> {
        // The rules for plurals are listed by few tags, and a longer one would get the English.
        let broadest = language.code.as_str().parse();
        let mut bundle = FluentBundle::new_concurrent(broadest.into_iter().collect());
        bundle
            .add_function(number::WRITER, move |values, named| {
                number::write(language, values, named)
            })
            .and_then(|()| bundle.add_function(number::SELECTOR, number::select))
            .and_then(|()| bundle.add_function("LIST", with_last_word))
            .map_err(|error| Error::failure(error.to_string()))?;
        let mut own = HashSet::new();
        for layer in self.fallbacks(language).into_iter().rev() {
            let built_in = MessageFile::built_in(layer);
            let is_of_layer = |file: &&MessageFile| file.language == Some(layer);
            for file in built_in.iter().chain(&self.overrides).filter(is_of_layer) {
                let resource = file.parse()?;
                if layer == language {
                    own.extend(message_names(&resource).map(str::to_owned));
                }
                bundle.add_resource_overriding(resource);
            }
        }
        Ok(Catalogue { bundle, own })
    }
}

/// `LIST($cards, last: "and")` writes the list "1, 3, 4" as "1, 3 and 4".
fn with_last_word<'a>(values: &[FluentValue<'a>], named: &FluentArgs) -> FluentValue<'a> {
    let (Some(FluentValue::String(list)), Some(FluentValue::String(word))) =
        (values.first(), named.get("last"))
    else {
        return FluentValue::Error;
    };
    match list.rsplit_once(", ") {
        Some((others, last)) => format!("{others} {word} {last}").into(),
        None => list.clone().into(),
    }
}

fn fluent_value(value: &Json) -> FluentValue<'_> {
    match value {
        Json::Number(number) => number.as_f64().into(),
        Json::String(text) => bidi::balanced(text).into(),
        other => as_text(other).into(),
    }
}

fn as_text(value: &Json) -> String {
    match value {
        Json::String(text) => bidi::isolated(text).into_owned(),
        Json::Array(values) => listed(values.iter().map(as_text)),
        other => other.to_string(),
    }
}
