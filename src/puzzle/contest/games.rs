//! Counting and listing whole games, and the graph that they run through.

use std::collections::{BTreeMap, BTreeSet};

use num_bigint::BigUint;

use super::solved::{Move, Position, SolvedGame};
use crate::base::error::Result;
use crate::base::limits::Limit;
use crate::base::named::named_enum;

named_enum! {
    /// Which moves a graph or a list of games follows.
    pub enum Paths {
        Optimal = "optimal",
        All = "all",
    }
}

/// How many games lead from the start to some position, and how long they are.
pub struct Census {
    pub games: BigUint,
    pub shortest: usize,
    pub longest: usize,
}

impl Census {
    fn of_none() -> Self {
        Self {
            games: BigUint::ZERO,
            shortest: usize::MAX,
            longest: 0,
        }
    }

    fn add(&mut self, other: &Self, more_moves: usize) {
        self.games += &other.games;
        self.shortest = self.shortest.min(other.shortest + more_moves);
        self.longest = self.longest.max(other.longest + more_moves);
    }
}

impl dyn SolvedGame {
    /// Counts forwards from the start, so that each position's count is freed once it is passed on.
    pub fn census(&self) -> Census {
        let at_start = Census {
            games: 1u8.into(),
            shortest: 0,
            longest: 0,
        };
        let mut waiting = BTreeMap::from([(self.start(), at_start)]);
        let mut finished = Census::of_none();
        // Moves only go down, so the highest position that is waiting has its full count.
        while let Some((position, here)) = waiting.pop_last() {
            let options = self.options(position);
            if options.is_empty() {
                finished.add(&here, 0);
            }
            for next in options {
                let there = waiting.entry(next).or_insert_with(Census::of_none);
                there.add(&here, 1);
            }
        }
        finished
    }

    pub fn options_on(&self, paths: Paths, position: Position) -> Vec<Position> {
        match paths {
            Paths::Optimal => self.best_options(position),
            Paths::All => self.options(position),
        }
    }

    /// The positions on these paths from the start, highest first.
    pub fn reachable(&self, paths: Paths, limit: Limit) -> Result<Vec<Position>> {
        let mut waiting = BTreeSet::from([self.start()]);
        let mut found = Vec::new();
        while let Some(position) = waiting.pop_last() {
            if found.len() == limit.most {
                return Err(limit.passed());
            }
            found.push(position);
            waiting.extend(self.options_on(paths, position));
        }
        Ok(found)
    }

    /// Each game as its moves, in dictionary order, one at a time.
    pub fn games(&self, paths: Paths) -> impl Iterator<Item = Vec<Move>> + '_ {
        // Positions still to visit, each with the number of moves that lead to it.
        let mut waiting = vec![(0, self.start())];
        let mut passed = Vec::new();
        std::iter::from_fn(move || {
            loop {
                let (moves, position) = waiting.pop()?;
                passed.truncate(moves);
                passed.push(position);
                let options = self.options_on(paths, position);
                if options.is_empty() {
                    let step = |&[from, to]: &[Position; 2]| self.move_between(from, to);
                    return Some(passed.array_windows().map(step).collect());
                }
                // The stack gives its last entry first, and that must be the first move.
                waiting.extend(options.into_iter().rev().map(|next| (moves + 1, next)));
            }
        })
    }
}
