//! The kinds of question that can be chosen.

use std::sync::Arc;

use crate::base::error::Result;
use crate::base::language::Language;
use crate::base::named::Named;
use crate::base::report::Reported;
use crate::document::composer::Composer;
use crate::document::part::{Document, Part};
use crate::document::prose::Prose;
use crate::puzzle::question::second::KindId;
use crate::puzzle::question::{Edition, Level, Topic, first};
use crate::spec::choices::Format::{self, Html, Json, Markdown, Pdf, Text};
use crate::template::Templates;
use crate::view::kinds::{KindView, KindsView};
use crate::view::page::Titled;

pub struct KindList {
    pub edition: Edition,
    /// `None` for all.
    pub topic: Option<Topic>,
    pub level: Option<Level>,
}

impl KindList {
    pub const FORMATS: [Format; 5] = [Text, Markdown, Html, Pdf, Json];

    pub fn kinds(&self, templates: &Templates, language: Language) -> Result<Vec<KindView>> {
        let mut kinds = Vec::new();
        for kind in KindId::all() {
            let levels = Vec::from_iter(Level::ALL.iter().filter(|&&level| self.has(kind, level)));
            let is_on_topic = self.topic.is_none_or(|topic| kind.is_on(topic));
            let is_wanted = |level: &&Level| self.level.is_none_or(|wanted| wanted == **level);
            if is_on_topic && levels.iter().any(is_wanted) {
                kinds.push(KindView {
                    kind: kind.name(),
                    topic: kind.topic(),
                    levels: levels.iter().map(|level| level.number()).collect(),
                    title: templates.say(language, kind.name(), &())?,
                    description: templates.say(language, &format!("{}-about", kind.name()), &())?,
                });
            }
        }
        Ok(kinds)
    }

    fn has(&self, kind: KindId, level: Level) -> bool {
        match self.edition {
            Edition::First => {
                (first::kinds(kind.topic(), level).iter()).any(|old| old.name == kind.name())
            }
            Edition::Second => kind.lowest_level() <= level,
        }
    }
}

impl Document for KindList {
    fn compose(&self, composer: &Arc<Composer>, format: Format) -> Result<Reported<Part>> {
        let title = &composer.title_or("kinds-title")?;
        let content = KindsView {
            edition: self.edition.number(),
            kinds: self.kinds(&composer.templates, composer.language)?,
        };
        let view = Titled { title, content };
        Ok(Reported::plain(match format {
            Json => Part::json(&view)?,
            _ => Prose::new(composer, "sheets/kinds.md", title).set(view, format)?,
        }))
    }
}
