//! How long every position lasts when the winner hurries and the loser holds out.

use num_bigint::BigUint;

use super::game::Game;
use super::lengths::Lengths;
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::puzzle::contest::{Move, Position, SolvedGame};
use crate::puzzle::row::Row;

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

    pub fn best_leaders(&self, position: Position) -> Vec<usize> {
        self.best_moves(position).iter().map(Move::leader).collect()
    }

    /// Those of the best game that takes the leftmost best move each time.
    pub fn first_leaders(&self, from: Position) -> Vec<usize> {
        self.first_game(from).iter().map(Move::leader).collect()
    }
}

impl SolvedGame for BestPlay {
    fn start_row(&self) -> &Row {
        &self.game.start
    }

    fn digits(&self) -> usize {
        self.game.leaders()
    }

    fn is_misere(&self) -> bool {
        self.game.misere
    }

    fn options(&self, position: Position) -> Vec<Position> {
        self.game.moves(position).map(|(_, next)| next).collect()
    }

    fn move_between(&self, from: Position, to: Position) -> Move {
        Move::Leader(self.digits() - (from ^ to).ilog2() as usize)
    }

    fn turned_by(&self, chosen: &Move) -> Vec<usize> {
        (chosen.leader()..).take(self.game.width).collect()
    }

    fn moves_left(&self, position: Position) -> usize {
        self.lengths.of(position)
    }

    /// If a move turns one card, the blue ones go in any order, and every position is on some best
    /// game.
    fn best_games_by_formula(&self) -> Option<BigUint> {
        let factorial = || (1..=self.start().count_ones()).map(BigUint::from).product();
        (self.game.width == 1).then(factorial)
    }
}
