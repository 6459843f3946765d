//! Every number that a lesson's notes and slides speak of, worked out from its cards.

use serde::Serialize;

use super::turtles::NimFacts;
use crate::base::wording::joined;
use crate::puzzle::flip::Strategy;
use crate::puzzle::flipflop::Player;
use crate::puzzle::mystery::{CardSet, Scheme};
use crate::puzzle::question::binary::Numeral;
use crate::puzzle::question::flip::{CardWorth, places_from_right, value, weight, whole_game};
use crate::puzzle::question::flipflop::{WIDTH, wide_game};
use crate::puzzle::question::mystery::ChosenNumber;
use crate::puzzle::row::{COLOURS, DIGITS, Row, bits};

/// A number that sounds far too large.
const MILLION: u32 = 1_000_000;
/// Of one hand.
const FINGERS: usize = 5;
/// The bits of a byte.
const BYTE: usize = 8;
/// Those of one hexadecimal digit.
const NIBBLE: usize = 4;
/// The cards of a trick that is made easier.
const FEW_CARDS: usize = 4;
/// A row of flip-flop that nobody would play out.
const LONG_ROW: usize = 100;
/// The longest row of flip-flop that pupils are asked to play out.
const LAST_TRIED: usize = 9;

/// The variables of one puzzle's messages.
#[derive(Serialize)]
#[serde(untagged)]
pub enum PuzzleFacts {
    /// Of dot cards.
    Binary(Box<BinaryFacts>),
    /// Of a mystery set.
    Mystery(Box<MysteryFacts>),
    /// Of a row that is all face down.
    Flip(Box<FlipFacts>),
    /// Of a row that is all blue.
    Flipflop(Box<FlipflopFacts>),
    /// Of a row of turtles that is all blue.
    Nim(Box<NimFacts>),
}

/// What cards have in common whose worths double.
#[derive(Serialize)]
pub struct Doubling {
    /// How many there are.
    cards: usize,
    /// From the smallest.
    worths: Vec<u32>,
    /// The largest of those.
    top: u32,
    /// All others, as "1 + 2 + 4".
    smaller: String,
    /// What those come to.
    below: u32,
    /// What all come to.
    reach: u32,
    /// The worth of one more card.
    next: u32,
    /// The reach with that card.
    next_reach: u32,
    /// A million.
    million: u32,
    /// How many such cards reach it.
    million_bits: usize,
}

impl Doubling {
    /// For so many cards.
    fn of(cards: usize) -> Self {
        let worths = Vec::from_iter((0..cards).map(|place| 1 << place));
        Self {
            cards,
            top: 1 << (cards - 1),
            smaller: joined(&worths[..cards - 1], " + "),
            below: reach(cards - 1),
            reach: reach(cards),
            next: 1 << cards,
            next_reach: reach(cards + 1),
            million: MILLION,
            million_bits: bits(MILLION),
            worths,
        }
    }
}

/// The largest number of so many binary digits.
fn reach(digits: usize) -> u32 {
    (1 << digits) - 1
}

/// For a lesson on binary numbers.
#[derive(Serialize)]
pub struct BinaryFacts {
    /// The dot cards.
    #[serde(flatten)]
    doubling: Doubling,
    /// The one that the lesson opens with.
    number: u32,
    /// Its digits.
    binary: String,
    /// What its 1s are worth, as "16 + 4".
    terms: String,
    /// What its digits come to from the wrong end.
    reversed: u32,
    /// Twice the number.
    doubled: u32,
    /// The digits of that.
    doubled_binary: String,
    /// Three times the number.
    tripled: u32,
    /// The digits of that.
    tripled_binary: String,
    /// How far one hand counts.
    hand: u32,
    /// How far two do.
    hands: u32,
    /// The patterns of four bits.
    nibble: u32,
    /// The patterns of eight.
    byte: u32,
}

/// For a lesson on the mystery calculator.
#[derive(Serialize)]
pub struct MysteryFacts {
    /// The cards and their keys.
    #[serde(flatten)]
    doubling: Doubling,
    /// The one that the trick is shown with.
    number: u32,
    /// The spectator's, for each card.
    answers: Vec<u8>,
    /// The cards that show it.
    on: Vec<usize>,
    /// Their keys, as "1 + 4 + 16".
    sum: String,
    /// What their numbers come to, if those are added by mistake.
    card_sum: usize,
    /// One card less. Its patterns are as many as the largest key.
    fewer: usize,
    /// The reach of the first four cards.
    small_reach: u32,
    /// How many more cards catch one lie.
    check_cards: usize,
    /// How many there are then.
    all_cards: usize,
}

/// For a lesson on the flip game.
#[derive(Serialize)]
pub struct FlipFacts {
    /// How many cards there are.
    cards: usize,
    /// The first row.
    start: String,
    /// That row as a number.
    value: u32,
    /// Its cards' worths, as "4 + 2 + 1".
    terms: String,
    /// The fewest moves of any game.
    shortest: usize,
    /// The most.
    longest: usize,
    /// The most, for rows from one card up to this one.
    longests: Vec<usize>,
    /// The cards' places from the right, as "3 + 2 + 1".
    weights: String,
    /// What card 1 is worth.
    top: u32,
    /// How far choosing it lowers the value, if card 2 is face down.
    drop_down: u32,
    /// How far if that is face up.
    drop_up: u32,
}

