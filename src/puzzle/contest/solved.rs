//! A game in which the length of best play is known for every position.

use std::collections::BTreeMap;
use std::fmt;

use num_bigint::BigUint;
use serde::Serialize;

use super::player::Player;
use crate::base::wording::as_group;
use crate::puzzle::row::{COLOURS, Row};

/// The cards that matter, as a binary number: blue is 1, and card 1 is the highest digit. Every move
/// lowers it.
pub type Position = u32;

/// What a player must say to make a move.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Move {
    /// In flip-flop, where the other cards follow from it.
    Leader(usize),
    /// All that turn, from the left.
    Cards(Vec<usize>),
}

impl Move {
    pub fn leader(&self) -> usize {
        match self {
            Self::Leader(card) => *card,
            Self::Cards(cards) => cards.first().copied().unwrap_or(0),
        }
    }
}

/// As it is typed.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Leader(card) => write!(f, "{card}"),
            Self::Cards(cards) => f.write_str(&as_group(cards)),
        }
    }
}

/// No position above the solved ones may be asked about.
pub trait SolvedGame: Send + Sync {
    fn start_row(&self) -> &Row;

    /// How many cards, from the left, make a position.
    fn digits(&self) -> usize;

    /// Whether whoever cannot move wins.
    fn is_misere(&self) -> bool;

    /// Where each move leads, with the moves in dictionary order.
    fn options(&self, position: Position) -> Vec<Position>;

    /// The move to one of those.
    fn move_between(&self, from: Position, to: Position) -> Move;

    /// Every card that a move turns.
    fn turned_by(&self, chosen: &Move) -> Vec<usize>;

    /// When the winner hurries and the loser holds out.
    fn moves_left(&self, position: Position) -> usize;

    /// For a game whose best games are too many to walk.
    fn best_games_by_formula(&self) -> Option<BigUint> {
        None
    }

    fn start(&self) -> Position {
        self.start_row().leading_bits(self.digits())
    }

    fn spell(&self, position: Position) -> String {
        Row::from_bits(position, self.digits()).spell(COLOURS)
    }

    /// Whether the player to move wins.
    fn is_won(&self, position: Position) -> bool {
        self.moves_left(position).is_multiple_of(2) == self.is_misere()
    }

    fn winner(&self) -> Player {
        Player::first_if(self.is_won(self.start()))
    }

    /// A game's length tells its winner, so a move that keeps to the length keeps the win too.
    fn is_best(&self, from: Position, to: Position) -> bool {
        self.moves_left(to) + 1 == self.moves_left(from)
    }

    fn best_options(&self, position: Position) -> Vec<Position> {
        let mut options = self.options(position);
        options.retain(|&next| self.is_best(position, next));
        options
    }

    fn best_moves(&self, position: Position) -> Vec<Move> {
        let options = self.best_options(position).into_iter();
        options
            .map(|next| self.move_between(position, next))
            .collect()
    }

    /// The best game that takes the first best move each time.
    fn first_game(&self, from: Position) -> Vec<Move> {
        let mut moves = Vec::new();
        let mut position = from;
        while let Some(&next) = self.best_options(position).first() {
            moves.push(self.move_between(position, next));
            position = next;
        }
        moves
    }

    fn count_best_games(&self) -> BigUint {
        if let Some(count) = self.best_games_by_formula() {
            return count;
        }
        // All best games are equally long, so they advance together, one move a round.
        let mut ways = BTreeMap::from([(self.start(), BigUint::from(1u8))]);
        for _ in 0..self.moves_left(self.start()) {
            for (position, count) in std::mem::take(&mut ways) {
                for next in self.best_options(position) {
                    *ways.entry(next).or_default() += &count;
                }
            }
        }
        ways.into_values().sum()
    }
}
