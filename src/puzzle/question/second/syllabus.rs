//! What a sheet is to hold, which is the same for every pupil at one level.

use super::courses::usual_kinds;
use super::kinds::KindId;
use super::scope::Scope;
use crate::puzzle::question::terms::{Purpose, Topic};

/// In the order in which IDs hold them, and pools are dealt among them.
pub(super) const PURPOSES: [Purpose; 3] = [Purpose::Practice, Purpose::Homework, Purpose::Test];

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Syllabus {
    pub topic: Topic,
    pub purpose: Purpose,
    pub scope: Scope,
    pub selection: Selection,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Selection {
    /// So many questions, of the kinds that suit the level.
    Counted(usize),
    /// In the teacher's order.
    Chosen(Vec<KindCount>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct KindCount {
    pub kind: KindId,
    pub count: usize,
}

impl Syllabus {
    /// Each topic's kinds are brought together, so that its rules are printed once.
    pub fn of_chosen(kinds: &[KindCount], purpose: Purpose, scope: Scope) -> Self {
        let first_of = |topic| kinds.iter().position(|chosen| chosen.kind.topic() == topic);
        let mut sorted = kinds.to_vec();
        sorted.sort_by_key(|chosen| first_of(chosen.kind.topic()));
        let topic = match (sorted.first(), sorted.last()) {
            (Some(first), Some(last)) if first.kind.topic() == last.kind.topic() => {
                first.kind.topic()
            }
            _ => Topic::Mixed,
        };
        Self {
            topic,
            purpose,
            scope,
            selection: Selection::Chosen(sorted),
        }
    }

    pub fn usual(topic: Topic, purpose: Purpose, scope: Scope) -> Self {
        Self {
            topic,
            purpose,
            scope,
            selection: Selection::Counted(usual_kinds(topic, scope.level, purpose).len()),
        }
    }

    pub fn count(&self) -> usize {
        match &self.selection {
            Selection::Counted(count) => *count,
            Selection::Chosen(kinds) => kinds.iter().map(|chosen| chosen.count).sum(),
        }
    }

    /// The kinds that it may have, in the order in which it takes them: after the usual ones, the
    /// level's others.
    pub(super) fn kinds_in_turn(&self) -> Vec<KindId> {
        if let Selection::Chosen(kinds) = &self.selection {
            return kinds.iter().map(|chosen| chosen.kind).collect();
        }
        let usual = usual_kinds(self.topic, self.scope.level, self.purpose);
        let is_other = |kind: &KindId| {
            kind.is_on(self.topic)
                && kind.lowest_level() <= self.scope.level
                && !usual.contains(kind)
        };
        let others = Vec::from_iter(KindId::all().filter(is_other));
        [usual, others].concat()
    }
}
