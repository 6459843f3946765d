//! Judging the moves of a game that was played.

use super::player::Player;
use super::solved::{Move, SolvedGame};
use crate::base::named::named_enum;
use crate::puzzle::row::COLOURS;

named_enum! {
    pub enum Verdict {
        Best = "best",
        /// The winner takes longer, or the loser gives in sooner.
        Slower = "slower",
        /// It hands the win to the other player.
        Losing = "losing",
        Illegal = "illegal",
    }
}

pub struct Ruling {
    pub player: Player,
    pub tried: Move,
    pub verdict: Verdict,
    /// The best moves, where this was not one of them.
    pub better: Vec<Move>,
    /// How many moves longer (or shorter, if negative) this made the game.
    pub change: i64,
    /// The row after the move.
    pub row: String,
}

pub struct RefereeReport {
    pub rulings: Vec<Ruling>,
    /// The number of legal moves.
    pub played: usize,
    /// Moves that best play would still take; 0 for a finished game.
    pub moves_left: usize,
    /// With best play from there.
    pub winner: Player,
}

/// An illegal move changes nothing, and the same player moves again.
pub fn referee(game: &dyn SolvedGame, moves: Vec<Move>) -> RefereeReport {
    let mut row = game.start_row().clone();
    let mut position = game.start();
    let mut played = 0;
    let mut rulings = Vec::new();
    for tried in moves {
        let (player, from) = (Player::after(played), position);
        let mut options = game.options(from).into_iter();
        let (mut verdict, mut change) = (Verdict::Illegal, 0);
        if let Some(to) = options.find(|&to| game.move_between(from, to) == tried) {
            row = row.with_turned(&game.turned_by(&tried));
            (position, played) = (to, played + 1);
            change = (game.moves_left(to) + 1) as i64 - game.moves_left(from) as i64;
            verdict = match change {
                0 => Verdict::Best,
                _ if game.is_won(from) && game.is_won(to) => Verdict::Losing,
                _ => Verdict::Slower,
            };
        }
        rulings.push(Ruling {
            player,
            tried,
            verdict,
            better: match verdict {
                Verdict::Best => Vec::new(),
                _ => game.best_moves(from),
            },
            change,
            row: row.spell(COLOURS),
        });
    }
    RefereeReport {
        rulings,
        played,
        moves_left: game.moves_left(position),
        winner: Player::after(played + usize::from(!game.is_won(position))),
    }
}
