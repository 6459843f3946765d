//! Worksheet questions, each with the answer that the puzzle code gives.
//!
//! A printed sheet ID must mean the same for ever. So the kinds in `VERSION_1`, their pools and the
//! order of those pools are frozen; a new or changed kind goes in a new list under a new version.

mod flip;
mod flipflop;
mod mystery;
mod sheet_id;

use std::sync::OnceLock;

use serde_json::Value as Json;

pub use sheet_id::SheetId;

use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::named::{Named, named_enum};
use crate::base::random::Random;

named_enum! {
    pub enum Topic {
        Mystery = "mystery",
        Flip = "flip",
        Flipflop = "flipflop",
        Mixed = "mixed",
    }
}

named_enum! {
    pub enum Level {
        One = "1",
        Two = "2",
        Three = "3",
    }
}

impl Level {
    fn pick<T: Copy>(self, by_level: [T; 3]) -> T {
        by_level[self as usize]
    }
}

pub struct Question {
    pub topic: Topic,
    pub kind: &'static str,
    /// What the pupil is shown.
    pub given: Json,
    /// The answer and the steps to it.
    pub found: Json,
}

/// One question of a kind, in short.
struct Case {
    /// The number, card or row that it is about. A sheet repeats none while it can, so that no
    /// question gives another away.
    subject: u32,
    details: Vec<usize>,
}

impl Case {
    fn about(subject: u32) -> Self {
        Self {
            subject,
            details: Vec::new(),
        }
    }
}

struct Kind {
    name: &'static str,
    /// Every distinct question of this kind at a level; none if the kind is too hard for it.
    pool: fn(Level) -> Vec<Case>,
    /// What is given and what is found.
    pose: fn(Level, &Case) -> (Json, Json),
    pools: [OnceLock<Vec<Case>>; 3],
}

impl Kind {
    const fn new(
        name: &'static str,
        pool: fn(Level) -> Vec<Case>,
        pose: fn(Level, &Case) -> (Json, Json),
    ) -> Self {
        Self {
            name,
            pool,
            pose,
            pools: [const { OnceLock::new() }; 3],
        }
    }

    fn cases(&self, level: Level) -> &[Case] {
        self.pools[level as usize].get_or_init(|| (self.pool)(level))
    }
}

/// Each topic's kinds, from easy to hard.
static VERSION_1: [(Topic, &[Kind]); 3] = [
    (Topic::Mystery, &mystery::KINDS),
    (Topic::Flip, &flip::KINDS),
    (Topic::Flipflop, &flipflop::KINDS),
];

const MIXED_QUESTIONS: usize = 9;
/// More would not fit on both sides of one leaf.
const MOST_USUAL_QUESTIONS: usize = 8;

fn sections(topic: Topic, level: Level) -> Vec<(Topic, Vec<&'static Kind>)> {
    let chosen = VERSION_1
        .iter()
        .filter(|(own, _)| topic == Topic::Mixed || topic == *own);
    chosen
        .map(|(own, kinds)| {
            (
                *own,
                kinds
                    .iter()
                    .filter(|kind| !kind.cases(level).is_empty())
                    .collect(),
            )
        })
        .collect()
}

fn distinct_questions(kinds: &[&Kind], level: Level) -> usize {
    kinds.iter().map(|kind| kind.cases(level).len()).sum()
}

/// One question of each kind, as far as there is room.
pub fn usual_count(topic: Topic, level: Level) -> usize {
    if topic == Topic::Mixed {
        MIXED_QUESTIONS
    } else {
        sections(topic, level)
            .iter()
            .map(|(_, kinds)| kinds.len())
            .sum::<usize>()
            .min(MOST_USUAL_QUESTIONS)
    }
}

pub fn check_count(topic: Topic, level: Level, count: usize) -> Result<()> {
    let existing: usize = sections(topic, level)
        .iter()
        .map(|(_, kinds)| distinct_questions(kinds, level))
        .sum();
    let hint = format!("ask for 1 to {}", existing.min(limits::QUESTIONS.most));
    if count == 0 {
        return Err(Error::input("a sheet cannot have 0 questions").with_hint(hint));
    }
    if count > existing {
        let message = format!(
            "{count} questions were asked for, and only {existing} distinct ones exist for {topic} at level {level}"
        );
        return Err(Error::input(message).with_hint(hint));
    }
    limits::QUESTIONS
        .check(count)
        .map_err(|error| error.with_hint(hint))
}

/// Deals `count` out in turn, as far as each can take it. Too few to go round are spread from first to last.
fn deal(count: usize, capacities: &[usize]) -> Vec<usize> {
    let mut shares = vec![0; capacities.len()];
    if count < shares.len() {
        (0..count)
            .for_each(|index| shares[index * (capacities.len() - 1) / (count - 1).max(1)] = 1);
        return shares;
    }
    let turns = (0..count)
        .flat_map(|round| (0..capacities.len()).filter(move |&index| round < capacities[index]));
    turns.take(count).for_each(|index| shares[index] += 1);
    shares
}

/// The kinds depend only on topic, level and count, so a whole class gets sheets of equal weight.
pub fn questions(id: SheetId) -> Vec<Question> {
    let level = id.level;
    let sections = sections(id.topic, level);
    let capacities: Vec<usize> = sections
        .iter()
        .map(|(_, kinds)| distinct_questions(kinds, level))
        .collect();
    let mut questions = Vec::new();
    for ((topic, kinds), count) in sections.iter().zip(deal(id.count, &capacities)) {
        let capacities: Vec<usize> = kinds.iter().map(|kind| kind.cases(level).len()).collect();
        let mut subjects = Vec::new();
        for (kind, count) in kinds.iter().zip(deal(count, &capacities)) {
            let mut random =
                Random::new(&["question", kind.name, level.name(), &id.seed.to_string()]);
            let mut left: Vec<&Case> = kind.cases(level).iter().collect();
            for _ in 0..count {
                let tries: Vec<usize> = (0..16).map(|_| random.below(left.len())).collect();
                let case = left.swap_remove(
                    tries
                        .iter()
                        .copied()
                        .find(|&index| !subjects.contains(&left[index].subject))
                        .unwrap_or(tries[0]),
                );
                subjects.push(case.subject);
                let (given, found) = (kind.pose)(level, case);
                questions.push(Question {
                    topic: *topic,
                    kind: kind.name,
                    given,
                    found,
                });
            }
        }
    }
    questions
}

/// What a topic's worked example shows. No question repeats it.
pub fn example(topic: Topic) -> Json {
    match topic {
        Topic::Mystery | Topic::Mixed => mystery::example(),
        Topic::Flip => flip::example(),
        Topic::Flipflop => flipflop::example(),
    }
}
