//! The answers as figures, which are the JSON of `solve`.

use num_bigint::BigUint;

use super::game::{Depth, ProblemGame};
use super::problem::Problem;
use crate::base::error::Result;
use crate::base::limits;
use crate::base::phrase::phrase;
use crate::base::setting::Setting;
use crate::puzzle::contest::{Player, SolvedGame};
use crate::puzzle::flipflop::{self, Solution};
use crate::puzzle::nim::NimGame;
use crate::puzzle::row::Row;
use crate::view::answers::{NullReasons, SolutionFigures, StrategyFigures};

/// Flip-flop's moves can turn thousands of cards each, so their list ends at about this many cards.
const MOST_LISTED_CARDS: usize = 1_000_000;

type Solved<'a> = Option<&'a (dyn SolvedGame + 'static)>;

/// Only misère play of a game with a strategy needs to have been solved.
pub fn figures(problem: &Problem, solved: Solved) -> SolutionFigures {
    let mut figures = match &problem.game {
        ProblemGame::Flipflop(game) => of_flipflop(game, solved),
        ProblemGame::Nim(game) => {
            let can_count = problem.game.check(Depth::EveryGame).is_ok();
            of_nim(game, solved, can_count)
        }
    };
    let why_null = |depth| match problem.game.check(depth) {
        Err(error) => error.message().to_owned(),
        Ok(()) => "best play is too long to count".to_owned(),
    };
    figures.null_reasons = NullReasons::new(
        solved.is_none().then(|| why_null(Depth::BestPlay)),
        (figures.all_games.is_none()).then(|| why_null(Depth::EveryGame)),
        figures.shortest_game.is_none(),
    );
    let scores = |moves| figures.winner.scores(problem.settings.points, moves).into();
    figures.scores = figures.moves.map(scores);
    figures.best_game = solved.map(|solved| solved.first_game(solved.start()));
    figures
}

fn of_flipflop(game: &flipflop::Game, solved: Solved) -> SolutionFigures {
    let solution = Solution::new(game, solved);
    SolutionFigures {
        moves: solution.moves,
        optimal_games: solution.optimal_games,
        all_games: solution.all_games,
        shortest_game: Some(solution.shortest_game),
        longest_game: solution.longest_game,
        odd_leaders: Some(solution.odd_leaders),
        ..SolutionFigures::new(solution.winner, solution.winning_starts)
    }
}

fn of_nim(game: &NimGame, solved: Solved, can_count: bool) -> SolutionFigures {
    let winner = solved.map_or(Player::first_if(game.nim_sum() != 0), SolvedGame::winner);
    let won_rows = (BigUint::from(1u8) << game.start.len()) - lost_rows(game, solved);
    let census = solved.filter(|_| can_count).map(|solved| solved.census());
    SolutionFigures {
        moves: solved.map(|solved| solved.moves_left(solved.start())),
        optimal_games: solved.map(|solved| solved.count_best_games().to_string()),
        all_games: census.as_ref().map(|census| census.games.to_string()),
        shortest_game: census.as_ref().map(|census| census.shortest),
        longest_game: census.map(|census| census.longest),
        ..SolutionFigures::new(winner, won_rows.to_string())
    }
}

fn lost_rows(game: &NimGame, solved: Solved) -> BigUint {
    match solved.filter(|_| game.misere) {
        Some(solved) => {
            let rows = 0..1 << game.start.len();
            rows.filter(|&row| !solved.is_won(row)).count().into()
        }
        None => game.lost_rows(),
    }
}

/// With at most so many winning moves.
pub fn strategy(problem: &Problem, solved: Solved, limit: usize) -> Result<StrategyFigures> {
    // One more tells whether those are all.
    let wanted = limit.min(limits::WINNING_MOVES.most) + 1;
    let mut figures = match &problem.game {
        ProblemGame::Flipflop(game) => strategy_of_flipflop(game, wanted),
        ProblemGame::Nim(game) => strategy_of_nim(game, solved, wanted),
    };
    if figures.winning_moves.len() == wanted {
        if wanted <= limit {
            let hint = phrase!["use ", Setting::Limit.set_to(limits::WINNING_MOVES.most)];
            return Err((limits::WINNING_MOVES.passed().with_hint(hint)).about(Setting::Limit));
        }
        figures.winning_moves.pop();
        figures.all_winning_moves_listed = false;
    }
    Ok(figures)
}

/// The key cards are worth 1 and the others nothing, so from a won row every move wins.
fn strategy_of_flipflop(game: &flipflop::Game, wanted: usize) -> StrategyFigures {
    let mut nim_values = vec![0; game.start.len()];
    for card in game.key_cards() {
        nim_values[card - 1] = 1;
    }
    let is_won = game.winner() == Player::First;
    let mut leaders = game.start.choices(game.leaders()).filter(|_| is_won);
    let listed = leaders
        .by_ref()
        .take(wanted.min(MOST_LISTED_CARDS / game.width));
    let block = |leader: usize| (leader..).take(game.width).collect();
    StrategyFigures {
        nim_values,
        nim_sum: game.blue_key_cards() as u32 % 2,
        losing_starts: (BigUint::from(1u8) << (game.leaders() - 1)).to_string(),
        winning_moves: listed.map(block).collect(),
        all_winning_moves_listed: leaders.next().is_none(),
    }
}

fn strategy_of_nim(game: &NimGame, solved: Solved, wanted: usize) -> StrategyFigures {
    let winning_moves = match solved.filter(|_| game.misere) {
        Some(solved) => {
            let (start, cards) = (solved.start(), game.start.len());
            let wins = solved.options(start).into_iter();
            let wins = wins.filter(|&next| !solved.is_won(next)).take(wanted);
            wins.map(|next| Row::from_bits(start ^ next, cards).choices(cards).collect())
                .collect()
        }
        None => game.winning_moves(wanted),
    };
    StrategyFigures {
        nim_values: game.values(),
        nim_sum: game.nim_sum(),
        losing_starts: lost_rows(game, solved).to_string(),
        winning_moves,
        all_winning_moves_listed: true,
    }
}
