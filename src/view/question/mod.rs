//! A question as its messages, its template and JSON see it: what is given, and what is found.

mod binary;
mod flip;
mod flipflop;
mod mystery;
pub mod nim;

use serde::Serialize;

use crate::puzzle::question::{Edition, Level, NumberRange, QuestionData, Topic, example};

/// What the pupil is told.
#[derive(Serialize)]
#[serde(untagged)]
pub enum GivenView {
    /// On binary numbers.
    Binary(binary::BinaryGiven),
    /// On the mystery calculator.
    Mystery(mystery::MysteryGiven),
    /// On the flip game.
    Flip(flip::FlipGiven),
    /// On flip-flop.
    Flipflop(flipflop::FlipflopGiven),
    /// On turtles.
    Nim(nim::NimGiven),
}

impl From<&QuestionData> for GivenView {
    fn from(data: &QuestionData) -> Self {
        match data {
            QuestionData::Binary(question) => Self::Binary(question.into()),
            QuestionData::Mystery(question) => Self::Mystery(question.into()),
            QuestionData::Flip(question) => Self::Flip(question.into()),
            QuestionData::Flipflop(question) => Self::Flipflop(question.into()),
            QuestionData::Nim(question) => Self::Nim(question.into()),
        }
    }
}

/// The answer, and the steps to it.
#[derive(Serialize)]
#[serde(untagged)]
pub enum SolutionView {
    /// On binary numbers.
    Binary(binary::BinaryFound),
    /// On the mystery calculator.
    Mystery(mystery::MysteryFound),
    /// On the flip game.
    Flip(flip::FlipFound),
    /// On flip-flop.
    Flipflop(flipflop::FlipflopFound),
    /// On turtles.
    Nim(nim::NimFound),
}

impl From<&QuestionData> for SolutionView {
    fn from(data: &QuestionData) -> Self {
        match data {
            QuestionData::Binary(question) => Self::Binary(question.into()),
            QuestionData::Mystery(question) => Self::Mystery(question.into()),
            QuestionData::Flip(question) => Self::Flip(question.into()),
            QuestionData::Flipflop(question) => Self::Flipflop(question.into()),
            QuestionData::Nim(question) => Self::Nim(question.into()),
        }
    }
}

/// What stands with a puzzle's rules.
#[derive(Serialize)]
#[serde(untagged)]
pub enum WorkedExample {
    /// One number, or an addition.
    Binary(binary::BinaryExample),
    /// One number, found on the cards of a small set.
    Mystery(mystery::MysteryExample),
    /// Two moves on a short row.
    Flip(flip::FlipExample),
    /// A whole game on four cards.
    Flipflop(flipflop::FlipflopExample),
    /// A winning move, found with the binary cards.
    Nim(nim::NimExample),
}

impl WorkedExample {
    /// The one that the questions of such a sheet keep clear of.
    pub fn new(topic: Topic, edition: Edition, level: Level, range: Option<NumberRange>) -> Self {
        match topic {
            Topic::Binary => Self::Binary(level.into()),
            Topic::Mystery | Topic::Mixed => {
                Self::Mystery(example::mystery(edition, level, range).into())
            }
            Topic::Flip => Self::Flip(example::flip(level).into()),
            Topic::Flipflop => Self::Flipflop(level.into()),
            Topic::Nim => Self::Nim(level.into()),
        }
    }
}

/// The steps of a puzzle's rules at a level, by the ends of their messages' names.
pub fn rule_steps(topic: Topic, level: Level) -> &'static [&'static str] {
    level.pick(match topic {
        Topic::Binary => [
            &["cards", "dots", "digits", "boxes"][..],
            &["bits", "places", "read", "write"],
            &["places", "add", "shift", "hex"],
        ],
        Topic::Mystery | Topic::Mixed => [
            &["trick", "keys", "add"][..],
            &["trick", "keys", "add", "binary"],
            &["trick", "keys", "sums", "other-keys"],
        ],
        Topic::Flip => [
            &["sides", "choose", "turn", "count"][..],
            &["sides", "move", "value", "end"],
            &["sides", "move", "value", "measure"],
        ],
        Topic::Flipflop => [
            &["sides", "choose", "turn", "end"][..],
            &["sides", "move", "end", "best"],
            &["sides", "move", "end", "best", "invariant"],
        ],
        Topic::Nim => [
            &["sides", "move", "end", "count", "safe"][..],
            &["sides", "move", "count", "safe", "find"],
            &["sides", "move", "count", "sum", "find"],
        ],
    })
}
