//! The steps of flip-flop's proofs, on the very row.

use crate::base::limits;
use crate::base::wording::shortened;
use crate::puzzle::contest::Player;
use crate::puzzle::flipflop::Game;
use crate::puzzle::row::{COLOURS, Row};
use crate::view::answers::{FigureLimits, LeadParity, OddProof, SolutionFigures, SolutionReasons};

/// On paper, a number with more digits gives way to their count.
pub const LONGEST_NUMBER: usize = 400;
/// The odd leaders are derived card by card for so many.
const DERIVED_LEADERS: usize = 24;

pub fn reasons(game: &Game, figures: &SolutionFigures) -> SolutionReasons {
    let key_cards = game.key_cards();
    let odd_leaders = figures.odd_leaders.as_deref().unwrap_or_default();
    let is_drawn = game.start.len() <= limits::DRAWN_CARDS.most;
    SolutionReasons {
        loser_outscores: figures
            .scores
            .as_ref()
            .is_some_and(|scores| match figures.winner {
                Player::First => scores.second > scores.first,
                Player::Second => scores.first > scores.second,
            }),
        odd_leader_list: shortened(odd_leaders, ", "),
        odd_proof: odd_proof(game, odd_leaders),
        key_card_list: shortened(&key_cards, ", "),
        key_cards: key_cards.len(),
        marked_cards: if is_drawn { key_cards } else { Vec::new() },
        blue_key_cards: game.blue_key_cards(),
        starts: 1u64
            .checked_shl(game.leaders() as u32)
            .map(|starts| starts.to_string()),
        limits: FigureLimits {
            best_play: limits::BEST_PLAY_LEADERS.most,
            all_games: limits::ALL_GAMES_LEADERS.most,
            digits: LONGEST_NUMBER,
        },
    }
}

fn odd_proof(game: &Game, odd_leaders: &[usize]) -> OddProof {
    let sides = game.start.spell(COLOURS);
    let parity = |(card, side): (usize, char)| {
        let reaches = |&leader: &usize| leader < card && card < leader + game.width;
        LeadParity {
            card,
            side,
            turned_by: odd_leaders.iter().copied().filter(reaches).collect(),
            is_odd: odd_leaders.contains(&card),
        }
    };
    let derived = game.leaders().min(DERIVED_LEADERS);
    OddProof {
        cards: (1..=derived).zip(sides.chars()).map(parity).collect(),
        is_whole: derived == game.leaders(),
        is_all_blue: game.start == Row::all_set(game.start.len()),
        list: shortened(odd_leaders, ", "),
        count: odd_leaders.len(),
    }
}
