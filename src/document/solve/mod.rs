//! Flip-flop: the problem, its answers and their reasons.

mod answers;
mod games;
mod graph;
mod table;

use serde_json::{Value as Json, json};

use super::playing_cards::PlayingCards;
use super::studio::Studio;
use super::target::Target;
use super::{merged, print, start_row};
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::setting::Setting;
use crate::job::request::SolveOptions;
use crate::job::values::SolveView;
use crate::puzzle::flipflop::{BestPlay, Game};
use crate::puzzle::row::COLOURS;
use crate::run::Run;

const USUAL_CARDS: usize = 6;

/// A game with the names and points that its documents speak of.
pub struct Problem<'a> {
    options: &'a SolveOptions,
    game: Game,
    players: [String; 2],
    title: String,
}

pub fn make(options: &SolveOptions, run: &mut Run) -> Result<()> {
    let start = start_row(
        options.start.as_deref(),
        options.cards,
        USUAL_CARDS,
        COLOURS,
        limits::FLIPFLOP_CARDS,
    )?;
    let at_fault = [Setting::Flip, Setting::Start]
        .into_iter()
        .find(|flag| run.job.has(&flag.to_string()))
        .unwrap_or(Setting::Cards);
    let game = Game {
        misere: options.misere,
        ..Game::from_row(start, options.flip).map_err(|error| error.about(at_fault))?
    };
    let studio = Studio::new(run)?;
    let players = options.players.clone().map_or_else(
        || Ok([studio.say("player-first")?, studio.say("player-second")?]),
        Ok::<_, Error>,
    )?;
    let problem = Problem {
        options,
        game,
        players,
        title: studio.title_or("flipflop-title")?,
    };

    if options.view != SolveView::Answers {
        // Ignoring it would print the very solution that was to be left out.
        if options.question_only {
            return Err(
                Error::input("only the answer sheet can be made without its solution")
                    .with_hint("leave --view out")
                    .about(Setting::QuestionOnly),
            );
        }
        run.warn_unused(&["moves"], "with this --view");
    }
    if !matches!(options.view, SolveView::Graph | SolveView::Games) {
        run.warn_unused(&["paths", "limit"], "without --view graph or --view games");
    }
    if options.view != SolveView::Cards {
        run.warn_unused(&print::FLAGS, "without --view cards");
    }
    match options.view {
        SolveView::Answers => answers::make(&problem, &studio, run),
        SolveView::Table => table::make(&problem, studio, run),
        SolveView::Graph => graph::make(&problem, studio, run),
        SolveView::Games => games::make(&problem, studio, run),
        SolveView::Cards => {
            let (count, rules) = (problem.game.start.len(), problem.view());
            let cards = PlayingCards {
                count,
                sides: ["B", "R"],
                worths: None,
                title_message: "flipflop-title",
                rules_template: "solve/rules.md",
                rules,
            };
            cards.make(&options.print, run)
        }
    }
}

impl Problem<'_> {
    /// The problem as it is posed, for templates and JSON alike.
    fn view(&self) -> Json {
        let game = &self.game;
        json!({
            "title": self.title, "cards": game.start.len(), "start": game.start.spell(COLOURS), "flip": game.width, "leaders": game.leaders(),
            "misere": game.misere, "points": self.options.points, "players": { "first": self.players[0], "second": self.players[1] },
        })
    }

    fn view_with(&self, more: Json) -> Json {
        merged(self.view(), more)
    }

    fn best_play(&self, run: &Run) -> Result<BestPlay> {
        BestPlay::from_start(&self.game, &|done, total| {
            run.host.progress("solving", done, total)
        })
    }

    /// Names the flag that made the game too large for some view.
    fn too_large(&self, error: Error, hint: &str) -> Error {
        error
            .with_hint(hint)
            .about(if self.options.start.is_some() {
                Setting::Start
            } else {
                Setting::Cards
            })
    }

    fn target(
        &self,
        run: &Run,
        studio: &Studio,
        name: &str,
        formats: &[crate::job::values::Format],
    ) -> Result<Target> {
        let target = Target::main(run, name, formats)?;
        let mut drawn = self.players.iter().filter(|_| target.is_paged());
        drawn
            .try_for_each(|name| studio.typesetter.check(name))
            .map_err(|error| error.about(Setting::Players))?;
        Ok(target)
    }
}
