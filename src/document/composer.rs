//! Everything that gives a job's documents their look: templates, theme, words, fonts and pictures.

use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use serde::Serialize;
use serde_json::Map;

use crate::base::bidi;
use crate::base::cache::{Cache, RecentCache, locked};
use crate::base::error::{Error, Result};
use crate::base::language::Language;
use crate::base::progress::Progress;
use crate::base::report::{Report, Reported};
use crate::base::setting::Setting;
use crate::base::stock::NamedSize;
use crate::input::photos::PhotoRoom;
use crate::input::picture;
use crate::layout::resources::{PictureFinder, Resources, TextTheme};
use crate::layout::svg;
use crate::layout::text::{Span, Typesetter};
use crate::page::drawing::Drawing;
use crate::page::identity::DrawingId;
use crate::page::metadata::{Metadata, Standards};
use crate::spec::common::CommonSettings;
use crate::template::{FigureCall, Templates};

/// The address by which templates draw the logo.
pub const LOGO: &str = "logo";
/// That of the picture that fills the backs.
pub const BACK: &str = "back";
/// Figures can hold figures, but not without end.
const DEEPEST_FIGURE: usize = 4;
/// In bytes, for the figures that were drawn lately.
const FIGURE_ROOM: usize = 32 << 20;

pub struct Composer {
    pub templates: Arc<Templates>,
    typesetter: Arc<Typesetter>,
    pub theme: TextTheme,
    pub language: Language,
    pub paper: NamedSize,
    /// The title that the user gave.
    pub title: Option<String>,
    pub dpi: Option<u32>,
    standards: Standards,
    pub progress: Progress,
    /// The logo, the back and the items' pictures, by the address that templates use.
    pub pictures: HashMap<String, JobPicture>,
    /// By address.
    figures: RecentCache<String, Arc<Drawing>>,
    /// By name. They are all kept, since exporters know a picture by where it lies in memory.
    template_pictures: Cache<String, Arc<Drawing>>,
    template_photos: Mutex<PhotoRoom>,
    /// What was said of each figure, and of each picture among the templates, which is read when it
    /// is first drawn.
    picture_reports: Mutex<BTreeMap<String, Report>>,
}

pub struct JobPicture {
    pub drawing: Arc<Drawing>,
    /// To name in a warning.
    pub path: PathBuf,
}

impl Composer {
    pub fn new(
        settings: &CommonSettings,
        paper: NamedSize,
        templates: Arc<Templates>,
        typesetter: Arc<Typesetter>,
        progress: Progress,
    ) -> Result<Self> {
        Ok(Self {
            theme: templates.theme()?,
            templates,
            typesetter,
            language: settings.language,
            paper,
            title: settings.title.clone(),
            dpi: settings.dpi,
            progress,
            pictures: HashMap::new(),
            standards: settings.standards,
            figures: RecentCache::new(FIGURE_ROOM, |address, figure| {
                address.len() + figure.rough_size()
            }),
            template_pictures: Cache::default(),
            template_photos: Mutex::default(),
            picture_reports: Mutex::default(),
        })
    }

    /// Puts the user's colours in place of the theme's.
    pub fn recolour(&mut self, cards: &[String], named: &[(String, String)]) -> Result<()> {
        self.templates = Arc::new(self.templates.recoloured(cards, named)?);
        self.theme = self.templates.theme()?;
        Ok(())
    }

    /// A message that has no variables.
    pub fn say(&self, key: &str) -> Result<String> {
        self.templates.say(self.language, key, &())
    }

    /// A message that has one, for a page and not for data.
    pub fn say_with(&self, key: &str, variable: &str, value: impl Serialize) -> Result<String> {
        let value =
            serde_json::to_value(value).map_err(|error| Error::failure(error.to_string()))?;
        let arguments = Map::from_iter([(variable.to_owned(), value)]);
        let words = self.templates.words();
        words.say_isolated(self.language, key, &arguments)
    }

    /// The user's title, or the message that is this document's usual one.
    pub fn title_or(&self, key: &str) -> Result<String> {
        self.title_in(self.language, key)
    }

    /// The same for a reader of another language.
    pub fn title_in(&self, language: Language, key: &str) -> Result<String> {
        let usual = || self.templates.say(language, key, &());
        self.title.clone().map_or_else(usual, Ok)
    }

    pub fn metadata(&self, title: &str) -> Metadata {
        Metadata {
            title: bidi::bare(title).into_owned(),
            language: self.language,
            duplex: None,
            press: None,
            is_for_cutting: false,
            standards: self.standards,
        }
    }

    /// Fails, naming the character, if no font can draw all of the text.
    pub fn check_drawable(&self, text: &str) -> Result<()> {
        self.typesetter.check(text, self.language)
    }

    /// Fails at the setting, and not in whichever template first draws the title.
    pub fn check_title(&self) -> Result<()> {
        let title = self.title.as_deref().unwrap_or_default();
        self.check_drawable(title)
            .map_err(|error| error.about(Setting::Title))
    }

    /// On one line, in ems.
    pub fn text_width(&self, text: Span, family: &str) -> Result<f64> {
        Ok(self
            .typesetter
            .set(&[text], family, self.language, None)?
            .width)
    }

