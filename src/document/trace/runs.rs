//! The lengths of many random flip games.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::chart::{self, ChartFrame, MOST_INTERVALS, TITLE, round_step, share};
use crate::base::error::Result;
use crate::base::limits;
use crate::base::report::Reported;
use crate::base::setting::Setting;
use crate::document::composer::Composer;
use crate::document::lazy::Lazy;
use crate::document::part::{Document, Part};
use crate::document::table::CellKind;
use crate::puzzle::flip::Game;
use crate::puzzle::row::DIGITS;
use crate::spec::choices::Format::{self, Csv, Html, Json, Markdown, Pdf, Png, Svg, Text, Xlsx};
use crate::view::chart::{Bar, Histogram, LengthMark, Tick};
use crate::view::trace::{LengthCount, RunsJson, RunsView};

const MOST_BARS: usize = 60;
const MOST_Y_INTERVALS: usize = 6;
/// The axis runs to the longest possible game if that is at most this many times the longest seen.
const FARTHEST_REACH: usize = 3;
/// Otherwise it runs past the longest seen by one part in this many.
const OVERRUN: usize = 8;

pub struct RandomGames {
    pub start: Game,
    pub runs: usize,
    pub seed: String,
    pub frame: ChartFrame,
}

impl RandomGames {
    pub const FORMATS: [Format; 9] = [Text, Markdown, Html, Pdf, Svg, Png, Json, Csv, Xlsx];
}

impl Document for RandomGames {
    fn compose(&self, composer: &Arc<Composer>, format: Format) -> Result<Reported<Part>> {
        let (game, runs) = (&self.start, self.runs);
        let cards = game.start.len();
        limits::RUNS
            .check(runs)
            .and_then(|()| limits::RUN_CARDS.check(runs.saturating_mul(cards)))
            .map_err(|error| error.about(Setting::Runs))?;
        let counts = game.lengths(runs, &self.seed, |done| {
            composer.progress.tell("playing", done, runs)
        });
        let all_moves: f64 = counts
            .iter()
            .map(|(&moves, &games)| moves as f64 * games as f64)
            .sum();
        let (shortest_game, longest_game) = game.extremes();
        let view = RunsView {
            cards,
            start: game.start.spell(DIGITS),
            last_card: game.rule,
            runs,
            mean: all_moves / runs as f64,
            shortest_game,
            longest_game,
            shortest_seen: counts.keys().next().copied().unwrap_or(shortest_game),
            longest_seen: counts.keys().next_back().copied().unwrap_or(shortest_game),
        };
        let part = match format {
            Json => Part::json(&RunsJson {
                runs: view,
                title: &composer.title_or(TITLE)?,
                lengths: counts
                    .into_iter()
                    .map(|(moves, games)| LengthCount { moves, games })
                    .collect(),
            })?,
            Csv | Xlsx => {
                let rows = Lazy::new(counts, |counts| {
                    Box::new(
                        counts
                            .iter()
                            .map(|(moves, games)| vec![moves.to_string(), games.to_string()]),
                    )
                });
                let columns = ["moves", "games"].map(|name| (name, CellKind::Number));
                Part::table(composer, columns, rows)
            }
            _ => chart::present(
                "histogram",
                histogram(&counts, &view),
                "trace/runs.md",
                view,
                self.frame,
                composer,
                format,
            )?,
        };
        Ok(Reported::plain(part))
    }
}

/// `counts` has the number of games for each length.
fn histogram(counts: &BTreeMap<usize, usize>, view: &RunsView) -> Histogram {
    let (shortest, longest, seen) = (view.shortest_game, view.longest_game, view.longest_seen);
    // Random games are far shorter than the longest, which would squeeze their bars into a corner.
    let last = if longest <= FARTHEST_REACH * seen {
        longest
    } else {
        seen + seen / OVERRUN
    };
    let bar_width = (last - shortest + 1).div_ceil(MOST_BARS);
    let span = (last - shortest + 1).next_multiple_of(bar_width) as f64;
    // Each length has one unit of the axis, and is marked in the middle of it.
    let at = |moves: f64| share(moves - shortest as f64 + 0.5, span);

    let mut games_from: BTreeMap<usize, usize> = BTreeMap::new();
    for (moves, games) in counts {
        *games_from
            .entry(shortest + (moves - shortest) / bar_width * bar_width)
            .or_default() += games;
    }
    let tallest = games_from.values().max().copied().unwrap_or(1);
    let y_step = round_step(tallest, MOST_Y_INTERVALS);
    let top = tallest.next_multiple_of(y_step);
    let height = |games: usize| share(games as f64, top as f64);
    let bar = |(from, games): (usize, usize)| Bar {
        from,
        to: from + bar_width - 1,
        games,
        left: at(from as f64 - 0.5),
        width: share(bar_width as f64, span),
        height: height(games),
    };
    let x_step = round_step(last - shortest, MOST_INTERVALS);
    let x_labels = (shortest.next_multiple_of(x_step)..=last).step_by(x_step);
    Histogram {
        bars: games_from.into_iter().map(bar).collect(),
        x_ticks: x_labels
            .map(|label| Tick {
                at: at(label as f64),
                label,
            })
            .collect(),
        y_ticks: (0..=top)
            .step_by(y_step)
            .map(|label| Tick {
                at: height(label),
                label,
            })
            .collect(),
        shortest: LengthMark {
            at: Some(at(shortest as f64)),
            moves: shortest,
        },
        longest: LengthMark {
            at: (last == longest).then(|| at(longest as f64)),
            moves: longest,
        },
        mean: LengthMark {
            at: Some(at(view.mean)),
            moves: format!("{:.3}", view.mean),
        },
        cards: view.cards,
        runs: view.runs,
    }
}
