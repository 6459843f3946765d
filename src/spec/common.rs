//! The settings that every command has.

use std::path::PathBuf;

use super::choices::Format;
use super::field::{FieldGroup, FieldReader};
use super::values;
use crate::base::error::{Error, Result};
use crate::base::language::Language;
use crate::base::setting::Setting;
use crate::base::stock::NamedSize;
use crate::base::wording::listed;
use crate::page::metadata::Standards;

pub const USUAL_THEME: &str = "classic";

#[derive(Debug, Clone)]
pub struct CommonSettings {
    pub output: Option<PathBuf>,
    pub format: Option<Format>,
    /// `None` follows the locale.
    pub paper: Option<NamedSize>,
    pub theme: String,
    pub templates: Option<PathBuf>,
    pub fonts: Vec<PathBuf>,
    pub fallback_fonts: Vec<PathBuf>,
    pub title: Option<String>,
    pub language: Language,
    /// `None` draws one, if the document needs it.
    pub seed: Option<String>,
    pub dpi: Option<u32>,
    pub standards: Standards,
    pub save_job: Option<PathBuf>,
    #[cfg_attr(
        not(feature = "cli"),
        expect(dead_code, reason = "only the command prints notes")
    )]
    pub quiet: bool,
}

impl CommonSettings {
    pub(super) fn read(reader: &mut FieldReader, paper: fn(&str) -> Result<NamedSize>) -> Self {
        reader.group = FieldGroup::Common;
        Self {
            output: reader.path(Setting::Output),
            format: reader.choice(Setting::Format),
            paper: reader.value(Setting::Paper, paper),
            theme: reader.value_or(Setting::Theme, values::text, USUAL_THEME.to_owned()),
            templates: reader.path(Setting::Templates),
            fonts: reader.paths(Setting::Font),
            fallback_fonts: reader.paths(Setting::FallbackFont),
            title: reader.value(Setting::Title, values::title),
            language: reader.value_or(Setting::Lang, language, Language::ENGLISH),
            seed: reader.value(Setting::Seed, values::text),
            dpi: reader.value(Setting::Dpi, values::dpi),
            standards: Standards {
                is_tagged: !reader.switch(Setting::NoTags),
                is_archival: reader.switch(Setting::Archive),
            },
            save_job: reader.path(Setting::SaveJob),
            quiet: reader.switch(Setting::Quiet),
        }
    }
}

/// Whether it has any messages only shows once the templates are read.
pub(super) fn language(tag: &str) -> Result<Language> {
    Language::parse(tag).ok_or_else(|| {
        Error::input(format!(
            "use one of {}, or the tag of a language that the templates add, such as pt-BR",
            listed(Language::BUILT_IN)
        ))
    })
}
