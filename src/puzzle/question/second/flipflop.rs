//! The pools of flip-flop. It has no numbers for a range to bound.

use std::ops::RangeInclusive;

use super::offer::{Fact, Offer};
use super::scope::{Scope, sample, sampler};
use crate::puzzle::contest::{Position, SolvedGame};
use crate::puzzle::question::data::QuestionData;
use crate::puzzle::question::flipflop::{
    FlipflopQuestion, GappedTable, SPARE_CARDS, Situation, WIDTH, solved, wide_game,
};
use crate::puzzle::question::terms::Level;

/// Red cards at the left change nothing, so the example shows every position below this.
const PAST_EXAMPLE: Position = 4;
const TABLE_CARDS: usize = 6;
/// Likewise for the table of won and lost positions.
const PAST_TABLE: Position = 1 << (TABLE_CARDS - SPARE_CARDS);

pub fn example_facts(_: Scope) -> Vec<Fact> {
    (0..PAST_EXAMPLE).map(Fact::Position).collect()
}

fn offer(question: FlipflopQuestion, facts: impl IntoIterator<Item = Fact>) -> Offer {
    Offer::new(QuestionData::Flipflop(question), facts)
}

fn about(situation: Situation, question: FlipflopQuestion) -> Offer {
    offer(question, [Fact::Position(situation.position)])
}

fn situations(cards: usize, from: Position) -> impl Iterator<Item = Situation> {
    (from..1 << (cards - SPARE_CARDS)).map(move |position| Situation { cards, position })
}

/// Level 1 has no table.
fn usual_situations(scope: Scope) -> impl Iterator<Item = Situation> {
    let from = scope.level.pick([PAST_EXAMPLE, PAST_TABLE, PAST_TABLE]);
    situations(scope.level.pick([7, 8, 9]), from)
}

/// Several cards can lead, but not all.
pub fn legal_moves(scope: Scope) -> Vec<Offer> {
    usual_situations(scope)
        .filter(|situation| (2..situation.cards - SPARE_CARDS).contains(&situation.blue_leaders()))
        .map(|situation| about(situation, FlipflopQuestion::LegalMoves(situation)))
        .collect()
}

pub fn which_leader(scope: Scope) -> Vec<Offer> {
    let mut pool = Vec::new();
    for situation in usual_situations(scope).filter(|situation| situation.blue_leaders() >= 2) {
        for (leader, _) in situation.moves() {
            let question = FlipflopQuestion::WhichLeader(situation, leader);
            pool.push(about(situation, question).ending_in(leader));
        }
    }
    pool
}

pub fn make_moves(scope: Scope) -> Vec<Offer> {
    let mut random = sampler("flipflop-moves");
    let mut pool = Vec::new();
    for start in usual_situations(scope) {
        // Each with its leaders, and the positions in which they were chosen.
        let mut games = vec![(start, Vec::new(), Vec::new())];
        for _ in 0..scope.level.pick([2, 3, 3]) {
            let mut longer = Vec::new();
            for (situation, leaders, passed) in games {
                let passed = [passed, vec![Fact::Position(situation.position)]].concat();
                for (leader, next) in situation.moves() {
                    longer.push((next, [&leaders[..], &[leader]].concat(), passed.clone()));
                }
            }
            games = longer;
        }
        for (_, leaders, passed) in sample(games, 4, &mut random) {
            pool.push(offer(FlipflopQuestion::MakeMoves(start, leaders), passed));
        }
    }
    pool
}

/// Played from the left, the game fits the room.
pub fn who_wins(scope: Scope) -> Vec<Offer> {
    let ask = |situation: Situation| {
        let length = situation.leftmost_game().len();
        let offer = about(situation, FlipflopQuestion::WhoWins(situation));
        (2..=5)
            .contains(&length)
            .then(|| offer.ending_in(length % 2))
    };
    usual_situations(scope).filter_map(ask).collect()
}

