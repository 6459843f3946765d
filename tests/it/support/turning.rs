//! The games with a strategy, played out from the words of their rules. It knows nothing of nim values.

use std::collections::HashMap;

/// Each with the flags that choose it.
pub const GAMES: [&str; 8] = [
    "--game turtles",
    "--game twins",
    "--game mock-turtles",
    "--game ruler",
    "--up-to 1",
    "--up-to 5",
    "--turn xx,x.x",
    "--turn x,x..x,xxx",
];

/// Whether a move may turn just these cards, if the first of them is blue.
fn allows(game: &str, cards: &[usize]) -> bool {
    let (first, last) = (cards[0], cards[cards.len() - 1]);
    let mark = |card| if cards.contains(&card) { 'x' } else { '.' };
    let pattern = String::from_iter((first..=last).map(mark));
    match game.split_once(' ').unwrap() {
        ("--game", "turtles") => cards.len() <= 2,
        ("--game", "twins") => cards.len() == 2,
        ("--game", "mock-turtles") => cards.len() <= 3,
        ("--game", "ruler") => !pattern.contains('.'),
        ("--up-to", most) => cards.len() <= most.parse().unwrap(),
        (_, patterns) => patterns.split(',').any(|allowed| allowed == pattern),
    }
}

pub fn with_turned(row: &str, cards: &[usize]) -> String {
    let side = |(card, side)| match (cards.contains(&card), side) {
        (false, same) => same,
        (true, 'B') => 'R',
        (true, _) => 'B',
    };
    (1..).zip(row.chars()).map(side).collect()
}

pub fn all_rows(cards: usize) -> impl Iterator<Item = String> {
    let letters = move |bits| {
        format!("{bits:0cards$b}")
            .replace('1', "B")
            .replace('0', "R")
    };
    (0..1u32 << cards).map(letters)
}

pub fn blue_cards(row: &str) -> Vec<usize> {
    row.match_indices('B').map(|(index, _)| index + 1).collect()
}

#[derive(Clone, Copy)]
pub struct Outcome {
    pub is_won: bool,
    /// Of best play.
    pub moves: usize,
}

pub struct Player {
    turns: Vec<Vec<usize>>,
    misere: bool,
    known: HashMap<String, Outcome>,
}

impl Player {
    pub fn new(game: &str, cards: usize, misere: bool) -> Self {
        let sets = all_rows(cards).skip(1).map(|row| blue_cards(&row));
        let mut turns = Vec::from_iter(sets.filter(|cards| allows(game, cards)));
        turns.sort();
        Self {
            turns,
            misere,
            known: HashMap::new(),
        }
    }

    pub fn moves(&self, row: &str) -> Vec<Vec<usize>> {
        let is_led_by_blue = |cards: &&Vec<usize>| row.as_bytes()[cards[0] - 1] == b'B';
        self.turns.iter().filter(is_led_by_blue).cloned().collect()
    }

    pub fn outcome(&mut self, row: &str) -> Outcome {
        if let Some(&known) = self.known.get(row) {
            return known;
        }
        let moves = self.moves(row).into_iter();
        let next = Vec::from_iter(moves.map(|cards| self.outcome(&with_turned(row, &cards))));
        let wins = next.iter().filter(|next| !next.is_won);
        let fastest = wins.map(|next| next.moves + 1).min();
        let slowest = next.iter().map(|next| next.moves + 1).max();
        let outcome = Outcome {
            is_won: fastest.is_some() || (next.is_empty() && self.misere),
            moves: fastest.or(slowest).unwrap_or(0),
        };
        self.known.insert(row.to_owned(), outcome);
        outcome
    }

    pub fn winning_moves(&mut self, row: &str) -> Vec<Vec<usize>> {
        let mut moves = self.moves(row);
        moves.retain(|cards| !self.outcome(&with_turned(row, cards)).is_won);
        moves
    }

    pub fn best_moves(&mut self, row: &str) -> Vec<Vec<usize>> {
        let (here, mut moves) = (self.outcome(row), self.moves(row));
        moves.retain(|cards| {
            let next = self.outcome(&with_turned(row, cards));
            next.moves + 1 == here.moves && next.is_won != here.is_won
        });
        moves
    }

    /// Every game from a row, or every best one.
    pub fn games(&mut self, row: &str, is_best: bool) -> Vec<Vec<Vec<usize>>> {
        let moves = if is_best {
            self.best_moves(row)
        } else {
            self.moves(row)
        };
        let mut games = Vec::from_iter(moves.is_empty().then(Vec::new));
        for cards in moves {
            let rests = self.games(&with_turned(row, &cards), is_best).into_iter();
            games.extend(rests.map(|rest| [vec![cards.clone()], rest].concat()));
        }
        games
    }
}
