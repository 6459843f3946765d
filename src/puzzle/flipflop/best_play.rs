//! How long every position lasts when the winner hurries and the loser holds out.

use std::collections::BTreeMap;

use num_bigint::BigUint;

use super::game::{Game, Position};
use super::lengths::Lengths;
use crate::base::error::{Error, Result};
use crate::base::limits;

/// A game with its solved positions. No position above those may be asked about.
pub struct BestPlay {
    pub game: Game,
    lengths: Lengths,
}

impl BestPlay {
    /// Solves the start and every position below it, which covers all that play can reach.
    pub fn from_start(game: &Game, progress: &dyn Fn(usize, usize)) -> Result<Self> {
        limits::BEST_PLAY_LEADERS.check(game.leaders())?;
        Self::up_to(game, game.position(&game.start), progress)
    }

    pub fn everywhere(game: &Game) -> Result<Self> {
        limits::ALL_GAMES_LEADERS.check(game.leaders())?;
        Self::up_to(game, (1 << game.leaders()) - 1, &|_, _| {})
    }

    fn up_to(game: &Game, last: Position, progress: &dyn Fn(usize, usize)) -> Result<Self> {
        let lengths = Lengths::up_to(game, last, progress)
            .ok_or_else(|| Error::input("best play lasts more than 65535 moves"))?;
        Ok(Self {
            game: game.clone(),
            lengths,
        })
    }

    pub fn start(&self) -> Position {
        self.game.position(&self.game.start)
    }

    pub fn moves_left(&self, position: Position) -> usize {
        self.lengths.of(position)
    }

    /// Whether the player to move wins.
    pub fn is_won(&self, position: Position) -> bool {
        self.game.mover_wins(self.moves_left(position))
    }

    pub fn is_best(&self, from: Position, to: Position) -> bool {
        self.moves_left(to) + 1 == self.moves_left(from)
    }

    pub fn best_moves(&self, position: Position) -> impl Iterator<Item = (usize, Position)> + '_ {
        self.game
            .moves(position)
            .filter(move |&(_, next)| self.is_best(position, next))
    }

    pub fn best_leaders(&self, position: Position) -> Vec<usize> {
        self.best_moves(position)
            .map(|(leader, _)| leader)
            .collect()
    }

    /// The best game that takes the leftmost best move each time.
    pub fn first_game(&self, from: Position) -> Vec<usize> {
        let mut leaders = Vec::new();
        let mut position = from;
        while let Some((leader, next)) = self.best_moves(position).next() {
            leaders.push(leader);
            position = next;
        }
        leaders
    }

    pub fn count_best_games(&self) -> BigUint {
        if self.game.width == 1 {
            // The blue cards go in any order, so the count is a factorial. Every position is on
            // some best game, which is too many to walk.
            return (1..=self.start().count_ones()).map(BigUint::from).product();
        }
        // All best games are equally long, so they advance together, one move a round.
        let mut ways = BTreeMap::from([(self.start(), BigUint::from(1u8))]);
        for _ in 0..self.moves_left(self.start()) {
            for (position, count) in std::mem::take(&mut ways) {
                for (_, next) in self.best_moves(position) {
                    *ways.entry(next).or_default() += &count;
                }
            }
        }
        ways.into_values().sum()
    }
}
