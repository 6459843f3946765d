//! Drawing the sheets of one syllabus. Printed IDs depend on every random choice here.

use super::id::SecondId;
use super::plan::{Lot, SheetPlan, ShownFacts};
use super::shares::{PoolShare, Shares};
use super::syllabus::{Selection, Syllabus};
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::random::Random;
use crate::puzzle::question::data::Question;

/// How often a sheet is begun again within its own shares.
const TRIES: usize = 24;
/// Failing that, how often each of its questions is exchanged.
const EXCHANGES: usize = 4;

pub struct QuestionBank {
    pub syllabus: Syllabus,
    plan: SheetPlan,
    /// For each lot.
    shares: Vec<Shares>,
    /// The lots with the least choice come first.
    drawing_order: Vec<usize>,
}

pub struct DrawnSheet {
    pub questions: Vec<Question>,
    /// A kind of which it has a question that is another purpose's or topic's.
    pub borrowed_kind: Option<&'static str>,
}

impl QuestionBank {
    /// Fails unless it can be had in full.
    pub fn new(syllabus: Syllabus, deal: usize) -> Result<Self> {
        let count = syllabus.count();
        if count == 0 {
            return Err(
                Error::input("a sheet cannot have 0 questions").with_hint("ask for at least 1")
            );
        }
        let bank = Self::as_far_as_possible(syllabus, deal)?;
        let (possible, Syllabus { topic, scope, .. }) = (bank.plan.count(), &bank.syllabus);
        let hint = format!("ask for 1 to {possible}");
        if possible < count.min(limits::QUESTIONS.most) {
            let message = format!(
                "{count} questions were asked for, and only {possible} distinct ones exist for \
                 {topic} at level {}",
                scope.level
            );
            return Err(Error::input(message).with_hint(hint));
        }
        (limits::QUESTIONS.check(count)).map_err(|error| error.with_hint(hint))?;
        Ok(bank)
    }

    /// With fewer questions, where a range leaves no more. Fails only if it leaves none.
    pub fn as_far_as_possible(mut syllabus: Syllabus, deal: usize) -> Result<Self> {
        match &mut syllabus.selection {
            Selection::Counted(count) => *count = (*count).min(limits::QUESTIONS.most),
            Selection::Chosen(_) => limits::QUESTIONS.check(syllabus.count())?,
        }
        let plan = SheetPlan::new(&syllabus)?;
        if plan.count() == 0 {
            let topic = syllabus.topic;
            let message = format!("this range leaves no question on {topic} beside the example");
            return Err(Error::input(message).with_hint("widen it"));
        }
        if let Selection::Counted(count) = &mut syllabus.selection {
            *count = plan.count();
        }
        let shares = Vec::from_iter(
            plan.lots
                .iter()
                .map(|lot| Shares::deal(lot, &syllabus, &plan.examples, deal)),
        );
        let mut drawing_order = Vec::from_iter(0..shares.len());
        drawing_order.sort_by_key(|&lot| shares[lot].own.iter().map(Vec::len).sum::<usize>());
        Ok(Self {
            syllabus,
            plan,
            shares,
            drawing_order,
        })
    }

    /// One sheet of the syllabus. All others have the same kinds and marks, in the same order.
    pub fn specimen(&self) -> Vec<Question> {
        let mut questions = Vec::new();
        for lot in &self.plan.lots {
            questions.extend(lot.proof.iter().map(|&place| Question {
                kind: lot.kind.name(),
                data: lot.pool[place].data.clone(),
            }));
        }
        questions
    }

    /// `seed` counts only for an ID that is sealed.
    pub fn draw(&self, id: &SecondId, seed: &str) -> DrawnSheet {
        let mut random = id.random(seed);
        let drawn = (0..TRIES).find_map(|_| self.try_own_shares(&mut random));
        let places = drawn.unwrap_or_else(|| self.exchange_proof(&mut random));

        let mut sheet = DrawnSheet {
            questions: Vec::new(),
            borrowed_kind: None,
        };
        for ((lot, shares), places) in self.plan.lots.iter().zip(&self.shares).zip(places) {
            let kind = lot.kind.name();
            for place in places {
                if !shares.own.iter().any(|group| group.contains(&place)) {
                    sheet.borrowed_kind = Some(kind);
                }
                let data = lot.pool[place].data.clone();
                sheet.questions.push(Question { kind, data });
            }
        }
        sheet
    }

    /// For each lot, the places in its pool. `None` if earlier choices left no room for a later one.
    fn try_own_shares(&self, random: &mut Random) -> Option<Vec<Vec<usize>>> {
        let mut shown = self.plan.examples.clone();
        let mut places = vec![Vec::new(); self.shares.len()];
        for &index in &self.drawing_order {
            let lot = &self.plan.lots[index];
            for _ in &lot.proof {
                let place = pick(lot, &self.shares[index].own, &shown, random)?;
                shown.add(&lot.pool[place]);
                places[index].push(place);
            }
        }
        Some(places)
    }

    /// The same from the plan's first sheet, whose questions are exchanged one by one. That cannot
    /// fail, since a question can always stay.
    fn exchange_proof(&self, random: &mut Random) -> Vec<Vec<usize>> {
        let lots = &self.plan.lots;
        let mut places = Vec::from_iter(lots.iter().map(|lot| lot.proof.clone()));
        let mut shown = self.plan.examples.clone();
        for lot in lots {
            lot.proof
                .iter()
                .for_each(|&place| shown.add(&lot.pool[place]));
        }
        for _ in 0..EXCHANGES {
            for ((lot, shares), places) in lots.iter().zip(&self.shares).zip(&mut places) {
                for place in places.iter_mut() {
                    shown.remove(&lot.pool[*place]);
                    let mut in_turn = [&shares.own, &shares.others].into_iter();
                    let other = in_turn.find_map(|share| pick(lot, share, &shown, random));
                    *place = other.unwrap_or(*place);
                    shown.add(&lot.pool[*place]);
                }
                random.shuffle(places);
            }
        }
        places
    }
}

/// First an outcome and then a question that has it, so that each outcome is as likely as any other.
fn pick(lot: &Lot, share: &PoolShare, shown: &ShownFacts, random: &mut Random) -> Option<usize> {
    let mut groups = Vec::from_iter(share);
    random.shuffle(&mut groups);
    groups.into_iter().find_map(|group| {
        let (before, after) = group.split_at(random.below(group.len()));
        let mut places = after.iter().chain(before).copied();
        places.find(|&place| shown.leave_room_for(&lot.pool[place]))
    })
}
