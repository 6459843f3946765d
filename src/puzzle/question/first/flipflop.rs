//! The pools of flip-flop.

use super::pool::{Candidate, Pool};
use crate::puzzle::contest::SolvedGame;
use crate::puzzle::question::flipflop::{
    FlipflopQuestion, GappedTable, SPARE_CARDS, Situation, solved,
};
use crate::puzzle::question::terms::Level;

fn usual_cards(level: Level) -> usize {
    level.pick([6, 7, 8])
}

/// A question on each position of a row that has a move and passes the test.
fn about_positions(
    cards: usize,
    ask: fn(Situation) -> FlipflopQuestion,
    is_fit: impl Fn(Situation) -> bool,
) -> Pool<FlipflopQuestion> {
    (1..1 << (cards - SPARE_CARDS))
        .map(|position| Situation { cards, position })
        .filter(|&situation| is_fit(situation))
        .map(|situation| Candidate::new(situation.position, ask(situation)))
        .collect()
}

/// Several cards can lead, but not all.
pub(super) fn legal_moves(level: Level) -> Pool<FlipflopQuestion> {
    let cards = usual_cards(level);
    about_positions(cards, FlipflopQuestion::LegalMoves, |situation| {
        (2..cards - SPARE_CARDS).contains(&situation.blue_leaders())
    })
}

/// Both results are among the hidden ones. The all-red position, where the working starts, is not.
pub(super) fn complete_table(level: Level) -> Pool<FlipflopQuestion> {
    let cards = level.pick([5, 5, 6]);
    let best = solved(cards);
    let won: u32 = (0..=best.start())
        .filter(|&position| best.is_won(position))
        .map(|position| 1 << position)
        .sum();
    let mut pool = Vec::new();
    for hidden in (0u32..2 << best.start()).step_by(2) {
        if hidden.count_ones() == level.pick([3, 5, 7]) && hidden & won != 0 && hidden & !won != 0 {
            let table = GappedTable { cards, hidden };
            pool.push(Candidate::new(
                hidden,
                FlipflopQuestion::CompleteTable(table),
            ));
        }
    }
    pool
}

/// Best play must be short enough to find by hand.
fn contests(level: Level, ask: fn(Situation) -> FlipflopQuestion) -> Pool<FlipflopQuestion> {
    let lengths = 2..=level.pick([4, 5, 7]);
    about_positions(usual_cards(level), ask, |situation| {
        lengths.contains(&situation.moves_left())
    })
}

pub(super) fn who_wins(level: Level) -> Pool<FlipflopQuestion> {
    contests(level, FlipflopQuestion::WhoWins)
}

pub(super) fn scores(level: Level) -> Pool<FlipflopQuestion> {
    contests(level, FlipflopQuestion::Scores)
}

/// Every move of a won position wins, so a real question needs some that win more slowly.
pub(super) fn fastest_win(level: Level) -> Pool<FlipflopQuestion> {
    // Six cards hold hardly a win of more than one move, so level 1 has the row of level 2.
    let cards = usual_cards(level.max(Level::Two));
    let lengths = 3..=level.pick([3, 5, 7]);
    about_positions(cards, FlipflopQuestion::FastestWin, |situation| {
        let (best, position) = (situation.best_play(), situation.position);
        let has_slow_move = best.best_moves(position).len() < situation.blue_leaders();
        best.is_won(position) && has_slow_move && lengths.contains(&situation.moves_left())
    })
}

/// The row is too long to play out, so only the invariant answers.
pub(super) fn invariant(level: Level) -> Pool<FlipflopQuestion> {
    let cards = match level {
        Level::One => return Vec::new(),
        Level::Two => 9,
        Level::Three => 12,
    };
    about_positions(cards, FlipflopQuestion::Invariant, |situation| {
        situation.blue_leaders() >= 2
    })
}
