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
            None => usual_players(composer)?,
        };
        Ok(Self {
            settings: settings.clone(),
            game,
            players,
            title: composer.title_or(TITLE)?,
        })
    }

    pub fn view(&self) -> ProblemView {
        view(
            &self.game,
            self.settings.points,
            self.players.clone(),
            self.title.clone(),
        )
    }

    /// The playing cards for the game.
    pub fn pack(&self) -> GamePack<ProblemView> {
        pack_of(self.view())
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

/// The playing cards for a game that is no job's own problem.
pub fn pack(game: &Game, points: u32, composer: &Composer) -> Result<GamePack<ProblemView>> {
    let (players, title) = (usual_players(composer)?, composer.title_or(TITLE)?);
    Ok(pack_of(view(game, points, players, title)))
}

fn usual_players(composer: &Composer) -> Result<[String; 2]> {
    Ok([
        composer.say("player-first")?,
        composer.say("player-second")?,
    ])
}

fn view(game: &Game, points: u32, players: [String; 2], title: String) -> ProblemView {
    ProblemView {
        title,
        cards: game.start.len(),
        start: game.start.spell(COLOURS),
        flip: game.width,
        leaders: game.leaders(),
        misere: game.misere,
        points,
        players: players.into(),
    }
}

fn pack_of(rules: ProblemView) -> GamePack<ProblemView> {
    GamePack {
        count: rules.cards,
        front: "B",
        back: "R",
        worths: Vec::new(),
        title_message: TITLE,
        rules_template: "solve/rules.md",
        rules,
    }
}
