//! The solution table: every position as won or lost, with its distance and best moves.

use serde_json::{Value as Json, json};

use super::{Problem, answers};
use crate::base::error::Result;
use crate::base::limits;
use crate::base::wording::joined;
use crate::document::prose::{self, Prose};
use crate::document::studio::Studio;
use crate::document::target::write_json_list;
use crate::export::csv;
use crate::job::values::Format;
use crate::puzzle::flipflop::{BestPlay, Position};
use crate::run::Run;

pub fn make(problem: &Problem, studio: Studio, run: &mut Run) -> Result<()> {
    let target = problem.target(
        run,
        &studio,
        "table",
        &[&prose::FORMATS[..], &[Format::Csv, Format::Json]].concat(),
    )?;
    let best = BestPlay::everywhere(&problem.game)
        .map_err(|error| problem.too_large(error, "use fewer cards, or --view answers"))?;
    let files = match target.format {
        Format::Json => {
            let head = problem.view_with(answers::solution(problem, Some(&best), false));
            target.stream(move |sink| {
                write_json_list(
                    &head,
                    "positions",
                    positions(&best).map(|position| entry(&best, position)),
                    sink,
                )
            })
        }
        Format::Csv => target.stream(move |sink| {
            let row = |position: Position| {
                let (moves, leaders) = (best.moves_left(position), best.best_leaders(position));
                vec![
                    best.game.spell(position),
                    position.to_string(),
                    result(&best, position).into(),
                    moves.to_string(),
                    joined(leaders, " "),
                ]
            };
            let header = ["position", "value", "result", "moves", "best_moves"]
                .map(Into::into)
                .into();
            csv::write(
                header,
                positions(&best).map(row),
                studio.title.as_deref(),
                sink,
            )
        }),
        _ => {
            limits::PAPER_LEADERS
                .check(problem.game.leaders())
                .map_err(|error| problem.too_large(error, "csv and json go up to 16 leaders"))?;
            let entries: Vec<Json> = positions(&best)
                .map(|position| entry(&best, position))
                .collect();
            let won = positions(&best)
                .filter(|&position| best.is_won(position))
                .count();
            let view = problem.view_with(json!({ "positions": entries, "won": won }));
            return Prose::new(&studio, "solve/table.md", problem.title.clone())
                .write(view, &target, run);
        }
    };
    run.output.files.extend(files);
    Ok(())
}

fn positions(best: &BestPlay) -> std::ops::Range<Position> {
    0..1 << best.game.leaders()
}

fn result(best: &BestPlay, position: Position) -> &'static str {
    if best.is_won(position) { "won" } else { "lost" }
}

pub fn entry(best: &BestPlay, position: Position) -> Json {
    json!({
        "position": best.game.spell(position), "value": position, "result": result(best, position),
        "moves": best.moves_left(position), "best_moves": best.best_leaders(position),
    })
}
