//! Playing one game, and the documents that show it as a whole.

use std::sync::Arc;

use num_bigint::BigUint;

use super::chart;
use crate::base::diagnostic::Diagnostic;
use crate::base::error::{Error, Result};
use crate::base::phrase::phrase;
use crate::base::report::{Report, Reported};
use crate::base::setting::Setting;
use crate::base::wording::counted;
use crate::document::composer::Composer;
use crate::document::part::{Document, Part};
use crate::document::playing_cards::GamePack;
use crate::input::typed;
use crate::puzzle::flip::{Game, Strategy};
use crate::spec::choices::Format;
use crate::view::trace::FlipGameView;

/// Replays the moves, and with a strategy plays on to the end.
pub fn play(
    mut game: Game,
    moves: &[String],
    strategy: Option<Strategy>,
    seed: &str,
) -> Result<Reported<Game>> {
    let at_moves = |error: Error| error.about(Setting::Moves);
    for card in typed::card_numbers(moves).map_err(at_moves)? {
        game.play(card).map_err(at_moves)?;
    }
    let mut report = Report::default();
    if let Some(strategy) = strategy {
        game.finish(strategy, seed);
    } else if !game.legal_moves().is_empty() {
        let moves = counted(game.moves().len(), "move");
        let message = phrase![
            format!("the game is not over after {moves}; "),
            Setting::Strategy,
            " plays on"
        ];
        report.push(Diagnostic::note(message).about(Setting::Moves));
    }
    Ok(report.with(game))
}

/// The playing cards for a game's start.
pub fn pack(game: &Game) -> GamePack<FlipGameView> {
    let count = game.start.len();
    let worth = |power: usize| (BigUint::from(1u8) << power).to_string();
    GamePack {
        count,
        front: "1",
        back: "0",
        worths: (0..count).rev().map(worth).collect(),
        title_message: chart::TITLE,
        rules_template: "trace/rules.md",
        rules: game.into(),
    }
}

/// The fall of the row's value.
pub struct FlipChart(pub Game);

impl FlipChart {
    pub const FORMATS: [Format; 5] = [
        Format::Svg,
        Format::Png,
        Format::Pdf,
        Format::Markdown,
        Format::Html,
    ];
}

impl Document for FlipChart {
    fn compose(&self, composer: &Arc<Composer>, format: Format) -> Result<Reported<Part>> {
        let game = &self.0;
        let text = FlipGameView::from(game);
        chart::present(
            "chart",
            chart::values(game),
            "trace/chart.md",
            text,
            composer,
            format,
        )
        .map(Reported::plain)
    }
}
