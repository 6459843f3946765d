//! One question of any topic and edition.

use super::binary::BinaryQuestion;
use super::flip::FlipQuestion;
use super::flipflop::FlipflopQuestion;
use super::mystery::MysteryQuestion;
use super::nim::NimQuestion;
use super::terms::Topic;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Question {
    /// The name of its template, and of its messages.
    pub kind: &'static str,
    pub data: QuestionData,
}

/// All that makes a question what it is.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum QuestionData {
    Binary(BinaryQuestion),
    Mystery(MysteryQuestion),
    Flip(FlipQuestion),
    Flipflop(FlipflopQuestion),
    Nim(NimQuestion),
}

impl QuestionData {
    pub fn topic(&self) -> Topic {
        match self {
            Self::Binary(_) => Topic::Binary,
            Self::Mystery(_) => Topic::Mystery,
            Self::Flip(_) => Topic::Flip,
            Self::Flipflop(_) => Topic::Flipflop,
            Self::Nim(_) => Topic::Nim,
        }
    }

    /// Whether it goes beyond what the rules teach.
    pub fn is_extension(&self) -> bool {
        matches!(
            self,
            Self::Binary(BinaryQuestion::Negative { .. })
                | Self::Mystery(MysteryQuestion::CountNumbers { .. })
                | Self::Flip(FlipQuestion::Weigh { .. })
                | Self::Flipflop(FlipflopQuestion::WideMoves { .. })
                | Self::Nim(NimQuestion::OtherValues(_))
        )
    }
}
