//! Getting what a spec leaves to the outside world: its files, its paper and its seed.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::looks::SharedLooks;
use super::output::Delivery;
use super::target::Target;
use crate::base::cache::Cache;
use crate::base::coverage::{can_be_bold, draws};
use crate::base::diagnostic::Diagnostic;
use crate::base::error::{Error, Result};
use crate::base::han::HanStyle;
use crate::base::limits::{self, Limit};
use crate::base::phrase::phrase;
use crate::base::progress::Progress;
use crate::base::region::language_of;
use crate::base::report::{Report, Reported};
use crate::base::setting::Setting;
use crate::base::stock::NamedSize;
use crate::base::wording::joined;
use crate::document::composer::{Composer, JobPicture};
use crate::document::part::Document;
use crate::host::{Host, read_within};
use crate::input::photos::{PhotoReader, PhotoRoom};
use crate::input::picture;
use crate::layout::text::{FontFinder, FontWish, Typesetter};
use crate::page::drawing::Drawing;
use crate::page::font_file::FontFile;
use crate::spec::Spec;
use crate::spec::choices::Format;
use crate::spec::common::USUAL_THEME;
use crate::template::{TemplateFolder, Templates, unused_words};

/// The files of a template folder that are read; a PDF or a font kept beside them is not.
const TEMPLATE_EXTENSIONS: [&str; 9] = [
    "svg", "md", "html", "txt", "dot", "toml", "ftl", "css", "js",
];
const PHOTO_EXTENSIONS: [&str; 3] = ["png", "jpg", "jpeg"];

/// Documents that need nothing more from outside, and where each is to go.
pub struct Resolved {
    pub composer: Arc<Composer>,
    pub documents: Vec<(Target, Box<dyn Document>)>,
}

impl Resolved {
    pub fn new(composer: Composer) -> Self {
        Self {
            composer: Arc::new(composer),
            documents: Vec::new(),
        }
    }

    pub fn with(mut self, target: Target, document: impl Document + 'static) -> Self {
        self.documents.push((target, Box::new(document)));
        self
    }
}

pub type PictureReader<'a> = &'a (dyn Fn(Vec<u8>, &Path) -> Result<Reported<Drawing>> + Sync);

/// Files that the program holds, each with the name that stands for it in a spec.
pub type BuiltInFiles = &'static [(&'static str, &'static [u8])];

pub struct Resolver<'a> {
    pub spec: &'a Spec,
    /// What the spec's paths are relative to.
    pub folder: &'a Path,
    host: &'a Arc<dyn Host>,
    looks: &'a SharedLooks,
    templates: Option<Arc<Templates>>,
    photos: PhotoRoom,
    pub read_picture: PictureReader<'a>,
    pub built_in: BuiltInFiles,
    pub only_sheet: Option<usize>,
    pub splits_files: bool,
    pub paper: NamedSize,
    /// Whether the usual paper was used, and so belongs in a saved job.
    pub needs_paper: bool,
    pub report: Report,
    pub found_faults: bool,
    pub idle: Vec<Setting>,
    inputs: Vec<PathBuf>,
    drawn_seed: Option<String>,
    chosen: Vec<(Setting, String)>,
}

impl<'a> Resolver<'a> {
    pub fn new(
        spec: &'a Spec,
        folder: &'a Path,
        host: &'a Arc<dyn Host>,
        looks: &'a SharedLooks,
    ) -> Self {
        let by_locale = || NamedSize::paper_for(&host.locale().unwrap_or_default());
        Self {
            spec,
            folder,
            host,
            looks,
            templates: None,
            photos: PhotoRoom::default(),
            read_picture: &picture::read,
            built_in: &[],
            only_sheet: None,
            splits_files: true,
            paper: spec.common.paper.clone().unwrap_or_else(by_locale),
            needs_paper: true,
            report: Report::default(),
            found_faults: false,
            idle: Vec::new(),
            inputs: Vec::new(),
            drawn_seed: None,
            chosen: Vec::new(),
        }
    }

    /// What was read, chosen and said, as yet without files.
    pub fn finish<F>(self) -> Delivery<F> {
        let mut chosen = self.chosen;
        if self.spec.common.paper.is_none() && self.needs_paper {
            chosen.push((Setting::Paper, self.paper.name));
        }
        if let Some(seed) = self.drawn_seed {
            chosen.push((Setting::Seed, seed));
        }
        Delivery {
            files: Vec::new(),
            diagnostics: self.report.into_iter().collect(),
            inputs: self.inputs,
            chosen,
            idle: self.idle,
            found_faults: self.found_faults,
        }
    }

