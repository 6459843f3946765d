//! Counting and listing whole games, and the graph that they run through.

use std::collections::BTreeSet;

use num_bigint::BigUint;

use super::best_play::BestPlay;
use super::game::{Game, Position};
use crate::base::error::Result;
use crate::base::limits;
use crate::base::named::named_enum;

named_enum! {
    /// Which moves a graph or a list of games follows.
    pub enum Paths {
        Optimal = "optimal",
        All = "all",
    }
}

/// How many games lead from the start to some position, and the length of the longest.
#[derive(Default)]
pub struct Census {
    pub games: BigUint,
    pub longest: usize,
}

/// Counts forwards from the start, so that each position's count is freed once it is passed on.
pub fn census(game: &Game) -> Result<Census> {
    limits::ALL_GAMES_LEADERS.check(game.leaders())?;
    let start = game.position(&game.start) as usize;
    let mut reached: Vec<Option<Census>> = (0..=start).map(|_| None).collect();
    let mut here = Census {
        games: 1u8.into(),
        longest: 0,
    };
    let mut position = start;
    while position > 0 {
        for (_, next) in game.moves(position as Position) {
            let there = reached[next as usize].get_or_insert_default();
            there.games += &here.games;
            there.longest = there.longest.max(here.longest + 1);
        }
        // Moves only go down, so the highest position that is waiting has its full count.
        let highest = (0..position)
            .rev()
            .find_map(|next| Some((next, reached[next].take()?)));
        let Some(next) = highest else {
            break;
        };
        (position, here) = next;
    }
    Ok(here)
}

impl BestPlay {
    pub fn moves_on(
        &self,
        paths: Paths,
        position: Position,
    ) -> impl Iterator<Item = (usize, Position)> + '_ {
        self.game
            .moves(position)
            .filter(move |&(_, next)| paths == Paths::All || self.is_best(position, next))
    }

    /// The positions on these paths from the start, highest first.
    pub fn reachable(&self, paths: Paths) -> Result<Vec<Position>> {
        let mut waiting = BTreeSet::from([self.start()]);
        let mut found = Vec::new();
        while let Some(position) = waiting.pop_last() {
            if found.len() == limits::GRAPH_DOT.most {
                return Err(limits::GRAPH_DOT.passed());
            }
            found.push(position);
            waiting.extend(self.moves_on(paths, position).map(|(_, next)| next));
        }
        Ok(found)
    }

    /// Each game as its leaders, in dictionary order, one at a time.
    pub fn games(&self, paths: Paths) -> impl Iterator<Item = Vec<usize>> + '_ {
        // Moves still to try, each with the number of moves before it.
        let mut waiting = vec![(0, None, self.start())];
        let mut leaders = Vec::new();
        std::iter::from_fn(move || {
            loop {
                let (before, leader, position) = waiting.pop()?;
                leaders.truncate(before);
                leaders.extend(leader);
                if position == 0 {
                    return Some(leaders.clone());
                }
                let first = waiting.len();
                for (leader, next) in self.moves_on(paths, position) {
                    waiting.push((leaders.len(), Some(leader), next));
                }
                // The stack gives its last entry first, and that must be the leftmost leader.
                waiting[first..].reverse();
            }
        })
    }
}
