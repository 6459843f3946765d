//! The questions of an answer sheet. Unless the setter chooses, they are those that a reader can work
//! out, and that the sheet then answers in full.

use super::game::{Depth, ProblemGame};
use super::problem::Problem;
use super::remedy;
use super::search;
use crate::base::error::{Error, Result};
use crate::base::phrase::phrase;
use crate::base::remedy::leaving_out;
use crate::base::setting::Setting;
use crate::base::wording::LONGEST_LIST;
use crate::puzzle::flipflop;
use crate::puzzle::row::Row;
use crate::spec::asking::SolveQuestion::{self, *};

/// A reader can be asked to work through so many positions.
const POSITIONS_BY_HAND: usize = 16;

pub fn questions(problem: &Problem) -> Result<Vec<SolveQuestion>> {
    if problem.settings.problem.is_some() {
        return Ok(vec![Winner, BestPlay, Starts, Odd]);
    }
    let Some(chosen) = &problem.settings.asking.questions else {
        return Ok(usual(&problem.game));
    };
    for &question in chosen {
        check(question, problem)?;
    }
    Ok(chosen.clone())
}

fn usual(game: &ProblemGame) -> Vec<SolveQuestion> {
    match game {
        ProblemGame::Flipflop(flipflop) => {
            let mut questions = vec![Winner, Starts];
            if can_list_odd_leaders(flipflop) {
                questions.extend([Odd, Shortest]);
            }
            if is_small(game) {
                questions.push(BestPlay);
            }
            questions
        }
        ProblemGame::Nim(nim) if nim.misere => vec![Winner, WinningMove],
        ProblemGame::Nim(_) => vec![Winner, WinningMove, Starts],
    }
}

/// Those of a blue row stand evenly apart, so the first few tell them all.
fn can_list_odd_leaders(game: &flipflop::Game) -> bool {
    game.leaders() <= LONGEST_LIST || game.start == Row::all_set(game.start.len())
}

fn is_small(game: &ProblemGame) -> bool {
    let solved = game.solve(Depth::EveryGame, &|_, _| {});
    solved.is_ok_and(|solved| (1..=POSITIONS_BY_HAND).contains(&search::working(&*solved).len()))
}

/// Refuses a question that the sheet could not answer.
fn check(question: SolveQuestion, problem: &Problem) -> Result<()> {
    let asked = Setting::Ask.set_to(question);
    let depth = match (&problem.game, question) {
        (ProblemGame::Flipflop(_), WinningMove | Values) | (ProblemGame::Nim(_), Odd) => {
            let message = phrase![asked, " is no question for this game"];
            let hint = phrase!["leave it out, or choose another ", Setting::Game];
            return Err(Error::input(message).with_hint(hint).about(Setting::Ask));
        }
        (ProblemGame::Nim(game), Values) if game.misere => {
            let error = Error::input("nim values do not decide a game whose last move loses");
            let hint = phrase!["leave ", Setting::Misere, " out"];
            return Err(error.with_hint(hint).about(Setting::Ask));
        }
        (_, BestPlay) => Depth::BestPlay,
        (_, Longest | Games) | (ProblemGame::Nim(_), Shortest) => Depth::EveryGame,
        _ => return Ok(()),
    };
    problem.game.check(depth).map_err(|error| {
        let fewer = remedy::fewer_cards_for(depth, problem);
        let ways = [fewer, leaving_out(Setting::Ask)];
        remedy::offering(error, problem, ways).about(Setting::Ask)
    })
}
