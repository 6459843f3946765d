//! All the puzzles that each game has to offer, and how hard each is.

use super::puzzle::{BookGame, BookPuzzle, HARDEST, PuzzleTask};
use crate::base::error::Result;
use crate::puzzle::contest::{Position, SolvedGame};
use crate::puzzle::flip::{self, LastCard};
use crate::puzzle::mystery::Scheme;
use crate::puzzle::nim::{NimGame, Rule, SearchedGame};
use crate::puzzle::question::mystery::ChosenNumber;
use crate::puzzle::row::{Row, bits};

/// Every row of up to so many cards is searched.
pub const MOST_CARDS: usize = 12;
/// For each difficulty: a longer row is only taken when the short ones are used up.
const USUAL_CARDS: [usize; HARDEST] = [7, 9, 10, 11, 12];
/// For each difficulty, the scheme of a card trick and its largest number.
const TRICKS: [(Scheme, u32); HARDEST] = [
    (Scheme::Binary, 31),
    (Scheme::Binary, 127),
    (Scheme::Lie, 15),
    (Scheme::Lie, 31),
    (Scheme::Lie, 63),
];

pub struct PoolEntry {
    pub puzzle: BookPuzzle,
    /// No two puzzles of a book share one of these.
    pub starts: Vec<Likeness>,
    /// Nor this, while the pool has others.
    pub outcome: Likeness,
    pub is_long: bool,
    /// A book spreads these evenly, so that a reader cannot guess by them.
    pub habit: Habit,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Habit {
    /// The card that the winning move begins with, which in most rows is card 1.
    Leader(u32),
    Shortest,
    Longest,
    /// The card that is lied about; 0 for none.
    Lie(usize),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Likeness {
    /// The row as it is printed, in any game for two.
    Printed(Position),
    /// A position of one game. Twins and mock turtles are both turtles with one more card, which
    /// does not change the winning move's other cards.
    Played(BookGame, Position),
    Answers {
        max: u32,
        number: u32,
        lie: usize,
    },
    Number(u32),
    /// The cards that a shortest flip game chooses, with card 1 as the lowest bit.
    Chosen(u32),
}

pub fn of(game: BookGame) -> Result<Vec<PoolEntry>> {
    match game.rule() {
        Some(rule) => winning_moves(game, rule),
        None if game == BookGame::Flip => Ok(flip_games()),
        None => Ok(tricks()),
    }
}

/// The row that begins with its first blue card.
fn shortest_row(position: Position) -> Row {
    Row::from_bits(position, bits(position))
}

/// Best play of 3 or 5 moves is difficulty 1, and each two moves more add 1.
fn winning_moves(name: BookGame, rule: Rule) -> Result<Vec<PoolEntry>> {
    let longest = NimGame::new(Row::all_set(MOST_CARDS), rule)?;
    let searched = SearchedGame::new(&longest)?;
    let played = |position: Position| match name {
        BookGame::Twins | BookGame::MockTurtles => {
            Likeness::Played(BookGame::Turtles, position >> 1)
        }
        _ => Likeness::Played(name, position),
    };
    let mut pool = Vec::new();
    for start in 1..=searched.start() {
        let mut wins = searched.options(start);
        wins.retain(|&next| !searched.is_won(next));
        // A move that ends the game at once is no puzzle.
        let (&[left], moves @ 3..) = (&wins[..], searched.moves_left(start)) else {
            continue;
        };
        // With one card to turn, the hint would be the whole answer.
        if (start ^ left).is_power_of_two() {
            continue;
        }
        let difficulty = ((moves - 3) / 2).clamp(1, HARDEST);
        let game = longest.starting_at(shortest_row(start));
        pool.push(PoolEntry {
            starts: vec![Likeness::Printed(start), played(start)],
            outcome: played(left),
            is_long: game.start.len() > USUAL_CARDS[difficulty - 1],
            habit: Habit::Leader(1 + start.ilog2() - (start ^ left).ilog2()),
            puzzle: BookPuzzle {
                game: name,
                difficulty,
                task: PuzzleTask::WinningMove { game, moves },
            },
        });
    }
    Ok(pool)
}

/// Three face-down cards are difficulty 1, and each one more adds 1.
fn flip_games() -> Vec<PoolEntry> {
    let mut pool = Vec::new();
    for start in 1..1 << MOST_CARDS {
        let (row, face_down) = (shortest_row(start), start.count_ones() as usize);
        let difficulty = face_down.saturating_sub(2);
        if !(1..=HARDEST).contains(&difficulty) || row.len() < face_down + 2 {
            continue;
        }
        let played = Likeness::Played(BookGame::Flip, start);
        let chosen = flip::Game::from_row(row.clone(), LastCard::Alone).odd_cards();
        let chosen = Likeness::Chosen(chosen.iter().map(|card| 1 << (card - 1)).sum());
        for (task, outcome, habit) in [
            (
                PuzzleTask::ShortestFlip(row.clone()),
                chosen,
                Habit::Shortest,
            ),
            (PuzzleTask::LongestFlip(row.clone()), played, Habit::Longest),
        ] {
            pool.push(PoolEntry {
                starts: vec![played],
                outcome,
                is_long: row.len() > face_down + 3,
                habit,
                puzzle: BookPuzzle {
                    game: BookGame::Flip,
                    difficulty,
                    task,
                },
            });
        }
    }
    pool
}

fn tricks() -> Vec<PoolEntry> {
    let mut pool = Vec::new();
    for (difficulty, (scheme, max)) in (1..).zip(TRICKS) {
        // A number that is on one card is that card's key, and could be read off.
        for number in (1..=max).filter(|number| !number.is_power_of_two()) {
            let chosen = ChosenNumber {
                scheme,
                max,
                number,
            };
            // A lie about a check card would leave the sum right.
            let lies = match scheme {
                Scheme::Lie => 1..=chosen.set().keys.len(),
                _ => 0..=0,
            };
            pool.extend(lies.map(|lie| PoolEntry {
                starts: vec![Likeness::Answers { max, number, lie }],
                outcome: Likeness::Number(number),
                is_long: false,
                habit: Habit::Lie(lie),
                puzzle: BookPuzzle {
                    game: BookGame::Mystery,
                    difficulty,
                    task: match lie {
                        0 => PuzzleTask::NameNumber(chosen),
                        _ => PuzzleTask::CatchLie(chosen, lie),
                    },
                },
            }));
        }
    }
    pool
}
