//! The lengths of many random flip games.

use std::collections::BTreeMap;

use serde_json::{Value as Json, json};

use super::chart::{self, round_step, share};
use crate::base::error::Result;
use crate::base::limits;
use crate::base::setting::Setting;
use crate::document::merged;
use crate::document::studio::Studio;
use crate::document::target::Target;
use crate::export::csv;
use crate::job::values::Format::{self, Csv, Html, Markdown, Pdf, Png, Svg, Text};
use crate::puzzle::flip::Game;
use crate::puzzle::row::DIGITS;
use crate::run::Run;

const MOST_BARS: usize = 60;

pub fn make(game: &Game, runs: usize, run: &mut Run) -> Result<()> {
    let target = Target::main(
        run,
        "runs",
        &[Text, Markdown, Html, Pdf, Svg, Png, Format::Json, Csv],
    )?;
    let cards = game.start.len();
    limits::RUNS
        .check(runs)
        .and_then(|()| limits::RUN_CARDS.check(runs.saturating_mul(cards)))
        .map_err(|error| error.about(Setting::Runs))?;
    let studio = Studio::new(run)?;
    let counts = game.lengths(runs, &run.seed(), |done| {
        run.host.progress("playing", done, runs)
    });
    let mean = counts
        .iter()
        .map(|(moves, games)| (moves * games) as f64)
        .sum::<f64>()
        / runs as f64;
    let (shortest, longest) = game.extremes();
    let view = json!({
        "cards": cards, "start": game.start.spell(DIGITS), "last_card": game.rule, "runs": runs, "mean": mean,
        "shortest_game": shortest, "longest_game": longest, "shortest_seen": counts.keys().next(), "longest_seen": counts.keys().next_back(),
    });
    match target.format {
        Format::Json => {
            let lengths: Vec<Json> = counts
                .iter()
                .map(|(moves, games)| json!({ "moves": moves, "games": games }))
                .collect();
            run.output.files.extend(target.json(&merged(
                view,
                json!({ "title": studio.title_or("flip-title")?, "lengths": lengths }),
            )));
        }
        Csv => run.output.files.extend(target.stream(move |sink| {
            let rows = counts
                .iter()
                .map(|(moves, games)| vec![moves.to_string(), games.to_string()]);
            csv::write(
                vec!["moves".into(), "games".into()],
                rows,
                studio.title.as_deref(),
                sink,
            )
        })),
        _ => {
            let chart = merged(
                histogram(&counts, mean, shortest, longest),
                json!({ "cards": cards, "runs": runs }),
            );
            chart::write(
                "histogram",
                "trace/runs.md",
                merged(view, json!({ "chart": chart })),
                &studio,
                &target,
                run,
            )?;
        }
    }
    Ok(())
}

/// The axis runs to the longest possible game, unless that would squeeze the bars into a corner.
fn histogram(counts: &BTreeMap<usize, usize>, mean: f64, shortest: usize, longest: usize) -> Json {
    let seen = counts.keys().next_back().copied().unwrap_or(shortest);
    let last = if longest <= 3 * seen {
        longest
    } else {
        seen + seen / 8
    };
    let width = (last - shortest + 1).div_ceil(MOST_BARS);
    let span = (last - shortest + 1).next_multiple_of(width) as f64;
    let at = |moves: f64| share(moves - shortest as f64 + 0.5, span);

    let mut bars: BTreeMap<usize, usize> = BTreeMap::new();
    counts.iter().for_each(|(moves, games)| {
        *bars
            .entry(shortest + (moves - shortest) / width * width)
            .or_default() += games
    });
    let tallest = bars.values().max().copied().unwrap_or(1);
    let step = round_step(tallest, 6);
    let top = tallest.next_multiple_of(step);
    let bar = |(&from, &games): (&usize, &usize)| {
        json!({
            "from": from, "to": from + width - 1, "games": games,
            "left": at(from as f64 - 0.5), "width": share(width as f64, span), "height": share(games as f64, top as f64),
        })
    };
    let x_step = round_step(last - shortest, 10);
    let x_ticks = (shortest.next_multiple_of(x_step)..=last)
        .step_by(x_step)
        .map(|moves| json!({ "at": at(moves as f64), "label": moves }));
    let y_ticks = (0..=top)
        .step_by(step)
        .map(|games| json!({ "at": share(games as f64, top as f64), "label": games }));
    json!({
        "bars": bars.iter().map(bar).collect::<Vec<_>>(), "x_ticks": x_ticks.collect::<Vec<_>>(), "y_ticks": y_ticks.collect::<Vec<_>>(),
        "shortest": { "at": at(shortest as f64), "moves": shortest },
        "longest": { "at": (last == longest).then(|| at(longest as f64)), "moves": longest },
        "mean": { "at": at(mean), "moves": format!("{mean:.3}") },
    })
}
