//! Questions on flip-flop, with three cards turned and 20 points.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use crate::puzzle::contest::{Position, SolvedGame};
use crate::puzzle::flipflop::{BestPlay, Game};
use crate::puzzle::row::Row;

pub const WIDTH: usize = 3;
pub const POINTS: u32 = 20;

/// The cards at the end of a row that cannot lead.
pub(super) const SPARE_CARDS: usize = WIDTH - 1;
const SOLVED_CARDS: RangeInclusive<usize> = 5..=9;

static SOLVED: LazyLock<Vec<BestPlay>> = LazyLock::new(|| {
    let solve = |cards| BestPlay::everywhere(&game_from(Row::all_set(cards))).ok();
    SOLVED_CARDS.filter_map(solve).collect()
});

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum FlipflopQuestion {
    LegalMoves(Situation),
    CompleteTable(GappedTable),
    WhoWins(Situation),
    Scores(Situation),
    FastestWin(Situation),
    Invariant(Situation),
    /// The row after each of these leaders.
    MakeMoves(Situation, Vec<usize>),
    /// Told from the row that it leaves.
    WhichLeader(Situation, usize),
    /// Who wins on so many blue cards, if a move turns `width` of them.
    WideMoves {
        cards: usize,
        width: usize,
    },
}

/// A position in a row of some length, with the first player to move.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Situation {
    pub(super) cards: usize,
    pub position: Position,
}

impl Situation {
    /// The spare cards change nothing, so each position appears with just one pair of them, which
    /// is never all red.
    pub fn game(self) -> Game {
        let spare = self.position % 3 + 1;
        game_from(Row::from_bits(
            self.position << SPARE_CARDS | spare,
            self.cards,
        ))
    }

    /// Not for the long rows of the invariant, which need none.
    pub fn best_play(self) -> &'static BestPlay {
        solved(self.cards)
    }

    pub fn moves_left(self) -> usize {
        self.best_play().moves_left(self.position)
    }

    /// The game that always takes the leftmost blue card, which is a shortest one.
    pub fn leftmost_game(self) -> Vec<usize> {
        let game = self.game();
        game.start.leftmost_game(game.leaders(), WIDTH)
    }

    /// Each legal leader, with what it leaves to the other player.
    pub fn moves(self) -> Vec<(usize, Self)> {
        let after = |(leader, position)| (leader, Self { position, ..self });
        self.game().moves(self.position).map(after).collect()
    }

    pub(super) fn blue_leaders(self) -> usize {
        self.position.count_ones() as usize
    }
}

/// All positions of a short row as won or lost, with some results left out.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct GappedTable {
    pub(super) cards: usize,
    /// A bit for each position.
    pub(super) hidden: u32,
}

impl GappedTable {
    pub fn best_play(self) -> &'static BestPlay {
        solved(self.cards)
    }

    pub fn hides(self, position: Position) -> bool {
        self.hidden >> position & 1 == 1
    }
}

/// The row after each of these leaders.
pub fn rows_after(start: &Row, leaders: &[usize]) -> Vec<Row> {
    let mut row = start.clone();
    let play = |&leader: &usize| {
        row.turn(leader, WIDTH);
        row.clone()
    };
    leaders.iter().map(play).collect()
}

pub fn wide_game(cards: usize, width: usize) -> Game {
    Game {
        width,
        ..game_from(Row::all_set(cards))
    }
}

fn game_from(start: Row) -> Game {
    Game {
        start,
        width: WIDTH,
        misere: false,
    }
}

pub(super) fn solved(cards: usize) -> &'static BestPlay {
    &SOLVED[cards - SOLVED_CARDS.start()]
}
