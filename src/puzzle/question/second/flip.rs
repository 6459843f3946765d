//! The pools of the flip game.

use super::offer::{Fact, Offer};
use super::scope::{Scope, sample, sampler};
use crate::puzzle::flip::{Strategy, WIDTH};
use crate::puzzle::question::data::QuestionData;
use crate::puzzle::question::example;
use crate::puzzle::question::flip::{
    CardWorth, FlipQuestion, Legality, Opening, Turn, value, weight, whole_game,
};
use crate::puzzle::row::{Row, bits};

const VALUES: [(u32, u32); 3] = [(4, 31), (8, 63), (16, 127)];
/// The worth of an eighth card has too many digits to stand above it.
const LARGEST_VALUE: u32 = 127;
/// So many rows are a quarter of a page.
const LONGEST_GAME: usize = 11;
/// Of the rows that are reasoned about, and not played.
const LONG_ROW: usize = 9;
const OPENINGS_A_START: usize = 4;

pub fn example_facts(scope: Scope) -> Vec<Fact> {
    let opening = example::flip(scope.level);
    let cards = opening.start.len();
    let drops = opening.moves.iter().map(|&card| CardWorth { cards, card });
    let drops = drops.map(|chosen| Fact::Drop(chosen.worth()));
    [values(&opening), moves(&opening), drops.collect()].concat()
}

fn offer(question: FlipQuestion, facts: impl IntoIterator<Item = Fact>) -> Offer {
    Offer::new(QuestionData::Flip(question), facts)
}

fn values(opening: &Opening) -> Vec<Fact> {
    let rows = opening.rows();
    rows.iter().map(|row| Fact::Number(value(row))).collect()
}

/// Cards are counted from the right, so that a move is the same fact in a row of any length.
fn moves(opening: &Opening) -> Vec<Fact> {
    let fact = |(row, card): (&Row, &usize)| Fact::FlipMove {
        value: value(row),
        card: row.len() - card,
    };
    opening
        .rows()
        .iter()
        .zip(&opening.moves)
        .map(fact)
        .collect()
}

/// Of a question that shows a row, and asks for these moves from it.
fn playing(start: &Row, cards: &[usize]) -> Vec<Fact> {
    let opening = Opening {
        start: start.clone(),
        moves: cards.to_vec(),
    };
    [vec![Fact::Number(value(start))], moves(&opening)].concat()
}

/// Every row that has at least two cards face down.
fn starts(scope: Scope) -> impl Iterator<Item = Row> {
    let (least, most) = scope.numbers(VALUES).into_inner();
    let most = most.min(LARGEST_VALUE);
    (least..=most)
        .filter(|value| value.count_ones() >= 2)
        .map(move |value| Row::from_bits(value, bits(most)))
}

/// A few of the fit ways to make so many moves from each row, none of which ends the game.
fn openings(scope: Scope, length: usize, is_fit: fn(&Opening) -> bool) -> Vec<Opening> {
    let mut random = sampler("flip-openings");
    let mut chosen = Vec::new();
    for start in starts(scope) {
        let moves = Vec::new();
        let mut all = vec![Opening { start, moves }];
        for _ in 0..length {
            all = all.iter().flat_map(Opening::continuations).collect();
        }
        random.shuffle(&mut all);
        let goes_on = |opening: &Opening| opening.rows().iter().all(|row| value(row) > 0);
        let fit = all
            .into_iter()
            .filter(|opening| goes_on(opening) && is_fit(opening));
        chosen.extend(fit.take(OPENINGS_A_START));
    }
    chosen
}

pub fn read_value(scope: Scope) -> Vec<Offer> {
    let ask = |row: Row| {
        let facts = playing(&row, &[]);
        offer(FlipQuestion::ReadValue { row }, facts)
    };
    starts(scope).map(ask).collect()
}

pub fn which_card(scope: Scope) -> Vec<Offer> {
    let mut pool = Vec::new();
    for row in starts(scope) {
        for card in row.choices(row.len() - 1) {
            let turn = Turn {
                before: row.clone(),
                card,
                width: WIDTH,
            };
            pool.push(offer(FlipQuestion::WhichCard(turn), playing(&row, &[card])).ending_in(card));
        }
    }
    pool
}

