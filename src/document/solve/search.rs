//! What a search found, and as much of its working as a reader can check.

use super::game::ProblemGame;
use super::problem::Problem;
use crate::base::limits;
use crate::puzzle::contest::SolvedGame;
use crate::puzzle::contest::games::Paths;
use crate::view::answers::SolutionFigures;
use crate::view::contest::ByPlayer;
use crate::view::search::{SearchView, WorkedPosition};

/// A table with more of either would not fit a page.
const MOST_WORKED_POSITIONS: usize = 32;
const MOST_WORKED_MOVES: usize = 100;

pub fn view(
    problem: &Problem,
    solved: &(dyn SolvedGame + 'static),
    figures: &SolutionFigures,
) -> SearchView {
    SearchView {
        moves: solved.moves_left(solved.start()),
        scores: scores(problem, solved),
        best_games: figures.optimal_games.clone().unwrap_or_default(),
        all_games: figures.all_games.clone(),
        longest: figures.longest_game,
        working: working(solved),
    }
}

/// Only flip-flop is played for points, and not where best play would cost the winner more than all.
pub fn scores(problem: &Problem, solved: &dyn SolvedGame) -> Option<ByPlayer<i64>> {
    let (moves, points) = (solved.moves_left(solved.start()), problem.settings.points);
    let is_scored = matches!(problem.game, ProblemGame::Flipflop(_)) && moves <= points as usize;
    is_scored.then(|| solved.winner().scores(points, moves).into())
}

/// Empty where it would be too long.
pub fn working(solved: &(dyn SolvedGame + 'static)) -> Vec<WorkedPosition> {
    let positions = (solved.reachable(Paths::All, limits::GRAPH_ALL)).unwrap_or_default();
    let moves = positions.iter().map(|&from| solved.options(from).len());
    if positions.len() > MOST_WORKED_POSITIONS || moves.sum::<usize>() > MOST_WORKED_MOVES {
        return Vec::new();
    }
    let from_lowest = positions.into_iter().rev();
    from_lowest
        .map(|position| WorkedPosition::new(solved, position))
        .collect()
}
