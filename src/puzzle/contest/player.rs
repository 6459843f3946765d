//! The two players, their turns and their points.

use crate::base::named::named_enum;

named_enum! {
    /// One of the two players.
    pub enum Player {
        /// The player who starts.
        First = "first",
        /// The other one.
        Second = "second",
    }
}

impl Player {
    /// Whose turn it is after this many moves.
    pub(crate) fn after(moves: usize) -> Self {
        if moves.is_multiple_of(2) {
            Self::First
        } else {
            Self::Second
        }
    }

    pub(crate) fn first_if(is_first: bool) -> Self {
        if is_first { Self::First } else { Self::Second }
    }

    pub(crate) fn other(self) -> Self {
        Self::after(self as usize + 1)
    }

    /// Both players' points, the first player's first, when this one wins after `moves` moves.
    pub(crate) fn scores(self, points: u32, moves: usize) -> [i64; 2] {
        let mut scores = [moves as i64; 2];
        scores[self as usize] = i64::from(points) - moves as i64;
        scores
    }
}
