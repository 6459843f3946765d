//! Two-sided cards with which any of the games can be played.

use serde::Serialize;

use super::composer::Composer;
use super::print::{CardPack, Crowding, DrawnPack, Frame, Pile, PrintPlan, remedy};
use crate::base::error::Result;
use crate::base::report::Reported;
use crate::layout::impose::TwoSided;
use crate::view::face::{FaceWords, PlayingFaceView};
use crate::view::printing::BoxContents;

pub const PLAYING_FACE: &str = "cards/playing.svg";

/// All that the cards of one game have and those of the other do not.
pub struct GamePack<R> {
    pub count: usize,
    /// The letter of the side that counts 1.
    pub front: &'static str,
    pub back: &'static str,
    /// What each card is worth; empty if that does not matter to the game.
    pub worths: Vec<String>,
    pub title_message: String,
    pub face_template: &'static str,
    pub rules_template: &'static str,
    pub rules: R,
}

impl<R: Serialize + Send + Sync> CardPack for GamePack<R> {
    fn draw(&self, plan: &PrintPlan, composer: &Composer) -> Result<Reported<DrawnPack>> {
        let pile = |plan: &PrintPlan| Pile {
            card: plan.size_or_usual(),
            count: self.count + usize::from(plan.settings.has_instructions),
        };
        remedy::check(plan, pile(plan), &|plan| Some(pile(plan)))?;
        let size = pile(plan).card;
        let title = composer.title_or(&self.title_message)?;
        let frame = Frame::new(size, &title, Crowding::default(), plan, composer)?;

        let mut cards = Vec::new();
        for number in 1..=self.count {
            let label = composer.say_with("card-label", "number", number)?;
            let draw = |side: &str| {
                let worth = self.worths.get(number - 1).map(String::as_str);
                let initial = (composer.templates.words()).in_initials(composer.language, side)?;
                let mut shown = vec![initial, composer.say(&format!("side-{side}"))?];
                if let Some(worth) = worth.filter(|_| side == self.front) {
                    shown.push(composer.say_with("spoken-value", "value", worth)?);
                }
                let words = FaceWords {
                    label: label.clone(),
                    description: format!("{label}: {}.", shown.join(", ")),
                    ..FaceWords::default()
                };
                frame.draw(
                    composer,
                    self.face_template,
                    words,
                    PlayingFaceView { side, worth },
                )
            };
            cards.push(TwoSided {
                front: draw(self.front)?,
                back: Some(draw(self.back)?),
                is_back_read: true,
                tag: None,
            });
        }
        let mut inside = vec![composer.say_with("box-playing-cards", "count", self.count)?];
        if plan.settings.has_instructions {
            let label = composer.say("card-rules")?;
            let rules = frame.draw_text(
                composer,
                self.rules_template,
                &self.rules,
                &label,
                frame.prose_size(),
            )?;
            cards.push(TwoSided::new(rules, frame.back(composer, Some(&label))?));
            inside.push(composer.say("box-rules")?);
        }
        let blurb = composer.say("box-blurb-game")?;
        Ok(Reported::plain(DrawnPack {
            frame,
            cards,
            contents: BoxContents { blurb, inside },
        }))
    }
}
