//! A set as cards to cut out, as text, and as the sheet of its answers.

use std::sync::Arc;

use super::deck::Deck;
use super::{crib, faces, legibility, proof, size};
use crate::base::diagnostic::Diagnostic;
use crate::base::error::Result;
use crate::base::report::{Report, Reported};
use crate::base::wording::counted;
use crate::document::composer::Composer;
use crate::document::part::{Document, Part};
use crate::document::print::{PrintPlan, PrintRun};
use crate::document::prose::{self, Prose};
use crate::layout::impose::TwoSided;
use crate::puzzle::mystery::Scheme;
use crate::puzzle::mystery::proof::prove;
use crate::spec::choices::Format;
use crate::view::page::Titled;
use crate::view::set::{SetAnswersView, SetTextView};

const TITLE: &str = "mystery-title";

/// The templates that are drawn over the faces.
const OVERLAYS: [&str; 2] = ["cards/tag.svg", "cards/sheet.svg"];

/// For the formats that have pages.
pub struct PrintedSet {
    pub deck: Arc<Deck>,
    pub plan: PrintPlan,
}

impl Document for PrintedSet {
    fn compose(&self, composer: &Arc<Composer>, _: Format) -> Result<Reported<Part>> {
        let Self { deck, plan } = self;
        let mut report = Report::default();
        let layout = report.keep(size::choose(
            deck,
            &composer.title_or(TITLE)?,
            plan,
            composer,
        )?);

        let (shown, teaching) = rayon::join(
            || faces::spectators_faces(deck, &layout, composer),
            || {
                if !plan.settings.has_instructions {
                    return Ok(Vec::new());
                }
                crib::performers_faces(deck, &layout.frame, composer)
            },
        );
        let mut fronts = shown?;
        let tag = plan.is_tagged().then_some(layout.frame.tag);
        let cases = report.keep(proof::prove_faces(deck, &fronts, tag)?);
        fronts.extend(teaching?);

        let run = PrintRun {
            plan,
            frame: &layout.frame,
            composer,
        };
        let back = run.back()?;
        let with_back = |front| TwoSided {
            front,
            back: back.clone(),
            is_back_read: false,
            tag: None,
        };
        let cards: Vec<TwoSided> = fronts.iter().cloned().map(with_back).collect();
        let part = report.keep(run.pages(&cards)?);
        let has_own_overlays = OVERLAYS
            .iter()
            .any(|name| composer.templates.is_changed(name));
        if has_own_overlays && let Part::Pages { pages, .. } = &part {
            // Every later copy lies as the first does, which takes two pages a card at most.
            for page in pages.first(2 * fronts.len())? {
                legibility::check_overlays(&page.drawing, &fronts)?;
            }
        }
        report.push(proof_note(deck, cases));
        Ok(report.with(part))
    }
}

pub struct WrittenSet {
    pub deck: Arc<Deck>,
    pub has_instructions: bool,
}

impl WrittenSet {
    pub const FORMATS: [Format; 4] = [Format::Markdown, Format::Html, Format::Text, Format::Json];
}

impl Document for WrittenSet {
    fn compose(&self, composer: &Arc<Composer>, format: Format) -> Result<Reported<Part>> {
        let deck = &self.deck;
        let title = &composer.title_or(TITLE)?;
        let mut report = Report::default();
        report.push(proof_note(
            deck,
            prove(&deck.set, &deck.printed(), deck.is_shuffled)?,
        ));
        let part = if format == Format::Json {
            Part::json(&Titled {
                title,
                content: deck.json(),
            })?
        } else {
            let content = SetTextView {
                set: deck.view(),
                instructions: self.has_instructions,
            };
            Prose::new(composer, "cards/set.md", title).set(Titled { title, content }, format)?
        };
        Ok(report.with(part))
    }
}

/// Why the trick works, and every number's cards.
pub struct AnswerSheet(pub Arc<Deck>);

impl AnswerSheet {
    pub const FORMATS: [Format; 6] = prose::FORMATS;
}

impl Document for AnswerSheet {
    fn compose(&self, composer: &Arc<Composer>, format: Format) -> Result<Reported<Part>> {
        let deck = &self.0;
        let title = &composer.say_with("answers-title", "title", composer.title_or(TITLE)?)?;
        let content = SetAnswersView {
            set: deck.view(),
            answers: (1..=deck.set.max)
                .map(|number| deck.answer(number))
                .collect(),
        };
        let prose = Prose::new(composer, "cards/answers.md", title);
        prose
            .set(Titled { title, content }, format)
            .map(Reported::plain)
    }
}

fn proof_note(deck: &Deck, cases: usize) -> Diagnostic {
    let set = &deck.set;
    let noun = if deck.items.is_empty() {
        "number"
    } else {
        "item"
    };
    let how = match set.scheme {
        Scheme::Lie => format!(
            "{} of them check cards: every {noun}, with no lie and with each single lie",
            set.len() - set.keys.len()
        ),
        Scheme::Window => format!("stacked on the base card: every {noun} shows alone"),
        _ => format!("{}: every {noun} is revealed as itself", set.scheme),
    };
    Diagnostic::note(format!(
        "proved {cases} cases on {}, {how}",
        counted(set.len(), "card")
    ))
}
