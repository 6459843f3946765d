//! What every kind of question shares: a topic, three levels, and a pool to draw from.

use crate::base::named::named_enum;

named_enum! {
    /// A sheet ID holds the ordinal in 2 bits, and all four values are taken.
    pub enum Topic {
        Mystery = "mystery",
        Flip = "flip",
        Flipflop = "flipflop",
        Mixed = "mixed",
    }
}

named_enum! {
    pub enum Level {
        One = "1",
        Two = "2",
        Three = "3",
    }
}

impl Level {
    pub fn number(self) -> usize {
        self as usize + 1
    }

    pub(super) fn pick<T: Copy>(self, by_level: [T; 3]) -> T {
        by_level[self as usize]
    }
}

/// One question of a pool.
pub struct Candidate<Q> {
    /// The number, card or row that it is about. A sheet repeats none while it can, so that no
    /// question gives another away.
    pub subject: u32,
    pub question: Q,
}

impl<Q> Candidate<Q> {
    pub fn new(subject: u32, question: Q) -> Self {
        Self { subject, question }
    }
}

/// Every distinct question of a kind at a level; none if the kind is too hard for that level.
pub type Pool<Q> = Vec<Candidate<Q>>;
