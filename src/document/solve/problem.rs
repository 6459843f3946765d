//! A game for two with the names and points that its documents speak of.

use super::game::{Depth, ProblemGame};
use crate::base::error::{Error, Result};
use crate::base::named::Named;
use crate::base::phrase::Phrase;
use crate::base::setting::Setting;
use crate::document::composer::Composer;
use crate::document::playing_cards::{GamePack, PLAYING_FACE};
use crate::input::typed;
use crate::puzzle::contest::{Move, SolvedGame};
use crate::puzzle::nim::{NamedGame, Rule};
use crate::puzzle::row::COLOURS;
use crate::spec::games::SolveSettings;
use crate::view::contest::{ProblemView, RuleView};

#[derive(Clone)]
pub struct Problem {
    pub settings: SolveSettings,
    pub game: ProblemGame,
    pub players: [String; 2],
    pub title: String,
}

impl Problem {
    pub fn new(settings: &SolveSettings, game: ProblemGame, composer: &Composer) -> Result<Self> {
        let players = match &settings.players {
            Some(names) => names.clone(),
            None => usual_players(composer)?,
        };
        Ok(Self {
            settings: settings.clone(),
            title: composer.title_or(&title_message(&game))?,
            game,
            players,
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
        pack_of(&self.game, self.view())
    }

    /// A folder's templates for flip-flop would state the wrong rules for another game, so those have
    /// their own.
    pub(super) fn template(&self, [flipflop, nim]: [&'static str; 2]) -> &'static str {
        match self.game {
            ProblemGame::Flipflop(_) => flipflop,
            ProblemGame::Nim(_) => nim,
        }
    }

    pub(super) fn solve(&self, depth: Depth, composer: &Composer) -> Result<Box<dyn SolvedGame>> {
        let progress = |done, total| composer.progress.tell("solving", done, total);
        self.game.solve(depth, &progress)
    }

    /// The moves that were typed for the referee.
    pub(super) fn typed_moves(&self, words: &[String]) -> Result<Vec<Move>> {
        let moves = match &self.game {
            ProblemGame::Flipflop(_) => {
                typed::card_numbers(words).map(|all| all.into_iter().map(Move::Leader).collect())
            }
            ProblemGame::Nim(game) => typed::card_groups(words, game.start.len())
                .map(|all| all.into_iter().map(Move::Cards).collect()),
        };
        moves.map_err(|error| error.about(Setting::Moves))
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
pub fn pack(game: &ProblemGame, points: u32, composer: &Composer) -> Result<GamePack<ProblemView>> {
    let (players, title) = (
        usual_players(composer)?,
        composer.title_or(&title_message(game))?,
    );
    Ok(pack_of(game, view(game, points, players, title)))
}

fn usual_players(composer: &Composer) -> Result<[String; 2]> {
    Ok([
        composer.say("player-first")?,
        composer.say("player-second")?,
    ])
}

fn title_message(game: &ProblemGame) -> String {
    match game {
        ProblemGame::Flipflop(_) => format!("{}-title", NamedGame::Flipflop),
        ProblemGame::Nim(game) => match game.rule {
            Rule::UpTo(5) => "moebius-title".to_owned(),
            Rule::UpTo(7) => "mogul-title".to_owned(),
            _ => format!("{}-title", game.rule.name()),
        },
    }
}

fn view(game: &ProblemGame, points: u32, players: [String; 2], title: String) -> ProblemView {
    let (name, rule, leaders) = match game {
        ProblemGame::Flipflop(game) => {
            let rule = RuleView::Block { flip: game.width };
            (NamedGame::Flipflop.name(), rule, game.leaders())
        }
        ProblemGame::Nim(game) => {
            let rule = RuleView::Strategy {
                up_to: match game.rule {
                    Rule::UpTo(most) => Some(most),
                    _ => None,
                },
                patterns: match &game.rule {
                    Rule::Patterns(patterns) => patterns.iter().map(ToString::to_string).collect(),
                    _ => Vec::new(),
                },
            };
            (game.rule.name(), rule, game.leaders())
        }
    };
    ProblemView {
        title,
        game: name,
        cards: game.start().len(),
        start: game.start().spell(COLOURS),
        rule,
        leaders,
        misere: game.is_misere(),
        points,
        players: players.into(),
    }
}

fn pack_of(game: &ProblemGame, rules: ProblemView) -> GamePack<ProblemView> {
    GamePack {
        count: rules.cards,
        front: "B",
        back: "R",
        worths: Vec::new(),
        title_message: title_message(game),
        face_template: PLAYING_FACE,
        rules_template: match game {
            ProblemGame::Flipflop(_) => "solve/rules.md",
            ProblemGame::Nim(_) => "nim/rules.md",
        },
        rules,
    }
}
