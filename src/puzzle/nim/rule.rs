//! Which cards a move may turn with its leader.

use std::fmt;

use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::named::named_enum;
use crate::base::wording::excerpt;

named_enum! {
    pub enum NamedGame {
        Flipflop = "flipflop",
        Turtles = "turtles",
        Twins = "twins",
        MockTurtles = "mock-turtles",
        Ruler = "ruler",
    }
}

impl NamedGame {
    /// Flip-flop has its own solver.
    pub fn rule(self) -> Option<Rule> {
        match self {
            Self::Flipflop => None,
            Self::Turtles => Some(Rule::TURTLES),
            Self::Twins => Some(Rule::Twins),
            Self::MockTurtles => Some(Rule::UpTo(3)),
            Self::Ruler => Some(Rule::Ruler),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Rule {
    /// At most so many cards, the leader among them.
    UpTo(usize),
    /// Exactly one other card.
    Twins,
    /// Any number of the next cards, without a gap.
    Ruler,
    /// Those of one pattern, which must lie within the row. The patterns are in dictionary order.
    Patterns(Vec<Pattern>),
}

/// How far to the right of the leader each of the other cards lies, ascending.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pattern(pub Vec<usize>);

impl Pattern {
    /// Such as `x.x`, with `x` for a card that turns.
    fn parse(text: &str) -> Result<Self> {
        let marks = text.to_ascii_lowercase();
        let is_sound = marks.starts_with('x')
            && marks.ends_with('x')
            && marks.chars().all(|mark| "x.".contains(mark));
        if !is_sound {
            return Err(
                Error::input(format!("\"{}\" is not a pattern", excerpt(text))).with_hint(
                    "write x for a card that turns and a dot for one that stays, with an x at \
                     each end, as in xx,x.x",
                ),
            );
        }
        limits::PATTERN_CARDS.check(marks.len())?;
        let others = marks.match_indices('x').skip(1);
        Ok(Self(others.map(|(distance, _)| distance).collect()))
    }

    /// How many cards must lie to the right of the leader.
    pub fn reach(&self) -> usize {
        self.0.last().copied().unwrap_or(0)
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let turns = |distance| distance == 0 || self.0.contains(&distance);
        (0..=self.reach()).try_for_each(|at| f.write_str(if turns(at) { "x" } else { "." }))
    }
}

impl Rule {
    pub const TURTLES: Self = Self::UpTo(2);

    /// Patterns, parted by commas or spaces.
    pub fn of_patterns(text: &str) -> Result<Self> {
        let words = text.split([',', ';', ' ']).filter(|word| !word.is_empty());
        let mut patterns = words.map(Pattern::parse).collect::<Result<Vec<_>>>()?;
        if patterns.is_empty() {
            patterns.push(Pattern::parse(text)?);
        }
        patterns.sort();
        patterns.dedup();
        limits::PATTERNS.check(patterns.len())?;
        Ok(Self::Patterns(patterns))
    }

    /// Its messages are named after it.
    pub fn name(&self) -> &'static str {
        match self {
            Self::UpTo(2) => "turtles",
            Self::UpTo(3) => "mock-turtles",
            Self::UpTo(_) => "up-to",
            Self::Twins => "twins",
            Self::Ruler => "ruler",
            Self::Patterns(_) => "turn",
        }
    }

    /// How many moves a leader at this place has, or `usize::MAX` if they are more.
    pub fn count_moves(&self, place: usize) -> usize {
        match self {
            Self::UpTo(most) => {
                let (mut all, mut with_so_many) = (1usize, 1usize);
                for others in 1..(*most).min(place + 1) {
                    let Some(product) = with_so_many.checked_mul(place + 1 - others) else {
                        return usize::MAX;
                    };
                    with_so_many = product / others;
                    all = all.saturating_add(with_so_many);
                }
                all
            }
            Self::Twins => place,
            Self::Ruler => place + 1,
            Self::Patterns(patterns) => {
                let fitting = patterns.iter().filter(|pattern| pattern.reach() <= place);
                fitting.count()
            }
        }
    }

    /// The other places of each of those moves, from the left, in dictionary order.
    pub fn followers(&self, place: usize) -> Vec<Vec<usize>> {
        match self {
            Self::UpTo(most) => subsets(place, most - 1),
            Self::Twins => (0..place).rev().map(|other| vec![other]).collect(),
            Self::Ruler => {
                let down_to = |last| (last..place).rev().collect();
                (0..=place).rev().map(down_to).collect()
            }
            Self::Patterns(patterns) => {
                let fitting = patterns.iter().filter(|pattern| pattern.reach() <= place);
                let places = |Pattern(distances): &Pattern| {
                    distances.iter().map(|distance| place - distance).collect()
                };
                fitting.map(places).collect()
            }
        }
    }
}

/// Every choice of at most so many places below one.
fn subsets(below: usize, most: usize) -> Vec<Vec<usize>> {
    let mut all = vec![Vec::new()];
    if most > 0 {
        for first in (0..below).rev() {
            let rests = subsets(first, most - 1).into_iter();
            all.extend(rests.map(|rest| [vec![first], rest].concat()));
        }
    }
    all
}
