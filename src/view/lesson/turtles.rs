//! The numbers of a lesson on turtles, and the steps of its examples.

use serde::Serialize;

use crate::puzzle::nim::nim_sum;
use crate::puzzle::question::nim::{NimQuestion, TurtleMove, Turtles};
use crate::puzzle::row::COLOURS;
use crate::view::question::nim::NimExample;

/// The longest row that pupils are asked to judge.
const LAST_TRIED: usize = 15;
/// A row that nobody would play out.
const LONG_ROW: u32 = 100;

/// For a lesson on turtles.
#[derive(Serialize)]
pub struct NimFacts {
    /// How many cards there are.
    cards: usize,
    /// The first row, which is safe.
    start: String,
    /// Those of the binary cards that cover its numbers.
    keys: Vec<u32>,
    /// How many numbers each of those shows.
    each: usize,
    /// How many moves the first row allows.
    choices: usize,
    /// A first move for the class to make.
    opening: TurtleMove,
    /// The binary cards that it leaves odd.
    odd: Vec<u32>,
    /// The total of their keys.
    total: u32,
    /// A move that makes the row safe again.
    reply: TurtleMove,
    /// How many rows there are.
    rows: u32,
    /// How many of them are safe.
    safe_rows: usize,
    /// How many of those have three blue cards.
    safe_triples: usize,
    /// The longest row that pupils are to try.
    last_tried: usize,
    /// The lengths up to that at which a blue row is safe.
    safe_lengths: Vec<usize>,
    /// A row that is too long to try.
    long_row: u32,
    /// Its nim sum.
    long_sum: u32,
}

impl NimFacts {
    /// For so many cards, of which every binary card shows an even count.
    pub fn new(cards: usize) -> Self {
        let all_blue = |cards: usize| Turtles {
            cards,
            blue: (1 << cards) - 1,
        };
        let start = all_blue(cards);
        // Any move spoils a safe row. This one spoils more than one binary card.
        let opening = vec![cards as u32 - 1, 3];
        let spoilt = start.after(&opening);
        let rows = (0..=start.blue).map(|blue| Turtles { cards, blue });
        let safe = Vec::from_iter(rows.filter(|row| row.nim_sum() == 0));
        let is_odd = |key: &u32| spoilt.count_on(*key) % 2 == 1;
        Self {
            cards,
            start: start.row().spell(COLOURS),
            keys: start.keys(),
            each: start.count_on(1),
            choices: start.moves().len(),
            odd: start.keys().into_iter().filter(is_odd).collect(),
            total: spoilt.nim_sum(),
            reply: spoilt
                .winning_moves()
                .into_iter()
                .next()
                .unwrap_or_default(),
            opening,
            rows: start.blue + 1,
            safe_rows: safe.len(),
            safe_triples: safe.iter().filter(|row| row.numbers().len() == 3).count(),
            last_tried: LAST_TRIED,
            safe_lengths: (1..=LAST_TRIED)
                .filter(|&cards| all_blue(cards).nim_sum() == 0)
                .collect(),
            long_row: LONG_ROW,
            long_sum: nim_sum(1..=LONG_ROW),
        }
    }
}

/// How far an example has come.
#[derive(Clone, Serialize)]
pub struct TurtleStep {
    /// The first row, and what the binary cards say of it.
    #[serde(flatten)]
    start: NimExample,
    /// The cards of each move.
    moves: Vec<TurtleMove>,
    /// The row after each.
    rows: Vec<String>,
    /// How many of the moves have been made.
    made: usize,
    /// The cards of the last of those.
    turn: TurtleMove,
    /// How many they are.
    turn_cards: usize,
    /// How many binary cards have been counted.
    counted: usize,
    /// That of the last of those.
    key: u32,
    /// Its count.
    count: usize,
    /// "odd" or "even".
    parity: &'static str,
}

impl TurtleStep {
    /// Each with its stage; none for a question that makes no example.
    pub fn all(question: &NimQuestion) -> Vec<(&'static str, Self)> {
        match question {
            NimQuestion::MakeMoves(start, moves) => {
                let first = Self::first(*start, moves);
                let mut steps = vec![("start", first.clone())];
                steps.extend((1..=moves.len()).map(|made| ("step", first.after(made))));
                steps.push(("end", first.after(moves.len())));
                steps
            }
            &NimQuestion::WinningMove(start) => {
                let mut now = Self::first(start, &start.winning_moves());
                let mut steps = vec![("start", now.clone())];
                for key in start.keys() {
                    (now.counted, now.key, now.count) = (now.counted + 1, key, start.count_on(key));
                    now.parity = if now.count % 2 == 0 { "even" } else { "odd" };
                    steps.push(("step", now.clone()));
                }
                steps.extend([("sum", now.clone()), ("end", now.after(1))]);
                steps
            }
            _ => Vec::new(),
        }
    }

    /// Before anything is counted or turned.
    fn first(start: Turtles, moves: &[TurtleMove]) -> Self {
        let rows = start.rows_after(moves).map(|row| row.row().spell(COLOURS));
        Self {
            start: start.into(),
            moves: moves.to_vec(),
            rows: rows.collect(),
            made: 0,
            turn: TurtleMove::new(),
            turn_cards: 0,
            counted: 0,
            key: 0,
            count: 0,
            parity: "even",
        }
    }

    /// With so many moves made.
    fn after(&self, made: usize) -> Self {
        let turn = self.moves[made - 1].clone();
        Self {
            made,
            turn_cards: turn.len(),
            turn,
            ..self.clone()
        }
    }
}
