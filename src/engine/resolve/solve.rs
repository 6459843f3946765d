//! `solve`.

use super::games::{
    check_is_no_column, named_paper_width, not_a_figure, not_a_sheet, playing_cards,
};
use super::start::{RowRules, start_row};
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::phrase::phrase;
use crate::base::setting::Setting;
use crate::base::stock::NamedSize;
use crate::document::bare;
use crate::document::solve::{
    Answers, BareRows, GameList, PositionGraph, Problem, ProblemGame, SolutionTable,
};
use crate::engine::resolver::{Resolved, Resolver};
use crate::puzzle::flipflop;
use crate::puzzle::nim::{NimGame, Rule};
use crate::puzzle::row::COLOURS;
use crate::spec::choices::{Format, SolveKind};
use crate::spec::games::SolveSettings;

const FLIPFLOP_ROW: RowRules = RowRules {
    letters: COLOURS,
    usual_cards: 6,
    limit: limits::FLIPFLOP_CARDS,
};
const NIM_ROW: RowRules = RowRules {
    limit: limits::NIM_CARDS,
    ..FLIPFLOP_ROW
};

pub fn solve(settings: &SolveSettings, resolver: &mut Resolver) -> Result<Resolved> {
    let game = match &settings.rule {
        Some(rule) => ProblemGame::Nim(nim_game(rule, settings)?),
        None => ProblemGame::Flipflop(flipflop_game(settings, resolver)?),
    };
    let mut composer = resolver.composer()?;
    let problem = Problem::new(settings, game, &composer)?;
    if let Some(setting) = settings.asking.given()
        && settings.view != SolveKind::Answers
    {
        return Err(not_a_sheet(
            setting,
            Setting::View,
            &Answers::FORMATS,
            resolver,
        ));
    }

    let (name, formats): (_, &[Format]) = match (settings.view, settings.is_bare) {
        (SolveKind::Answers, true) => ("solve", &bare::FORMATS),
        (SolveKind::Graph, true) => ("graph", &bare::FORMATS),
        (_, true) => return Err(not_a_figure()),
        (SolveKind::Answers, _) => ("solve", &Answers::FORMATS),
        (SolveKind::Table, _) => ("table", &SolutionTable::FORMATS),
        (SolveKind::Graph, _) => ("graph", &PositionGraph::FORMATS),
        (SolveKind::Games, _) => ("games", &GameList::FORMATS),
        (SolveKind::Cards, _) => {
            let (print, list) = (&settings.print, &settings.list);
            return playing_cards(problem.pack(), print, list, composer, resolver);
        }
    };
    let target = resolver.target(name, formats)?;
    if target.format.is_paged() {
        if settings.view != SolveKind::Answers && !settings.is_bare {
            check_is_no_column(resolver)?;
        }
        for name in &problem.players {
            composer
                .check_drawable(name)
                .map_err(|error| error.about(Setting::Players))?;
        }
    } else {
        // Without pages, a row is not to be broken for the sake of some paper.
        composer.paper = NamedSize::paper_for("");
    }
    let paper_width = (settings.is_bare.then(|| named_paper_width(resolver))).flatten();
    let resolved = Resolved::new(composer);
    Ok(match settings.view {
        SolveKind::Graph => resolved.with(
            target,
            PositionGraph {
                problem,
                paper_width,
            },
        ),
        SolveKind::Table => resolved.with(target, SolutionTable(problem)),
        SolveKind::Games => resolved.with(target, GameList(problem)),
        _ if settings.is_bare => resolved.with(
            target,
            BareRows {
                problem,
                paper_width,
            },
        ),
        _ => resolved.with(target, Answers(problem)),
    })
}

fn flipflop_game(settings: &SolveSettings, resolver: &Resolver) -> Result<flipflop::Game> {
    let start = start_row(settings.start.as_deref(), settings.cards, &FLIPFLOP_ROW)?;
    let mut suspects = [Setting::Flip, Setting::Start].into_iter();
    let at_fault = suspects
        .find(|&setting| resolver.spec.given.has(setting))
        .unwrap_or(Setting::Cards);
    let mut hint = phrase!["use ", Setting::Flip.set_to(start.len()), " or less"];
    if settings.start.is_none() {
        hint = phrase![hint, ", or more cards"];
    }
    let mut game = flipflop::Game::from_row(start, settings.flip)
        .map_err(|error| error.with_hint(hint).about(at_fault))?;
    game.misere = settings.misere;
    Ok(game)
}

fn nim_game(rule: &Rule, settings: &SolveSettings) -> Result<NimGame> {
    let start = start_row(settings.start.as_deref(), settings.cards, &NIM_ROW)?;
    let mut game = NimGame::new(start, rule.clone()).map_err(|error| error.about(Setting::UpTo))?;
    game.misere = settings.misere;
    if game.leaders() == 0 {
        let at_fault = match rule {
            Rule::Patterns(_) => Setting::Turn,
            _ => Setting::Game,
        };
        return Err(Error::input("no move fits in a row as short as this")
            .with_hint("use more cards")
            .about(at_fault));
    }
    Ok(game)
}
