//! Whether someone else's set is one of ours with misprints, or follows a rule of its own.

use super::check::{FaultKind, Finding, TypedCard, identify};
use super::code::Code;
use crate::base::error::Result;

pub enum SetVerdict {
    Known(Finding),
    Unknown(Code),
}

impl SetVerdict {
    pub fn of(cards: &[TypedCard]) -> Result<Self> {
        let code = Code::of(cards)?;
        let entries: usize = cards.iter().map(|card| card.entries.len()).sum();
        let is_meant = |finding: &Finding| {
            let is_extra_card = |kind| matches!(kind, FaultKind::ExtraCard);
            let faults = &finding.faults;
            // Cards beyond the scheme's have a purpose if they make every lie show.
            let has_own_checks = code.distance > 1
                && !faults.is_empty()
                && faults.iter().all(|fault| is_extra_card(fault.kind));
            let is_near = 3 * finding.cost <= entries;
            // A set that cannot work as it stands is given more benefit of the doubt.
            if code.distance == 0 {
                is_near || has_only_slips(finding, cards)
            } else {
                is_near && has_only_slips(finding, cards) && !has_own_checks
            }
        };
        Ok(match identify(cards).filter(is_meant) {
            Some(finding) => Self::Known(finding),
            None => Self::Unknown(code),
        })
    }

    pub fn works(&self) -> bool {
        match self {
            Self::Known(finding) => finding.faults.is_empty(),
            Self::Unknown(code) => code.alike.is_empty(),
        }
    }

    /// 0 for a known set with no fault.
    pub fn distance_from_scheme(&self) -> Option<usize> {
        match self {
            Self::Known(finding) => Some(finding.cost + finding.faults.len()),
            Self::Unknown(_) => None,
        }
    }

    /// Whether one more card could account for what is wrong.
    pub fn may_lack_a_card(&self) -> bool {
        let is_lack = |kind| matches!(kind, FaultKind::MissingCard | FaultKind::Unguarded);
        match self {
            Self::Known(finding) => finding.faults.iter().any(|fault| is_lack(fault.kind)),
            Self::Unknown(_) => !self.works(),
        }
    }
}

/// A printer gets a few numbers wrong. Where over a quarter of a card differs, another rule made it.
fn has_only_slips(finding: &Finding, cards: &[TypedCard]) -> bool {
    let mut faults_by_card = std::collections::BTreeMap::new();
    for fault in finding.faults.iter().filter(|fault| fault.line.is_some()) {
        *faults_by_card.entry(fault.card).or_insert(0) += 1;
    }
    let longest = cards.iter().map(|card| card.entries.len()).max();
    let most = (longest.unwrap_or(0) / 4).max(1);
    faults_by_card
        .iter()
        .all(|(card, &faults)| card.is_none() || faults <= most)
}
