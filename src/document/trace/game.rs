//! Playing one game, and the documents that show it as a whole.

use std::sync::Arc;

use num_bigint::BigUint;

use super::chart::{self, ChartFrame};
use crate::base::diagnostic::Diagnostic;
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::phrase::phrase;
use crate::base::report::{Report, Reported};
use crate::base::setting::Setting;
use crate::base::wording::counted;
use crate::document::bare::BareFigure;
use crate::document::composer::Composer;
use crate::document::part::{Document, Part};
use crate::document::playing_cards::{GamePack, PLAYING_FACE};
use crate::input::typed;
use crate::puzzle::flip::{Game, Strategy, WIDTH};
use crate::puzzle::row::DIGITS;
use crate::spec::choices::Format;
use crate::view::strip::{StripLine, StripView};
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
        title_message: chart::TITLE.to_owned(),
        face_template: PLAYING_FACE,
        rules_template: "trace/rules.md",
        rules: game.into(),
    }
}

/// Each row with its value. A game without moves is just its first row.
pub fn bare_game(
    game: &Game,
    paper_width: Option<f64>,
    composer: &Composer,
) -> Result<BareFigure<StripView>> {
    (limits::BARE_MOVES.check(game.moves().len())).map_err(|error| {
        let hint = phrase!["use fewer cards, or ", Setting::View.set_to("chart")];
        error.with_hint(hint).about(Setting::Bare)
    })?;
    let mut lines = vec![StripLine {
        value: (!game.moves().is_empty()).then(|| game.start.value().to_string()),
        ..StripLine::plain(game.start.spell(DIGITS))
    }];
    lines.extend(game.steps().map(|step| StripLine {
        turned: (step.card..=game.start.len()).take(WIDTH).collect(),
        value: Some(step.value.to_string()),
        ..StripLine::plain(step.row.spell(DIGITS))
    }));
    BareFigure::of_rows(lines, paper_width, composer.title_or(chart::TITLE)?)
}

/// The fall of the row's value.
pub struct FlipChart {
    pub game: Game,
    pub frame: ChartFrame,
}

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
        let game = &self.game;
        let text = FlipGameView::from(game);
        chart::present(
            "chart",
            chart::values(game),
            "trace/chart.md",
            text,
            self.frame,
            composer,
            format,
        )
        .map(Reported::plain)
    }
}
