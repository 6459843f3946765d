//! The files of the page itself, whether they are served or written into a folder.

use std::borrow::Cow;
use std::collections::BTreeMap;

use include_dir::{Dir, include_dir};
use serde::Serialize;

use super::catalogue::{FormCatalogue, kinds};
use super::pictures::PictureRecipe;
use super::session::Studio;
use crate::base::error::{Error, Result};
use crate::base::language::Language;
use crate::base::parallel::map_in_parallel;
use crate::template::built_in_files;

static PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/studio");
const CATALOGUE: &str = "catalogue.json";
/// The play pages' cut-down fonts, by their paths here and among the templates.
const FONTS: [(&str, &str); 2] = [
    ("styles/font-text.css", "site/fonts/text.css"),
    ("styles/font-slab.css", "site/fonts/slab.css"),
];

enum SiteFile {
    Fixed(&'static [u8]),
    Catalogue,
    Kinds(Language),
    Picture(PictureRecipe),
}

impl Studio {
    /// `None` if the page has no such file. The path is only ever looked up in a table.
    pub(crate) fn served_file(&self, path: &str) -> Result<Option<Cow<'static, [u8]>>> {
        let files = self.site()?;
        let is_served = true;
        files
            .get(path)
            .map(|file| self.contents(file, is_served))
            .transpose()
    }

    /// All files of the static site, apart from its engine.
    pub(crate) fn static_files(&self) -> Result<Vec<(String, Cow<'static, [u8]>)>> {
        let files = Vec::from_iter(self.site()?);
        let is_served = false;
        map_in_parallel(&files, |(path, file)| {
            Ok((path.clone(), self.contents(file, is_served)?))
        })
    }

    fn site(&self) -> Result<BTreeMap<String, SiteFile>> {
        let mut files = BTreeMap::from([(CATALOGUE.to_owned(), SiteFile::Catalogue)]);
        for language in Language::BUILT_IN {
            files.insert(format!("kinds/{language}.json"), SiteFile::Kinds(language));
        }
        let mut folders = vec![&PAGE];
        while let Some(folder) = folders.pop() {
            folders.extend(folder.dirs());
            for file in folder.files() {
                let path = file.path().display().to_string();
                files.insert(path, SiteFile::Fixed(file.contents()));
            }
        }
        for (path, template) in FONTS {
            files.insert(
                path.to_owned(),
                SiteFile::Fixed(built_in_files()[template].bytes()),
            );
        }
        let tiles = PAGE
            .get_file("jobs.json")
            .map_or(&[][..], |file| file.contents());
        for (path, recipe) in self.recipes(tiles)? {
            files.insert(path, SiteFile::Picture(recipe));
        }
        Ok(files)
    }

    fn contents(&self, file: &SiteFile, is_served: bool) -> Result<Cow<'static, [u8]>> {
        Ok(match file {
            SiteFile::Fixed(bytes) => Cow::Borrowed(bytes),
            SiteFile::Catalogue => json(&FormCatalogue::new(&self.setup, is_served))?.into(),
            SiteFile::Kinds(language) => json(&kinds(*language)?)?.into(),
            SiteFile::Picture(recipe) => self.paint(recipe)?.into(),
        })
    }
}

fn json(value: &impl Serialize) -> Result<Vec<u8>> {
    serde_json::to_vec(value).map_err(|error| Error::failure(error.to_string()))
}
