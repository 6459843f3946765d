//! The questions of a usual sheet: as many as fit one side for homework, and otherwise one leaf, or
//! two for the three puzzles together. A shorter sheet takes the first ones.

use super::kinds::KindId;
use crate::puzzle::question::terms::{Level, Purpose, Topic};

/// A kind may stand twice.
pub fn usual_kinds(topic: Topic, level: Level, purpose: Purpose) -> Vec<KindId> {
    let named = |name: &str| match topic {
        Topic::Mixed => KindId::named(name),
        _ => KindId::named(&format!("{topic}-{name}")),
    };
    let names = level
        .pick(names_by_level(topic, purpose))
        .split_whitespace();
    names.flat_map(named).collect()
}

/// Without the topic's own name before each.
fn names_by_level(topic: Topic, purpose: Purpose) -> [&'static str; 3] {
    use Purpose::{Homework, Practice, Test};
    match (topic, purpose) {
        (Topic::Binary, Homework) => ["dots read write", "read write place count", "write add hex"],
        (Topic::Binary, _) => [
            "dots read write place count bits message",
            "read write place count bits message",
            "write add hex shift bits negative",
        ],
        (Topic::Mystery, Homework) => [
            "number cards gaps",
            "number cards binary",
            "ternary fibonacci range",
        ],
        (Topic::Mystery, _) => [
            "number cards gaps misprint range number",
            "number cards binary misprint range why",
            "fibonacci ternary lie why count",
        ],
        (Topic::Flip, Homework) => ["read card moves", "card moves follow", "follow card proof"],
        (Topic::Flip, _) => [
            "read card moves follow gaps finish",
            "card moves follow extremes proof",
            "moves proof parity weight",
        ],
        (Topic::Flipflop, Practice) => [
            "legal card moves winner legal card",
            "legal moves winner table fastest",
            "table fastest invariant wide",
        ],
        (Topic::Flipflop, Homework) => ["legal card moves", "legal moves winner", "card invariant"],
        (Topic::Flipflop, Test) => [
            "legal card moves winner legal card",
            "legal card moves winner fastest",
            "winner fastest scores invariant wide",
        ],
        (Topic::Nim, Homework) => ["choices safe", "safe win", "win sum"],
        (Topic::Nim, _) => [
            "moves follow choices safe missing win",
            "follow safe missing win why",
            "win sum why values",
        ],
        (Topic::Mixed, Homework) => [
            "mystery-number flip-card flipflop-card",
            "mystery-number flip-card flipflop-card",
            "mystery-ternary flip-follow flipflop-winner",
        ],
        (Topic::Mixed, _) => [
            "mystery-number flip-card flipflop-card mystery-cards flip-moves flipflop-moves \
             mystery-gaps flip-follow flipflop-card",
            "mystery-number flip-card flipflop-legal mystery-cards flip-moves flipflop-moves \
             mystery-misprint flip-follow flipflop-winner",
            "mystery-ternary flip-follow flipflop-card mystery-lie flip-parity flipflop-invariant",
        ],
    }
}

#[cfg(test)]
mod tests {
    use crate::base::named::Named;
    use crate::puzzle::question::second::courses::{names_by_level, usual_kinds};
    use crate::puzzle::question::terms::{Level, Purpose, Topic};

    #[test]
    fn every_name_is_a_kind_that_its_level_has() {
        for &topic in Topic::ALL {
            for &purpose in Purpose::ALL {
                for (&level, names) in Level::ALL.iter().zip(names_by_level(topic, purpose)) {
                    let kinds = usual_kinds(topic, level, purpose);
                    assert_eq!(kinds.len(), names.split_whitespace().count(), "{names}");
                    assert!(
                        kinds.iter().all(|kind| kind.lowest_level() <= level),
                        "{names}"
                    );
                }
            }
        }
    }
}
