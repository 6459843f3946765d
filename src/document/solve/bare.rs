//! A problem's row, or a game on it, as a figure alone.

use std::sync::Arc;

use super::answers;
use super::game::Depth;
use super::problem::Problem;
use super::remedy;
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::report::Reported;
use crate::base::setting::Setting;
use crate::document::bare::BareFigure;
use crate::document::composer::Composer;
use crate::document::part::{Document, Part};
use crate::puzzle::contest::Player;
use crate::puzzle::contest::referee::Verdict;
use crate::puzzle::row::COLOURS;
use crate::spec::choices::Format;
use crate::view::search::BestMove;
use crate::view::strip::StripLine;

pub struct BareRows {
    pub problem: Problem,
    pub paper_width: Option<f64>,
}

impl Document for BareRows {
    fn compose(&self, composer: &Arc<Composer>, format: Format) -> Result<Reported<Part>> {
        let start = self.problem.game.start();
        (limits::BARE_CARDS.check(start.len()))
            .map_err(|error| self.problem.too_large(error, "use fewer cards"))?;
        let mut lines = vec![StripLine::plain(start.spell(COLOURS))];
        lines.extend(self.moves(composer)?);
        BareFigure::of_rows(lines, self.paper_width, self.problem.title.clone())?
            .compose(composer, format)
    }
}

impl BareRows {
    /// Those that were played, or those of a best game, or none.
    fn moves(&self, composer: &Composer) -> Result<Vec<StripLine>> {
        let problem = &self.problem;
        let line = |player: Player, turned, row| StripLine {
            label: Some(problem.players[player as usize].clone()),
            turned,
            ..StripLine::plain(row)
        };
        let mut lines = Vec::new();
        if let Some(moves) = &problem.settings.moves {
            let (_, played) = answers::refereed(problem, moves, composer)?;
            for (number, ruling) in (1..).zip(played.moves) {
                if ruling.verdict == Verdict::Illegal {
                    let error = Error::input(format!("move {number} is illegal"));
                    return Err(error.with_hint("leave it out").about(Setting::Moves));
                }
                lines.push(line(ruling.player, ruling.turned, ruling.row));
            }
        } else if problem.settings.asking.solution_only {
            let solved = problem.solve(Depth::BestPlay, composer).map_err(|error| {
                let fewer = remedy::fewer_cards_for(Depth::BestPlay, problem);
                remedy::offering(error, problem, [fewer])
            })?;
            let steps = BestMove::all(&*solved).into_iter();
            lines.extend(steps.map(|step| line(step.player, step.turned, step.row)));
        }
        Ok(lines)
    }
}
