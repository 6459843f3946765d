//! A job's templates, theme and messages, and the rendering of views through them.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;
use tera::{Context, Tera, Value};

use super::figure::{FigureCall, fields};
use super::lookup::{Lookup, TemplateFolder};
use super::words::Words;
use super::{colours, escape, functions};
use crate::base::cache::Cache;
use crate::base::diagnostic::Diagnostic;
use crate::base::error::{Error, Result};
use crate::base::language::Language;
use crate::base::limits;
use crate::base::report::{Report, Reported};
use crate::base::setting::Setting;
use crate::base::wording::listed;
use crate::input::photos::PhotoReader;

pub struct Templates {
    lookup: Arc<Lookup>,
    words: Arc<Words>,
    theme: toml::Table,
    /// The same, converted once for all renderings.
    theme_value: Value,
    is_recoloured: bool,
    /// Each template is compiled when first needed, with only what it includes or extends.
    compiled: Cache<String, Arc<Tera>>,
}

impl Templates {
    pub fn new(theme: &str, user: TemplateFolder) -> Result<Self> {
        let words = Arc::new(Words::new(&user)?);
        let lookup = Lookup::new(theme, user)?;
        let theme = lookup.theme_settings()?;
        Ok(Self {
            theme_value: Value::from_serializable(&theme),
            theme,
            is_recoloured: false,
            lookup: Arc::new(lookup),
            words,
            compiled: Cache::default(),
        })
    }

    /// See [`colours::recolour`].
    pub fn recoloured(&self, cards: &[String], named: &[(String, String)]) -> Result<Self> {
        let mut theme = self.theme.clone();
        colours::recolour(&mut theme, cards, named)?;
        Ok(Self {
            theme_value: Value::from_serializable(&theme),
            theme,
            is_recoloured: true,
            lookup: self.lookup.clone(),
            words: self.words.clone(),
            compiled: Cache::default(),
        })
    }

    /// The settings of `theme.toml` that a type names.
    pub fn theme<T: DeserializeOwned>(&self) -> Result<T> {
        self.theme
            .clone()
            .try_into()
            .map_err(|error: toml::de::Error| {
                Error::input(error.to_string().trim().replace('\n', " "))
                    .in_file(&self.place("theme.toml"))
            })
    }

    /// The file that a template's name stands for, as the user would look for it.
    pub fn place(&self, name: &str) -> PathBuf {
        self.lookup.place(name)
    }

    /// The file of a picture that lies among the templates, and its place.
    pub fn picture(&self, name: &str) -> Result<(PhotoReader, PathBuf)> {
        self.lookup.picture(name)
    }

    pub fn words(&self) -> &Words {
        &self.words
    }

    /// A message, whose variables are the fields of `facts`.
    pub fn say(&self, language: Language, key: &str, facts: &impl Serialize) -> Result<String> {
        self.words.say(language, key, &fields(facts))
    }

    /// The fields of `view` are the template's variables, beside `theme` and `lang`.
    pub fn render(&self, name: &str, language: Language, view: &impl Serialize) -> Result<String> {
        let tera = self
            .compiled
            .get_or_make(name.to_owned(), |name| self.compile(name, None))?;
        self.render_with(&tera, name, language, view)
    }

    /// What a screen reader says of a figure.
    pub fn describe(&self, figure: &FigureCall) -> Result<Reported<String>> {
        let name = format!("figures/{}-alt.txt", figure.kind);
        let mut report = Report::default();
        if self.lookup.find(&name).is_some() {
            match self.render(&name, figure.language, &figure.variables) {
                Ok(words) => return Ok(report.with(words)),
                Err(error) if self.is_changed(&name) => return Err(error),
                // A user's own figure of this name may have other variables, and must still work.
                Err(error) => {
                    let why = error.message();
                    let message = format!("a figure is described by its alt alone: {why}");
                    report.push(Diagnostic::warning(message).about(Setting::Templates));
                }
            }
        }
        Ok(report.with(figure.alt().to_owned()))
    }

