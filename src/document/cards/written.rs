//! A set as text, and the sheet of its answers.

use std::sync::Arc;

use super::deck::Deck;
use super::proof;
use super::trick::Trick;
use crate::base::error::Result;
use crate::base::report::{Report, Reported};
use crate::document::composer::Composer;
use crate::document::part::{Document, Part};
use crate::document::prose::{self, Prose};
use crate::puzzle::mystery::proof::prove;
use crate::spec::choices::Format;
use crate::view::page::Titled;
use crate::view::set::{BirthdayAnswersView, BirthdayTextView, SetAnswersView, SetTextView};

pub struct WrittenSet {
    pub trick: Arc<Trick>,
    pub has_instructions: bool,
}

impl WrittenSet {
    pub const FORMATS: [Format; 4] = [Format::Markdown, Format::Html, Format::Text, Format::Json];
}

impl Document for WrittenSet {
    fn compose(&self, composer: &Arc<Composer>, format: Format) -> Result<Reported<Part>> {
        let (trick, instructions) = (&self.trick, self.has_instructions);
        let title = &trick.title(composer)?;
        let cases = (trick.decks()).map(|deck| prove(&deck.set, &deck.printed(), deck.key_place));
        let mut report = Report::default();
        report.push(proof::note(trick, &cases.collect::<Result<Vec<_>>>()?));
        let part = if format == Format::Json {
            let content = trick.json();
            Part::json(&Titled { title, content })?
        } else if let Some(set) = trick.birthday_view() {
            let content = BirthdayTextView { set, instructions };
            let prose = Prose::new(composer, "cards/birthday-set.md", title);
            prose.set(Titled { title, content }, format)?
        } else {
            let set = trick.deck.view();
            let content = SetTextView { set, instructions };
            Prose::new(composer, "cards/set.md", title).set(Titled { title, content }, format)?
        };
        Ok(report.with(part))
    }
}

/// Why the trick works, and every number's cards.
pub struct AnswerSheet(pub Arc<Trick>);

impl AnswerSheet {
    pub const FORMATS: [Format; 6] = prose::FORMATS;
}

impl Document for AnswerSheet {
    fn compose(&self, composer: &Arc<Composer>, format: Format) -> Result<Reported<Part>> {
        let trick = &self.0;
        let title = &composer.say_with("answers-title", "title", trick.title(composer)?)?;
        let content = answers(&trick.deck);
        let part = match &trick.months {
            None => Prose::new(composer, "cards/answers.md", title)
                .set(Titled { title, content }, format),
            Some(months) => {
                let content = BirthdayAnswersView {
                    days: content,
                    months: answers(months),
                };
                Prose::new(composer, "cards/birthday-answers.md", title)
                    .set(Titled { title, content }, format)
            }
        };
        part.map(Reported::plain)
    }
}

fn answers(deck: &Deck) -> SetAnswersView {
    SetAnswersView {
        set: deck.view(),
        answers: (1..=deck.set.max)
            .map(|number| deck.answer(number))
            .collect(),
    }
}
