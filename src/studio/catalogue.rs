//! Every setting of every command, from which the page builds its forms.

use std::collections::BTreeMap;
use std::ops::Not;

use serde::Serialize;

use super::upload_host::StudioSetup;
use crate::base::error::Result;
use crate::base::language::Language;
use crate::base::length::millimetres;
use crate::base::limits;
use crate::base::named::Named;
use crate::base::setting::Setting;
use crate::base::stock::{NamedSize, STOCK};
use crate::base::wording::joined;
use crate::document::cards::{AnswerSheet, Leaflet};
use crate::document::marks::Slips;
use crate::document::print::CUT_FORMATS;
use crate::document::worksheet::{Key, KindList, MarkBook, Worksheets};
use crate::puzzle::question::Edition;
use crate::request::entries;
use crate::spec::choices::SheetLayout;
use crate::spec::command::Command;
use crate::spec::common::USUAL_THEME;
use crate::spec::field::{Field, FieldGroup, FieldKind};
use crate::spec::files::FURTHER_FILES;
use crate::template::{TemplateFolder, Templates, theme_names};
use crate::view::kinds::KindView;

#[derive(Serialize)]
pub struct FormCatalogue {
    /// Whether a server runs the engine. Otherwise the page must start it in a worker.
    is_served: bool,
    /// Whether that server has a template folder, whose changes the page should follow.
    has_templates: bool,
    commands: BTreeMap<Command, Vec<FormField>>,
}

/// Whatever is empty or false is left out, since every first visit fetches hundreds of these.
#[derive(Serialize)]
struct FormField {
    key: Setting,
    kind: &'static str,
    group: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    default: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    choices: Vec<FormChoice>,
    /// Whether the value is a list of several choices.
    #[serde(skip_serializing_if = "Not::not")]
    is_list: bool,
    /// Whether a value that is not among the choices may be typed.
    #[serde(skip_serializing_if = "Not::not")]
    is_open: bool,
    #[serde(skip_serializing_if = "Not::not")]
    is_required: bool,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    excludes: &'static [Setting],
}

#[derive(Serialize)]
struct FormChoice {
    value: String,
    /// Of a card or a paper.
    #[serde(skip_serializing_if = "Option::is_none")]
    millimetres: Option<[f64; 2]>,
}

impl FormCatalogue {
    pub fn new(setup: &StudioSetup, is_served: bool) -> Self {
        let themes = themes(setup);
        let form = |&command: &Command| {
            let mut fields = entries::fields(command);
            // Only a terminal prints notes.
            fields.retain(|field| field.setting != Setting::Quiet);
            if command.writes_folder() {
                fields.retain(|field| field.setting != Setting::Format);
            }
            let fields = fields.iter().map(|field| describe(command, field, &themes));
            (command, fields.collect())
        };
        Self {
            is_served,
            has_templates: setup.templates.is_some(),
            commands: Command::ALL.iter().map(form).collect(),
        }
    }
}

/// The kinds of question, which a page fetches in its own language alone.
pub fn kinds(language: Language) -> Result<Vec<KindView>> {
    let templates = Templates::new(USUAL_THEME, TemplateFolder::default())?;
    let all = KindList {
        edition: Edition::Second,
        topic: None,
        level: None,
    };
    all.kinds(&templates, language)
}

/// A folder that cannot be read adds none; the preview will say what is wrong with it.
pub fn themes(setup: &StudioSetup) -> Vec<String> {
    let StudioSetup { system, templates } = setup;
    let list = |folder| system.list(folder, limits::TEMPLATE_FILES.most).ok();
    let paths = templates.as_deref().and_then(list).unwrap_or_default();
    let names: Vec<String> = paths
        .iter()
        .map(|path| joined(path.iter().map(|part| part.display()), "/"))
        .collect();
    let themes = theme_names(names.iter());
    themes.into_iter().map(str::to_owned).collect()
}

fn describe(command: Command, field: &Field, themes: &[String]) -> FormField {
    let choices = match field.setting {
        Setting::Size => sizes(&STOCK.cards),
        Setting::Paper => sizes(&STOCK.papers),
        Setting::Layout => named(SheetLayout::all().iter().map(|(name, _)| name)),
        Setting::Vendor => named(STOCK.vendors.iter().map(|vendor| &vendor.name)),
        Setting::Theme => named(themes),
        Setting::Lang => named(Language::BUILT_IN),
        Setting::MarkBook => named(MarkBook::FORMATS),
        Setting::CutFile => named(CUT_FORMATS),
        Setting::Leaflet => named(Leaflet::FORMATS),
        Setting::Slips => named(Slips::FORMATS),
        Setting::FollowUp => named(Worksheets::FORMATS),
        Setting::Answers if command != Command::Cards => named(Key::FORMATS),
        Setting::Answers => named(AnswerSheet::FORMATS),
        _ => named(field.choices.iter().chain(&field.members)),
    };
    FormField {
        key: field.setting,
        kind: match field.kind {
            _ if names_result(field.setting) => "value",
            FieldKind::Switch => "switch",
            FieldKind::SwitchOrValue(_) | FieldKind::Value | FieldKind::List => "value",
            FieldKind::Repeated => "values",
            FieldKind::Path => "file",
            FieldKind::Paths => "files",
        },
        group: match field.group {
            FieldGroup::Own => "own",
            FieldGroup::Brand => "brand",
            FieldGroup::Printing => "printing",
            FieldGroup::Lists => "lists",
            FieldGroup::Common => "common",
        },
        default: field.default.clone(),
        choices,
        is_list: !field.members.is_empty(),
        is_open: matches!(
            field.setting,
            Setting::Size | Setting::Paper | Setting::Lang
        ),
        is_required: field.is_required,
        excludes: field.excludes,
    }
}

fn named(values: impl IntoIterator<Item = impl ToString>) -> Vec<FormChoice> {
    let choice = |value: String| FormChoice {
        value,
        millimetres: None,
    };
    let names = values.into_iter().map(|value| value.to_string());
    names.map(choice).collect()
}

fn sizes(sizes: &[NamedSize]) -> Vec<FormChoice> {
    let choice = |NamedSize { name, size, .. }: &NamedSize| FormChoice {
        value: name.clone(),
        millimetres: Some([size.width, size.height].map(millimetres)),
    };
    sizes.iter().map(choice).collect()
}

fn names_result(setting: Setting) -> bool {
    setting == Setting::Output || FURTHER_FILES.iter().any(|&(other, _)| other == setting)
}
