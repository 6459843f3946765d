//! `trace` and `solve`.

use std::sync::Arc;

use serde::Serialize;

use super::printing;
use crate::base::error::{Error, Result};
use crate::base::limits::{self, Limit};
use crate::base::phrase::phrase;
use crate::base::progress::Progress;
use crate::base::setting::Setting;
use crate::base::wording::counted;
use crate::document::composer::Composer;
use crate::document::playing_cards::GamePack;
use crate::document::print::{PrintedPack, Sides};
use crate::document::solve::{Answers, GameList, PositionGraph, Problem, SolutionTable};
use crate::document::trace::{self, FlipChart, RandomGames, Trace};
use crate::engine::resolver::{Resolved, Resolver};
use crate::input::list::options::ListOptions;
use crate::puzzle::flip::{self, Strategy};
use crate::puzzle::flipflop;
use crate::puzzle::row::{COLOURS, DIGITS, Letters, Row};
use crate::spec::choices::{Format, SolveKind, TraceKind};
use crate::spec::games::{SolveSettings, TraceSettings};
use crate::spec::printing::PrintSettings;

/// How a game's first row is written, and how long it is and may be.
struct RowRules {
    letters: Letters,
    usual_cards: usize,
    limit: Limit,
}

const FLIP_ROW: RowRules = RowRules {
    letters: DIGITS,
    usual_cards: 20,
    limit: limits::FLIP_CARDS,
};
const FLIPFLOP_ROW: RowRules = RowRules {
    letters: COLOURS,
    usual_cards: 6,
    limit: limits::FLIPFLOP_CARDS,
};

pub fn trace(settings: &TraceSettings, resolver: &mut Resolver) -> Result<Resolved> {
    let start = start_row(settings.start.as_deref(), settings.cards, &FLIP_ROW)?;
    let game = flip::Game::from_row(start, settings.last_card);
    if settings.view == TraceKind::Cards {
        let composer = resolver.composer()?;
        return playing_cards(
            trace::pack(&game),
            &settings.print,
            &settings.list,
            composer,
            resolver,
        );
    }
    if let Some(runs) = settings.runs {
        if settings
            .strategy
            .is_some_and(|strategy| strategy != Strategy::Random)
        {
            return Err(Error::input(phrase![Setting::Runs, " plays random games"])
                .with_hint("leave the strategy out")
                .about(Setting::Strategy));
        }
        let target = resolver.target("runs", &RandomGames::FORMATS)?;
        let games = RandomGames {
            start: game,
            runs,
            seed: resolver.seed(),
        };
        return Ok(Resolved::new(resolver.composer()?).with(target, games));
    }

    if settings.view == TraceKind::Chart {
        let target = resolver.target("chart", &FlipChart::FORMATS)?;
        let chart = FlipChart(played(game, settings, resolver)?);
        return Ok(Resolved::new(resolver.composer()?).with(target, chart));
    }
    let target = resolver.target("trace", &Trace::FORMATS)?;
    let trace = Trace {
        game: Arc::new(played(game, settings, resolver)?),
        // A progress bar would run through a trace on standard output.
        progress: if target.is_file() {
            resolver.progress()
        } else {
            Progress::unheard()
        },
    };
    Ok(Resolved::new(resolver.composer()?).with(target, trace))
}

fn played(
    game: flip::Game,
    settings: &TraceSettings,
    resolver: &mut Resolver,
) -> Result<flip::Game> {
    let strategy = settings.strategy();
    let seed = if strategy == Some(Strategy::Random) {
        resolver.seed()
    } else {
        String::new()
    };
    let moves = settings.moves.as_deref().unwrap_or_default();
    Ok(resolver
        .report
        .keep(trace::play(game, moves, strategy, &seed)?))
}

pub fn solve(settings: &SolveSettings, resolver: &mut Resolver) -> Result<Resolved> {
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
    let composer = resolver.composer()?;
    let problem = Problem::new(settings, game, &composer)?;
    // Ignoring it would print the very solution that was to be left out.
    if settings.question_only && settings.view != SolveKind::Answers {
        let mut hint = phrase!["leave ", Setting::View, " out"];
        if resolver.target("solve", &Answers::FORMATS).is_err() {
            let (format, file) = (
                Setting::Format.set_to("pdf"),
                Setting::Output.set_to("solve.pdf"),
            );
            hint = phrase![hint, ", and use ", format, " ", file];
        }
        return Err(
            Error::input("only the answer sheet can be made without its solution")
                .with_hint(hint)
                .about(Setting::QuestionOnly),
        );
    }

    let target = |name, formats: &[Format]| {
        let target = resolver.target(name, formats)?;
        if target.format.is_paged() {
            for name in &problem.players {
                composer
                    .check_drawable(name)
                    .map_err(|error| error.about(Setting::Players))?;
            }
        }
        Ok::<_, Error>(target)
    };
    Ok(match settings.view {
        SolveKind::Answers => {
            let target = target("solve", &Answers::FORMATS)?;
            Resolved::new(composer).with(target, Answers(problem))
        }
        SolveKind::Table => {
            let target = target("table", &SolutionTable::FORMATS)?;
            Resolved::new(composer).with(target, SolutionTable(problem))
        }
        SolveKind::Graph => {
            let target = target("graph", &PositionGraph::FORMATS)?;
            Resolved::new(composer).with(target, PositionGraph(problem))
        }
        SolveKind::Games => {
            let target = target("games", &GameList::FORMATS)?;
            Resolved::new(composer).with(target, GameList(problem))
        }
        SolveKind::Cards => playing_cards(
            problem.pack(),
            &settings.print,
            &settings.list,
            composer,
            resolver,
        )?,
    })
}

fn playing_cards<R: Serialize + Send + Sync + 'static>(
    pack: GamePack<R>,
    settings: &PrintSettings,
    list: &ListOptions,
    mut composer: Composer,
    resolver: &mut Resolver,
) -> Result<Resolved> {
    limits::PLAYING_CARDS
        .check(pack.count)
        .map_err(|error| error.about(Setting::Cards))?;
    let target = printing::target(settings, resolver, "playing-cards", &[])?;
    let plan = printing::plan(settings, &target, Sides::Two, list, &mut composer, resolver)?;
    let cards = PrintedPack::new(pack, plan);
    printing::with_files(Resolved::new(composer), target, cards, resolver)
}

/// The row that was written out, or else one of so many cards that all count 1.
fn start_row(start: Option<&str>, cards: Option<usize>, rules: &RowRules) -> Result<Row> {
    let Some(start) = start else {
        let cards = cards.unwrap_or(rules.usual_cards);
        rules
            .limit
            .check(cards)
            .map_err(|error| error.about(Setting::Cards))?;
        return Ok(Row::all_set(cards));
    };
    let at_start = |error: Error| error.about(Setting::Start);
    let row = Row::parse(start, rules.letters).map_err(at_start)?;
    rules.limit.check(row.len()).map_err(at_start)?;
    if let Some(cards) = cards
        && cards != row.len()
    {
        let message = format!(
            "{} were asked for, but the start has {}",
            counted(cards, "card"),
            row.len()
        );
        return Err(Error::input(message)
            .with_hint(phrase![
                "give only one of ",
                Setting::Cards,
                " and ",
                Setting::Start
            ])
            .about(Setting::Cards));
    }
    Ok(row)
}
