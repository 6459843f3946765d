//! One Fluent file, built in or of the user's.

use std::path::PathBuf;

use fluent_bundle::FluentResource;
use fluent_syntax::ast::Entry;

use super::lookup::{TemplateFolder, built_in_files};
use super::number;
use crate::base::error::{Error, Result};
use crate::base::language::Language;
use crate::base::lines::LineIndex;
use crate::base::wording::listed;

pub const MESSAGE_EXTENSION: &str = ".ftl";

/// Fluent's parser calls itself for each bracket, and the stack must have room.
const DEEPEST: usize = 100;

pub struct MessageFile {
    /// `None` if it lies in no language's folder.
    pub language: Option<Language>,
    pub place: PathBuf,
    pub text: String,
}

impl MessageFile {
    fn new(name: &str, place: PathBuf, text: &str) -> Self {
        Self {
            language: language_of_path(name),
            place,
            text: number::with_selectors_renamed(text),
        }
    }

    pub fn built_in(language: Language) -> Vec<Self> {
        let mut files = Vec::new();
        for (name, file) in built_in_files() {
            if language_of_path(name) == Some(language) {
                files.push(Self::new(
                    name,
                    name.into(),
                    &String::from_utf8_lossy(file.bytes()),
                ));
            }
        }
        files
    }

    pub fn all_in(folder: &TemplateFolder) -> Result<Vec<Self>> {
        let mut files = Vec::new();
        for name in folder.files.keys() {
            if name.to_ascii_lowercase().ends_with(MESSAGE_EXTENSION)
                && let Some(file) = folder.find(name)
            {
                files.push(Self::new(name, file.place.clone(), file.text()?));
            }
        }
        Ok(files)
    }

    pub fn parse(&self) -> Result<FluentResource> {
        if let Some(offset) = too_deep_at(&self.text) {
            let message = format!("brackets are nested past the limit of {DEEPEST}");
            return Err(
                Error::input(message).at_line(&self.place, LineIndex::of(&self.text).at(offset))
            );
        }
        FluentResource::try_new(self.text.clone()).map_err(|(_, errors)| {
            let offset = errors.first().map_or(0, |error| error.pos.start);
            Error::input(listed(errors.first()))
                .at_line(&self.place, LineIndex::of(&self.text).at(offset))
        })
    }
}

fn too_deep_at(text: &str) -> Option<usize> {
    let mut depth = 0usize;
    text.bytes().position(|byte| {
        match byte {
            b'{' | b'(' => depth += 1,
            b'}' | b')' => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth > DEEPEST
    })
}

fn language_of_path(name: &str) -> Option<Language> {
    Language::parse(name.strip_prefix("locales/")?.split_once('/')?.0)
}

/// The names of the messages that have a text. Each is a slice of the resource's source.
pub fn message_names(resource: &FluentResource) -> impl Iterator<Item = &str> {
    resource.entries().filter_map(|entry| match entry {
        Entry::Message(message) if message.value.is_some() => Some(message.id.name),
        _ => None,
    })
}
