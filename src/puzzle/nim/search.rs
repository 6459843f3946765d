//! Every row of a game, searched: for misère play and for the length of best play.

use super::game::NimGame;
use crate::base::error::Result;
use crate::base::limits;
use crate::puzzle::contest::{Move, Position, SolvedGame};
use crate::puzzle::row::Row;

pub struct SearchedGame {
    start: Row,
    misere: bool,
    /// For each place, the cards of each move that it leads.
    turns: Vec<Vec<Position>>,
    /// By position. No game is longer than its position is high.
    lengths: Vec<u16>,
}

impl SearchedGame {
    /// Fails, at once, where `new` would.
    pub fn check_size(game: &NimGame) -> Result<()> {
        limits::SEARCHED_CARDS.check(game.start.len())?;
        limits::SEARCHED_MOVES.check(game.count_all_moves())
    }

    pub fn new(game: &NimGame) -> Result<Self> {
        Self::check_size(game)?;
        let cards = game.start.len();
        let turns_of = |place: usize| {
            let bits = |others: Vec<usize>| others.iter().fold(1 << place, |all, at| all | 1 << at);
            game.rule.followers(place).into_iter().map(bits).collect()
        };
        let mut searched = Self {
            start: game.start.clone(),
            misere: game.misere,
            turns: (0..cards).map(turns_of).collect(),
            lengths: Vec::with_capacity(1 << cards),
        };
        // Counting order meets each position after all that it leads to.
        for position in 0..1 << cards {
            searched.lengths.push(searched.length_of(position));
        }
        Ok(searched)
    }

    fn each_option(&self, position: Position) -> impl Iterator<Item = Position> + '_ {
        let places = (0..self.turns.len()).rev();
        let blue = places.filter(move |place| position >> place & 1 == 1);
        blue.flat_map(move |place| self.turns[place].iter().map(move |bits| position ^ bits))
    }

    fn length_of(&self, position: Position) -> u16 {
        let (mut fastest_win, mut slowest) = (None, None);
        for next in self.each_option(position) {
            let length = self.lengths[next as usize];
            slowest = slowest.max(Some(length));
            if !self.is_won(next) && fastest_win.is_none_or(|fastest| length < fastest) {
                fastest_win = Some(length);
            }
        }
        fastest_win.or(slowest).map_or(0, |length| length + 1)
    }
}

impl SolvedGame for SearchedGame {
    fn start_row(&self) -> &Row {
        &self.start
    }

    fn digits(&self) -> usize {
        self.start.len()
    }

    fn is_misere(&self) -> bool {
        self.misere
    }

    fn options(&self, position: Position) -> Vec<Position> {
        self.each_option(position).collect()
    }

    fn move_between(&self, from: Position, to: Position) -> Move {
        let turned = Row::from_bits(from ^ to, self.digits());
        Move::Cards(turned.choices(self.digits()).collect())
    }

    fn turned_by(&self, chosen: &Move) -> Vec<usize> {
        match chosen {
            Move::Leader(card) => vec![*card],
            Move::Cards(cards) => cards.clone(),
        }
    }

    fn moves_left(&self, position: Position) -> usize {
        self.lengths[position as usize].into()
    }
}
