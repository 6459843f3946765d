//! What `reveal` and `check` find, for their templates and as their JSON.

use serde::Serialize;

use crate::input::card_list::{Division, SetReading};
use crate::puzzle::mystery::Scheme;
use crate::puzzle::mystery::check::{Fault, FaultKind};
use crate::puzzle::mystery::verdict::SetVerdict;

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
    /// Null if the cards follow no known scheme.
    scheme: Option<Scheme>,
    /// The least number of the set.
    min: u32,
    /// The largest.
    max: u32,
    /// How many cards were read.
    cards: usize,
    /// How the file was divided into them: by `lines`, `headings`, `gaps`, `rules`, `brackets`,
    /// `rising` numbers, `columns`, `grids` side by side, or as `json`.
    division: &'static str,
    /// Whether the trick works with them.
    pub works: bool,
    /// What becomes of one lie: it is `found`, only `noticed`, or `missed`. Null if the set does not
    /// work.
    lie: Option<&'static str>,
    /// How they differ from their scheme or, without one, which numbers cannot be told apart.
    faults: Vec<FaultView>,
}

/// One difference between the cards and their scheme, or two numbers that are `alike`.
#[derive(Serialize)]
struct FaultView {
    /// The end of its message's name, after `check-`.
    kind: &'static str,
    /// The card's place in the scheme, whatever its place in the file.
    card: Option<usize>,
    /// The card's line in the file.
    line: Option<usize>,
    /// The number that stands there, or the first of the two.
    found: Option<u32>,
    /// The number that belongs there, or the second.
    expected: Option<u32>,
}

impl From<&SetReading> for CheckView {
    fn from(reading: &SetReading) -> Self {
        let (scheme, range, distance, faults) = match &reading.verdict {
            SetVerdict::Known(finding) => {
                let set = &finding.set;
                let distance = if set.scheme == Scheme::Lie { 3 } else { 1 };
                let faults = finding.faults.iter().map(FaultView::from).collect();
                (Some(set.scheme), 1..=set.max, distance, faults)
            }
            SetVerdict::Unknown(code) => {
                let faults = code.alike.iter().map(FaultView::alike).collect();
                (None, code.range.clone(), code.distance, faults)
            }
        };
        let works = reading.verdict.works();
        Self {
            scheme,
            min: *range.start(),
            max: *range.end(),
            cards: reading.cards.len(),
            division: match reading.division {
                Division::Json => "json",
                Division::Headings => "headings",
                Division::Gaps => "gaps",
                Division::Rules => "rules",
                Division::Brackets => "brackets",
                Division::Rising => "rising",
                Division::Lines => "lines",
                Division::Across(1) => "columns",
                Division::Across(_) => "grids",
            },
            works,
            lie: works.then_some(match distance {
                ..=1 => "missed",
                2 => "noticed",
                _ => "found",
            }),
            faults,
        }
    }
}

impl FaultView {
    /// Two numbers that lie on the same cards.
    fn alike(&(first, second): &(u32, u32)) -> Self {
        Self {
            kind: "alike",
            card: None,
            line: None,
            found: Some(first),
            expected: Some(second),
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
