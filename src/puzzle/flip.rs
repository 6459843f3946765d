//! The flip game: turn a face-down card up, and its right neighbour over.

use std::collections::BTreeMap;

use num_bigint::BigUint;

use super::row::{DIGITS, Row};
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::named::named_enum;
use crate::base::random::Random;
use crate::base::wording::{excerpt, listed};

/// A move turns the chosen card and one neighbour.
pub(crate) const WIDTH: usize = 2;
/// Progress is reported once in this many random games.
const PROGRESS_STEP: usize = 256;

named_enum! {
    /// What may be done with the last card, which has no neighbour.
    #[non_exhaustive]
    pub enum LastCard {
        /// It may be turned by itself.
        Alone = "alone",
        /// It cannot be chosen.
        Never = "never",
    }
}

named_enum! {
    /// How a game chooses its moves.
    #[non_exhaustive]
    pub enum Strategy {
        /// Uniformly among the legal moves.
        Random = "random",
        /// Always the leftmost legal card, which gives a shortest game.
        Shortest = "shortest",
        /// Always the rightmost legal card, which gives a longest game.
        Longest = "longest",
    }
}

/// A flip game, from its start to the latest move.
///
/// ```
/// use flipdeck::flip::{Game, LastCard, Strategy};
///
/// let mut game = Game::new("111", LastCard::Alone)?;
/// game.play(1)?;
/// assert_eq!(game.row(), "001");
/// assert!(game.play(2).is_err()); // face up already
///
/// game.finish(Strategy::Shortest, "");
/// assert_eq!((game.moves(), game.value().as_str()), (&[1, 3][..], "0"));
/// # Ok::<(), flipdeck::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Game {
    pub(crate) start: Row,
    pub(crate) rule: LastCard,
    row: Row,
    moves: Vec<usize>,
}

/// One move and its effect on the row's value.
pub(crate) struct Step {
    pub card: usize,
    pub row: Row,
    pub value: BigUint,
    pub drop: BigUint,
    /// The chosen card is worth 2 to this power.
    pub power: usize,
    /// Whether the neighbour ends face down; `None` for the last card.
    pub neighbour_down: Option<bool>,
}

impl Game {
    /// Starts from a row such as `1101`, where 1 is face down. It may have up to 1,000 cards.
    pub fn new(start: &str, rule: LastCard) -> Result<Self> {
        let start = Row::parse(start, DIGITS)?;
        limits::FLIP_CARDS.check(start.len())?;
        Ok(Self::from_row(start, rule))
    }

    pub(crate) fn from_row(start: Row, rule: LastCard) -> Self {
        Self {
            row: start.clone(),
            start,
            rule,
            moves: Vec::new(),
        }
    }

    /// The row as it lies now.
    pub fn row(&self) -> String {
        self.row.spell(DIGITS)
    }

    /// The row as a number, in decimal.
    pub fn value(&self) -> String {
        self.row.value().to_string()
    }

    /// The cards chosen so far.
    pub fn moves(&self) -> &[usize] {
        &self.moves
    }

    /// The cards that can be chosen now. The game is over when there are none.
    pub fn legal_moves(&self) -> Vec<usize> {
        self.row.choices(self.leaders()).collect()
    }

    /// Chooses a card, counted from 1 at the left.
    pub fn play(&mut self, card: usize) -> Result<()> {
        let cards = self.row.len();
        let reason = if card == 0 || card > cards {
            format!("the cards are numbered 1 to {cards}")
        } else if !self.row.is_set(card) {
            "it is face up".to_owned()
        } else if card > self.leaders() {
            "the last card cannot be chosen under the rule \"never\"".to_owned()
        } else {
            self.advance(card);
            return Ok(());
        };
        let legal = self.legal_moves();
        let hint = if legal.is_empty() {
            "the game is over at that point".to_owned()
        } else {
            format!("the legal cards there are {}", excerpt(&listed(legal)))
        };
        let (place, row) = (self.moves.len() + 1, self.row());
        Err(Error::input(format!(
            "move {place} (card {card}) is illegal in the row {row}: {reason}"
        ))
        .with_hint(hint))
    }

