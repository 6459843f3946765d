//! What is taught of each puzzle at each level: with how many cards, which examples and which questions.

use crate::base::error::{Error, Result};
use crate::puzzle::question::binary::BinaryQuestion;
use crate::puzzle::question::flip::{FlipQuestion, places_from_right};
use crate::puzzle::question::flipflop::FlipflopQuestion;
use crate::puzzle::question::mystery::MysteryQuestion;
use crate::puzzle::question::nim::NimQuestion;
use crate::puzzle::question::second::{ExamplePicker, KindId, Scope};
use crate::puzzle::question::{Level, NumberRange, Question, QuestionData, Topic};
use crate::puzzle::row::bits;
use crate::view::lesson::{PuzzleFacts, Walk, WalkStep};

/// An example has so many terms or moves: enough to show the pattern, and few enough to follow.
const TELLING: usize = 3;

/// One puzzle at one level.
#[derive(Clone, Copy)]
pub struct Course {
    pub puzzle: Topic,
    pub level: Level,
}

impl Course {
    /// In the order in which a lesson takes them.
    pub fn all_of(topic: Topic, level: Level) -> Vec<Self> {
        let puzzles = match topic {
            Topic::Mixed => vec![Topic::Mystery, Topic::Flip, Topic::Flipflop],
            one => vec![one],
        };
        let course = |puzzle| Self { puzzle, level };
        puzzles.into_iter().map(course).collect()
    }

    /// Of a set that is held in the hand.
    pub fn cards(self) -> usize {
        self.level.pick(match self.puzzle {
            Topic::Binary => [5, 6, 6],
            Topic::Mystery | Topic::Mixed => [6, 6, 6],
            Topic::Flip => [5, 6, 7],
            Topic::Flipflop => [7, 8, 9],
            Topic::Nim => [7, 7, 7],
        })
    }

    pub fn walks(self) -> [Walk; 2] {
        use Walk::*;
        self.level.pick(match self.puzzle {
            Topic::Binary => [[Dots, Write], [Read, Write], [Write, Add]],
            Topic::Mystery | Topic::Mixed => [[Keys, Place], [Keys, Place], [Place, Fibonacci]],
            Topic::Flip => [[Flip, Flip], [Flip, Flip], [Flip, Weigh]],
            Topic::Flipflop => [[Play, Play], [Play, Watch], [Play, Watch]],
            Topic::Nim => [[Turtles, Balance], [Turtles, Balance], [Balance, NimSum]],
        })
    }

    /// Without the puzzle's own name before each. They prepare for those of the test.
    pub fn question_kinds(self) -> [&'static str; 3] {
        self.level.pick(match self.puzzle {
            Topic::Binary => [
                ["dots", "write", "place"],
                ["read", "write", "place"],
                ["add", "shift", "hex"],
            ],
            Topic::Mystery | Topic::Mixed => [
                ["number", "cards", "misprint"],
                ["number", "binary", "range"],
                ["range", "fibonacci", "ternary"],
            ],
            Topic::Flip => [
                ["card", "read", "moves"],
                ["card", "moves", "follow"],
                ["follow", "proof", "parity"],
            ],
            Topic::Flipflop => [
                ["card", "legal", "moves"],
                ["legal", "card", "moves"],
                ["card", "moves", "invariant"],
            ],
            Topic::Nim => [
                ["moves", "choices", "safe"],
                ["follow", "safe", "win"],
                ["win", "sum", "why"],
            ],
        })
    }

    pub fn facts(self, picker: &mut ExamplePicker) -> Result<PuzzleFacts> {
        let cards = self.cards();
        let kind = match self.puzzle {
            Topic::Flip => return Ok(PuzzleFacts::flip(cards)),
            Topic::Flipflop => return Ok(PuzzleFacts::flipflop(cards)),
            Topic::Nim => return Ok(PuzzleFacts::nim(cards)),
            Topic::Binary => "binary-read",
            Topic::Mystery | Topic::Mixed => "mystery-number",
        };
        match pick(picker, kind, self.up_to(cards), is_telling)?.data {
            QuestionData::Binary(BinaryQuestion::Read(number)) => Ok(PuzzleFacts::binary(number)),
            QuestionData::Mystery(MysteryQuestion::FindNumber(chosen)) => {
                Ok(PuzzleFacts::mystery(chosen))
            }
            _ => Err(none_of(kind)),
        }
    }

