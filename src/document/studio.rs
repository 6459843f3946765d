//! Everything that gives a job's documents their look: templates, theme, words, fonts and pictures.

use std::collections::HashMap;
use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;

use kurbo::Size;
use serde::de::DeserializeOwned;
use serde_json::{Value as Json, json};

use super::merged;
use crate::base::setting::Setting;

use crate::base::cache::Cache;
use crate::base::error::{Error, Result};
use crate::base::language::Language;
use crate::base::limits;
use crate::host::Host;
use crate::input::picture;
use crate::layout::resources::{Resources, TextTheme};
use crate::layout::svg;
use crate::layout::text::{FontFinder, Typesetter};
use crate::page::drawing::Drawing;
use crate::page::font::FontFile;
use crate::page::metadata::Metadata;
use crate::run::Run;
use crate::template::{FigureCall, TemplateFolder, Templates};

/// The files of a template folder that are read; a PDF or a font kept beside them is not.
const TEMPLATE_FILES: [&str; 12] = [
    "svg", "md", "html", "txt", "dot", "toml", "ftl", "css", "js", "png", "jpg", "jpeg",
];
const BATCH: usize = 64;
/// Figures can hold figures, but not without end.
const DEEPEST_FIGURE: usize = 4;

pub struct Studio {
    pub templates: Templates,
    pub typesetter: Typesetter,
    pub look: TextTheme,
    pub language: Language,
    pub paper: Size,
    /// The title that the user gave.
    pub title: Option<String>,
    dpi: Option<u32>,
    /// The logo and the items' pictures, by the address that templates use.
    pub pictures: HashMap<String, Arc<Drawing>>,
    figures: Cache<String, Arc<Drawing>>,
}

impl Studio {
    pub fn new(run: &mut Run) -> Result<Self> {
        let common = run.common;
        let folder = common
            .templates
            .as_ref()
            .map(|path| read_folder(run, path).map_err(|error| error.about(Setting::Templates)))
            .transpose()?;
        let templates = Templates::new(&common.theme, folder.unwrap_or_default())?;
        let mut fonts = Vec::new();
        for path in &common.font {
            let (path, bytes) = run.read_flag(Setting::Font, path, limits::ASSET_BYTES)?;
            fonts.push(FontFile::parse(bytes, 0).map_err(|error| error.in_file(&path))?);
        }
        Ok(Self {
            typesetter: Typesetter::new(fonts, font_finder(run.host.clone())),
            look: templates.theme()?,
            templates,
            language: common.lang,
            paper: run.paper.size,
            title: common.title.clone(),
            dpi: common.dpi,
            pictures: HashMap::new(),
            figures: Cache::default(),
        })
    }

    pub fn theme<T: DeserializeOwned>(&self) -> Result<T> {
        self.templates.theme()
    }

    /// `arguments` is an object.
    pub fn say_in(&self, language: Language, key: &str, arguments: &Json) -> Result<String> {
        self.templates.say(language, key, arguments)
    }

    pub fn say(&self, key: &str) -> Result<String> {
        self.say_in(self.language, key, &Json::Null)
    }

    /// The user's title, or the message that is this document's usual one.
    pub fn title_or(&self, key: &str) -> Result<String> {
        self.title.clone().map_or_else(|| self.say(key), Ok)
    }

    /// Fails early, and at its flag, for a title that no font can draw.
    pub fn check_title(&self) -> Result<()> {
        self.title
            .iter()
            .try_for_each(|title| self.typesetter.check(title))
            .map_err(|error| error.about(Setting::Title))
    }

    pub fn metadata(&self, title: String) -> Metadata {
        Metadata {
            title,
            language: self.language,
            duplex: None,
            cmyk: false,
        }
    }

    pub fn dpi_or(&self, usual: u32) -> u32 {
        self.dpi.unwrap_or(usual)
    }

    pub fn render(&self, template: &str, view: &Json) -> Result<String> {
        self.templates.render(template, self.language, view)
    }

    /// Renders a template again and again, each time with the next few entries under `key`, so that
    /// a list of any length is never held whole.
    pub fn render_in_batches(
        &self,
        template: &str,
        head: &Json,
        key: &str,
        entries: impl Iterator<Item = Json>,
        sink: &mut dyn Write,
    ) -> io::Result<()> {
        let mut entries = entries.peekable();
        let mut view = merged(head.clone(), json!({ "is_first": true }));
        loop {
            view[key] = entries.by_ref().take(BATCH).collect();
            view["is_last"] = entries.peek().is_none().into();
            sink.write_all(
                self.render(template, &view)
                    .map_err(io::Error::other)?
                    .as_bytes(),
            )?;
            if entries.peek().is_none() {
                return Ok(());
            }
            view["is_first"] = false.into();
        }
    }

