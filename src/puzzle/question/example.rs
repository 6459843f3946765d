//! The worked examples. What they show is kept out of the questions, so they are frozen with those.

use super::binary::Numeral;
use super::flip::Opening;
use super::mystery::ChosenNumber;
use super::nim::Turtles;
use super::terms::{Edition, Level, NumberRange};
use crate::puzzle::mystery::Scheme;
use crate::puzzle::row::Row;

/// Below this, the four cards of the larger example would show half of all the numbers.
const SMALL_RANGE: u32 = 32;
const FLIPFLOP_CARDS: usize = 4;
/// Three binary cards cover them.
const TURTLES: usize = 7;

/// A number, and at level 3 another to add to it.
pub fn binary(level: Level) -> (Numeral, Option<Numeral>) {
    let (value, digits) = level.pick([(5, 4), (45, 6), (6, 4)]);
    let number = Numeral { value, digits };
    (number, (level == Level::Three).then(|| number.with(7)))
}

/// A number on the cards of a whole set.
pub fn mystery(edition: Edition, level: Level, range: Option<NumberRange>) -> ChosenNumber {
    let is_small = level == Level::One || range.is_some_and(|range| range.most < SMALL_RANGE);
    let (max, number) = match edition {
        Edition::Second if is_small => (7, 5),
        _ => (15, 13),
    };
    ChosenNumber {
        scheme: Scheme::Binary,
        max,
        number,
    }
}

pub fn flip(level: Level) -> Opening {
    let (bits, cards, moves) =
        level.pick([(0b101, 3, [1, 2]), (0b1011, 4, [1, 3]), (0b1101, 4, [2, 4])]);
    Opening {
        start: Row::from_bits(bits, cards),
        moves: moves.to_vec(),
    }
}

/// A row that is shorter than any question's, and the leaders of a whole game from it.
pub fn flipflop(level: Level) -> (Row, &'static [usize]) {
    let (bits, leaders): (u32, &[usize]) =
        level.pick([(0b1111, &[2, 1, 2]), (0b1011, &[1, 2]), (0b1110, &[1])]);
    (Row::from_bits(bits, FLIPFLOP_CARDS), leaders)
}

/// A row that the first player wins.
pub fn nim(level: Level) -> Turtles {
    Turtles::with_blue(TURTLES, level.pick([&[5, 4, 2], &[6, 5, 1], &[7, 4, 1]]))
}
