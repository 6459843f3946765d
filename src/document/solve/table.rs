//! The solution table: every position as won or lost, with its distance and best moves.

use std::sync::Arc;

use super::answers;
use super::game::{Depth, ProblemGame};
use super::problem::Problem;
use super::remedy;
use crate::base::error::Result;
use crate::base::limits;
use crate::base::remedy::together;
use crate::base::report::Reported;
use crate::base::setting::Setting;
use crate::base::wording::joined;
use crate::document::composer::Composer;
use crate::document::lazy::{Entries, Lazy};
use crate::document::part::{Document, Part};
use crate::document::prose::Prose;
use crate::document::table::CellKind;
use crate::puzzle::contest::SolvedGame;
use crate::puzzle::nim::NimGame;
use crate::puzzle::row::Row;
use crate::spec::choices::Format::{self, Csv, Html, Json, Markdown, Pdf, Png, Svg, Text, Xlsx};
use crate::view::contest::{PositionView, SolutionTableView};

const COLUMNS: [(&str, CellKind); 5] = [
    ("position", CellKind::Text),
    ("value", CellKind::Number),
    ("result", CellKind::Text),
    ("moves", CellKind::Number),
    ("best_moves", CellKind::Text),
];
const SUM_COLUMN: (&str, CellKind) = ("nim_sum", CellKind::Number);

pub struct SolutionTable(pub Problem);

impl SolutionTable {
    pub const FORMATS: [Format; 9] = [Text, Markdown, Html, Pdf, Svg, Png, Csv, Xlsx, Json];
}

impl Document for SolutionTable {
    fn compose(&self, composer: &Arc<Composer>, format: Format) -> Result<Reported<Part>> {
        let problem = &self.0;
        let solved = problem
            .solve(Depth::EveryPosition, composer)
            .map_err(|error| {
                let depth = if format == Json || format.is_table() {
                    Depth::EveryPosition
                } else {
                    Depth::EveryPositionOnPaper
                };
                let fewer = Some(remedy::fewer_cards_for(depth, problem));
                let ways = [fewer, remedy::answer_sheet(problem, format)];
                remedy::offering(error, problem, ways.into_iter().flatten())
            })?;
        let summed = match &problem.game {
            ProblemGame::Nim(game) => Some(game.clone()),
            ProblemGame::Flipflop(_) => None,
        };
        let table = Positions { solved, summed };
        let part = match format {
            Json => {
                let head = answers::with_solution(problem, Some(&*table.solved), format)?;
                Part::json_list(&head, "positions", Lazy::new(table, Positions::entries))?
            }
            Csv | Xlsx => {
                let columns = COLUMNS
                    .into_iter()
                    .chain(table.summed.as_ref().map(|_| SUM_COLUMN));
                Part::table(
                    composer,
                    columns,
                    Lazy::new(table, Positions::entries).map(row),
                )
            }
            _ => {
                check_fits_paper(problem)?;
                let positions = Vec::from_iter(table.entries());
                let view = SolutionTableView {
                    problem: problem.view(),
                    won: positions
                        .iter()
                        .filter(|entry| table.solved.is_won(entry.value))
                        .count(),
                    positions,
                };
                let template = problem.template(["solve/table.md", "nim/table.md"]);
                Prose::new(composer, template, &problem.title).set(view, format)?
            }
        };
        Ok(Reported::plain(part))
    }
}

fn check_fits_paper(problem: &Problem) -> Result<()> {
    let depth = Depth::EveryPositionOnPaper;
    problem
        .game
        .check(depth)
        .map_err(|error| match problem.game {
            ProblemGame::Flipflop(_) => {
                let most = limits::ALL_GAMES_LEADERS.most;
                problem.too_large(error, format!("csv, xlsx and json go up to {most} leaders"))
            }
            ProblemGame::Nim(_) => {
                let (format, file) = (
                    Setting::Format.set_to("csv"),
                    Setting::Output.set_to("table.csv"),
                );
                let ways = [
                    remedy::fewer_cards_for(depth, problem),
                    together([format, file]),
                ];
                remedy::offering(error, problem, ways)
            }
        })
}

struct Positions {
    solved: Box<dyn SolvedGame>,
    /// The same game, if its rows are listed with their nim sums.
    summed: Option<NimGame>,
}

impl Positions {
    fn entries(&self) -> Entries<'_, PositionView> {
        let digits = self.solved.digits();
        Box::new((0..1 << digits).map(move |position| {
            let sum = |game: &NimGame| game.starting_at(Row::from_bits(position, digits)).nim_sum();
            PositionView {
                nim_sum: self.summed.as_ref().map(sum),
                ..PositionView::new(&*self.solved, position)
            }
        }))
    }
}

fn row(entry: PositionView) -> Vec<String> {
    let mut row = vec![
        entry.position,
        entry.value.to_string(),
        entry.result.to_owned(),
        entry.moves.to_string(),
        joined(entry.best_moves, " "),
    ];
    row.extend(entry.nim_sum.map(|sum| sum.to_string()));
    row
}
