//! The length of best play from every position up to some last one. This is the solver's hot loop.
//!
//! A position lasts one move longer than its shortest successor if the mover wins, and than its
//! longest if the mover loses. Every move lowers the position, so counting order meets each one
//! after all that it leads to.
//!
//! Positions are solved in *blocks* that share all but their lowest bits: a position is the `base`
//! of its block plus a `low` part. A leader among the bits of `base` is blue throughout the block,
//! and takes all of it to one earlier block. Those *outer* moves are most of the moves, and run
//! over whole slices, which the compiler can vectorise. Only the *inner* moves, whose leader is
//! among the low bits, are followed one at a time.

use super::game::Game;
use crate::puzzle::contest::Position;

const BLOCK_BITS: usize = 6;
const BLOCK: usize = 1 << BLOCK_BITS;
const POSITION_BITS: usize = Position::BITS as usize;
/// Progress is reported once in this many positions.
const PROGRESS_STEP: usize = 1 << 20;

/// One byte a position, unless some game is too long for that.
pub enum Lengths {
    Short(Vec<u8>),
    Long(Vec<u16>),
}

impl Lengths {
    /// `None` if some game is too long even for two bytes.
    pub fn up_to(game: &Game, last: Position, progress: &dyn Fn(usize, usize)) -> Option<Self> {
        match solve(game, last, progress) {
            Some(lengths) => Some(Self::Short(lengths)),
            None => solve(game, last, progress).map(Self::Long),
        }
    }

    pub fn of(&self, position: Position) -> usize {
        match self {
            Self::Short(lengths) => lengths[position as usize].into(),
            Self::Long(lengths) => lengths[position as usize].into(),
        }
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

/// `None` if a length overflows `T`.
fn solve<T: Length>(
    game: &Game,
    last: Position,
    progress: &dyn Fn(usize, usize),
) -> Option<Vec<T>> {
    let blocks = last as usize / BLOCK + 1;
    let turned: Vec<usize> = (0..POSITION_BITS)
        .map(|bit| game.turned_bits(bit) as usize)
        .collect();
    let key_bits: usize = (0..POSITION_BITS)
        .step_by(game.width)
        .map(|bit| 1 << bit)
        .sum();
    let blue_keys = |bits: usize| (bits & key_bits).count_ones() as usize;
    let low_keys: [usize; BLOCK] = std::array::from_fn(blue_keys);
    let inner_moves = inner_moves(&turned);

    let mut lengths: Vec<T> = Vec::with_capacity(blocks * BLOCK);
    for base in (0..blocks).map(|block| block * BLOCK) {
        // For each position of the block, the shortest and longest game after an outer move.
        let (mut least, mut most) = ([T::MAX; BLOCK], [T::default(); BLOCK]);
        let mut blue = base;
        while blue != 0 {
            let target = base ^ turned[blue.trailing_zeros() as usize];
            // Strikes off the lowest blue leader, which is the one just taken.
            blue &= blue - 1;
            let earlier: &[T; BLOCK] = lengths[target & !(BLOCK - 1)..].first_chunk()?;
            // A leader just above the low bits turns some of them too: those are the `twist`.
            // Then `low` lands on `low ^ twist`, and the earlier block is read in that order.
            let earlier = match target % BLOCK {
                0 => *earlier,
                twist => std::array::from_fn(|low| earlier[(low ^ twist) % BLOCK]),
            };
            for low in 0..BLOCK {
                least[low] = least[low].min(earlier[low]);
                most[low] = most[low].max(earlier[low]);
            }
        }

        let base_keys = blue_keys(base);
        let mut block = [T::default(); BLOCK];
        // Position 0 has no move, and keeps its length of 0.
        for low in usize::from(base == 0)..BLOCK {
            // Here and above, `% BLOCK` changes no index: it spares a bounds check.
            let inner = inner_moves[low].iter().map(|&next| block[next % BLOCK]);
            // The key cards tell who wins, and so whether the mover hurries or holds out.
            let next = if game.mover_wins(base_keys + low_keys[low]) {
                inner.fold(least[low], T::min)
            } else {
                inner.fold(most[low], T::max)
            };
            block[low] = T::try_from(next.into() + 1).ok()?;
        }
        lengths.extend(block);
        if base % PROGRESS_STEP == 0 {
            progress(base, blocks * BLOCK);
        }
    }
    Some(lengths)
}

/// For each low part, those that its inner moves lead to. They are the same in every block.
fn inner_moves(turned: &[usize]) -> Vec<Vec<usize>> {
    let moves_from = |low: usize| {
        let blue = (0..BLOCK_BITS).filter(|bit| low >> bit & 1 == 1);
        blue.map(|bit| low ^ turned[bit]).collect()
    };
    (0..BLOCK).map(moves_from).collect()
}