    pub fn render(&self, template: &str, view: &impl Serialize) -> Result<String> {
        self.templates.render(template, self.language, view)
    }

    pub fn draw(&self, template: &str, view: &impl Serialize) -> Result<Drawing> {
        self.draw_in(self.language, template, view)
    }

    pub fn draw_in(
        &self,
        language: Language,
        template: &str,
        view: &impl Serialize,
    ) -> Result<Drawing> {
        self.draw_nested(language, template, view, 0)
    }

    fn draw_nested(
        &self,
        language: Language,
        template: &str,
        view: &impl Serialize,
        depth: usize,
    ) -> Result<Drawing> {
        self.check_title()?;
        let source = self.templates.render(template, language, view)?;
        let pictures = |address: &str| self.picture_nested(address, depth + 1);
        let read = |source: &str| svg::read(source, self.resources(&pictures, language));
        let mut drawing = read(&source).map_err(|error| {
            let is_sound = |source: &str| read(source).is_ok();
            error.in_file(&self.templates.culprit(template, language, view, is_sound))
        })?;
        drawing.description = on_one_line(&drawing.description);
        Ok(drawing)
    }

    pub fn resources<'a>(
        &'a self,
        pictures: PictureFinder<'a>,
        language: Language,
    ) -> Resources<'a> {
        Resources {
            typesetter: &self.typesetter,
            theme: &self.theme,
            pictures,
            language,
        }
    }

    /// A picture of the job, a figure, or a picture file among the templates.
    pub fn picture(&self, address: &str) -> Result<Arc<Drawing>> {
        self.picture_nested(address, 0)
    }

    fn picture_nested(&self, address: &str, depth: usize) -> Result<Arc<Drawing>> {
        // An address that is made from a name was isolated like any other value.
        let address = &*bidi::bare(address);
        if let Some(picture) = self.pictures.get(address) {
            return Ok(picture.drawing.clone());
        }
        if depth > DEEPEST_FIGURE {
            return Err(Error::input(format!(
                "figures are nested past the limit of {DEEPEST_FIGURE}"
            )));
        }
        if !FigureCall::is_address(address) {
            let read = |name: &String| self.read_template_picture(name).map(Arc::new);
            return self.template_pictures.get_or_make(address.to_owned(), read);
        }
        self.figures.get_or_make(address.to_owned(), |address| {
            let drawing = match FigureCall::parse(address) {
                Some(figure) => self.draw_figure(&figure, depth)?,
                None => self.read_template_picture(address)?,
            };
            let id = DrawingId::named(address);
            Ok(Arc::new(Drawing { id, ..drawing }))
        })
    }

    /// A figure that is a document by itself.
    pub fn draw_alone(&self, kind: &str, view: &impl Serialize) -> Result<Drawing> {
        self.draw_figure(&FigureCall::of(kind, self.language, view), 0)
    }

    fn draw_figure(&self, figure: &FigureCall, depth: usize) -> Result<Drawing> {
        let template = format!("figures/{}.svg", figure.kind);
        let mut drawing = self.draw_nested(figure.language, &template, &figure.variables, depth)?;
        let description = self.noting(template, self.templates.describe(figure)?);
        if !description.trim().is_empty() {
            drawing.description = on_one_line(&description);
        }
        Ok(drawing)
    }

    fn read_template_picture(&self, name: &str) -> Result<Drawing> {
        let (reader, place) = self.templates.picture(name)?;
        let bytes = reader()?;
        let picture = picture::read(bytes.clone(), &place)?.about(Setting::Templates);
        let mut drawing = self.noting(name.to_owned(), picture);
        locked(&self.template_photos).admit(&mut drawing, &bytes, &place, &reader);
        Ok(drawing)
    }

    /// Keeps what is said of a file among the templates, once however often it is used.
    fn noting<T>(&self, name: String, reported: Reported<T>) -> T {
        let mut report = Report::default();
        let value = report.keep(reported);
        if !report.is_empty() {
            locked(&self.picture_reports).insert(name, report);
        }
        value
    }

    /// The warnings about the templates' own pictures and the fonts, which are only read when a page
    /// needs them. They are in the order of their names, which does not depend on the threads.
    pub fn report(&self) -> Report {
        let mut all = Report::default();
        all.extend(locked(&self.picture_reports).values().cloned().flatten());
        all.extend(self.typesetter.font_report());
        all
    }

    /// A figure in characters; the name of any other picture.
    pub fn picture_as_text(&self, address: &str) -> Result<String> {
        let Some(figure) = FigureCall::parse(address) else {
            return Ok(format!("[{address}]"));
        };
        let template = format!("figures/{}.txt", figure.kind);
        let text = self
            .templates
            .render(&template, figure.language, &figure.variables)?;
        let lines: Vec<&str> = text
            .lines()
            .map(str::trim_end)
            .filter(|line| !line.is_empty())
            .collect();
        Ok(lines.join("\n"))
    }
}

fn on_one_line(words: &str) -> String {
    Vec::from_iter(bidi::bare(words).split_whitespace()).join(" ")
}
