//! The kinds of question that sheet IDs of version 1 draw from.

use std::sync::OnceLock;

use super::pool::{Candidate, Pool};
use super::{flip, flipflop, mystery};
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::puzzle::question::data::QuestionData;
use crate::puzzle::question::flip::FlipQuestion;
use crate::puzzle::question::flipflop::FlipflopQuestion;
use crate::puzzle::question::mystery::MysteryQuestion;
use crate::puzzle::question::terms::{Level, Topic};

const MIXED_QUESTIONS: usize = 9;
/// More would not fit on both sides of one leaf.
const MOST_USUAL_QUESTIONS: usize = 8;

/// Each topic's kinds stand in order from easy to hard.
static KINDS: [Kind; 22] = {
    use PoolMaker::{Flip, Flipflop, Mystery};
    [
        Kind::new("mystery-number", Mystery(mystery::find_number)),
        Kind::new("mystery-cards", Mystery(mystery::find_cards)),
        Kind::new("mystery-binary", Mystery(mystery::in_binary)),
        Kind::new("mystery-gaps", Mystery(mystery::fill_gaps)),
        Kind::new("mystery-misprint", Mystery(mystery::spot_misprint)),
        Kind::new("mystery-range", Mystery(mystery::count_cards)),
        Kind::new("mystery-fibonacci", Mystery(mystery::in_fibonacci)),
        Kind::new("mystery-ternary", Mystery(mystery::from_ternary)),
        Kind::new("mystery-lie", Mystery(mystery::catch_lie)),
        Kind::new("mystery-why", Mystery(mystery::explain)),
        Kind::new("flip-moves", Flip(flip::make_moves)),
        Kind::new("flip-card", Flip(flip::which_card)),
        Kind::new("flip-follow", Flip(flip::can_follow)),
        Kind::new("flip-gaps", Flip(flip::fill_gaps)),
        Kind::new("flip-extremes", Flip(flip::extremes)),
        Kind::new("flip-proof", Flip(flip::prove)),
        Kind::new("flipflop-legal", Flipflop(flipflop::legal_moves)),
        Kind::new("flipflop-table", Flipflop(flipflop::complete_table)),
        Kind::new("flipflop-winner", Flipflop(flipflop::who_wins)),
        Kind::new("flipflop-scores", Flipflop(flipflop::scores)),
        Kind::new("flipflop-fastest", Flipflop(flipflop::fastest_win)),
        Kind::new("flipflop-invariant", Flipflop(flipflop::invariant)),
    ]
};

#[derive(Clone, Copy)]
enum PoolMaker {
    Mystery(fn(Level) -> Pool<MysteryQuestion>),
    Flip(fn(Level) -> Pool<FlipQuestion>),
    Flipflop(fn(Level) -> Pool<FlipflopQuestion>),
}

pub struct Kind {
    pub name: &'static str,
    maker: PoolMaker,
    /// By level, each made when first needed.
    pools: [OnceLock<Pool<QuestionData>>; 3],
}

impl Kind {
    const fn new(name: &'static str, maker: PoolMaker) -> Self {
        Self {
            name,
            maker,
            pools: [const { OnceLock::new() }; 3],
        }
    }

    pub fn topic(&self) -> Topic {
        match self.maker {
            PoolMaker::Mystery(_) => Topic::Mystery,
            PoolMaker::Flip(_) => Topic::Flip,
            PoolMaker::Flipflop(_) => Topic::Flipflop,
        }
    }

    pub fn pool(&self, level: Level) -> &[Candidate<QuestionData>] {
        self.pools[level as usize].get_or_init(|| match self.maker {
            PoolMaker::Mystery(make) => wrapped(make(level), QuestionData::Mystery),
            PoolMaker::Flip(make) => wrapped(make(level), QuestionData::Flip),
            PoolMaker::Flipflop(make) => wrapped(make(level), QuestionData::Flipflop),
        })
    }
}

fn wrapped<Q>(pool: Pool<Q>, wrap: fn(Q) -> QuestionData) -> Pool<QuestionData> {
    let wrap = |Candidate { subject, question }| Candidate::new(subject, wrap(question));
    pool.into_iter().map(wrap).collect()
}

/// The kinds that a sheet can have, in their order.
pub fn kinds(topic: Topic, level: Level) -> Vec<&'static Kind> {
    let is_on_topic = |kind: &&Kind| topic == Topic::Mixed || topic == kind.topic();
    KINDS
        .iter()
        .filter(is_on_topic)
        .filter(|kind| !kind.pool(level).is_empty())
        .collect()
}

pub fn distinct_questions(kinds: &[&Kind], level: Level) -> usize {
    kinds.iter().map(|kind| kind.pool(level).len()).sum()
}

/// One question of each kind, as far as there is room.
pub fn usual_count(topic: Topic, level: Level) -> usize {
    match topic {
        Topic::Mixed => MIXED_QUESTIONS,
        _ => kinds(topic, level).len().min(MOST_USUAL_QUESTIONS),
    }
}

pub fn check_count(topic: Topic, level: Level, count: usize) -> Result<()> {
    let existing = distinct_questions(&kinds(topic, level), level);
    let hint = format!("ask for 1 to {}", existing.min(limits::QUESTIONS.most));
    if count == 0 {
        return Err(Error::input("a sheet cannot have 0 questions").with_hint(hint));
    }
    if count > existing {
        let message = format!(
            "{count} questions were asked for, and only {existing} distinct ones exist for \
             {topic} at level {level}"
        );
        return Err(Error::input(message).with_hint(hint));
    }
    limits::QUESTIONS
        .check(count)
        .map_err(|error| error.with_hint(hint))
}
