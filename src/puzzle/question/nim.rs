//! Questions on turtles. Here a card is known by its *number*, counted from 1 at the right, which is
//! also its nim value.

use std::sync::LazyLock;

use crate::puzzle::nim::{NimGame, Pattern, Rule, nim_sum};
use crate::puzzle::row::Row;

/// Four binary cards reach so far.
const MOST_CARDS: usize = 15;
/// How many values of another game a pupil is asked for.
pub const ASKED_VALUES: usize = 3;

static TURTLES: LazyLock<Option<NimGame>> =
    LazyLock::new(|| NimGame::new(Row::all_set(MOST_CARDS), Rule::TURTLES).ok());

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum NimQuestion {
    /// The row after each of these moves.
    MakeMoves(Turtles, Vec<TurtleMove>),
    CountMoves(Turtles),
    /// Whether turning these cards is a move.
    CanFollow(Turtles, TurtleMove),
    IsSafe(Turtles),
    /// Which red card would make the row safe if it were blue.
    Missing(Turtles),
    /// There is just one.
    WinningMove(Turtles),
    /// Why this move from a safe row leaves one that is not, as every move does.
    Spoil(Turtles, TurtleMove),
    AllWinningMoves(Turtles),
    /// The values of the game in which a move turns one more card, at one of these distances.
    OtherValues(Vec<usize>),
}

/// The numbers of some cards, from the left.
pub type TurtleMove = Vec<u32>;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Turtles {
    pub cards: usize,
    /// A bit for each card.
    pub blue: u32,
}

impl Turtles {
    pub fn with_blue(cards: usize, numbers: &[u32]) -> Self {
        Self { cards, blue: 0 }.after(numbers)
    }

    pub fn row(self) -> Row {
        Row::from_bits(self.blue, self.cards)
    }

    /// The row after each of these moves.
    pub fn rows_after(self, moves: &[TurtleMove]) -> impl Iterator<Item = Self> {
        moves.iter().scan(self, |row, turn| {
            *row = row.after(turn);
            Some(*row)
        })
    }

    pub fn is_blue(self, number: u32) -> bool {
        self.blue >> (number - 1) & 1 == 1
    }

    /// Of the blue cards, from the left.
    pub fn numbers(self) -> Vec<u32> {
        let all = (1..=self.cards as u32).rev();
        all.filter(|&number| self.is_blue(number)).collect()
    }

    pub fn after(self, turn: &[u32]) -> Self {
        let blue = turn
            .iter()
            .fold(self.blue, |blue, number| blue ^ 1 << (number - 1));
        Self { blue, ..self }
    }

    pub fn nim_sum(self) -> u32 {
        nim_sum(self.numbers())
    }

    /// Those of the binary cards that cover its numbers.
    pub fn keys(self) -> Vec<u32> {
        (0..=self.cards.ilog2()).map(|place| 1 << place).collect()
    }

    /// How many numbers of blue cards the binary card with this key shows.
    pub fn count_on(self, key: u32) -> usize {
        self.numbers()
            .iter()
            .filter(|&number| number & key != 0)
            .count()
    }

    pub fn moves(self) -> Vec<TurtleMove> {
        let led_by = |leader: u32| {
            let others = Rule::TURTLES.followers(leader as usize - 1).into_iter();
            others.map(move |places| {
                let numbers = places.into_iter().map(|place| place as u32 + 1);
                std::iter::once(leader).chain(numbers).collect()
            })
        };
        self.numbers().into_iter().flat_map(led_by).collect()
    }

    pub fn winning_moves(self) -> Vec<TurtleMove> {
        let game = TURTLES.iter().map(|game| game.starting_at(self.row()));
        let in_numbers = |cards: Vec<usize>| {
            let numbers = cards.into_iter().map(|card| (self.cards + 1 - card) as u32);
            numbers.collect()
        };
        game.flat_map(|game| game.winning_moves(usize::MAX))
            .map(in_numbers)
            .collect()
    }
}

/// The game of [`NimQuestion::OtherValues`], on the cards whose values are given and those asked for.
pub fn other_game(distances: &[usize]) -> Option<NimGame> {
    let patterns = distances.iter().map(|&distance| Pattern(vec![distance]));
    let given = distances.last()? + 1;
    NimGame::new(
        Row::all_set(given + ASKED_VALUES),
        Rule::Patterns(patterns.collect()),
    )
    .ok()
}
