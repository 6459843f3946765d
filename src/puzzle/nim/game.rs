//! A start under one rule, and all that its nim values tell. They say nothing of misère play.

use std::sync::Arc;

use num_bigint::BigUint;

use super::rule::Rule;
use super::values::{NimValues, nim_sum};
use crate::base::error::Result;
use crate::base::limits;
use crate::puzzle::row::{Row, bits};

#[derive(Clone)]
pub struct NimGame {
    pub start: Row,
    pub rule: Rule,
    pub misere: bool,
    values: Arc<NimValues>,
}

impl NimGame {
    pub fn new(start: Row, rule: Rule) -> Result<Self> {
        limits::NIM_CARDS.check(start.len())?;
        Ok(Self {
            values: Arc::new(NimValues::new(&rule, start.len())?),
            start,
            rule,
            misere: false,
        })
    }

    /// From another row, which is no longer.
    pub fn starting_at(&self, start: Row) -> Self {
        Self {
            start,
            ..self.clone()
        }
    }

    pub fn place_of(&self, card: usize) -> usize {
        self.start.len() - card
    }

    pub fn value_of(&self, card: usize) -> u32 {
        self.values.by_place()[self.place_of(card)]
    }

    /// From the left.
    pub fn values(&self) -> Vec<u32> {
        let cards = 1..=self.start.len();
        cards.map(|card| self.value_of(card)).collect()
    }

    /// What the moves from a lone blue card leave, ascending.
    pub fn reached_from(&self, card: usize) -> Vec<u32> {
        let mut reached = self.values.reached_from(self.place_of(card));
        reached.sort_unstable();
        reached.dedup();
        reached
    }

    /// How many cards, from the left, have a move at all.
    pub fn leaders(&self) -> usize {
        let places = 0..self.start.len();
        places
            .filter(|&place| self.rule.count_moves(place) > 0)
            .count()
    }

    pub fn blue_cards(&self) -> impl Iterator<Item = usize> + '_ {
        self.start.choices(self.start.len())
    }

    pub fn nim_sum(&self) -> u32 {
        nim_sum(self.blue_cards().map(|card| self.value_of(card)))
    }

    /// How many binary digits the values have.
    pub fn columns(&self) -> usize {
        let largest = self.values().into_iter().max().unwrap_or(0);
        bits(largest)
    }

    /// The values so far only make sums below some power of two, so no value skips that power. Thus
    /// 1, 2, 4, … are all values, and however the other cards lie, just one colouring of those
    /// cards brings the sum to 0.
    pub fn lost_rows(&self) -> BigUint {
        BigUint::from(1u8) << (self.start.len() - self.columns())
    }

    /// The first so many moves that leave a sum of 0, in dictionary order.
    pub fn winning_moves(&self, most: usize) -> Vec<Vec<usize>> {
        let sum = self.nim_sum();
        let mut moves = Vec::new();
        for leader in self.blue_cards() {
            if moves.len() == most {
                break;
            }
            moves.extend(self.moves_worth(sum, leader, most - moves.len()));
        }
        moves
    }

    /// The winning move that the proof gives: its leader has a 1 where the sum has its first. The
    /// rightmost such card has the fewest moves to choose from.
    pub fn proved_move(&self) -> Option<Vec<usize>> {
        let sum = self.nim_sum();
        let column = 1 << sum.checked_ilog2()?;
        let leaders = self.blue_cards();
        let leader = (leaders.filter(|&card| self.value_of(card) & column != 0)).last()?;
        self.moves_worth(sum, leader, 1).pop()
    }

    /// The first so many of a leader's moves whose cards' values make a sum.
    fn moves_worth(&self, sum: u32, leader: usize, most: usize) -> Vec<Vec<usize>> {
        let needed = sum ^ self.value_of(leader);
        let followers = (self.values).followers_worth(self.place_of(leader), needed, most);
        let with_leader = |places: Vec<usize>| {
            let others = places.into_iter().map(|place| self.start.len() - place);
            std::iter::once(leader).chain(others).collect()
        };
        followers.into_iter().map(with_leader).collect()
    }

    /// Some move that turns as few cards as the rule allows, from the leftmost card that can lead.
    pub fn first_move(&self) -> Option<Vec<usize>> {
        let leader = self.start.choices(self.leaders()).next()?;
        let others = match self.rule {
            Rule::UpTo(_) | Rule::Ruler => Vec::new(),
            _ => self.rule.followers(self.place_of(leader)).swap_remove(0),
        };
        let others = others.into_iter().map(|place| self.start.len() - place);
        Some(std::iter::once(leader).chain(others).collect())
    }

    /// How many moves the start allows.
    pub fn count_moves(&self) -> usize {
        let counts = (self.blue_cards()).map(|card| self.rule.count_moves(self.place_of(card)));
        counts.fold(0, usize::saturating_add)
    }

    /// Between all rows of this length. A leader is blue in half of them.
    pub fn count_all_moves(&self) -> usize {
        let of_all_blue = self.starting_at(Row::all_set(self.start.len()));
        let half = 1usize.checked_shl(self.start.len() as u32 - 1);
        (of_all_blue.count_moves()).saturating_mul(half.unwrap_or(usize::MAX))
    }
}