pub fn make_moves(scope: Scope) -> Vec<Offer> {
    let ask = |opening: Opening| {
        let facts = [values(&opening), moves(&opening)].concat();
        offer(FlipQuestion::MakeMoves(opening), facts)
    };
    let all = openings(scope, scope.level.pick([2, 3, 3]), |_| true);
    all.into_iter().map(ask).collect()
}

/// Any two neighbours turned, or three from a card that could be chosen.
pub fn can_follow(scope: Scope) -> Vec<Offer> {
    let mut pool = Vec::new();
    for row in starts(scope) {
        let pairs = (1..row.len()).map(|card| (card, WIDTH));
        let threes = row.choices(row.len() - WIDTH).map(|card| (card, WIDTH + 1));
        for (card, width) in pairs.chain(threes) {
            let before = row.clone();
            let turn = Turn {
                before,
                card,
                width,
            };
            let follows = usize::from(turn.legality() == Legality::Legal);
            let facts = playing(&row, &[card]);
            pool.push(offer(FlipQuestion::CanFollow(turn), facts).ending_in(follows));
        }
    }
    pool
}

pub fn fill_gaps(scope: Scope) -> Vec<Offer> {
    let ask = |opening: Opening| {
        let facts = playing(&opening.start, &opening.moves);
        offer(FlipQuestion::FillGaps(opening), facts)
    };
    let all = openings(scope, scope.level.pick([2, 2, 4]), Opening::has_forced_gaps);
    all.into_iter().map(ask).collect()
}

/// Of a question that asks for a whole game. Its last moves are those of most other games too.
fn about_game(start: &Row, ask: fn(Row) -> FlipQuestion) -> Option<Offer> {
    let shortest = whole_game(start, Strategy::Shortest);
    let has_choice = (2..weight(start)).contains(&shortest.len());
    let facts = playing(start, &shortest[..1]);
    has_choice.then(|| offer(ask(start.clone()), facts).ending_in(shortest.len()))
}

pub fn finish(scope: Scope) -> Vec<Offer> {
    let ask = |start: Row| about_game(&start, |start| FlipQuestion::Finish { start });
    starts(scope).filter_map(ask).collect()
}

pub fn extremes(scope: Scope) -> Vec<Offer> {
    let ask = |start: Row| about_game(&start, |start| FlipQuestion::Extremes { start });
    let short_enough = starts(scope).filter(|start| weight(start) <= LONGEST_GAME);
    short_enough.filter_map(ask).collect()
}

/// Only cards whose neighbour is worth more than 1. The row's length changes no answer, so each
/// worth has just one.
pub fn prove(scope: Scope) -> Vec<Offer> {
    let at_place = |place: usize| {
        let card = 1 + place % 3;
        CardWorth {
            cards: place + card,
            card,
        }
    };
    let ask = |chosen: CardWorth| offer(FlipQuestion::Prove(chosen), [Fact::Drop(chosen.worth())]);
    (2..=11)
        .map(at_place)
        .filter(|chosen| scope.allows(chosen.worth() + chosen.neighbours_worth()))
        .map(ask)
        .collect()
}

/// Their values are never worked out, so no range bounds them.
fn long_rows() -> impl Iterator<Item = Row> {
    let values = (1u32 << (LONG_ROW - 2)..1 << LONG_ROW)
        .filter(|value| (3..=6).contains(&value.count_ones()));
    let values = sample(values, 180, &mut sampler("flip-long"));
    values
        .into_iter()
        .map(|value| Row::from_bits(value, LONG_ROW))
}

pub fn parity(_: Scope) -> Vec<Offer> {
    let ask = |start: Row| {
        let (facts, down) = (playing(&start, &[]), value(&start).count_ones());
        offer(FlipQuestion::Parity { start }, facts).ending_in(down as usize)
    };
    long_rows().map(ask).collect()
}

pub fn weigh(_: Scope) -> Vec<Offer> {
    let ask = |start: Row| {
        let facts = playing(&start, &[]);
        offer(FlipQuestion::Weigh { start }, facts)
    };
    long_rows().map(ask).collect()
}
