//! Questions to show with their answers, which should give away nothing on a pupil's sheet.

use std::collections::{HashMap, HashSet};

use super::kinds::KindId;
use super::offer::{Fact, Offer};
use super::scope::Scope;
use crate::base::random::Random;
use crate::puzzle::question::data::{Question, QuestionData};
use crate::puzzle::question::terms::Purpose;

/// What it costs to show a fact again that an earlier example has shown.
const REPEAT_COST: usize = 10;

/// A small pool may have nothing that is wholly new. Then the least harm is done.
pub struct ExamplePicker {
    random: Random,
    pools: HashMap<(KindId, Scope), Vec<Offer>>,
    taken: HashSet<QuestionData>,
    costs: HashMap<Fact, usize>,
}

impl ExamplePicker {
    pub fn new(seed: &str) -> Self {
        Self {
            random: Random::new(&["examples", seed]),
            pools: HashMap::new(),
            taken: HashSet::new(),
            costs: HashMap::new(),
        }
    }

    /// Keeps clear of a question that stands on a sheet.
    pub fn avoid(&mut self, question: &Question, scope: Scope, purpose: Purpose) {
        // Giving away a test's question is worse than any number of other repeats.
        let cost = match purpose {
            Purpose::Practice => 1,
            Purpose::Homework => 3,
            Purpose::Test => 100,
        };
        if let Ok(kind) = KindId::named(question.kind)
            && !self.taken.contains(&question.data)
        {
            self.take(kind, scope, &question.data, cost);
        }
    }

    /// `None` if the kind has no such question in this scope.
    pub fn pick(
        &mut self,
        kind: KindId,
        scope: Scope,
        is_fit: impl Fn(&QuestionData) -> bool,
    ) -> Option<Question> {
        let pool = (self.pools.entry((kind, scope))).or_insert_with(|| kind.pool(scope));
        let mut fit = Vec::from_iter(pool.iter().filter(|offer| is_fit(&offer.data)));
        self.random.shuffle(&mut fit);
        let harm = |offer: &&Offer| {
            let costs = offer.facts.iter().filter_map(|fact| self.costs.get(fact));
            (self.taken.contains(&offer.data), costs.sum::<usize>())
        };
        let data = fit.into_iter().min_by_key(harm)?.data.clone();
        self.take(kind, scope, &data, REPEAT_COST);
        Some(Question {
            kind: kind.name(),
            data,
        })
    }

    fn take(&mut self, kind: KindId, scope: Scope, data: &QuestionData, cost: usize) {
        self.taken.insert(data.clone());
        let pool = (self.pools.entry((kind, scope))).or_insert_with(|| kind.pool(scope));
        if let Some(offer) = pool.iter().find(|offer| offer.data == *data) {
            for &fact in &offer.facts {
                *self.costs.entry(fact).or_default() += cost;
            }
        }
    }
}