/// Both results are among the hidden ones.
pub fn complete_table(scope: Scope) -> Vec<Offer> {
    let best = solved(TABLE_CARDS);
    let count = scope.level.pick([4, 4, 6]);
    let is_fit = |&hidden: &u32| {
        let hides = |position: &Position| hidden >> position & 1 == 1;
        let won = || {
            (0..PAST_TABLE)
                .filter(hides)
                .filter(|&position| best.is_won(position))
        };
        hidden.count_ones() as usize == count && (1..count).contains(&won().count())
    };
    let masks = (0u32..1 << PAST_TABLE)
        .step_by(1 << PAST_EXAMPLE)
        .filter(is_fit);
    let ask = |hidden| {
        let table = GappedTable {
            cards: TABLE_CARDS,
            hidden,
        };
        offer(FlipflopQuestion::CompleteTable(table), [Fact::Table])
    };
    masks.map(ask).collect()
}

/// How many rows show the length of best play: one move of the winner, and every one of the loser.
fn rows_to_try(situation: Situation) -> usize {
    let length = situation.moves_left();
    let moves = situation.moves().into_iter().map(|(_, next)| next);
    let further = if situation.best_play().is_won(situation.position) {
        let best = moves.filter(|next| next.moves_left() + 1 == length);
        best.map(rows_to_try).min().unwrap_or(0)
    } else {
        moves.map(rows_to_try).sum()
    };
    1 + further
}

/// Positions whose best play can be found by hand. They are few, so rows of two lengths are used.
fn contests(level: Level, lengths: RangeInclusive<usize>) -> impl Iterator<Item = Situation> {
    let most_rows = level.pick([6, 6, 9]);
    [8, 9]
        .into_iter()
        .flat_map(|cards| situations(cards, PAST_TABLE))
        .filter(move |situation| lengths.contains(&situation.moves_left()))
        .filter(move |&situation| rows_to_try(situation) <= most_rows)
}

pub fn scores(scope: Scope) -> Vec<Offer> {
    let ask = |situation: Situation| {
        about(situation, FlipflopQuestion::Scores(situation)).ending_in(situation.moves_left())
    };
    contests(scope.level, 3..=scope.level.pick([5, 5, 6]))
        .map(ask)
        .collect()
}

/// Every move of a won position wins, so a real question needs some that win more slowly.
pub fn fastest_win(scope: Scope) -> Vec<Offer> {
    let has_slow_move = |situation: &Situation| {
        let (best, position) = (situation.best_play(), situation.position);
        best.is_won(position) && best.best_moves(position).len() < situation.blue_leaders()
    };
    let ask = |situation: Situation| {
        // Both parts have few answers, so the outcome is the pair of them.
        let leaders = situation.best_play().best_leaders(situation.position);
        let outcome = situation.moves_left() * 2 + usize::from(leaders == [1]);
        about(situation, FlipflopQuestion::FastestWin(situation)).ending_in(outcome)
    };
    let all = contests(scope.level, 3..=5);
    all.filter(has_slow_move).map(ask).collect()
}

/// The row is too long to play out, so only the invariant answers.
pub fn invariant(_: Scope) -> Vec<Offer> {
    let mut random = sampler("flipflop-invariant");
    let mut pool = Vec::new();
    for cards in 10..=15 {
        let leaders = cards - SPARE_CARDS;
        let positions = Vec::from_iter((0..40).map(|_| random.below(1 << leaders) as Position));
        for (index, &position) in positions.iter().enumerate() {
            let situation = Situation { cards, position };
            let blue = situation.game().blue_key_cards();
            let is_new = !positions[..index].contains(&position);
            let is_long = position >> (leaders - 2) > 0 && situation.blue_leaders() >= 4;
            if is_new && is_long && (1..=4).contains(&blue) {
                let facts = [Fact::Spacing(leaders % WIDTH), Fact::Position(position)];
                pool.push(offer(FlipflopQuestion::Invariant(situation), facts).ending_in(blue % 2));
            }
        }
    }
    pool
}

pub fn wide_moves(_: Scope) -> Vec<Offer> {
    let mut pool = Vec::new();
    for cards in 24..=60 {
        for width in 4..=6 {
            let winner = wide_game(cards, width).winner() as usize;
            let question = FlipflopQuestion::WideMoves { cards, width };
            pool.push(offer(question, [Fact::LongRow(cards)]).ending_in(winner));
        }
    }
    pool
}
