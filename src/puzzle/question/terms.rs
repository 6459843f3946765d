//! The terms in which a sheet is asked for.

use std::fmt;

use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::named::named_enum;

named_enum! {
    pub enum Edition {
        First = "1",
        Second = "2",
    }
}

named_enum! {
    /// `Mixed` is the mystery calculator, the flip game and flip-flop together.
    pub enum Topic {
        Binary = "binary",
        Mystery = "mystery",
        Flip = "flip",
        Flipflop = "flipflop",
        Nim = "nim",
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

named_enum! {
    pub enum Purpose {
        Practice = "practice",
        Homework = "homework",
        Test = "test",
    }
}

impl Edition {
    pub fn number(self) -> usize {
        self as usize + 1
    }
}

impl Topic {
    /// Edition 1 has only the three puzzles of a mixed sheet.
    pub fn is_in_first_edition(self) -> bool {
        !matches!(self, Self::Binary | Self::Nim)
    }

    /// Whether its questions are about numbers, which a range can bound.
    pub fn has_numbers(self) -> bool {
        !matches!(self, Self::Flipflop | Self::Nim)
    }

    /// `Mixed`, unless they are all the same.
    pub fn of_all(topics: impl IntoIterator<Item = Self>) -> Self {
        let common = |one, other| if one == other { one } else { Self::Mixed };
        topics.into_iter().reduce(common).unwrap_or(Self::Mixed)
    }
}

impl Level {
    pub fn number(self) -> usize {
        self as usize + 1
    }

    pub fn pick<T: Copy>(self, by_level: [T; 3]) -> T {
        by_level[self as usize]
    }
}

impl Purpose {
    /// Whether the sheet's ID must not be enough to get its answers.
    pub fn is_sealed(self) -> bool {
        self != Self::Practice
    }
}

/// The bounds of the numbers that questions are about, both included.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct NumberRange {
    pub least: u32,
    pub most: u32,
}

impl NumberRange {
    pub fn new(least: u32, most: u32) -> Result<Self> {
        if least >= most {
            return Err(Error::input("the first number must be the smaller one"));
        }
        limits::NUMBERS.check(most as usize)?;
        Ok(Self { least, most })
    }
}

impl fmt::Display for NumberRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.least, self.most)
    }
}
