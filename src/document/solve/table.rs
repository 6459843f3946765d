//! The solution table: every position as won or lost, with its distance and best moves.

use std::sync::Arc;

use super::answers;
use super::problem::Problem;
use super::remedy;
use crate::base::error::Result;
use crate::base::limits;
use crate::base::report::Reported;
use crate::base::wording::joined;
use crate::document::composer::Composer;
use crate::document::lazy::{Entries, Lazy};
use crate::document::part::{Document, Part};
use crate::document::prose::Prose;
use crate::document::table::CellKind;
use crate::puzzle::flipflop::{BestPlay, Position};
use crate::spec::choices::Format::{self, Csv, Html, Json, Markdown, Pdf, Png, Svg, Text, Xlsx};
use crate::view::flipflop::{PositionView, SolutionTableView};

const COLUMNS: [(&str, CellKind); 5] = [
    ("position", CellKind::Text),
    ("value", CellKind::Number),
    ("result", CellKind::Text),
    ("moves", CellKind::Number),
    ("best_moves", CellKind::Text),
];

pub struct SolutionTable(pub Problem);

impl SolutionTable {
    pub const FORMATS: [Format; 9] = [Text, Markdown, Html, Pdf, Svg, Png, Csv, Xlsx, Json];
}

impl Document for SolutionTable {
    fn compose(&self, composer: &Arc<Composer>, format: Format) -> Result<Reported<Part>> {
        let problem = &self.0;
        let best = BestPlay::everywhere(&problem.game).map_err(|error| {
            let limit = if format == Json || format.is_table() {
                limits::ALL_GAMES_LEADERS
            } else {
                limits::PAPER_LEADERS
            };
            let fewer = Some(remedy::fewer_cards(problem, limit.most));
            let ways = [fewer, remedy::answer_sheet(problem, format)];
            remedy::offering(error, problem, ways.into_iter().flatten())
        })?;
        let part = match format {
            Json => {
                let head = answers::solved(problem, Some(&best), format);
                Part::json_list(&head, "positions", Lazy::new(best, entries))?
            }
            Csv | Xlsx => Part::table(composer, COLUMNS, Lazy::new(best, entries).map(row)),
            _ => {
                let hint = format!(
                    "csv, xlsx and json go up to {} leaders",
                    limits::ALL_GAMES_LEADERS.most
                );
                limits::PAPER_LEADERS
                    .check(problem.game.leaders())
                    .map_err(|error| problem.too_large(error, hint))?;
                let view = SolutionTableView {
                    problem: problem.view(),
                    positions: entries(&best).collect(),
                    won: positions(&best)
                        .filter(|&position| best.is_won(position))
                        .count(),
                };
                Prose::new(composer, "solve/table.md", &problem.title).set(view, format)?
            }
        };
        Ok(Reported::plain(part))
    }
}

fn positions(best: &BestPlay) -> std::ops::Range<Position> {
    0..1 << best.game.leaders()
}

fn entries(best: &BestPlay) -> Entries<'_, PositionView> {
    Box::new(positions(best).map(|position| PositionView::new(best, position)))
}

fn row(entry: PositionView) -> Vec<String> {
    vec![
        entry.position,
        entry.value.to_string(),
        entry.result.to_owned(),
        entry.moves.to_string(),
        joined(entry.best_moves, " "),
    ]
}