    /// The job's seed, drawn and reported if it has none.
    pub fn seed(&mut self) -> String {
        self.seed_written_as(str::to_owned)
    }

    /// The same, where a drawn seed is to say more than the host put in it.
    pub fn seed_written_as(&mut self, write: fn(&str) -> String) -> String {
        if let Some(seed) = self.spec.common.seed.as_ref().or(self.drawn_seed.as_ref()) {
            return seed.clone();
        }
        let seed = write(&self.host.fresh_seed());
        let message = phrase![
            format!("seed: {seed} ("),
            Setting::Seed.set_to(&seed),
            " repeats this)"
        ];
        self.report
            .push(Diagnostic::note(message).about(Setting::Seed));
        self.drawn_seed = Some(seed.clone());
        seed
    }

    /// Keeps what the run decided for itself, so that a saved job does the same.
    pub fn choose(&mut self, setting: Setting, value: String) {
        self.chosen.push((setting, value));
    }

    pub fn target(&self, usual_name: &str, suitable: &[Format]) -> Result<Target> {
        Target::main(&self.spec.common, self.folder, usual_name, suitable)
    }

    pub fn locale(&self) -> Option<String> {
        self.host.locale()
    }

    pub fn progress(&self) -> Progress {
        let host = self.host.clone();
        Progress::new(move |work, done, total| host.progress(work, done, total))
    }

    /// Reads a path that is already as the host knows it.
    pub fn read(&mut self, path: &Path, limit: Limit) -> Result<Vec<u8>> {
        self.inputs.push(path.to_owned());
        read_within(&**self.host, path, limit)
    }

    /// The files below a path, if that is a folder.
    pub fn list(&self, path: &Path) -> Option<Vec<PathBuf>> {
        let files = self.host.list(path, limits::NUMBERS.most).ok()?;
        // A host may answer for a file with that file itself.
        Some(files).filter(|files| !files.iter().any(|file| file.as_os_str().is_empty()))
    }

    /// What stands in a file that the job is about to write, if there is one. It may be cut off
    /// anywhere past the limit.
    pub fn peek(&self, path: &Path, limit: Limit) -> Option<Vec<u8>> {
        self.host.read(path, limit.most).ok()
    }

    /// Reads the file that a setting names, and returns its path as the host knows it too.
    pub fn read_setting(
        &mut self,
        setting: Setting,
        path: &Path,
        limit: Limit,
    ) -> Result<(PathBuf, Vec<u8>)> {
        if let Some((_, bytes)) = (self.built_in.iter()).find(|(name, _)| path == Path::new(name)) {
            return Ok((path.to_owned(), bytes.to_vec()));
        }
        let path = self.folder.join(path);
        let bytes = self
            .read(&path, limit)
            .map_err(|error| error.about(setting))?;
        Ok((path, bytes))
    }

    /// `path` is as the host knows it, and `setting` is the one that led to it.
    pub fn picture(&mut self, path: &Path, setting: Setting) -> Result<JobPicture> {
        let reader = self.photo_reader(path);
        let bytes = reader()?;
        let picture = (self.read_picture)(bytes.clone(), path)?;
        let mut drawing = self.report.keep(picture.about(setting));
        self.photos.admit(&mut drawing, &bytes, path, &reader);
        Ok(JobPicture {
            drawing: Arc::new(drawing),
            path: path.to_owned(),
        })
    }

    fn photo_reader(&mut self, path: &Path) -> PhotoReader {
        self.inputs.push(path.to_owned());
        let (host, path) = (self.host.clone(), path.to_owned());
        Arc::new(move || read_within(&*host, &path, limits::ASSET_BYTES))
    }

    /// The job's, in its theme. A folder is read only once.
    pub fn templates(&mut self) -> Result<Arc<Templates>> {
        let settings = &self.spec.common;
        let templates = match (&self.templates, &settings.templates) {
            (Some(templates), _) => templates.clone(),
            (None, Some(path)) => {
                let folder = (self.template_folder(path))
                    .map_err(|error| error.about(Setting::Templates))?;
                self.report.extend(unused_words(&folder)?);
                Arc::new(Templates::new(&settings.theme, folder)?)
            }
            (None, None) => self.looks.built_in_templates(&settings.theme)?,
        };
        Ok(self.templates.insert(templates).clone())
    }

