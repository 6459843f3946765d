//! Finding and rendering templates: the user's folder first, then the theme, then the built-ins.

mod escape;
mod functions;
mod lookup;
mod words;

use std::io::{self, Write};
use std::sync::Arc;

use serde_json::Value as Json;
use tera::{Context, Tera, Value};

pub use functions::FigureRequest;
pub use lookup::{Folder, built_in_files};
pub use words::{Language, Words};

use crate::cache::Cache;
use crate::error::{Error, Result};
use crate::limits;
use crate::phrases::listed;
use lookup::Lookup;

pub struct Templates {
    lookup: Lookup,
    pub words: Arc<Words>,
    pub theme: toml::Table,
    theme_value: Value,
    /// Each template is compiled when first needed, with only what it includes or extends.
    engines: Cache<String, Arc<Tera>>,
}

impl Templates {
    pub fn new(theme: &str, user: Folder) -> Result<Self> {
        let words = Arc::new(Words::new(&user)?);
        let lookup = Lookup::new(theme, user)?;
        let theme = lookup.theme_settings()?;
        Ok(Self {
            theme_value: Value::from_serializable(&theme),
            theme,
            lookup,
            words,
            engines: Cache::default(),
        })
    }

    /// The file that a template's name stands for, as the user would look for it.
    pub fn place(&self, name: &str) -> String {
        self.lookup
            .find(name)
            .map_or_else(|| name.to_owned(), |file| file.place)
    }

    /// A picture or other file that lies among the templates.
    pub fn file(&self, name: &str) -> Result<&[u8]> {
        self.lookup
            .find(name)
            .map(|file| file.bytes)
            .ok_or_else(|| lookup::not_found(name))
    }

    /// `view` is an object, whose fields are the template's variables beside `theme` and `lang`.
    pub fn render(&self, name: &str, language: Language, view: &Json) -> Result<String> {
        let engine = self
            .engines
            .get_or_make(name.to_owned(), |name| self.compile(name))?;
        let mut context =
            Context::from_serialize(view).map_err(|error| Error::failure(error.to_string()))?;
        context.insert_value("theme", self.theme_value.clone());
        context.insert("lang", &language);

        let mut output = Bounded::default();
        functions::reset_step_count();
        match engine.render_to(name, &context, &mut output) {
            Err(_) if output.overflowed => {
                Err(limits::TEMPLATE_OUTPUT.passed().at(self.place(name)))
            }
            Err(error) => {
                let given = view
                    .as_object()
                    .into_iter()
                    .flat_map(|fields| fields.keys().map(String::as_str));
                let mut variables: Vec<&str> = given.chain(["lang", "theme"]).collect();
                variables.sort_unstable();
                variables.dedup();
                Err(self.explain(&error, name).with_hint(format!(
                    "the variables of {name} are: {}",
                    listed(variables)
                )))
            }
            Ok(()) => String::from_utf8(output.bytes)
                .map_err(|_| Error::input("the output is not text").at(self.place(name))),
        }
    }

    fn compile(&self, name: &str) -> Result<Arc<Tera>> {
        let mut tera = Tera::new();
        escape::configure(&mut tera, name);
        functions::register(&mut tera, self.words.clone());
        tera.add_raw_templates(self.lookup.with_dependencies(name)?)
            .map_err(|error| self.explain(&error, name))?;
        Ok(Arc::new(tera))
    }

    fn explain(&self, error: &tera::Error, name: &str) -> Error {
        match error.kind() {
            tera::ErrorKind::SyntaxError(report) | tera::ErrorKind::RenderingError(report) => {
                // Tera lists the variables in no fixed order; the hint gives them sorted.
                let message = report
                    .message()
                    .split(" Available variables")
                    .next()
                    .unwrap_or_default();
                Error::input(message).at(format_args!(
                    "{}, line {}",
                    self.place(report.filename()),
                    report.span().start_line
                ))
            }
            _ => Error::input(error.to_string()).at(self.place(name)),
        }
    }
}

#[derive(Default)]
struct Bounded {
    bytes: Vec<u8>,
    overflowed: bool,
}

impl Write for Bounded {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.overflowed = self.bytes.len() + bytes.len() > limits::TEMPLATE_OUTPUT.most;
        if self.overflowed {
            Err(io::ErrorKind::FileTooLarge.into())
        } else {
            self.bytes.write(bytes)
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
