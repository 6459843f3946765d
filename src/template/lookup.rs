//! Which file a template's name stands for.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::sync::{Arc, LazyLock};

use include_dir::{Dir, include_dir};

use super::choice;
use super::references::references;
use crate::base::error::{Error, Result};

use crate::base::setting::Setting;
use crate::base::wording::{excerpt, listed};
use crate::input::photos::PhotoReader;
use crate::page::bundled::{FontBytes, WEB_FONTS};

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates");
/// A theme need only hold what differs from this one.
const BASE_THEME: &str = "classic";
/// Names the file that would be used if the user's folder were empty.
const BUILT_IN_PREFIX: &str = "builtin/";

/// The user's templates, listed beforehand: no template can reach any other file.
#[derive(Default)]
pub struct TemplateFolder {
    pub path: PathBuf,
    /// By their paths in the folder, with `/` between the parts.
    pub files: BTreeMap<String, Vec<u8>>,
    /// Likewise. A folder may hold gigabytes of them, so each is read only if it is drawn.
    pub photos: BTreeMap<String, PhotoReader>,
}

#[derive(Clone, Copy)]
pub enum TemplateContents<'a> {
    Held(&'a [u8]),
    /// The static studio fetches it when it is first read, and not when it is only found.
    Font(FontBytes),
}

impl<'a> TemplateContents<'a> {
    pub fn bytes(self) -> &'a [u8] {
        match self {
            Self::Held(bytes) => bytes,
            Self::Font(bytes) => bytes(),
        }
    }
}

pub struct TemplateFile<'a> {
    pub contents: TemplateContents<'a>,
    /// Its path as the user would look for it.
    pub place: PathBuf,
}

impl<'a> TemplateFile<'a> {
    pub fn text(&self) -> Result<&'a str> {
        let text = std::str::from_utf8(self.contents.bytes()).map_err(|_| {
            Error::input("this is not UTF-8 text")
                .with_hint("save it as UTF-8")
                .in_file(&self.place)
        })?;
        Ok(text.trim_start_matches('\u{feff}'))
    }
}

impl TemplateFolder {
    pub fn find(&self, path: &str) -> Option<TemplateFile<'_>> {
        self.files.get(path).map(|bytes| TemplateFile {
            contents: TemplateContents::Held(bytes),
            place: self.path.join(path),
        })
    }
}

pub fn built_in(path: &str) -> Option<TemplateFile<'static>> {
    built_in_files().get(path).map(|&contents| TemplateFile {
        contents,
        place: format!("{BUILT_IN_PREFIX}{path}").into(),
    })
}

/// `Dir` would search all of its paths for each name.
pub fn built_in_files() -> &'static BTreeMap<String, TemplateContents<'static>> {
    static FILES: LazyLock<BTreeMap<String, TemplateContents<'static>>> = LazyLock::new(|| {
        let fonts = WEB_FONTS.map(|(name, bytes)| (name.to_owned(), TemplateContents::Font(bytes)));
        let mut files = BTreeMap::from(fonts);
        let mut folders = vec![&BUILT_IN];
        while let Some(folder) = folders.pop() {
            folders.extend(folder.dirs());
            for file in folder.files() {
                let name = file.path().to_string_lossy().into_owned();
                files.insert(name, TemplateContents::Held(file.contents()));
            }
        }
        files
    });
    &FILES
}

/// The built-in themes, and those among these paths of a user's folder.
pub fn theme_names<'a>(user: impl Iterator<Item = &'a String>) -> BTreeSet<&'a str> {
    let paths = built_in_files().keys().chain(user);
    paths
        .filter_map(|path| Some(path.strip_prefix("themes/")?.split_once('/')?.0))
        .collect()
}

fn not_found(name: &str) -> Error {
    Error::input(format!(
        "there is no file \"{}\" among the templates",
        excerpt(name)
    ))
    .with_hint(
        "a template reaches only the files in its own folder, \
             and the built-in ones as builtin/NAME",
    )
}

pub struct Lookup {
    theme: String,
    user: TemplateFolder,
}

impl Lookup {
    pub fn new(theme: &str, user: TemplateFolder) -> Result<Self> {
        let themes = theme_names(user.files.keys().chain(user.photos.keys()));
        let theme = themes
            .iter()
            .find(|known| known.eq_ignore_ascii_case(theme.trim()))
            .ok_or_else(|| {
                Error::input(format!("there is no theme \"{}\"", excerpt(theme)))
                    .with_hint(format!("use one of {}", listed(&themes)))
                    .about(Setting::Theme)
            })?;
        Ok(Self {
            theme: (*theme).to_owned(),
            user,
        })
    }

    /// Where in a folder a file of this name can lie, the place that counts first.
    fn paths(&self, name: &str) -> [String; 3] {
        [
            format!("themes/{}/{name}", self.theme),
            name.to_owned(),
            format!("themes/{BASE_THEME}/{name}"),
        ]
    }

