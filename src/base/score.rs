//! Marks that a teacher has given, which need not be whole.

use std::fmt;
use std::iter::Sum;

use serde::{Serialize, Serializer};

const HUNDREDTHS: u64 = 100;

/// In hundredths of a mark, so that a total is exact.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(u64);

impl Score {
    pub fn whole(marks: usize) -> Self {
        Self(marks as u64 * HUNDREDTHS)
    }

    /// `None` for a number below 0, or none at all.
    pub fn nearest(marks: f64) -> Option<Self> {
        (marks.is_finite() && marks >= 0.0)
            .then(|| Self((marks * HUNDREDTHS as f64).round() as u64))
    }

    /// Rounded, but 100 and 0 only for all and nothing. `None` out of 0.
    pub fn percent_of(self, most: usize) -> Option<u64> {
        let most = most as u64;
        let rounded = (self.0 + most / 2).checked_div(most)?;
        let is_partial = (1..most * HUNDREDTHS).contains(&self.0);
        Some(if is_partial {
            rounded.clamp(1, 99)
        } else {
            rounded
        })
    }

    fn marks(self) -> f64 {
        self.0 as f64 / HUNDREDTHS as f64
    }
}

impl Sum for Score {
    fn sum<I: Iterator<Item = Self>>(scores: I) -> Self {
        Self(scores.map(|score| score.0).sum())
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.marks().fmt(f)
    }
}

/// A whole score is written as 7, and not as 7.0.
impl Serialize for Score {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.0.is_multiple_of(HUNDREDTHS) {
            serializer.serialize_u64(self.0 / HUNDREDTHS)
        } else {
            serializer.serialize_f64(self.marks())
        }
    }
}
