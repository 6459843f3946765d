//! Two-sided cards with which the flip game or flip-flop can be played.

use serde_json::{Value as Json, json};

use super::print::{Frame, Order, Plan, Printing};
use super::studio::Studio;
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::setting::Setting;
use crate::base::stock::NamedSize;
use crate::job::request::PrintOptions;
use crate::layout::impose::TwoSided;
use crate::run::Run;

pub struct PlayingCards<'a> {
    pub count: usize,
    /// The letter of the side that counts 1, which is the front, and of the other.
    pub sides: [&'a str; 2],
    /// What each card is worth as a binary digit, if that matters to the game.
    pub worths: Option<Vec<String>>,
    pub title_message: &'a str,
    pub rules_template: &'a str,
    pub rules: Json,
}

impl PlayingCards<'_> {
    pub fn make(&self, options: &PrintOptions, run: &mut Run) -> Result<()> {
        limits::PLAYING_CARDS
            .check(self.count)
            .map_err(|error: Error| error.about(Setting::Cards))?;
        let target = Plan::target(options, run, "playing-cards", &[])?;
        let mut studio = Studio::new(run)?;
        let plan = Plan::new(options, true, run)?;
        let order = Order::read(&plan, None, &mut studio, run)?;
        let size = plan
            .size
            .clone()
            .map_or_else(|| NamedSize::card("poker"), Ok)?
            .size;
        let frame = Frame::new(
            size,
            &studio.title_or(self.title_message)?,
            false,
            &plan,
            &order,
            &studio,
        )?;
        let printing = Printing {
            plan: &plan,
            order: &order,
            frame: &frame,
            studio: &studio,
        };

        let mut cards = Vec::new();
        for number in 1..=self.count {
            let label =
                studio.say_in(studio.language, "card-label", &json!({ "number": number }))?;
            let worth = self.worths.as_ref().map(|worths| &worths[number - 1]);
            let [front, back] = self.sides.map(|side| {
                let view =
                    json!({ "side": side, "worth": worth, "label": label, "description": format!("{label}: {side}.") });
                frame.draw(&studio, "cards/playing.svg", view)
            });
            cards.push(TwoSided {
                front: front?,
                back: Some(back?),
                tag: None,
            });
        }
        if !options.no_instructions {
            cards.push(TwoSided {
                front: frame.draw_text(&studio, self.rules_template, &self.rules, "card-rules")?,
                back: printing.back()?,
                tag: None,
            });
        }
        printing.write(&cards, &target, run)
    }
}
