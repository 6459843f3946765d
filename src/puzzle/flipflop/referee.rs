//! Judging the moves of a game that was played.

use super::best_play::BestPlay;
use super::player::Player;
use crate::puzzle::row::COLOURS;

#[derive(PartialEq, Clone, Copy)]
pub enum Verdict {
    Best,
    /// Legal and not best: the winner takes longer, or the loser gives in sooner.
    Slower,
    Illegal,
}

pub struct Ruling {
    pub player: Player,
    pub card: usize,
    pub verdict: Verdict,
    /// The best moves, where this was not one of them.
    pub better: Vec<usize>,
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
}

/// An illegal move changes nothing, and the same player moves again.
pub fn referee(best: &BestPlay, moves: &[usize]) -> RefereeReport {
    let game = &best.game;
    let mut row = game.start.clone();
    let mut played = 0;
    let mut rulings = Vec::new();
    for &card in moves {
        let player = Player::after(played);
        let from = game.position(&row);
        let (verdict, change) = match game.moves(from).find(|&(leader, _)| leader == card) {
            None => (Verdict::Illegal, 0),
            Some((_, to)) => {
                row.turn(card, game.width);
                played += 1;
                let change = (best.moves_left(to) + 1) as i64 - best.moves_left(from) as i64;
                match change {
                    0 => (Verdict::Best, 0),
                    _ => (Verdict::Slower, change),
                }
            }
        };
        let better = if verdict == Verdict::Best {
            Vec::new()
        } else {
            best.best_leaders(from)
        };
        rulings.push(Ruling {
            player,
            card,
            verdict,
            better,
            change,
            row: row.spell(COLOURS),
        });
    }
    RefereeReport {
        rulings,
        played,
        moves_left: best.moves_left(game.position(&row)),
    }
}