/// For a lesson on flip-flop.
#[derive(Serialize)]
pub struct FlipflopFacts {
    /// How many cards there are.
    cards: usize,
    /// The first row.
    start: String,
    /// The last card that can be chosen.
    leaders: usize,
    /// Who wins every game.
    winner: Player,
    /// The fewest moves of any game.
    shortest: usize,
    /// The most.
    longest: Option<usize>,
    /// Those of which every move turns exactly one.
    key_cards: Vec<usize>,
    /// How many they are.
    blue: usize,
    /// The longest shorter row that has the other winner.
    other_cards: Option<usize>,
    /// The longest row that pupils are to try.
    last_tried: usize,
    /// The rows up to that on which the first player wins.
    first_wins: Vec<usize>,
    /// A row that is too long to try.
    long_row: usize,
    /// How many cards decide it.
    long_blue: usize,
    /// Who wins it.
    long_winner: Player,
    /// How many cards decide it if a move turns four.
    wide_blue: usize,
    /// Who wins then.
    wide_winner: Player,
}

impl PuzzleFacts {
    /// There is a dot card for each of the number's digits.
    pub fn binary(number: Numeral) -> Self {
        let Numeral { value, digits } = number;
        Self::Binary(Box::new(BinaryFacts {
            doubling: Doubling::of(digits),
            number: value,
            binary: number.spell(),
            terms: joined(number.terms(), " + "),
            reversed: number.reversed().value,
            doubled: 2 * value,
            doubled_binary: format!("{:b}", 2 * value),
            tripled: 3 * value,
            tripled_binary: format!("{:b}", 3 * value),
            hand: reach(FINGERS),
            hands: reach(2 * FINGERS),
            nibble: 1 << NIBBLE,
            byte: 1 << BYTE,
        }))
    }

    /// The number's set is a whole binary one.
    pub fn mystery(chosen: ChosenNumber) -> Self {
        let set = chosen.set();
        let (cards, on) = (set.len(), set.cards_showing(chosen.number));
        let all_cards = CardSet::covering(Scheme::Lie, chosen.max).len();
        Self::Mystery(Box::new(MysteryFacts {
            doubling: Doubling::of(cards),
            number: chosen.number,
            answers: chosen.answers(),
            sum: joined(chosen.terms(), " + "),
            card_sum: on.iter().sum(),
            on,
            fewer: cards - 1,
            small_reach: reach(FEW_CARDS),
            check_cards: all_cards - cards,
            all_cards,
        }))
    }

    /// For so many cards.
    pub fn flip(cards: usize) -> Self {
        let start = Row::all_set(cards);
        let first = CardWorth { cards, card: 1 };
        let worths = (1..=cards).map(|card| CardWorth { cards, card }.worth());
        Self::Flip(Box::new(FlipFacts {
            cards,
            start: start.spell(DIGITS),
            value: value(&start),
            terms: joined(worths, " + "),
            shortest: whole_game(&start, Strategy::Shortest).len(),
            longest: weight(&start),
            longests: (1..=cards)
                .map(|cards| weight(&Row::all_set(cards)))
                .collect(),
            weights: joined(places_from_right(&start), " + "),
            top: first.worth(),
            drop_down: first.drop(true),
            drop_up: first.drop(false),
        }))
    }

    /// For so many cards.
    pub fn flipflop(cards: usize) -> Self {
        let (game, long) = (wide_game(cards, WIDTH), wide_game(LONG_ROW, WIDTH));
        let (solution, wide) = (game.solve(), wide_game(LONG_ROW, WIDTH + 1));
        let winner_on = |&cards: &usize| wide_game(cards, WIDTH).winner();
        let tried = WIDTH..=LAST_TRIED;
        Self::Flipflop(Box::new(FlipflopFacts {
            cards,
            start: game.start.spell(COLOURS),
            leaders: game.leaders(),
            winner: game.winner(),
            shortest: solution.shortest_game,
            longest: solution.longest_game,
            key_cards: game.key_cards(),
            blue: game.blue_key_cards(),
            other_cards: (WIDTH..cards).rfind(|cards| winner_on(cards) != game.winner()),
            last_tried: LAST_TRIED,
            first_wins: tried
                .filter(|cards| winner_on(cards) == Player::First)
                .collect(),
            long_row: LONG_ROW,
            long_blue: long.blue_key_cards(),
            long_winner: long.winner(),
            wide_blue: wide.blue_key_cards(),
            wide_winner: wide.winner(),
        }))
    }

    /// For so many cards.
    pub fn nim(cards: usize) -> Self {
        Self::Nim(Box::new(NimFacts::new(cards)))
    }
}