    /// The file to blame when what a template wrote is not `is_sound`. Of the user's files that had a
    /// part in it, that is the one without which all is well.
    pub fn culprit(
        &self,
        name: &str,
        language: Language,
        view: &impl Serialize,
        is_sound: impl Fn(&str) -> bool,
    ) -> PathBuf {
        let suspects = self.lookup.changed_dependencies(name);
        let is_well_without = |suspect: &&String| {
            let tera = self.compile(name, Some(suspect));
            let output = tera.and_then(|tera| self.render_with(&tera, name, language, view));
            output.is_ok_and(|output| is_sound(&output))
        };
        let culprit = suspects.iter().find(is_well_without).or(suspects.first());
        self.place(culprit.map_or(name, String::as_str))
    }

    /// Whether the user has changed it, or any file that it uses.
    pub fn is_changed(&self, name: &str) -> bool {
        !self.lookup.changed_dependencies(name).is_empty()
    }

    /// The same, of only those files that lie in one folder.
    pub fn is_changed_below(&self, name: &str, folder: &str) -> bool {
        let changed = self.lookup.changed_dependencies(name);
        changed.iter().any(|name| name.starts_with(folder))
    }

    /// The file to blame when the template cannot be tried again: the first of the user's that it
    /// uses, since the built-in ones are sound.
    pub fn suspect(&self, name: &str) -> PathBuf {
        let suspects = self.lookup.changed_dependencies(name);
        self.place(suspects.first().map_or(name, String::as_str))
    }

    fn render_with(
        &self,
        tera: &Tera,
        name: &str,
        language: Language,
        view: &impl Serialize,
    ) -> Result<String> {
        let mut context =
            Context::from_serialize(view).map_err(|error| Error::failure(error.to_string()))?;
        context.insert_value("theme", self.theme_value.clone());
        context.insert("lang", &language);

        let mut output = BoundedOutput::default();
        functions::reset_step_count();
        match tera.render_to(name, &context, &mut output) {
            Ok(()) => String::from_utf8(output.bytes)
                .map_err(|_| Error::input("the output is not text").in_file(&self.place(name))),
            Err(_) if output.overflowed => Err(limits::TEMPLATE_OUTPUT
                .passed()
                .in_file(&self.suspect(name))),
            Err(error) => {
                let mut variables: Vec<String> = fields(view).keys().cloned().collect();
                variables.extend(["lang".into(), "theme".into()]);
                variables.sort_unstable();
                variables.dedup();
                let hint = format!("the variables of {name} are: {}", listed(variables));
                Err(self.explain(&error, name).with_hint(hint))
            }
        }
    }

    fn compile(&self, name: &str, undone: Option<&str>) -> Result<Arc<Tera>> {
        let mut tera = Tera::new();
        escape::configure(&mut tera, name);
        functions::register(&mut tera, self.words.clone(), self.is_recoloured);
        tera.add_raw_templates(self.lookup.with_dependencies(name, undone)?)
            .map_err(|error| self.explain(&error, name))?;
        Ok(Arc::new(tera))
    }

    fn explain(&self, error: &tera::Error, name: &str) -> Error {
        match error.kind() {
            tera::ErrorKind::SyntaxError(report) | tera::ErrorKind::RenderingError(report) => {
                // Tera lists the variables in no fixed order; the hint gives them sorted.
                let message = report.message().split(" Available variables").next();
                Error::input(message.unwrap_or_default())
                    .at_line(&self.place(report.filename()), report.span().start_line)
            }
            _ => Error::input(error.to_string()).in_file(&self.suspect(name)),
        }
    }
}

/// Stops a template that writes without end.
#[derive(Default)]
struct BoundedOutput {
    bytes: Vec<u8>,
    overflowed: bool,
}

impl Write for BoundedOutput {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.overflowed = self.bytes.len() + bytes.len() > limits::TEMPLATE_OUTPUT.most;
        if self.overflowed {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        self.bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
