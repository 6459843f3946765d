//! How nim values decide a row of a game with a strategy.

use serde::Serialize;

use crate::puzzle::contest::Player;
use crate::puzzle::nim::NimGame;
use crate::puzzle::row::COLOURS;

/// So many values, from the right, are worked out on the page.
const WORKED_VALUES: usize = 5;

/// For `nim/method.md`, and the answers of a book.
#[derive(Serialize)]
pub struct NimMethod {
    /// Each card's, from the left.
    values: Vec<u32>,
    /// How the last few come about, from the right.
    worked: Vec<WorkedValue>,
    /// The addition.
    addition: NimAddition,
    /// From a won row, a winning move. From a lost one, some move and the reply to it.
    line: Vec<ValuedMove>,
}

/// Why a card has its value.
#[derive(Serialize)]
struct WorkedValue {
    /// Which card.
    card: usize,
    /// What its moves leave, if it is the only blue one.
    reached: Vec<u32>,
    /// The least number that is not among those.
    value: u32,
}

/// For `figures/columns.svg`: numbers added in binary without carrying.
#[derive(Serialize)]
pub struct NimAddition {
    /// Of the binary columns, the greatest first.
    worths: Vec<u32>,
    /// One for each blue card.
    terms: Vec<NimTerm>,
    /// What they come to.
    sum: u32,
    /// Its digits.
    sum_bits: String,
}

/// One line of an addition.
#[derive(Serialize)]
struct NimTerm {
    /// The blue card.
    card: usize,
    /// Its value.
    value: u32,
    /// The digits of that.
    bits: String,
    /// What the other cards must come to, in a winning move that it leads.
    needed: u32,
}

/// A move, with what it does to the nim sum.
#[derive(Serialize)]
struct ValuedMove {
    /// Who makes it.
    player: Player,
    /// The cards, the leader first.
    turned: Vec<usize>,
    /// Their values.
    values: Vec<u32>,
    /// The nim sum before it.
    before: u32,
    /// The worth of its leftmost 1; 0 if it has none.
    column: u32,
    /// What the cards after the leader come to.
    others: u32,
    /// The nim sum after it.
    after: u32,
    /// The row after it.
    row: String,
}

impl From<&NimGame> for NimAddition {
    fn from(game: &NimGame) -> Self {
        let (columns, sum) = (game.columns().max(1), game.nim_sum());
        let term = |card| NimTerm {
            card,
            value: game.value_of(card),
            bits: format!("{:0columns$b}", game.value_of(card)),
            needed: sum ^ game.value_of(card),
        };
        Self {
            worths: (0..columns).rev().map(|column| 1 << column).collect(),
            terms: game.blue_cards().map(term).collect(),
            sum,
            sum_bits: format!("{sum:0columns$b}"),
        }
    }
}

impl From<&NimGame> for NimMethod {
    fn from(game: &NimGame) -> Self {
        let worked = |card| WorkedValue {
            card,
            reached: game.reached_from(card),
            value: game.value_of(card),
        };
        let from_right = (1..=game.start.len()).rev();
        Self {
            values: game.values(),
            worked: from_right.take(WORKED_VALUES).map(worked).collect(),
            addition: game.into(),
            line: line_to_zero(game),
        }
    }
}

/// It ends with the first move that leaves a nim sum of 0.
fn line_to_zero(start: &NimGame) -> Vec<ValuedMove> {
    let mut line = Vec::new();
    let mut game = start.clone();
    while line.is_empty() || game.nim_sum() != 0 {
        let Some(turned) = game.proved_move().or_else(|| game.first_move()) else {
            break;
        };
        let next = game.starting_at(game.start.with_turned(&turned));
        line.push(ValuedMove {
            player: Player::after(line.len()),
            values: turned.iter().map(|&card| game.value_of(card)).collect(),
            before: game.nim_sum(),
            column: (game.nim_sum().checked_ilog2()).map_or(0, |digit| 1 << digit),
            others: game.nim_sum() ^ next.nim_sum() ^ game.value_of(turned[0]),
            after: next.nim_sum(),
            row: next.start.spell(COLOURS),
            turned,
        });
        game = next;
    }
    line
}