    /// Plays to the end. The seed matters to [`Strategy::Random`] alone.
    pub fn finish(&mut self, strategy: Strategy, seed: &str) {
        let leaders = self.leaders();
        let moves = match strategy {
            Strategy::Shortest => self.row.leftmost_game(leaders, WIDTH),
            Strategy::Random => self.random_moves(&mut Random::new(&["trace", seed])),
            // The rightmost face-down card walks to the end of the row, then the one before it.
            Strategy::Longest => self
                .row
                .choices(leaders)
                .rev()
                .flat_map(|first| first..=leaders)
                .collect(),
        };
        for card in moves {
            self.advance(card);
        }
    }

    /// Plays on the sorted list of legal cards alone, so that no move has to scan the row.
    fn random_moves(&self, random: &mut Random) -> Vec<usize> {
        let mut legal = self.legal_moves();
        let mut moves = Vec::new();
        while !legal.is_empty() {
            let index = random.below(legal.len());
            let card = legal[index];
            moves.push(card);
            if legal.get(index + 1) == Some(&(card + 1)) {
                // The neighbour was face down too, and both are now up.
                legal.drain(index..index + 2);
            } else if card < self.leaders() {
                // The neighbour goes face down, and takes the place of this card.
                legal[index] = card + 1;
            } else {
                // No card to the right can be chosen.
                legal.pop();
            }
        }
        moves
    }

    fn advance(&mut self, card: usize) {
        self.row.turn(card, WIDTH);
        self.moves.push(card);
    }

    /// How many cards, from the left, the rule lets a move choose.
    fn leaders(&self) -> usize {
        self.row.len() - usize::from(self.rule == LastCard::Never)
    }

    /// How many moves a face-down card can cause: it walks to the end of the row, one place a move.
    pub(crate) fn weight(&self, card: usize) -> usize {
        (self.leaders() + 1).saturating_sub(card)
    }

    /// The cards that every whole game chooses an odd number of times. They are a shortest game.
    pub(crate) fn odd_cards(&self) -> Vec<usize> {
        self.start.leftmost_game(self.leaders(), WIDTH)
    }

    /// The fewest and the most moves that a whole game from the start can have.
    pub(crate) fn extremes(&self) -> (usize, usize) {
        let face_down = self.start.choices(self.leaders());
        let longest = face_down.map(|card| self.weight(card)).sum();
        (self.odd_cards().len(), longest)
    }

    /// How many of `runs` random games from here had each length.
    pub(crate) fn lengths(
        &self,
        runs: usize,
        seed: &str,
        progress: impl Fn(usize),
    ) -> BTreeMap<usize, usize> {
        let mut random = Random::new(&["runs", seed]);
        let mut counts = BTreeMap::new();
        for run in 0..runs {
            let length = self.random_moves(&mut random).len();
            *counts.entry(length).or_default() += 1;
            if run % PROGRESS_STEP == 0 {
                progress(run);
            }
        }
        counts
    }

    pub(crate) fn steps(&self) -> impl Iterator<Item = Step> + '_ {
        let mut row = self.start.clone();
        let mut value = row.value();
        self.moves.iter().map(move |&card| {
            row.turn(card, WIDTH);
            let power = row.len() - card;
            let neighbour_down = if card < row.len() {
                Some(row.is_set(card + 1))
            } else {
                None
            };
            // The card gives up 2^p, and its neighbour takes back or gives up 2^(p-1).
            let drop = match neighbour_down {
                None => BigUint::from(1u8),
                Some(true) => BigUint::from(1u8) << (power - 1),
                Some(false) => BigUint::from(3u8) << (power - 1),
            };
            value -= &drop;
            Step {
                card,
                row: row.clone(),
                value: value.clone(),
                drop,
                power,
                neighbour_down,
            }
        })
    }
}
