//! Two-sided cards with which the flip game or flip-flop can be played.

use std::sync::Arc;

use serde::Serialize;

use super::composer::Composer;
use super::part::{Document, Part};
use super::print::{Frame, HeaderRoom, Pile, PrintPlan, PrintRun, remedy};
use crate::base::error::Result;
use crate::base::report::Reported;
use crate::layout::impose::TwoSided;
use crate::spec::choices::Format;
use crate::view::face::{FaceWords, PlayingFaceView};

/// All that the cards of one game have and those of the other do not.
pub struct GamePack<R> {
    pub count: usize,
    /// The letter of the side that counts 1.
    pub front: &'static str,
    pub back: &'static str,
    /// What each card is worth as a binary digit; empty if that does not matter to the game.
    pub worths: Vec<String>,
    pub title_message: &'static str,
    pub rules_template: &'static str,
    pub rules: R,
}

pub struct PlayingCards<R> {
    pub pack: GamePack<R>,
    pub plan: PrintPlan,
}

impl<R: Serialize + Sync> Document for PlayingCards<R> {
    fn compose(&self, composer: &Arc<Composer>, _: Format) -> Result<Reported<Part>> {
        let Self { pack, plan } = self;
        let pile = |plan: &PrintPlan| Pile {
            card: plan.size_or_usual(),
            count: pack.count + usize::from(plan.settings.has_instructions),
        };
        remedy::check(plan, pile(plan), &|plan| Some(pile(plan)))?;
        let size = pile(plan).card;
        let title = composer.title_or(pack.title_message)?;
        let frame = Frame::new(size, &title, HeaderRoom::Full, plan, composer)?;
        let run = PrintRun {
            plan,
            frame: &frame,
            composer,
        };

        let mut cards = Vec::new();
        for number in 1..=pack.count {
            let label = composer.say_with("card-label", "number", number)?;
            let draw = |side: &str| {
                let worth = pack.worths.get(number - 1).map(String::as_str);
                let initial = (composer.templates.words()).in_initials(composer.language, side)?;
                let mut shown = vec![initial, composer.say(&format!("side-{side}"))?];
                if let Some(worth) = worth.filter(|_| side == pack.front) {
                    shown.push(composer.say_with("spoken-value", "value", worth)?);
                }
                let words = FaceWords {
                    label: label.clone(),
                    description: format!("{label}: {}.", shown.join(", ")),
                    ..FaceWords::default()
                };
                frame.draw(
                    composer,
                    "cards/playing.svg",
                    words,
                    PlayingFaceView { side, worth },
                )
            };
            cards.push(TwoSided {
                front: draw(pack.front)?,
                back: Some(draw(pack.back)?),
                is_back_read: true,
                tag: None,
            });
        }
        if plan.settings.has_instructions {
            cards.push(TwoSided {
                front: frame.draw_text(composer, pack.rules_template, &pack.rules, "card-rules")?,
                back: run.back()?,
                is_back_read: false,
                tag: None,
            });
        }
        run.pages(&cards)
    }
}
