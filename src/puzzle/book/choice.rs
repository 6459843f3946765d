//! Which puzzles a book takes.

use std::collections::{HashMap, HashSet};

use super::pools::{self, Habit, Likeness, MOST_CARDS, PoolEntry};
use super::puzzle::{BookGame, BookPuzzle, HARDEST};
use crate::base::error::Result;
use crate::base::limits;
use crate::base::random::Random;
use crate::puzzle::contest::Position;
use crate::puzzle::nim::{NimGame, Rule};
use crate::puzzle::row::Row;

/// The row on which the method is shown. It is won in every game, and is never a puzzle.
const EXAMPLE: Position = 0b101001;
const EXAMPLE_CARDS: usize = 6;

/// From easy to hard. The games take turns, and the difficulties have equal shares as far as each
/// game has unlike puzzles for them.
pub fn choose(count: usize, games: &[BookGame], seed: &str) -> Result<Vec<BookPuzzle>> {
    limits::PUZZLES.check(count)?;
    let mut random = Random::new(&["book", seed]);
    let mut pools = Vec::new();
    for &game in games.iter().take(count) {
        let mut pool = pools::of(game)?;
        random.shuffle(&mut pool);
        pools.push(pool);
    }
    let mut starts = HashSet::from([Likeness::Printed(EXAMPLE)]);
    let mut outcomes: HashMap<Likeness, usize> = HashMap::new();
    let mut habits: HashMap<Habit, usize> = HashMap::new();
    let mut puzzles = Vec::new();
    for (index, pool) in (0..count).zip(pools.iter().cycle()) {
        let wanted = 1 + index * HARDEST / count;
        let is_new = |one: &&PoolEntry| !one.starts.iter().any(|start| starts.contains(start));
        let misfit = |one: &&PoolEntry| {
            let repeats = outcomes.get(&one.outcome).copied().unwrap_or(0);
            let off_level = one.puzzle.difficulty.abs_diff(wanted);
            let same_habit = habits.get(&one.habit).copied().unwrap_or(0);
            (repeats, off_level, one.is_long, same_habit)
        };
        // Every pool is larger than the largest book.
        if let Some(best) = pool.iter().filter(is_new).min_by_key(misfit) {
            starts.extend(&best.starts);
            *outcomes.entry(best.outcome).or_default() += 1;
            *habits.entry(best.habit).or_default() += 1;
            puzzles.push(best.puzzle.clone());
        }
    }
    puzzles.sort_by_key(|puzzle| puzzle.difficulty);
    Ok(puzzles)
}

/// A game on the longest row that a puzzle can have, and on the row that shows the method.
pub fn example_of(rule: Rule) -> Result<(NimGame, NimGame)> {
    let longest = NimGame::new(Row::all_set(MOST_CARDS), rule)?;
    let example = longest.starting_at(Row::from_bits(EXAMPLE, EXAMPLE_CARDS));
    Ok((longest, example))
}
