//! From a sheet's ID to its questions. Printed IDs depend on every random choice here.

use super::id::FirstId;
use super::kinds::{self, Kind};
use crate::base::named::Named;
use crate::base::random::Random;
use crate::puzzle::question::data::Question;

/// How many candidates are drawn for each question, to find one on a new subject.
const TRIES: usize = 16;

/// The kinds depend only on topic, level and count, so a whole class gets sheets of equal weight.
pub fn questions(id: FirstId) -> Vec<Question> {
    let kinds = kinds::kinds(id.topic, id.level);
    let sections: Vec<&[&Kind]> = kinds.chunk_by(|a, b| a.topic() == b.topic()).collect();
    let capacities: Vec<usize> = sections
        .iter()
        .map(|kinds| kinds::distinct_questions(kinds, id.level))
        .collect();
    let mut questions = Vec::new();
    for (kinds, count) in sections.into_iter().zip(share_out(id.count, &capacities)) {
        questions.extend(section(id, kinds, count));
    }
    questions
}

/// The questions on one topic.
fn section(id: FirstId, kinds: &[&'static Kind], count: usize) -> Vec<Question> {
    let capacities: Vec<usize> = kinds.iter().map(|kind| kind.pool(id.level).len()).collect();
    let mut subjects = Vec::new();
    let mut questions = Vec::new();
    for (kind, count) in kinds.iter().zip(share_out(count, &capacities)) {
        let mut random =
            Random::new(&["question", kind.name, id.level.name(), &id.seed.to_string()]);
        let mut left: Vec<_> = kind.pool(id.level).iter().collect();
        for _ in 0..count {
            // All tries are drawn even if the first will do: the later questions depend on that.
            let tries: [usize; TRIES] = std::array::from_fn(|_| random.below(left.len()));
            let is_new = |&index: &usize| !subjects.contains(&left[index].subject);
            let chosen = tries.into_iter().find(is_new).unwrap_or(tries[0]);
            let candidate = left.swap_remove(chosen);
            subjects.push(candidate.subject);
            questions.push(Question {
                kind: kind.name,
                data: candidate.question.clone(),
            });
        }
    }
    questions
}

/// Deals `count` out in turn, as far as each can take it. Too few to go round are spread from the
/// first to the last.
fn share_out(count: usize, capacities: &[usize]) -> Vec<usize> {
    let mut shares = vec![0; capacities.len()];
    if count < shares.len() {
        for index in 0..count {
            shares[index * (capacities.len() - 1) / (count - 1).max(1)] = 1;
        }
        return shares;
    }
    let mut left = count;
    for round in 0..count {
        for (share, &capacity) in shares.iter_mut().zip(capacities) {
            if left > 0 && round < capacity {
                *share += 1;
                left -= 1;
            }
        }
    }
    shares
}