    /// A picture's file, and its path as the user would look for it.
    pub fn picture(&self, name: &str) -> Result<(PhotoReader, PathBuf)> {
        for path in self.paths(name) {
            if let Some(read) = self.user.photos.get(&path) {
                return Ok((read.clone(), self.user.path.join(path)));
            }
        }
        let file = self.find(name).ok_or_else(|| not_found(name))?;
        let bytes = file.contents.bytes().to_vec();
        Ok((Arc::new(move || Ok(bytes.clone())), file.place))
    }

    /// Every file of this name, the one that counts first.
    fn layers<'a>(&'a self, name: &str) -> impl Iterator<Item = TemplateFile<'a>> + use<'a> {
        let (name, user) = name
            .strip_prefix(BUILT_IN_PREFIX)
            .map_or((name, Some(&self.user)), |name| (name, None));
        let [themed, _, base] = self.paths(name);
        let own = |path: &str| user?.find(path);
        [
            own(&themed),
            own(name),
            built_in(&themed),
            built_in(name),
            own(&base),
            built_in(&base),
        ]
        .into_iter()
        .flatten()
    }

    pub fn find(&self, name: &str) -> Option<TemplateFile<'_>> {
        self.layers(name).next()
    }

    /// A template and all that it extends or includes, each with its source. The user's file of the
    /// name `undone` is passed over.
    pub fn with_dependencies(
        &self,
        name: &str,
        undone: Option<&str>,
    ) -> Result<BTreeMap<String, String>> {
        let source_of = |name: &str| match undone {
            Some(undone) if undone == name => Ok(Some(self.original(name))),
            _ => self.source(name),
        };
        let first = source_of(name)?.ok_or_else(|| not_found(name).in_file(name.as_ref()))?;
        let mut sources = BTreeMap::new();
        let mut waiting = vec![(name.to_owned(), first)];
        while let Some((name, source)) = waiting.pop() {
            if sources.contains_key(&name) {
                continue;
            }
            for (line, other) in references(&source) {
                let missing = || not_found(other).at_line(&self.place(&name), line);
                waiting.push((other.to_owned(), source_of(other)?.ok_or_else(missing)?));
            }
            sources.insert(name, source);
        }
        Ok(sources)
    }

    /// The built-in source, or nothing for a name that is the user's own.
    fn original(&self, name: &str) -> String {
        let source = self.source(&format!("{BUILT_IN_PREFIX}{name}"));
        source.ok().flatten().unwrap_or_default()
    }

    /// Those among a template's files that the user has added or changed. Each comes before the
    /// files that include it, as far as a circle allows.
    pub fn changed_dependencies(&self, name: &str) -> Vec<String> {
        if self.user.files.is_empty() {
            return Vec::new();
        }
        let mut sources = self.with_dependencies(name, None).unwrap_or_default();
        sources.retain(|name, source| {
            // A name that chooses among files is no file itself.
            let is_file = self.find(name).is_some();
            is_file && !name.starts_with(BUILT_IN_PREFIX) && *source != self.original(name)
        });
        let mut names: Vec<String> = sources.into_keys().collect();
        names.sort_by_cached_key(|name| {
            self.with_dependencies(name, None)
                .map_or(0, |all| all.len())
        });
        names
    }

    fn source(&self, name: &str) -> Result<Option<String>> {
        if let Some(file) = self.find(name) {
            return Ok(Some(file.text()?.replace("\r\n", "\n")));
        }
        let names = self.all_names();
        Ok(choice::source(name, names.iter().map(String::as_str)))
    }

    /// Every name that leads to a file in this theme.
    fn all_names(&self) -> BTreeSet<String> {
        let mut names = BTreeSet::new();
        for path in built_in_files().keys().chain(self.user.files.keys()) {
            let in_theme = path
                .strip_prefix("themes/")
                .and_then(|rest| rest.split_once('/'));
            let name = in_theme.map_or(path.as_str(), |(_, name)| name);
            names.extend([name.to_owned(), format!("{BUILT_IN_PREFIX}{name}")]);
        }
        names.retain(|name| self.find(name).is_some());
        names
    }

    /// The file that a name stands for, as the user would look for it.
    pub fn place(&self, name: &str) -> PathBuf {
        self.find(name)
            .map_or_else(|| name.into(), |file| file.place)
    }

    /// `theme.toml`, each layer changing only the settings that it names.
    pub fn theme_settings(&self) -> Result<toml::Table> {
        let mut settings = toml::Table::new();
        for file in self.layers("theme.toml").collect::<Vec<_>>().iter().rev() {
            let layer: toml::Table = file.text()?.parse().map_err(|error: toml::de::Error| {
                Error::input(error.to_string()).in_file(&file.place)
            })?;
            for (key, value) in layer {
                match (settings.get_mut(&key), value) {
                    (Some(toml::Value::Table(section)), toml::Value::Table(changes)) => {
                        section.extend(changes)
                    }
                    (_, value) => {
                        settings.insert(key, value);
                    }
                }
            }
        }
        Ok(settings)
    }
}