    pub fn draw(&self, template: &str, view: &Json) -> Result<Drawing> {
        self.draw_in(self.language, template, view)
    }

    pub fn draw_in(&self, language: Language, template: &str, view: &Json) -> Result<Drawing> {
        self.draw_nested(language, template, view, 0)
    }

    fn draw_nested(
        &self,
        language: Language,
        template: &str,
        view: &Json,
        depth: usize,
    ) -> Result<Drawing> {
        self.check_title()?;
        let source = self.templates.render(template, language, view)?;
        let pictures = |address: &str| self.picture_nested(address, depth + 1);
        svg::read(&source, self.tools(&pictures))
            .map_err(|error| error.in_file(&self.templates.place(template)))
    }

    pub fn tools<'a>(
        &'a self,
        pictures: &'a (dyn Fn(&str) -> Result<Arc<Drawing>> + Sync),
    ) -> Resources<'a> {
        Resources {
            typesetter: &self.typesetter,
            theme: &self.look,
            pictures,
        }
    }

    /// A picture of the job, a figure, or a picture file among the templates.
    pub fn picture(&self, address: &str) -> Result<Arc<Drawing>> {
        self.picture_nested(address, 0)
    }

    fn picture_nested(&self, address: &str, depth: usize) -> Result<Arc<Drawing>> {
        if let Some(picture) = self.pictures.get(address) {
            return Ok(picture.clone());
        }
        if depth > DEEPEST_FIGURE {
            return Err(Error::input(format!(
                "figures are nested past the limit of {DEEPEST_FIGURE}"
            )));
        }
        self.figures.get_or_make(address.to_owned(), |address| {
            Ok(Arc::new(match FigureCall::parse(address) {
                Some(figure) => {
                    let drawing = self.draw_nested(
                        figure.language,
                        &format!("figures/{}.svg", figure.kind),
                        &figure.variables.clone().into(),
                        depth,
                    )?;
                    Drawing {
                        description: figure.description().to_owned(),
                        ..drawing
                    }
                }
                None => crate::Output::default().keep(picture::read(
                    self.templates.file(address)?.to_vec(),
                    Path::new(address),
                )?),
            }))
        })
    }

    /// A figure in characters; the name of any other picture.
    pub fn picture_as_text(&self, address: &str) -> Result<String> {
        let Some(figure) = FigureCall::parse(address) else {
            return Ok(format!("[{address}]"));
        };
        let text = self.templates.render(
            &format!("figures/{}.txt", figure.kind),
            figure.language,
            &figure.variables,
        )?;
        Ok(text
            .lines()
            .map(str::trim_end)
            .filter(|line| !line.is_empty())
            .collect::<Vec<_>>()
            .join("\n"))
    }
}

fn read_folder(run: &mut Run, path: &Path) -> Result<TemplateFolder> {
    let mut folder = TemplateFolder {
        path: run.locate(path),
        ..TemplateFolder::default()
    };
    let names = run
        .host
        .list(&folder.path, limits::TEMPLATE_FILES.most)
        .map_err(|error| {
            Error::input(format!(
                "the folder {} cannot be read: {error}",
                folder.path.display()
            ))
            .with_hint("`flipdeck templates export DIR` makes one")
        })?;
    if names.len() > limits::TEMPLATE_FILES.most {
        return Err(limits::TEMPLATE_FILES.passed());
    }
    for name in names {
        if name.extension().is_some_and(|extension| {
            TEMPLATE_FILES
                .iter()
                .any(|known| extension.eq_ignore_ascii_case(known))
        }) {
            let bytes = run.read(&folder.path.join(&name), limits::LIST_BYTES)?;
            folder.files.insert(
                crate::base::wording::joined(name.iter().map(|part| part.display()), "/"),
                bytes,
            );
        }
    }
    Ok(folder)
}

/// Reads each of the host's fonts once.
fn font_finder(host: Arc<dyn Host>) -> FontFinder {
    let files = Cache::default();
    Box::new(move |character| {
        let read = |(path, index): &(std::path::PathBuf, u32)| {
            FontFile::parse(
                crate::run::read_within(&*host, path, limits::ASSET_BYTES)?,
                *index,
            )
        };
        files.get_or_make(host.font_for(character)?, read).ok()
    })
}
