//! What a pupil's next sheet is to hold, once the last one has been marked.

use std::cmp::Reverse;

use super::bank::QuestionBank;
use super::kinds::KindId;
use super::scope::Scope;
use super::syllabus::{KindCount, Syllabus};
use crate::puzzle::question::parts::MarkRule;
use crate::puzzle::question::terms::{Level, Purpose};

/// As many as fit one leaf beside the rules.
const MOST_QUESTIONS: usize = 6;
const MOST_OF_A_KIND: usize = 3;
const EXTENSION_KINDS: usize = 3;

/// The scope in which edition 2 has all these kinds: edition 1 sets a few of them at a lower level.
pub fn scope_for(kinds: &[KindId], scope: Scope) -> Scope {
    let lowest = kinds.iter().map(|kind| kind.lowest_level());
    Scope {
        level: lowest.fold(scope.level, Level::max),
        ..scope
    }
}

/// Practice on just these kinds: the fewer they are, the more of each. Where they would give each
/// other away, the last ones are left out.
pub fn practice_on(kinds: &[KindId], scope: Scope, deal: usize) -> Option<QuestionBank> {
    let scope = scope_for(kinds, scope);
    let arguments = Vec::from_iter(kinds.iter().filter(|kind| is_argued(**kind, scope)));
    let bank = |kinds: &[KindId], most| {
        let count_of = |kind| if arguments.contains(&&kind) { 1 } else { most };
        let counted = Vec::from_iter(kinds.iter().map(|&kind| KindCount {
            kind,
            count: count_of(kind),
        }));
        QuestionBank::new(
            Syllabus::of_chosen(&counted, Purpose::Practice, scope),
            deal,
        )
        .ok()
    };
    let most = (MOST_QUESTIONS.checked_div(kinds.len())?).clamp(1, MOST_OF_A_KIND);
    let of_all = (1..=most).rev().find_map(|count| bank(kinds, count));
    of_all.or_else(|| {
        (1..kinds.len())
            .rev()
            .find_map(|end| bank(&kinds[..end], 1))
    })
}

/// Its argument is the same for every question, so nobody should write it twice.
fn is_argued(kind: KindId, scope: Scope) -> bool {
    let pool = kind.pool(scope);
    let mut parts = pool
        .first()
        .into_iter()
        .flat_map(|offer| offer.data.parts());
    parts.any(|part| matches!(part.marking, MarkRule::Steps))
}

/// The hardest kinds of the next level, on each puzzle of a sheet that had the kinds `done`.
pub fn extension_of(done: &[KindId], level: Level, deal: usize) -> Option<QuestionBank> {
    let level = level.pick([Level::Two, Level::Three, Level::Three]);
    let mut topics = Vec::from_iter(done.iter().map(|kind| kind.topic()));
    topics.dedup();
    let mut kinds = Vec::new();
    for &topic in &topics {
        let is_open = |kind: &KindId| kind.topic() == topic && kind.lowest_level() <= level;
        let mut open = Vec::from_iter(KindId::all().filter(is_open));
        open.sort_by_key(|&kind| Reverse((kind.lowest_level(), !done.contains(&kind), kind)));
        kinds.extend(
            open.into_iter()
                .take(EXTENSION_KINDS.div_ceil(topics.len())),
        );
    }
    kinds.sort();
    let scope = Scope::of(level);
    let once = |kind| KindCount { kind, count: 1 };
    let counted = Vec::from_iter(kinds.into_iter().map(once));
    QuestionBank::new(
        Syllabus::of_chosen(&counted, Purpose::Practice, scope),
        deal,
    )
    .ok()
}
