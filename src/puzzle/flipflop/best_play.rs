//! How long every position lasts when the winner hurries and the loser holds out.

use std::collections::BTreeMap;

use num_bigint::BigUint;

use super::{Game, Position};
use crate::base::error::{Error, Result};
use crate::base::limits;

/// Positions are solved in blocks that share all but their lowest bits.
const BLOCK_BITS: usize = 6;
const BLOCK: usize = 1 << BLOCK_BITS;

pub struct BestPlay {
    pub game: Game,
    lengths: Lengths,
}

/// One byte a position, unless some game is too long for that.
enum Lengths {
    Short(Vec<u8>),
    Long(Vec<u16>),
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
        let lengths = solve(game, last, progress)
            .map(Lengths::Short)
            .or_else(|| solve(game, last, progress).map(Lengths::Long))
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
        match &self.lengths {
            Lengths::Short(lengths) => lengths[position as usize].into(),
            Lengths::Long(lengths) => lengths[position as usize].into(),
        }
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
        std::iter::successors(self.best_moves(from).next(), |&(_, next)| {
            self.best_moves(next).next()
        })
        .map(|(leader, _)| leader)
        .collect()
    }

    pub fn count_best_games(&self) -> BigUint {
        if self.game.width == 1 {
            // The blue cards go in any order, so every position is on some best game: too many to walk.
            return (1..=self.start().count_ones()).map(BigUint::from).product();
        }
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

trait Length: Copy + Ord + Default + TryFrom<usize> + Into<usize> {
    const MAX: Self;
}

impl Length for u8 {
    const MAX: Self = u8::MAX;
}

impl Length for u16 {
    const MAX: Self = u16::MAX;
}

/// Every move lowers the position, so counting order meets each one after all that it leads to.
/// A leader above the block's own bits is blue for the whole block, and takes it to one earlier
/// block: those moves, which are most, run over whole slices. `None` if a length overflows `T`.
fn solve<T: Length>(
    game: &Game,
    last: Position,
    progress: &dyn Fn(usize, usize),
) -> Option<Vec<T>> {
    let blocks = last as usize / BLOCK + 1;
    let turned: Vec<usize> = (0..32).map(|bit| game.turned_bits(bit) as usize).collect();
    let key_bits: usize = (0..32).step_by(game.width).map(|bit| 1 << bit).sum();
    let inner_moves: Vec<Vec<usize>> = (0..BLOCK)
        .map(|low| {
            (0..BLOCK_BITS)
                .filter(|bit| low >> bit & 1 == 1)
                .map(|bit| low ^ turned[bit])
                .collect()
        })
        .collect();

    let mut lengths: Vec<T> = Vec::with_capacity(blocks * BLOCK);
    for base in (0..blocks).map(|block| block * BLOCK) {
        let (mut least, mut most) = ([T::MAX; BLOCK], [T::default(); BLOCK]);
        let mut blue = base;
        while blue != 0 {
            let target = base ^ turned[blue.trailing_zeros() as usize];
            blue &= blue - 1;
            let earlier: &[T; BLOCK] = lengths[target & !(BLOCK - 1)..].first_chunk()?;
            let earlier = match target % BLOCK {
                0 => *earlier,
                twist => std::array::from_fn(|low| earlier[(low ^ twist) % BLOCK]),
            };
            for low in 0..BLOCK {
                least[low] = least[low].min(earlier[low]);
                most[low] = most[low].max(earlier[low]);
            }
        }
        let mut block = [T::default(); BLOCK];
        for low in usize::from(base == 0)..BLOCK {
            let inner = inner_moves[low].iter().map(|&next| block[next % BLOCK]);
            // The key cards tell who wins, and so whether the mover hurries or holds out.
            let next = if game.mover_wins(((base | low) & key_bits).count_ones() as usize) {
                inner.fold(least[low], T::min)
            } else {
                inner.fold(most[low], T::max)
            };
            block[low] = T::try_from(next.into() + 1).ok()?;
        }
        lengths.extend(block);
        if base % (1 << 20) == 0 {
            progress(base, blocks * BLOCK);
        }
    }
    Some(lengths)
}
