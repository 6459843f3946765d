//! What a marked sheet and its kinds of question are called.

use crate::base::error::Result;
use crate::base::language::Language;
use crate::document::composer::Composer;
use crate::input::mark_book::MarkedPupil;
use crate::puzzle::question::Topic;
use crate::puzzle::question::second::KindId;

pub struct MarkTitles<'a> {
    composer: &'a Composer,
    language: Language,
    topic: Topic,
}

impl<'a> MarkTitles<'a> {
    /// For a text about some pupils of the class.
    pub fn new<'p>(
        pupils: impl IntoIterator<Item = &'p MarkedPupil>,
        composer: &'a Composer,
        language: Language,
    ) -> Self {
        let topics = pupils.into_iter().map(|pupil| pupil.id.topic());
        Self {
            composer,
            language,
            topic: Topic::of_all(topics),
        }
    }

    pub fn of_sheets(&self) -> Result<String> {
        let key = format!("{}-title", self.topic);
        self.composer.title_in(self.language, &key)
    }

    /// Two puzzles may have a kind of the same heading.
    pub fn of_kind(&self, kind: &str) -> Result<String> {
        let Ok(known) = KindId::named(kind) else {
            return self.say("marks-own-questions");
        };
        let title = self.say(kind)?;
        if self.topic != Topic::Mixed {
            return Ok(title);
        }
        let puzzle = self.say(&format!("{}-title", known.topic()))?;
        Ok(format!("{title} ({puzzle})"))
    }

    fn say(&self, key: &str) -> Result<String> {
        self.composer.templates.say(self.language, key, &())
    }
}
