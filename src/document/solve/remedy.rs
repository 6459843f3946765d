//! What would make a game small enough for the view that was asked for.

use kurbo::Size;

use super::game::{Depth, ProblemGame};
use super::problem::Problem;
use crate::base::error::Error;
use crate::base::limits;
use crate::base::phrase::Phrase;
use crate::base::remedy::{any_of, leaving_out, together};
use crate::base::setting::Setting;
use crate::base::stock::STOCK;
use crate::puzzle::contest::games::Paths;
use crate::spec::choices::Format;

/// Up to here every game is solved at once, and all its positions can be listed.
const EASY_DIGITS: usize = limits::ALL_GAMES_LEADERS.most;

/// Names the setting that made the game too large, and offers the ways out.
pub fn offering(error: Error, problem: &Problem, ways: impl IntoIterator<Item = Phrase>) -> Error {
    problem.too_large(error, any_of(ways).unwrap_or("use fewer cards".into()))
}

/// The settings for the longest row that can quickly be worked out to this depth.
pub fn fewer_cards_for(depth: Depth, problem: &Problem) -> Phrase {
    let works = |&digits: &usize| problem.game.on_blue_row(digits).check(depth).is_ok();
    let most = (1..=problem.game.digits().min(EASY_DIGITS)).rfind(works);
    fewer_cards(problem, most.unwrap_or(1))
}

/// The settings for a shorter row, whose positions have this many digits.
fn fewer_cards(problem: &Problem, digits: usize) -> Phrase {
    let start = problem.settings.start.as_ref();
    let cards = Setting::Cards.set_to(problem.game.on_blue_row(digits).start().len());
    together(
        [Some(cards), start.map(|_| leaving_out(Setting::Start))]
            .into_iter()
            .flatten(),
    )
}

/// The answer sheet has no limit, unless it is to referee a game or to search one. It is no table.
pub fn answer_sheet(problem: &Problem, format: Format) -> Option<Phrase> {
    let is_searched = matches!(&problem.game, ProblemGame::Nim(game) if game.misere);
    let works = problem.settings.moves.is_none() && !is_searched && !format.is_table();
    works.then(|| Setting::View.set_to("answers"))
}

/// The changes after which a graph `fits` its paper.
pub fn smaller_graph(
    problem: &Problem,
    paper: Size,
    fits: impl Fn(&Problem, Size) -> bool,
) -> Vec<Phrase> {
    let digits = problem.game.digits();
    let mut ways = Vec::new();
    // A refusal should not wait for a large game to be solved again.
    if problem.game.check(Depth::EveryGame).is_ok() {
        let mut best_only = problem.clone();
        best_only.settings.paths = Paths::Optimal;
        if problem.settings.paths == Paths::All && fits(&best_only, paper) {
            ways.push(Setting::Paths.set_to("optimal"));
        }
        let mut papers = STOCK.papers.iter();
        let larger = papers.find(|other| other.size != paper && fits(problem, other.size));
        ways.extend(larger.map(|paper| Setting::Paper.set_to(&paper.name)));
    }
    let fits_with = |&digits: &usize| {
        let mut smaller = problem.clone();
        smaller.game = problem.game.on_blue_row(digits);
        fits(&smaller, paper)
    };
    let most = (1..digits.min(EASY_DIGITS + 1))
        .take_while(fits_with)
        .last();
    ways.extend(most.map(|digits| fewer_cards(problem, digits)));
    ways
}
