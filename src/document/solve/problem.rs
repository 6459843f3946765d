//! A game of flip-flop with the names and points that its documents speak of.

use crate::base::error::{Error, Result};
use crate::base::phrase::Phrase;
use crate::base::setting::Setting;
use crate::document::composer::Composer;
use crate::document::playing_cards::GamePack;
use crate::puzzle::flipflop::{BestPlay, Game};
use crate::puzzle::row::COLOURS;
use crate::spec::games::SolveSettings;
use crate::view::flipflop::{ByPlayer, ProblemView};

const TITLE: &str = "flipflop-title";

#[derive(Clone)]
pub struct Problem {
    pub settings: SolveSettings,
    pub game: Game,
    pub players: [String; 2],
    pub title: String,
}

impl Problem {
    pub fn new(settings: &SolveSettings, game: Game, composer: &Composer) -> Result<Self> {
        let players = match &settings.players {
            Some(names) => names.clone(),
            None => [
                composer.say("player-first")?,
                composer.say("player-second")?,
            ],
        };
        Ok(Self {
            settings: settings.clone(),
            game,
            players,
            title: composer.title_or(TITLE)?,
        })
    }

    pub fn view(&self) -> ProblemView {
        let game = &self.game;
        ProblemView {
            title: self.title.clone(),
            cards: game.start.len(),
            start: game.start.spell(COLOURS),
            flip: game.width,
            leaders: game.leaders(),
            misere: game.misere,
            points: self.settings.points,
            players: self.players.clone().into(),
        }
    }

    /// The playing cards for the game.
    pub fn pack(&self) -> GamePack<ProblemView> {
        GamePack {
            count: self.game.start.len(),
            front: "B",
            back: "R",
            worths: Vec::new(),
            title_message: TITLE,
            rules_template: "solve/rules.md",
            rules: self.view(),
        }
    }

    /// After a game of this many moves.
    pub(super) fn scores(&self, moves: usize) -> ByPlayer<i64> {
        self.game
            .winner()
            .scores(self.settings.points, moves)
            .into()
    }

    pub(super) fn best_play(&self, composer: &Composer) -> Result<BestPlay> {
        BestPlay::from_start(&self.game, &|done, total| {
            composer.progress.tell("solving", done, total)
        })
    }

    /// Names the setting that made the game too large for some view.
    pub(super) fn too_large(&self, error: Error, hint: impl Into<Phrase>) -> Error {
        let setting = if self.settings.start.is_some() {
            Setting::Start
        } else {
            Setting::Cards
        };
        error.with_hint(hint).about(setting)
    }
}
