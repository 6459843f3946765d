//! What `reveal` and `check` find, for their templates and as their JSON.

use serde::Serialize;

use crate::puzzle::mystery::Scheme;
use crate::puzzle::mystery::check::{Fault, FaultKind, Finding};

/// For `cards/reveal.txt`.
#[derive(Serialize)]
pub struct RevealView {
    /// The number that was chosen.
    pub number: u32,
    /// What stands for it, if the set has items.
    pub item: Option<String>,
    /// The keys that add up to it.
    pub terms: Vec<u32>,
    /// The card that was lied about.
    pub lie: Option<usize>,
    /// The form of the trick.
    pub scheme: Scheme,
}

/// For `cards/check.txt`.
#[derive(Serialize)]
pub struct CheckView {
    /// Null if the cards are near no known scheme.
    scheme: Option<Scheme>,
    /// The largest number of the nearest set.
    max: Option<u32>,
    /// How many cards were read.
    cards: usize,
    /// Whether the trick works with them.
    pub works: bool,
    /// How they differ from the nearest set.
    faults: Vec<FaultView>,
}

/// One difference between the cards and their scheme.
#[derive(Serialize)]
struct FaultView {
    /// The end of its message's name, after `check-`.
    kind: &'static str,
    /// The card's place in the scheme, whatever its place in the file.
    card: Option<usize>,
    /// The card's line in the file.
    line: Option<usize>,
    /// The number that stands there.
    found: Option<u32>,
    /// The number that belongs there.
    expected: Option<u32>,
}

impl CheckView {
    /// What was found of this many cards.
    pub fn new(cards: usize, finding: Option<&Finding>) -> Self {
        let faults = finding.iter().flat_map(|finding| &finding.faults);
        Self {
            scheme: finding.map(|finding| finding.set.scheme),
            max: finding.map(|finding| finding.set.max),
            cards,
            works: finding.is_some_and(|finding| finding.faults.is_empty()),
            faults: faults.map(FaultView::from).collect(),
        }
    }
}

impl From<&Fault> for FaultView {
    fn from(fault: &Fault) -> Self {
        Self {
            kind: match fault.kind {
                FaultKind::Wrong => "wrong",
                FaultKind::Extra => "extra",
                FaultKind::Missing => "missing",
                FaultKind::Unmarked => "unmarked",
                FaultKind::Marked => "marked",
                FaultKind::MissingCard => "missing-card",
                FaultKind::ExtraCard => "extra-card",
                FaultKind::Unguarded => "unguarded",
            },
            card: fault.card,
            line: fault.line,
            found: fault.found,
            expected: fault.expected,
        }
    }
}
