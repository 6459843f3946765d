//! The puzzles by exhaustive search on strings, sharing no code and no shortcut with the product.

use std::collections::{BTreeSet, HashMap};

/// Turns `width` cards from `card` on, in a row of 1 and 0 or of B and R.
pub fn turned(row: &str, card: usize, width: usize) -> String {
    let turn = |(place, side): (usize, char)| match side {
        _ if place < card || place >= card + width => side,
        '1' => '0',
        '0' => '1',
        'B' => 'R',
        _ => 'B',
    };
    (1..).zip(row.chars()).map(turn).collect()
}

#[derive(Clone, Copy)]
pub struct Rules {
    pub width: usize,
    /// How many cards at the end cannot be chosen.
    pub spare: usize,
    pub misere: bool,
}

pub const FLIP: Rules = Rules {
    width: 2,
    spare: 0,
    misere: false,
};
pub const FLIPFLOP: Rules = Rules {
    width: 3,
    spare: 2,
    misere: false,
};

#[derive(Clone)]
pub struct Solved {
    pub mover_wins: bool,
    pub moves: usize,
    pub best: Vec<usize>,
    pub best_games: u128,
    /// `None` once past 128 bits.
    pub games: Option<u128>,
    pub shortest: usize,
    pub longest: usize,
    /// For each game, the cards that it chooses an odd number of times.
    pub odd_sets: BTreeSet<BTreeSet<usize>>,
}

impl Rules {
    pub fn moves(self, row: &str) -> Vec<(usize, String)> {
        let legal =
            (1..=row.len() - self.spare).filter(|card| b"1B".contains(&row.as_bytes()[card - 1]));
        legal
            .map(|card| (card, turned(row, card, self.width)))
            .collect()
    }

    pub fn solve(self, row: &str) -> Solved {
        self.search(row, &mut HashMap::new())
    }

    pub fn search(self, row: &str, known: &mut HashMap<String, Solved>) -> Solved {
        if let Some(solved) = known.get(row) {
            return solved.clone();
        }
        let next: Vec<(usize, Solved)> = self
            .moves(row)
            .iter()
            .map(|(card, next)| (*card, self.search(next, known)))
            .collect();
        if next.is_empty() {
            let odd_sets = [BTreeSet::new()].into();
            return Solved {
                mover_wins: self.misere,
                moves: 0,
                best: vec![],
                best_games: 1,
                games: Some(1),
                shortest: 0,
                longest: 0,
                odd_sets,
            };
        }
        let after = || next.iter().map(|(_, solved)| solved);
        let mover_wins = after().any(|solved| !solved.mover_wins);
        let length = if mover_wins {
            after()
                .filter(|solved| !solved.mover_wins)
                .map(|solved| solved.moves)
                .min()
                .unwrap()
        } else {
            after().map(|solved| solved.moves).max().unwrap()
        };
        let best = || {
            next.iter()
                .filter(|(_, solved)| solved.moves == length && solved.mover_wins != mover_wins)
        };
        let solved = Solved {
            mover_wins,
            moves: length + 1,
            best: best().map(|(card, _)| *card).collect(),
            best_games: best().map(|(_, solved)| solved.best_games).sum(),
            games: after().try_fold(0u128, |sum, solved| sum.checked_add(solved.games?)),
            shortest: after().map(|solved| solved.shortest).min().unwrap() + 1,
            longest: after().map(|solved| solved.longest).max().unwrap() + 1,
            odd_sets: next
                .iter()
                .flat_map(|(card, solved)| solved.odd_sets.iter().map(|odd| odd ^ &[*card].into()))
                .collect(),
        };
        known.insert(row.to_owned(), solved.clone());
        solved
    }

    /// The rows after each move, which must all be legal.
    pub fn replay(self, start: &str, cards: &[usize]) -> Vec<String> {
        let mut row = start.to_owned();
        let play = |card: &usize| {
            row = self
                .moves(&row)
                .into_iter()
                .find(|(legal, _)| legal == card)
                .expect("a legal move")
                .1;
            row.clone()
        };
        cards.iter().map(play).collect()
    }

    pub fn is_whole_game(self, start: &str, cards: &[usize]) -> bool {
        self.moves(
            self.replay(start, cards)
                .last()
                .map_or(start, String::as_str),
        )
        .is_empty()
    }
}

/// Every way to write a number with each key at most `most` times.
pub fn sums(number: u32, keys: &[u32], most: u32) -> Vec<Vec<u32>> {
    let Some((key, rest)) = keys.split_last() else {
        return if number == 0 { vec![vec![]] } else { vec![] };
    };
    let choices = (0..=most).filter(|times| times * key <= number);
    choices
        .flat_map(|times| {
            sums(number - times * key, rest, most)
                .into_iter()
                .map(move |sum| [sum, vec![times]].concat())
        })
        .collect()
}

/// How often a scheme uses each key for a number. Exactly one way must exist.
pub fn digits(scheme: &str, number: u32, keys: &[u32]) -> Vec<u32> {
    let mut ways = sums(number, keys, if scheme == "ternary" { 2 } else { 1 });
    ways.retain(|way| scheme != "fibonacci" || !way.windows(2).any(|pair| pair == [1, 1]));
    assert_eq!(ways.len(), 1, "{number} in {scheme}");
    ways.remove(0)
}
