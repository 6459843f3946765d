//! Either kind of game for two, and how far each can be worked out.

use crate::base::error::Result;
use crate::base::limits;
use crate::puzzle::contest::SolvedGame;
use crate::puzzle::contest::games::Paths;
use crate::puzzle::flipflop::{self, BestPlay};
use crate::puzzle::nim::{NimGame, SearchedGame};
use crate::puzzle::row::Row;

#[derive(Clone)]
pub enum ProblemGame {
    Flipflop(flipflop::Game),
    Nim(NimGame),
}

/// What a document needs to know. Each has its own limit.
#[derive(Clone, Copy, PartialEq)]
pub enum Depth {
    BestPlay,
    EveryPosition,
    EveryPositionOnPaper,
    EveryGame,
}

impl Depth {
    pub fn for_paths(paths: Paths) -> Self {
        match paths {
            Paths::All => Self::EveryGame,
            Paths::Optimal => Self::BestPlay,
        }
    }
}

impl ProblemGame {
    pub fn start(&self) -> &Row {
        match self {
            Self::Flipflop(game) => &game.start,
            Self::Nim(game) => &game.start,
        }
    }

    pub fn is_misere(&self) -> bool {
        match self {
            Self::Flipflop(game) => game.misere,
            Self::Nim(game) => game.misere,
        }
    }

    /// How many cards, from the left, make a position.
    pub fn digits(&self) -> usize {
        match self {
            Self::Flipflop(game) => game.leaders(),
            Self::Nim(game) => game.start.len(),
        }
    }

    /// The same rules on a row of blue cards, which has so many digits. Only flip-flop's can grow.
    pub fn on_blue_row(&self, digits: usize) -> Self {
        match self {
            Self::Flipflop(game) => Self::Flipflop(flipflop::Game {
                start: Row::all_set(digits + game.width - 1),
                ..*game
            }),
            Self::Nim(game) => Self::Nim(game.starting_at(Row::all_set(digits))),
        }
    }

    pub fn check(&self, depth: Depth) -> Result<()> {
        match (self, depth) {
            (Self::Flipflop(_), Depth::BestPlay) => limits::BEST_PLAY_LEADERS.check(self.digits()),
            (Self::Flipflop(_), Depth::EveryPositionOnPaper) => {
                limits::PAPER_LEADERS.check(self.digits())
            }
            (Self::Flipflop(_), _) => limits::ALL_GAMES_LEADERS.check(self.digits()),
            (Self::Nim(_), Depth::EveryPositionOnPaper) => limits::PAPER_CARDS.check(self.digits()),
            (Self::Nim(game), Depth::EveryGame) => SearchedGame::check_size(game)
                .and_then(|()| limits::COUNTED_MOVES.check(game.count_all_moves())),
            (Self::Nim(game), _) => SearchedGame::check_size(game),
        }
    }

    /// Solves the positions that a depth needs, unless that is past its limit.
    pub fn solve(
        &self,
        depth: Depth,
        progress: &dyn Fn(usize, usize),
    ) -> Result<Box<dyn SolvedGame>> {
        self.check(depth)?;
        Ok(match (self, depth) {
            (Self::Flipflop(game), Depth::BestPlay | Depth::EveryGame) => {
                Box::new(BestPlay::from_start(game, progress)?)
            }
            (Self::Flipflop(game), _) => Box::new(BestPlay::everywhere(game)?),
            (Self::Nim(game), _) => Box::new(SearchedGame::new(game)?),
        })
    }
}
