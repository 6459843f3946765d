//! `trace`.

use std::sync::Arc;

use super::games::{named_paper_width, not_a_figure, not_a_sheet, playing_cards};
use super::start::{RowRules, start_row};
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::phrase::phrase;
use crate::base::progress::Progress;
use crate::base::report::Report;
use crate::base::setting::Setting;
use crate::document::bare;
use crate::document::trace::{self, ChartFrame, FlipChart, FlipProblem, RandomGames, Trace};
use crate::engine::resolver::{Resolved, Resolver};
use crate::engine::target::Target;
use crate::puzzle::flip::{self, Strategy};
use crate::puzzle::row::DIGITS;
use crate::spec::asking::TraceQuestion;
use crate::spec::choices::{Format, TraceKind};
use crate::spec::games::TraceSettings;

const FLIP_ROW: RowRules = RowRules {
    letters: DIGITS,
    usual_cards: 20,
    limit: limits::FLIP_CARDS,
};

pub fn trace(settings: &TraceSettings, resolver: &mut Resolver) -> Result<Resolved> {
    let start = start_row(settings.start.as_deref(), settings.cards, &FLIP_ROW)?;
    let game = flip::Game::from_row(start, settings.last_card);
    if let Some(setting) = settings.asking.given() {
        let rival = match (settings.runs, settings.view) {
            (_, TraceKind::Chart | TraceKind::Cards) => Setting::View,
            (Some(_), _) => Setting::Runs,
            (None, _) if settings.is_bare => return bare_game(game, settings, resolver),
            (None, _) => return problem(game, settings, resolver),
        };
        return Err(not_a_sheet(setting, rival, &FlipProblem::FORMATS, resolver));
    }
    if settings.view == TraceKind::Cards {
        if settings.is_bare {
            return Err(not_a_figure());
        }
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
        let (target, frame) = chart_target("runs", &RandomGames::FORMATS, settings, resolver)?;
        let games = RandomGames {
            start: game,
            runs,
            seed: resolver.seed(),
            frame,
        };
        return Ok(Resolved::new(resolver.composer()?).with(target, games));
    }

    if settings.view == TraceKind::Chart {
        let (target, frame) = chart_target("chart", &FlipChart::FORMATS, settings, resolver)?;
        let game = played(game, settings, resolver)?;
        let chart = FlipChart { game, frame };
        return Ok(Resolved::new(resolver.composer()?).with(target, chart));
    }
    if settings.is_bare {
        return bare_game(game, settings, resolver);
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

fn problem(
    game: flip::Game,
    settings: &TraceSettings,
    resolver: &mut Resolver,
) -> Result<Resolved> {
    let target = resolver.target("trace", &FlipProblem::FORMATS)?;
    let moves = settings.moves.as_deref().unwrap_or_default();
    // A problem's game need not be over, so there is nothing to say of that.
    let game = Report::default().keep(trace::play(game, moves, None, "")?);
    let mut chosen = settings.asking.questions.iter().flatten();
    if game.moves().is_empty() && chosen.any(|&question| question == TraceQuestion::Row) {
        let row = Setting::Ask.set_to(TraceQuestion::Row);
        return Err(Error::input(phrase![row, " needs ", Setting::Moves])
            .with_hint("list the cards by number, as in 8,11,4")
            .about(Setting::Ask));
    }
    let asking = settings.asking.clone();
    Ok(Resolved::new(resolver.composer()?).with(target, FlipProblem { game, asking }))
}

fn bare_game(
    mut game: flip::Game,
    settings: &TraceSettings,
    resolver: &mut Resolver,
) -> Result<Resolved> {
    let target = resolver.target("trace", &bare::FORMATS)?;
    if !settings.asking.question_only {
        game = played(game, settings, resolver)?;
    }
    let composer = resolver.composer()?;
    let figure = trace::bare_game(&game, named_paper_width(resolver), &composer)?;
    Ok(Resolved::new(composer).with(target, figure))
}

fn chart_target(
    name: &str,
    formats: &[Format],
    settings: &TraceSettings,
    resolver: &mut Resolver,
) -> Result<(Target, ChartFrame)> {
    if !settings.is_bare {
        return Ok((resolver.target(name, formats)?, ChartFrame::Titled));
    }
    let paper_width = named_paper_width(resolver);
    Ok((
        resolver.target(name, &bare::FORMATS)?,
        ChartFrame::Bare { paper_width },
    ))
}
