//! The pictures of the start screen, and of themes and schemes: real pages, painted small.

use std::collections::BTreeMap;
use std::path::Path;

use serde::Deserialize;

use super::catalogue::themes;
use super::naming;
use super::session::Studio;
use super::submission::FormState;
use super::upload_host::UploadHost;
use crate::base::error::{Error, Result};
use crate::base::language::Language;
use crate::base::named::Named;
use crate::base::progress::Progress;
use crate::base::report::Reported;
use crate::base::setting::Setting;
use crate::document::part::Part;
use crate::engine::run::{self, Steps};
use crate::engine::target::Target;
use crate::export::bytes::own_error;
use crate::export::png;
use crate::puzzle::mystery::Scheme;
use crate::request::json::JobObject;

/// In pixels: twice what the page shows, for sharp screens.
const CARD_HEIGHT: f64 = 280.0;
const SHEET_HEIGHT: f64 = 440.0;
const CHOICE_HEIGHT: f64 = 200.0;

/// One page of a job.
#[derive(Clone, Deserialize)]
pub struct PictureRecipe {
    job: JobObject,
    #[serde(default)]
    document: usize,
    #[serde(default)]
    page: usize,
    /// Whether it stands in a form, and not on the start screen.
    #[serde(skip)]
    is_of_choice: bool,
}

/// The part of `jobs.json` that matters here.
#[derive(Deserialize)]
struct StartTile {
    id: String,
    command: String,
    #[serde(default)]
    settings: JobObject,
    /// Each with the settings that differ from the tile's own.
    #[serde(default)]
    pictures: Vec<PictureRecipe>,
}

impl Studio {
    /// By their paths in the site. `tiles` is the text of `jobs.json`.
    pub(super) fn recipes(&self, tiles: &[u8]) -> Result<BTreeMap<String, PictureRecipe>> {
        let tiles: Vec<StartTile> =
            serde_json::from_slice(tiles).map_err(|error| Error::failure(error.to_string()))?;
        let mut recipes = Vec::new();
        for tile in tiles {
            for (index, picture) in tile.pictures.into_iter().enumerate() {
                let mut job = tile.settings.clone();
                job.insert("command".to_owned(), Some(tile.command.as_str().into()));
                job.extend(picture.job);
                let recipe = PictureRecipe { job, ..picture };
                recipes.push((format!("{}-{index}", tile.id), recipe));
            }
        }
        for theme in themes(&self.setup) {
            recipes.push(one_card(Setting::Theme, &theme));
            recipes.push(one_sheet(&theme));
        }
        for scheme in Scheme::ALL {
            recipes.push(one_card(Setting::Scheme, scheme.name()));
        }

        let mut by_path = BTreeMap::new();
        for language in Language::BUILT_IN {
            for (name, mut recipe) in recipes.clone() {
                let tag = language.to_string();
                recipe
                    .job
                    .insert(Setting::Lang.to_string(), Some(tag.into()));
                by_path.insert(format!("pictures/{language}/{name}.png"), recipe);
            }
        }
        Ok(by_path)
    }

    pub(super) fn paint(&self, recipe: &PictureRecipe) -> Result<Vec<u8>> {
        let form = FormState {
            job: recipe.job.clone(),
            seed: "studio".to_owned(),
            ..FormState::default()
        };
        let submission = self.submission(form, Vec::new());
        let job = submission.form.job.clone();
        let host = UploadHost::shared(submission, &self.setup, &Progress::unheard());
        let keep = |_: &Target, part| Ok(Reported::plain(vec![part]));
        let (_, made) = naming::run_named(&job, |spec| {
            run::run(spec, Path::new(""), &host, &Steps::ending_with(&keep))
        })?;

        let missing = || Error::failure("this job has no such page");
        let Some(Part::Pages {
            pages, metadata, ..
        }) = made.files.get(recipe.document)
        else {
            return Err(missing());
        };
        let pages = pages.first(recipe.page + 1)?;
        let page = pages.get(recipe.page).ok_or_else(missing)?;
        let pixels = match page.trim {
            _ if recipe.is_of_choice => CHOICE_HEIGHT,
            Some(_) => CARD_HEIGHT,
            None => SHEET_HEIGHT,
        };
        png::thumbnail(&page.drawing, metadata, pixels).map_err(own_error)
    }
}

/// A set this small has numbers that can still be read in the picture.
fn one_card(setting: Setting, value: &str) -> (String, PictureRecipe) {
    let settings = [
        ("command", "cards"),
        ("layout", "single"),
        ("max", "20"),
        (setting.name(), value),
    ];
    (format!("card-{setting}-{value}"), recipe(&settings, 1))
}

/// The same goes for the smallest paper.
fn one_sheet(theme: &str) -> (String, PictureRecipe) {
    let settings = [
        ("command", "worksheet"),
        ("paper", "105x148mm"),
        ("questions", "1"),
        ("theme", theme),
    ];
    (format!("sheet-theme-{theme}"), recipe(&settings, 0))
}

fn recipe(settings: &[(&str, &str)], page: usize) -> PictureRecipe {
    let entry = |&(key, value): &(&str, &str)| (key.to_owned(), Some(value.into()));
    PictureRecipe {
        job: settings.iter().map(entry).collect(),
        document: 0,
        page,
        is_of_choice: true,
    }
}
