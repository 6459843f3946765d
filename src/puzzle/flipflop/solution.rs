//! The answers to a flip-flop problem.

use num_bigint::BigUint;

use super::best_play::BestPlay;
use super::game::Game;
use crate::base::limits;
use crate::puzzle::contest::{Player, SolvedGame};

/// What is known about a game. Counts that can be huge are decimal strings, and a figure is `None`
/// when the game has too many leaders for it.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// Who wins. Play cannot change it.
    pub winner: Player,
    /// The length of best play; up to 28 leaders.
    pub moves: Option<usize>,
    /// How many games are best play throughout; up to 28 leaders.
    pub optimal_games: Option<String>,
    /// How many games there are; up to 16 leaders.
    pub all_games: Option<String>,
    /// The length of the shortest game.
    pub shortest_game: usize,
    /// The length of the longest game; up to 16 leaders.
    pub longest_game: Option<usize>,
    /// How many colourings of the leaders the first player wins.
    pub winning_starts: String,
    /// The cards that lead an odd number of times, which are the same in every game.
    pub odd_leaders: Vec<usize>,
}

impl Game {
    /// Works out all that the size of the game allows.
    pub fn solve(&self) -> Solution {
        let best = BestPlay::from_start(self, &|_, _| {}).ok();
        Solution::new(self, best.as_ref().map(|best| best as &dyn SolvedGame))
    }
}

impl Solution {
    pub(crate) fn new(game: &Game, best: Option<&(dyn SolvedGame + 'static)>) -> Self {
        // Moves commute and two by one leader cancel, so every game has the same odd leaders. The
        // leftmost game uses each of them once and no other, which makes it a shortest game.
        let odd_leaders = game.start.leftmost_game(game.leaders(), game.width);
        let can_count = limits::ALL_GAMES_LEADERS.check(game.leaders()).is_ok();
        let census = best.filter(|_| can_count).map(|best| best.census());
        Self {
            winner: game.winner(),
            moves: best.map(|best| best.moves_left(best.start())),
            optimal_games: best.map(|best| best.count_best_games().to_string()),
            all_games: census.as_ref().map(|census| census.games.to_string()),
            shortest_game: odd_leaders.len(),
            longest_game: census.map(|census| census.longest),
            // The last leader's colour changes the winner, so each player wins half the starts.
            winning_starts: (BigUint::from(1u8) << (game.leaders() - 1)).to_string(),
            odd_leaders,
        }
    }
}
