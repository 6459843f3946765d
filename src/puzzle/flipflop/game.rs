//! The rules of flip-flop: positions, moves, and who must win.

use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::wording::counted;
use crate::puzzle::contest::{Player, Position};
use crate::puzzle::row::{COLOURS, Row};

/// A start and the rules for playing from it.
///
/// ```
/// use flipdeck::flipflop::{Game, Player};
///
/// let solution = Game::new("BBBBBB", 3)?.solve();
/// assert_eq!(solution.winner, Player::Second);
/// assert_eq!(solution.moves, Some(6));
/// assert_eq!(solution.odd_leaders, [1, 4]);
/// # Ok::<(), flipdeck::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Game {
    pub(crate) start: Row,
    pub(crate) width: usize,
    pub(crate) misere: bool,
}

impl Game {
    /// Starts from a row such as `BBRB`; each move turns `width` cards.
    pub fn new(start: &str, width: usize) -> Result<Self> {
        Self::from_row(Row::parse(start, COLOURS)?, width)
    }

    pub(crate) fn from_row(start: Row, width: usize) -> Result<Self> {
        limits::FLIPFLOP_CARDS.check(start.len())?;
        if width == 0 || width > start.len() {
            let message = format!(
                "a move cannot turn {width} of {}",
                counted(start.len(), "card")
            );
            return Err(Error::input(message).with_hint(format!(
                "turn 1 to {} at a time, or use more cards",
                start.len()
            )));
        }
        Ok(Self {
            start,
            width,
            misere: false,
        })
    }

    /// The same game, but whoever cannot move wins.
    #[must_use]
    pub fn misere(self) -> Self {
        Self {
            misere: true,
            ..self
        }
    }

    /// How many cards, from the left, have a whole block to turn and so can lead.
    pub(crate) fn leaders(&self) -> usize {
        self.start.len() - self.width + 1
    }

    /// A position is the colours of the leaders.
    pub(crate) fn position(&self, row: &Row) -> Position {
        row.leading_bits(self.leaders())
    }

    /// Each legal leader, from the left, with the position that it leads to.
    pub(crate) fn moves(&self, position: Position) -> impl Iterator<Item = (usize, Position)> + '_ {
        let leaders = self.leaders();
        (0..leaders)
            .rev()
            .filter(move |bit| position >> bit & 1 == 1)
            .map(move |bit| (leaders - bit, position ^ self.turned_bits(bit)))
    }

    /// The leaders that turn when the one at `bit` leads: that bit and those below it, `width`
    /// in all. A position has no bits for the cards past the last leader.
    pub(super) fn turned_bits(&self, bit: usize) -> Position {
        let up_to_leader = Position::MAX >> (Position::BITS as usize - 1 - bit);
        let untouched = (bit + 1).saturating_sub(self.width);
        up_to_leader >> untouched << untouched
    }

    /// Cards L, L − w, L − 2w, … for L leaders and width w, listed from the left. Every move turns
    /// exactly one of them and all end red, so the number of them that start blue has the parity
    /// of every game's length.
    pub(crate) fn key_cards(&self) -> Vec<usize> {
        let first = (self.leaders() - 1) % self.width + 1;
        (first..=self.leaders()).step_by(self.width).collect()
    }

    pub(crate) fn blue_key_cards(&self) -> usize {
        self.key_cards()
            .into_iter()
            .filter(|&card| self.start.is_set(card))
            .count()
    }

    /// Whether the player to move wins a game that lasts this many more moves.
    pub(crate) fn mover_wins(&self, moves_left: usize) -> bool {
        moves_left.is_multiple_of(2) == self.misere
    }

    pub(crate) fn winner(&self) -> Player {
        Player::first_if(self.mover_wins(self.blue_key_cards()))
    }
}
