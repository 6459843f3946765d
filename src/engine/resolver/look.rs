//! A job's look: its templates and fonts, and the composer that holds them.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::inputs::Resolver;
use crate::base::cache::Cache;
use crate::base::coverage::{can_be_bold, draws};
use crate::base::error::{Error, Result};
use crate::base::han::HanStyle;
use crate::base::limits::{self};
use crate::base::region::language_of;
use crate::base::setting::Setting;
use crate::base::wording::joined;
use crate::document::composer::Composer;
use crate::host::{Host, read_within};
use crate::layout::text::{FontFinder, FontWish, Typesetter};
use crate::page::font_file::FontFile;
use crate::spec::common::USUAL_THEME;
use crate::template::{TemplateFolder, Templates, unused_words};

/// The files of a template folder that are read; a PDF or a font kept beside them is not.
const TEMPLATE_EXTENSIONS: [&str; 9] = [
    "svg", "md", "html", "txt", "dot", "toml", "ftl", "css", "js",
];
const PHOTO_EXTENSIONS: [&str; 3] = ["png", "jpg", "jpeg"];

impl Resolver<'_> {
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
