//! What would make a game small enough for the view that was asked for.

use kurbo::Size;

use super::problem::Problem;
use crate::base::error::Error;
use crate::base::limits;
use crate::base::phrase::Phrase;
use crate::base::remedy::{any_of, leaving_out, together};
use crate::base::setting::Setting;
use crate::base::stock::STOCK;
use crate::puzzle::flipflop::games::Paths;
use crate::puzzle::row::Row;
use crate::spec::choices::Format;

/// Up to here every game is solved at once, and all its positions can be listed.
pub const EASY_LEADERS: usize = limits::ALL_GAMES_LEADERS.most;

/// Names the setting that made the game too large, and offers the ways out.
pub fn offering(error: Error, problem: &Problem, ways: impl IntoIterator<Item = Phrase>) -> Error {
    problem.too_large(error, any_of(ways).unwrap_or("use fewer cards".into()))
}

fn cards_for(problem: &Problem, leaders: usize) -> usize {
    leaders + problem.game.width - 1
}

/// The settings for a shorter row with this many leaders.
pub fn fewer_cards(problem: &Problem, leaders: usize) -> Phrase {
    let start = problem.settings.start.as_ref();
    let cards = Setting::Cards.set_to(cards_for(problem, leaders));
    together(
        [Some(cards), start.map(|_| leaving_out(Setting::Start))]
            .into_iter()
            .flatten(),
    )
}

/// The answer sheet has no limit, unless it is to referee a game. It is no table.
pub fn answer_sheet(problem: &Problem, format: Format) -> Option<Phrase> {
    let works = problem.settings.moves.is_none() && !format.is_table();
    works.then(|| Setting::View.set_to("answers"))
}

/// The changes after which a graph `fits` its paper.
pub fn smaller_graph(
    problem: &Problem,
    paper: Size,
    fits: impl Fn(&Problem, Size) -> bool,
) -> Vec<Phrase> {
    let leaders = problem.game.leaders();
    let mut ways = Vec::new();
    // A refusal should not wait for a large game to be solved again.
    if leaders <= EASY_LEADERS {
        let mut best_only = problem.clone();
        best_only.settings.paths = Paths::Optimal;
        if problem.settings.paths == Paths::All && fits(&best_only, paper) {
            ways.push(Setting::Paths.set_to("optimal"));
        }
        let mut papers = STOCK.papers.iter();
        let larger = papers.find(|other| other.size != paper && fits(problem, other.size));
        ways.extend(larger.map(|paper| Setting::Paper.set_to(&paper.name)));
    }
    let fits_with = |&leaders: &usize| {
        let mut smaller = problem.clone();
        smaller.game.start = Row::all_set(cards_for(problem, leaders));
        fits(&smaller, paper)
    };
    let most = (1..leaders.min(EASY_LEADERS + 1))
        .take_while(fits_with)
        .last();
    ways.extend(most.map(|leaders| fewer_cards(problem, leaders)));
    ways
}