    /// With the job's templates, theme and fonts.
    pub fn composer(&mut self) -> Result<Composer> {
        let settings = &self.spec.common;
        let templates = self.templates()?;
        let has_words = templates.words().check(settings.language);
        has_words.map_err(|error| error.about(Setting::Lang))?;
        let han = HanStyle::of_language(settings.language).or_else(|| self.usual_han());
        let preferred = self.fonts(Setting::Font, &settings.fonts, |bytes, path| {
            FontFile::of_user(bytes, path, han)
        })?;
        let fallbacks = self.fonts(
            Setting::FallbackFont,
            &settings.fallback_fonts,
            |bytes, path| FontFile::as_fallback(bytes, path, han),
        )?;
        self.composer_with(templates, preferred, fallbacks)
    }

    fn fonts(
        &mut self,
        setting: Setting,
        paths: &[PathBuf],
        read: impl Fn(Vec<u8>, &Path) -> Result<FontFile>,
    ) -> Result<Vec<FontFile>> {
        let mut fonts = Vec::new();
        for path in paths {
            let (path, bytes) = self.read_setting(setting, path, limits::ASSET_BYTES)?;
            fonts.push(read(bytes, &path).map_err(|error| error.about(setting))?);
        }
        Ok(fonts)
    }

    /// For a document that has no words and no look, which a wrong theme or font need not stop.
    pub fn plain_composer(&self) -> Result<Composer> {
        self.composer_with(
            self.looks.built_in_templates(USUAL_THEME)?,
            Vec::new(),
            Vec::new(),
        )
    }

    fn composer_with(
        &self,
        templates: Arc<Templates>,
        preferred: Vec<FontFile>,
        fallbacks: Vec<FontFile>,
    ) -> Result<Composer> {
        let is_usual = preferred.is_empty() && fallbacks.is_empty();
        let finder = font_finder(fallbacks, self.host.clone());
        let make = || Typesetter::new(preferred, finder, self.usual_han());
        let typesetter = if is_usual {
            self.looks.usual_typesetter(make)
        } else {
            Arc::new(make())
        };
        Composer::new(
            &self.spec.common,
            self.paper.clone(),
            templates,
            typesetter,
            self.progress(),
        )
    }

    /// How the user writes Han characters, if the host shows that.
    fn usual_han(&self) -> Option<HanStyle> {
        let mut locales = self.host.languages().into_iter().chain(self.locale());
        locales.find_map(|locale| HanStyle::of_language(language_of(&locale)?))
    }

    fn template_folder(&mut self, path: &Path) -> Result<TemplateFolder> {
        let mut folder = TemplateFolder {
            path: self.folder.join(path),
            ..TemplateFolder::default()
        };
        let names = self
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
            let extension = name.extension().unwrap_or_default();
            let is_among = |known: &[&str]| {
                known
                    .iter()
                    .any(|known| extension.eq_ignore_ascii_case(known))
            };
            let path = folder.path.join(&name);
            let name = joined(name.iter().map(|part| part.display()), "/");
            if is_among(&TEMPLATE_EXTENSIONS) {
                folder
                    .files
                    .insert(name, self.read(&path, limits::LIST_BYTES)?);
            } else if is_among(&PHOTO_EXTENSIONS) {
                folder.photos.insert(name, self.photo_reader(&path));
            }
        }
        Ok(folder)
    }
}

/// The user's fallbacks go before the host's fonts. Which of those are needed only shows while text
/// is set, and each is read once.
fn font_finder(fallbacks: Vec<FontFile>, host: Arc<dyn Host>) -> FontFinder {
    let fonts = Cache::default();
    Box::new(move |wish: &FontWish| {
        let able = fallbacks
            .iter()
            .filter(|font| draws(font.data.data(), 0, wish.word));
        if let Some(font) = able.min_by_key(|font| can_be_bold(font.data.data(), 0) != wish.bold) {
            return Some(font.clone());
        }
        let read = |(path, index): &(PathBuf, u32)| {
            let bytes = read_within(&*host, path, limits::ASSET_BYTES)?;
            FontFile::of_host(bytes, path, *index)
        };
        let weight = if wish.bold { 700 } else { 400 };
        let face = host.font_for_word(wish.word, weight, wish.han.map_or("", HanStyle::tag))?;
        fonts.get_or_make(face, read).ok()
    })
}
