//! The nim value of each place: the least number that no move from a lone blue card there can give.

use super::rule::Rule;
use crate::base::error::Result;
use crate::base::limits;
use crate::base::wording::counted;

/// Adds in binary without carrying.
pub fn nim_sum(values: impl IntoIterator<Item = u32>) -> u32 {
    values.into_iter().fold(0, |sum, value| sum ^ value)
}

#[derive(Clone)]
pub struct NimValues {
    rule: Rule,
    by_place: Vec<u32>,
    /// Only for a rule `UpTo`, whose moves are far too many to try.
    sums: SumTable,
}

impl NimValues {
    pub fn new(rule: &Rule, places: usize) -> Result<Self> {
        let mut values = Self {
            rule: rule.clone(),
            by_place: Vec::with_capacity(places),
            sums: SumTable::default(),
        };
        if let &Rule::UpTo(most) = rule {
            values.sums = SumTable::new(most.min(places).saturating_sub(1));
        }
        for place in 0..places {
            let value = match rule {
                Rule::UpTo(_) => values.sums.add_least_missing(place)?,
                _ => least_missing(&values.reached_from(place)),
            };
            values.by_place.push(value);
        }
        Ok(values)
    }

    pub fn by_place(&self) -> &[u32] {
        &self.by_place
    }

    /// What a lone blue card at a place can be changed for: the worth of each move's other cards.
    pub fn reached_from(&self, place: usize) -> Vec<u32> {
        let nearest_first = self.by_place[..place].iter().rev().copied();
        match self.rule {
            // Each run is the one before it and one card more.
            Rule::Ruler => {
                let runs = nearest_first.scan(0, |sum, value| {
                    *sum ^= value;
                    Some(*sum)
                });
                std::iter::once(0).chain(runs).collect()
            }
            Rule::Twins => nearest_first.collect(),
            _ => {
                let moves = self.rule.followers(place).into_iter();
                moves.map(|others| self.worth_of(&others)).collect()
            }
        }
    }

    /// The other places of the moves from a place whose values make a sum: the first so many, in
    /// dictionary order.
    pub fn followers_worth(&self, place: usize, sum: u32, most: usize) -> Vec<Vec<usize>> {
        let mut found = Vec::new();
        if let Rule::UpTo(_) = self.rule {
            self.gather(&mut Vec::new(), place, sum, most, &mut found);
        } else if self.rule == Rule::Ruler {
            // Spelling out every run of every leader would take a second on the longest row.
            let runs = self.reached_from(place).into_iter().enumerate();
            let runs = runs.filter(|&(_, worth)| worth == sum).take(most);
            found.extend(runs.map(|(length, _)| (place - length..place).rev().collect()));
        } else if self.reached_from(place).contains(&sum) {
            let moves = self.rule.followers(place).into_iter();
            found.extend(
                moves
                    .filter(|others| self.worth_of(others) == sum)
                    .take(most),
            );
        }
        found
    }

    fn worth_of(&self, places: &[usize]) -> u32 {
        nim_sum(places.iter().map(|&place| self.by_place[place]))
    }

    /// Goes on from `chosen` with places below one. The table keeps it out of every dead end.
    fn gather(
        &self,
        chosen: &mut Vec<usize>,
        below: usize,
        missing: u32,
        most: usize,
        found: &mut Vec<Vec<usize>>,
    ) {
        if missing == 0 && found.len() < most {
            found.push(chosen.clone());
        }
        let Some(terms_after) = self.sums.most_terms.checked_sub(chosen.len() + 1) else {
            return;
        };
        for place in (0..below).rev() {
            let rest = missing ^ self.by_place[place];
            if found.len() < most && self.sums.can_make(rest, terms_after, place) {
                chosen.push(place);
                self.gather(chosen, place, rest, most, found);
                chosen.pop();
            }
        }
    }
}

fn least_missing(reached: &[u32]) -> u32 {
    // So many numbers cannot cover more than that many from 0 up.
    let mut is_reached = vec![false; reached.len() + 1];
    for &value in reached {
        if let Some(seen) = is_reached.get_mut(value as usize) {
            *seen = true;
        }
    }
    is_reached.iter().take_while(|&&seen| seen).count() as u32
}

/// Which numbers are nim sums of a few of the values so far.
#[derive(Clone, Default)]
struct SumTable {
    most_terms: usize,
    /// For each number below a power of two, the fewest values that make it.
    fewest_terms: Vec<u8>,
    /// For each count of values, and each of those numbers: how many places, from the right, it takes
    /// to make it with at most that many.
    places_needed: Vec<Vec<u16>>,
}

impl SumTable {
    const UNMADE: u8 = u8::MAX;
    const NEVER: u16 = u16::MAX;

    fn new(most_terms: usize) -> Self {
        // A sum never needs more terms than it has binary digits.
        let most_terms = most_terms.min(u32::BITS as usize);
        Self {
            most_terms,
            fewest_terms: vec![0],
            places_needed: vec![vec![0]; most_terms + 1],
        }
    }

    fn can_make(&self, sum: u32, terms: usize, places: usize) -> bool {
        let needed = self.places_needed[terms].get(sum as usize);
        needed.is_some_and(|&needed| usize::from(needed) <= places)
    }

    /// The value of the next place.
    fn add_least_missing(&mut self, place: usize) -> Result<u32> {
        let is_made = |&&terms: &&u8| usize::from(terms) <= self.most_terms;
        let value = self.fewest_terms.iter().take_while(is_made).count();
        if value > limits::NIM_VALUE.most {
            let hint = format!("use at most {}", counted(place, "card"));
            return Err(limits::NIM_VALUE.passed().with_hint(hint));
        }
        if value == self.fewest_terms.len() {
            self.fewest_terms.resize(2 * value, Self::UNMADE);
            for needed in &mut self.places_needed {
                needed.resize(2 * value, Self::NEVER);
            }
        }
        // Using the new value twice is never an improvement, so the table can be changed in place.
        for sum in 0..self.fewest_terms.len() {
            let (before, with_value) = (self.fewest_terms[sum], self.fewest_terms[sum ^ value]);
            let terms = with_value.saturating_add(1);
            if terms < before {
                self.fewest_terms[sum] = terms;
                let newly_enough = self.places_needed.iter_mut().take(before.into());
                for needed in newly_enough.skip(terms.into()) {
                    needed[sum] = place as u16 + 1;
                }
            }
        }
        Ok(value as u32)
    }
}
