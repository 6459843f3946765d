//! One question of a pool, with what a sheet must know to place it.

use crate::puzzle::question::data::QuestionData;

/// Something that a question shows or asks for. No two questions of a sheet share one, nor does any
/// share one with a worked example, so none gives another away.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Fact {
    /// How this number is made of keys or place values.
    Number(u32),
    /// Which row follows this number's in counting.
    Successor(u32),
    /// How far so many binary digits or cards reach.
    Reach(usize),
    Word(&'static str),
    /// How minus this is written.
    Negative(u32),
    /// The numbers on the card with a key, from a number on.
    Stretch {
        key: u32,
        from: u32,
    },
    /// How the numbers are spread over so many cards.
    Census(u32),
    /// What choosing a card does to the flip row of a value.
    FlipMove {
        value: u32,
        card: usize,
    },
    /// What choosing a card of this worth does to a row's value.
    Drop(u32),
    /// What can be played from this flip-flop position, and how that ends.
    Position(u32),
    /// Which short flip-flop positions are won.
    Table,
    /// Where the cards lie of which every move turns one: the leaders' count, modulo the width.
    Spacing(usize),
    /// A long row of flip-flop.
    LongRow(usize),
    /// A row of turtles, with a bit for each blue card.
    Turtles(u32),
    /// The values of a game whose moves reach so far, with a bit for each distance.
    Distances(u32),
}

pub struct Offer {
    pub data: QuestionData,
    /// At least one, which also keeps the question from being drawn twice.
    pub facts: Vec<Fact>,
    /// The answer to the part that has the fewest possible ones. A sheet picks among those evenly,
    /// so that none is right for most of a class. `None` where every part has many.
    pub outcome: Option<usize>,
}

impl Offer {
    pub fn new(data: QuestionData, facts: impl IntoIterator<Item = Fact>) -> Self {
        Self {
            data,
            facts: Vec::from_iter(facts),
            outcome: None,
        }
    }

    pub fn ending_in(self, outcome: usize) -> Self {
        Self {
            outcome: Some(outcome),
            ..self
        }
    }
}
