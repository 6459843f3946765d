//! A row of two-sided cards: what every game is played on.

use num_bigint::BigUint;

use crate::base::error::{Error, Result};
use crate::base::wording::excerpt;

/// The letters for a card that counts 1 and for one that counts 0.
#[derive(Clone, Copy)]
pub struct Letters {
    one: char,
    zero: char,
    /// What a document in another language shows for `one`.
    alias: Option<char>,
    meaning: &'static str,
}

pub const DIGITS: Letters = Letters {
    one: '1',
    zero: '0',
    alias: None,
    meaning: "1 for face down and 0 for face up, as in 1101",
};
pub const COLOURS: Letters = Letters {
    one: 'B',
    zero: 'R',
    alias: Some('A'),
    meaning: "B for blue and R for red, as in BBRB",
};

/// Cards are numbered from 1, and card 1 is the highest binary digit.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Row(Vec<bool>);

impl Row {
    pub fn all_set(cards: usize) -> Self {
        Self(vec![true; cards])
    }

    /// The row whose value is `bits`, with leading zeros up to its length.
    pub fn from_bits(bits: u32, cards: usize) -> Self {
        let is_set = |place: usize| place < u32::BITS as usize && bits >> place & 1 == 1;
        Self((0..cards).rev().map(is_set).collect())
    }

    pub fn parse(text: &str, letters: Letters) -> Result<Self> {
        let refuse =
            |message: String| Error::input(message).with_hint(format!("write {}", letters.meaning));
        let mut cards = Vec::new();
        for letter in text.chars() {
            if letter.is_whitespace() || letter == ',' {
                continue;
            }
            let upper = letter.to_ascii_uppercase();
            let is_one = upper == letters.one || Some(upper) == letters.alias;
            if !is_one && upper != letters.zero {
                let card = cards.len() + 1;
                return Err(refuse(format!(
                    "'{letter}' (card {card} of \"{}\") is not a card",
                    excerpt(text)
                )));
            }
            cards.push(is_one);
        }
        if cards.is_empty() {
            return Err(refuse("the row has no cards".into()));
        }
        Ok(Self(cards))
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// False for a card that is not in the row.
    pub fn is_set(&self, card: usize) -> bool {
        card.checked_sub(1)
            .and_then(|index| self.0.get(index))
            .is_some_and(|&set| set)
    }

    /// The cards among the first `leaders` that a move can choose.
    pub fn choices(&self, leaders: usize) -> impl DoubleEndedIterator<Item = usize> + '_ {
        (1..=leaders).filter(|&card| self.is_set(card))
    }

    /// Turns `width` cards from `card` on, as far as the row goes.
    pub fn turn(&mut self, card: usize, width: usize) {
        for side in self.0.iter_mut().skip(card.saturating_sub(1)).take(width) {
            *side = !*side;
        }
    }

    pub fn turned(&self, card: usize, width: usize) -> Self {
        let mut row = self.clone();
        row.turn(card, width);
        row
    }

    /// With each of these cards turned.
    pub fn with_turned(&self, cards: &[usize]) -> Self {
        let mut row = self.clone();
        for &card in cards {
            row.turn(card, 1);
        }
        row
    }

    pub fn value(&self) -> BigUint {
        let mut value = BigUint::default();
        for (index, &set) in self.0.iter().enumerate() {
            if set {
                value.set_bit((self.len() - 1 - index) as u64, true);
            }
        }
        value
    }

    /// The first `cards` cards as a number; at most 32 of them.
    pub fn leading_bits(&self, cards: usize) -> u32 {
        self.0
            .iter()
            .take(cards)
            .fold(0, |bits, &set| bits << 1 | u32::from(set))
    }

    pub fn spell(&self, letters: Letters) -> String {
        self.0
            .iter()
            .map(|&set| if set { letters.one } else { letters.zero })
            .collect()
    }

    /// The game that always takes the leftmost choice, in time linear in the row for any width.
    ///
    /// No move turns a card to the left of its leader, so one sweep from the left plays the whole
    /// game. Nothing is really turned: by the time that the sweep reaches a card, it has been
    /// turned once by each earlier move that reaches it, and those are the latest moves.
    pub fn leftmost_game(&self, leaders: usize, width: usize) -> Vec<usize> {
        let mut moves: Vec<usize> = Vec::new();
        let mut first_in_reach = 0;
        for card in 1..=leaders {
            while moves
                .get(first_in_reach)
                .is_some_and(|leader| leader + width <= card)
            {
                first_in_reach += 1;
            }
            let turned = (moves.len() - first_in_reach) % 2 == 1;
            if self.is_set(card) != turned {
                moves.push(card);
            }
        }
        moves
    }
}

/// The fewest binary digits that write a number.
pub fn bits(number: u32) -> usize {
    (u32::BITS - number.leading_zeros()) as usize
}
