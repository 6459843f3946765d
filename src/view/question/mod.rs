//! A question as its messages, its template and JSON see it: what is given, and what is found.

mod flip;
mod flipflop;
mod mystery;

use serde::Serialize;

use crate::puzzle::question::{QuestionData, Topic};

/// What the pupil is told.
#[derive(Serialize)]
#[serde(untagged)]
pub enum GivenView {
    /// On the mystery calculator.
    Mystery(mystery::MysteryGiven),
    /// On the flip game.
    Flip(flip::FlipGiven),
    /// On flip-flop.
    Flipflop(flipflop::FlipflopGiven),
}

impl From<&QuestionData> for GivenView {
    fn from(data: &QuestionData) -> Self {
        match data {
            QuestionData::Mystery(question) => Self::Mystery(question.into()),
            QuestionData::Flip(question) => Self::Flip(question.into()),
            QuestionData::Flipflop(question) => Self::Flipflop(question.into()),
        }
    }
}

/// The answer, and the steps to it.
#[derive(Serialize)]
#[serde(untagged)]
pub enum SolutionView {
    /// On the mystery calculator.
    Mystery(mystery::MysteryFound),
    /// On the flip game.
    Flip(flip::FlipFound),
    /// On flip-flop.
    Flipflop(flipflop::FlipflopFound),
}

impl From<&QuestionData> for SolutionView {
    fn from(data: &QuestionData) -> Self {
        match data {
            QuestionData::Mystery(question) => Self::Mystery(question.into()),
            QuestionData::Flip(question) => Self::Flip(question.into()),
            QuestionData::Flipflop(question) => Self::Flipflop(question.into()),
        }
    }
}

/// What stands with a puzzle's rules.
#[derive(Serialize)]
#[serde(untagged)]
pub enum WorkedExample {
    /// One number, found on four cards.
    Mystery(mystery::MysteryExample),
    /// Two moves on three cards.
    Flip(flip::FlipExample),
    /// A whole game on four cards.
    Flipflop(flipflop::FlipflopExample),
}

impl From<Topic> for WorkedExample {
    fn from(topic: Topic) -> Self {
        match topic {
            Topic::Mystery | Topic::Mixed => Self::Mystery(mystery::example()),
            Topic::Flip => Self::Flip(flip::example()),
            Topic::Flipflop => Self::Flipflop(flipflop::example()),
        }
    }
}
