//! The forms of the trick, and the keys of each.

use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::named::named_enum;
use crate::base::wording::counted;

named_enum! {
    /// The rule that puts numbers on cards.
    #[non_exhaustive]
    pub enum Scheme {
        /// Keys 1, 2, 4, 8, …
        Binary = "binary",
        /// Keys 1, 2, 3, 5, 8, …; a number is never on two neighbouring cards.
        Fibonacci = "fibonacci",
        /// Keys 1, 3, 9, 27, …; a marked number counts its key twice.
        Ternary = "ternary",
        /// The binary cards and check cards, so that the spectator may lie once.
        Lie = "lie",
        /// Binary cards with windows, whose stack shows the number.
        Window = "window",
    }
}

impl Scheme {
    /// The keys, up to one that no set can reach.
    pub(super) fn keys(self) -> impl Iterator<Item = u32> {
        let mut before = 1;
        std::iter::successors(Some(1), move |&key: &u32| {
            if key as usize > limits::NUMBERS.most {
                return None;
            }
            let next = match self {
                Self::Fibonacci => before + key,
                Self::Ternary => 3 * key,
                Self::Binary | Self::Lie | Self::Window => 2 * key,
            };
            before = key;
            Some(next)
        })
    }

    /// The largest number that this many keys cover: one less than the next key.
    pub(crate) fn reach(self, cards: usize) -> Result<u32> {
        let reaches: Vec<u32> = self
            .keys()
            .map(|key| key - 1)
            .filter(|&max| max as usize <= limits::NUMBERS.most)
            .collect();
        if (2..reaches.len()).contains(&cards) {
            return Ok(reaches[cards]);
        }
        let message = format!("a {self} set cannot have {}", counted(cards, "card"));
        Err(Error::input(message).with_hint(format!("choose 2 to {} cards", reaches.len() - 1)))
    }
}
