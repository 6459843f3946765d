//! The pools of turtles. It has no numbers for a range to bound.

use std::ops::RangeInclusive;

use super::offer::{Fact, Offer};
use super::scope::{Scope, sample, sampler};
use crate::puzzle::question::data::QuestionData;
use crate::puzzle::question::example;
use crate::puzzle::question::nim::{ASKED_VALUES, NimQuestion, TurtleMove, Turtles, other_game};

/// Of the rows that a kind could ask about, its pool takes so many.
const POOL_ROWS: usize = 150;
/// The farthest that another game's second card lies from its leader.
const FARTHEST: usize = 6;

pub fn example_facts(scope: Scope) -> Vec<Fact> {
    let start = example::nim(scope.level);
    let after = start
        .winning_moves()
        .into_iter()
        .map(|turn| start.after(&turn));
    after.chain([start]).map(fact).collect()
}

/// Red cards at the left change nothing.
fn fact(row: Turtles) -> Fact {
    Fact::Turtles(row.blue)
}

fn offer(question: NimQuestion, shown: impl IntoIterator<Item = Turtles>) -> Offer {
    Offer::new(QuestionData::Nim(question), shown.into_iter().map(fact))
}

/// Some of the level's rows that have so many blue cards, and suit a kind.
fn rows(
    kind: &str,
    scope: Scope,
    blue: RangeInclusive<u32>,
    suits: impl Fn(Turtles) -> bool,
) -> Vec<Turtles> {
    let cards = scope.level.pick([7, 10, 12]);
    let all = (1u32..1 << cards).filter(|bits| blue.contains(&bits.count_ones()));
    let all = all.map(|blue| Turtles { cards, blue });
    sample(all.filter(|&row| suits(row)), POOL_ROWS, &mut sampler(kind))
}

/// Fewer could be turned all at once.
fn usual_blue(scope: Scope) -> RangeInclusive<u32> {
    3..=scope.level.pick([4, 5, 5])
}

pub fn make_moves(scope: Scope) -> Vec<Offer> {
    let mut random = sampler("nim-turns");
    let mut pool = Vec::new();
    for start in rows("nim-moves", scope, 3..=5, |_| true) {
        let (mut passed, mut turns) = (vec![start], Vec::new());
        for _ in 0..2 {
            let row = passed[turns.len()];
            turns.extend(sample(row.moves(), 1, &mut random));
            passed.extend(turns.last().map(|turn| row.after(turn)));
        }
        // A red card that turns blue again is what pupils get wrong.
        if passed
            .array_windows()
            .any(|[from, to]| to.blue & !from.blue != 0)
        {
            pool.push(offer(NimQuestion::MakeMoves(start, turns), passed));
        }
    }
    pool
}

pub fn count_moves(scope: Scope) -> Vec<Offer> {
    let ask = |row: Turtles| {
        offer(NimQuestion::CountMoves(row), [row]).ending_in(row.blue.ilog2() as usize)
    };
    let all = rows("nim-choices", scope, 2..=3, |row| row.blue >= 1 << 3);
    all.into_iter().map(ask).collect()
}

/// A move, two cards of which the left one is red, or three cards.
pub fn can_follow(scope: Scope) -> Vec<Offer> {
    let mut random = sampler("nim-changes");
    let mut pool = Vec::new();
    for (index, row) in rows("nim-follow", scope, 3..=5, |_| true)
        .into_iter()
        .enumerate()
    {
        let count = if index % 4 == 0 { 3 } else { 2 };
        let mut turn: TurtleMove = sample(1..=row.cards as u32, count, &mut random);
        turn.sort_unstable_by(|one, other| other.cmp(one));
        let is_led_by_blue = row.is_blue(turn[0]);
        // A wrong move has just one fault.
        if count == 2 || is_led_by_blue {
            let (after, is_legal) = (row.after(&turn), count == 2 && is_led_by_blue);
            let question = NimQuestion::CanFollow(row, turn);
            pool.push(offer(question, [row, after]).ending_in(is_legal.into()));
        }
    }
    pool
}

pub fn is_safe(scope: Scope) -> Vec<Offer> {
    let mut pool = Vec::new();
    for is_safe in [false, true] {
        let suits = |row: Turtles| (row.nim_sum() == 0) == is_safe;
        let ask = |row| offer(NimQuestion::IsSafe(row), [row]).ending_in(is_safe.into());
        pool.extend(
            rows("nim-safe", scope, usual_blue(scope), suits)
                .into_iter()
                .map(ask),
        );
    }
    pool
}

pub fn missing(scope: Scope) -> Vec<Offer> {
    let lacks_one = |row: Turtles| {
        (1..=row.cards as u32).contains(&row.nim_sum()) && !row.is_blue(row.nim_sum())
    };
    let ask = |row: Turtles| {
        let safe = row.after(&[row.nim_sum()]);
        offer(NimQuestion::Missing(row), [row, safe]).ending_in(row.nim_sum() as usize)
    };
    let all = rows("nim-missing", scope, 3..=4, lacks_one);
    all.into_iter().map(ask).collect()
}

/// The row and the safe ones that it can be turned into.
fn with_wins(row: Turtles) -> impl Iterator<Item = Turtles> {
    let wins = row.winning_moves().into_iter();
    wins.map(move |turn| row.after(&turn)).chain([row])
}

/// So many blue cards have the leftmost digit of the nim sum, and each leads one winning move.
fn count_wins(row: Turtles) -> usize {
    (row.nim_sum().checked_ilog2()).map_or(0, |place| row.count_on(1 << place))
}

pub fn winning_move(scope: Scope) -> Vec<Offer> {
    let ask = |row: Turtles| {
        offer(NimQuestion::WinningMove(row), with_wins(row)).ending_in(row.nim_sum() as usize)
    };
    let all = rows("nim-win", scope, usual_blue(scope), |row| {
        count_wins(row) == 1
    });
    all.into_iter().map(ask).collect()
}

pub fn spoil(scope: Scope) -> Vec<Offer> {
    let mut random = sampler("nim-spoilers");
    let mut pool = Vec::new();
    for row in rows("nim-why", scope, usual_blue(scope), |row| {
        row.nim_sum() == 0
    }) {
        let pairs = row.moves().into_iter().filter(|turn| turn.len() == 2);
        for turn in sample(pairs, 2, &mut random) {
            let after = row.after(&turn);
            let question = NimQuestion::Spoil(row, turn);
            pool.push(offer(question, [row, after]).ending_in(after.nim_sum() as usize));
        }
    }
    pool
}

pub fn all_winning_moves(scope: Scope) -> Vec<Offer> {
    let ask = |row: Turtles| {
        offer(NimQuestion::AllWinningMoves(row), with_wins(row)).ending_in(row.nim_sum() as usize)
    };
    let all = rows("nim-sum", scope, 4..=4, |row| count_wins(row) == 3);
    all.into_iter().map(ask).collect()
}

pub fn other_values(_: Scope) -> Vec<Offer> {
    let ask = |bits: u32| {
        let has = |distance: &usize| bits >> (distance - 1) & 1 == 1;
        let distances = Vec::from_iter((1..=FARTHEST).filter(has));
        let first_asked = other_game(&distances)?.value_of(ASKED_VALUES);
        let question = QuestionData::Nim(NimQuestion::OtherValues(distances));
        Some(Offer::new(question, [Fact::Distances(bits)]).ending_in(first_asked as usize))
    };
    let sets = (1u32..1 << FARTHEST).filter(|bits| (2..=3).contains(&bits.count_ones()));
    sets.filter_map(ask).collect()
}