    pub fn worked_example(self, walk: Walk, picker: &mut ExamplePicker) -> Result<Vec<WalkStep>> {
        let scope = match walk {
            Walk::Keys | Walk::Place => self.up_to(self.cards()),
            // Each column takes a slide.
            Walk::Add => self.up_to(self.cards() - 1),
            Walk::Fibonacci => Scope::of(Level::Two),
            // A longer row would leave its labels too small.
            Walk::Play | Walk::Watch => Scope::of(Level::One),
            _ if walk.is_of_turtles() => Scope::of(Level::One),
            _ => Scope::of(self.level),
        };
        Ok(walk.steps(&pick(picker, walk.kind(), scope, is_telling)?.data))
    }

    pub fn question(self, kind: &str, picker: &mut ExamplePicker) -> Result<Question> {
        let kind = format!("{}-{kind}", self.puzzle);
        let scope = match kind.as_str() {
            // At level 3 its cards would take two lines.
            "mystery-fibonacci" => Scope::of(Level::Two),
            // These are about the very cards that the class holds.
            "mystery-number" | "mystery-cards" | "mystery-binary" => self.up_to(self.cards()),
            "nim-safe" | "nim-win" | "nim-why" => Scope::of(Level::One),
            _ => Scope::of(self.level),
        };
        pick(picker, &kind, scope, fits_a_slide)
    }

    /// The numbers of so many binary digits.
    fn up_to(self, digits: usize) -> Scope {
        let most = (1 << digits) - 1;
        Scope {
            level: self.level,
            range: Some(NumberRange { least: 1, most }),
        }
    }
}

fn pick(
    picker: &mut ExamplePicker,
    kind: &str,
    scope: Scope,
    is_fit: fn(&QuestionData) -> bool,
) -> Result<Question> {
    (picker.pick(KindId::named(kind)?, scope, is_fit)).ok_or_else(|| none_of(kind))
}

fn none_of(kind: &str) -> Error {
    Error::failure(format!("no question of {kind} suits a lesson"))
}

/// A number that is the same from both ends could not show the mistake of reading it backwards.
fn is_telling(question: &QuestionData) -> bool {
    use BinaryQuestion::{Add, CountDots, Read, Write};
    use MysteryQuestion::{FindCards, FindNumber};
    match *question {
        QuestionData::Binary(CountDots(number) | Read(number) | Write(number)) => {
            let is_full = bits(number.value) == number.digits;
            number.terms().len() == TELLING && is_full && number.reversed() != number
        }
        QuestionData::Binary(Add(one, other)) => bits(one.value + other.value) == one.digits,
        QuestionData::Flip(FlipQuestion::MakeMoves(ref opening)) => {
            let face_down = places_from_right(&opening.start).len();
            opening.moves.iter().any(|&card| card <= 2)
                && (TELLING..=TELLING + 1).contains(&face_down)
        }
        QuestionData::Mystery(FindNumber(chosen) | FindCards(chosen)) => {
            chosen.terms().len() == TELLING
        }
        QuestionData::Flipflop(FlipflopQuestion::WhoWins(situation)) => {
            (TELLING - 1..=TELLING).contains(&situation.leftmost_game().len())
        }
        QuestionData::Nim(NimQuestion::WinningMove(row)) => !row.is_blue(row.nim_sum()),
        _ => true,
    }
}

/// The cards of a longer row would be too small for the back of the room.
fn fits_a_slide(question: &QuestionData) -> bool {
    const LONGEST_ROW: usize = 11;
    match question {
        QuestionData::Flipflop(FlipflopQuestion::Invariant(situation)) => {
            situation.game().start.len() <= LONGEST_ROW
        }
        _ => true,
    }
}
