//! The best games, or all games, one by one.

use serde_json::{Value as Json, json};

use super::Problem;
use crate::base::error::Result;
use crate::base::limits;
use crate::base::setting::Setting;
use crate::base::wording::joined;
use crate::document::merged;
use crate::document::prose::Prose;
use crate::document::studio::Studio;
use crate::document::target::write_json_list;
use crate::export::csv;
use crate::job::values::Format::{self, Csv, Html, Markdown, Pdf, Text};
use crate::puzzle::flipflop::BestPlay;
use crate::puzzle::flipflop::games::{Paths, census};
use crate::run::Run;

struct Listing {
    best: BestPlay,
    paths: Paths,
    listed: usize,
}

impl Listing {
    /// Each game's leaders, and how often each card leads in it.
    fn games(&self) -> impl Iterator<Item = (Vec<usize>, Vec<usize>)> + '_ {
        self.best.games(self.paths).take(self.listed).map(|game| {
            let mut leads = vec![0; self.best.game.leaders()];
            game.iter().for_each(|card| leads[card - 1] += 1);
            (game, leads)
        })
    }

    fn entries(&self) -> impl Iterator<Item = Json> + '_ {
        (1..)
            .zip(self.games())
            .map(|(number, (moves, leads)): (usize, _)| json!({ "game": number, "moves": moves, "leads": leads }))
    }
}

pub fn make(problem: &Problem, studio: Studio, run: &mut Run) -> Result<()> {
    let target = problem.target(
        run,
        &studio,
        "games",
        &[Text, Markdown, Html, Pdf, Csv, Format::Json],
    )?;
    let paths = problem.options.paths;
    let all = (paths == Paths::All)
        .then(|| census(&problem.game))
        .transpose()
        .map_err(|error| problem.too_large(error, "use fewer cards, or --paths optimal"))?;
    let best = problem
        .best_play(run)
        .map_err(|error| problem.too_large(error, "use fewer cards, or --view answers"))?;
    let total = all.map_or_else(|| best.count_best_games(), |census| census.games);
    let listed = usize::try_from(&total).map_or(problem.options.limit, |total| {
        total.min(problem.options.limit)
    });
    let is_complete = total == listed.into();
    let total = total.to_string();
    if !is_complete || target.format == Csv {
        let in_all = if total.len() > 80 {
            format!("a {}-digit number of", total.len())
        } else {
            total.clone()
        };
        run.note(format!(
            "listing {listed} of {in_all} games{}",
            if is_complete {
                ""
            } else {
                "; --limit changes that"
            }
        ));
    }
    let head = problem.view_with(
        json!({ "paths": paths, "total": total, "listed": listed, "complete": is_complete }),
    );
    let listing = Listing {
        best,
        paths,
        listed,
    };

    let files = match target.format {
        Format::Json => {
            target.stream(move |sink| write_json_list(&head, "games", listing.entries(), sink))
        }
        Csv => target.stream(move |sink| {
            let leads = (1..=listing.best.game.leaders()).map(|card| format!("card_{card}"));
            let rows = (1..)
                .zip(listing.games())
                .map(|(number, (moves, leads)): (usize, _)| {
                    [
                        number.to_string(),
                        moves.len().to_string(),
                        joined(moves, " "),
                    ]
                    .into_iter()
                    .chain(leads.iter().map(usize::to_string))
                    .collect()
                });
            csv::write(
                ["game", "length", "moves"]
                    .map(Into::into)
                    .into_iter()
                    .chain(leads)
                    .collect(),
                rows,
                studio.title.as_deref(),
                sink,
            )
        }),
        Text => target.stream(move |sink| {
            studio.render_in_batches("solve/games.txt", &head, "games", listing.entries(), sink)
        }),
        _ => {
            let mut moves = 0;
            let is_too_long = listing.games().any(|(game, _)| {
                moves += game.len().max(listing.best.game.leaders());
                moves > limits::TYPESET_GAME_MOVES.most
            });
            if is_too_long {
                return Err(limits::TYPESET_GAME_MOVES
                    .passed()
                    .with_hint("lower --limit, or use one of txt, csv, json")
                    .about(Setting::Limit));
            }
            let view = merged(
                head,
                json!({ "games": listing.entries().collect::<Vec<_>>() }),
            );
            return Prose::new(&studio, "solve/games.md", problem.title.clone())
                .write(view, &target, run);
        }
    };
    run.output.files.extend(files);
    Ok(())
}
