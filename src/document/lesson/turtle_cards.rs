//! What a lesson on turtles is played with: numbered cards, and the binary cards that win the game.

use std::sync::Arc;

use crate::base::error::Result;
use crate::base::report::{Report, Reported};
use crate::document::cards::{Deck, PrintedSet, Trick};
use crate::document::composer::Composer;
use crate::document::playing_cards::GamePack;
use crate::document::print::{CardPack, DrawnPack, PrintPlan};
use crate::document::solve::{self, ProblemGame};
use crate::puzzle::nim::{NimGame, Rule};
use crate::puzzle::question::flipflop::POINTS;
use crate::puzzle::row::Row;
use crate::spec::cards::SetSettings;

pub struct TurtleCards {
    pub count: usize,
}

impl CardPack for TurtleCards {
    fn draw(&self, plan: &PrintPlan, composer: &Composer) -> Result<Reported<DrawnPack>> {
        let game = ProblemGame::Nim(NimGame::new(Row::all_set(self.count), Rule::TURTLES)?);
        let turtles = GamePack {
            worths: (1..=self.count).map(|card| card.to_string()).collect(),
            face_template: "cards/turtle.svg",
            ..solve::pack(&game, POINTS, composer)?
        };
        let deck = Deck::new(&SetSettings::up_to(self.count as u32), Vec::new())?;
        let binary = PrintedSet(Arc::new(Trick::of(deck)));

        let mut report = Report::default();
        let mut pack = report.keep(turtles.draw(plan, composer)?);
        (pack.cards).extend(report.keep(binary.draw(plan, composer)?).cards);
        Ok(report.with(pack))
    }
}
