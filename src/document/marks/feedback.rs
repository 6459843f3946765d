//! What the slips and the follow-up sheets share: the marked questions, and a new example for each
//! kind that somebody missed.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use crate::base::language::Language;
use crate::document::worksheet::{Pupil, Rebuilder};
use crate::input::mark_book::{MarkedClass, MarkedPupil};
use crate::puzzle::question::second::{ExamplePicker, KindId, Scope, next_steps};
use crate::puzzle::question::{Question, QuestionData};

pub struct Feedback {
    pub class: Arc<MarkedClass>,
    /// Where the mark book names none.
    pub language: Language,
    pub has_large_print: bool,
    /// By the sheet's ID. A homework or a test is missing here if its seed is not known.
    sheets: HashMap<String, Arc<[Question]>>,
    /// The questions of all those sheets.
    marked: HashSet<QuestionData>,
    examples: HashMap<(KindId, Scope), Question>,
}

impl Feedback {
    pub fn new(class: Arc<MarkedClass>, language: Language, has_large_print: bool) -> Self {
        // An absent pupil's questions are avoided too, since that test is still to be sat.
        let mut picker = ExamplePicker::new("slips");
        let mut rebuilder = Rebuilder::default();
        let mut sheets: HashMap<String, Arc<[Question]>> = HashMap::new();
        for MarkedPupil { id, seed, .. } in &class.pupils {
            if !sheets.contains_key(&id.to_string())
                && let Ok(questions) = rebuilder.questions(id, seed.as_deref())
            {
                for question in &questions {
                    picker.avoid(question, id.scope(), id.purpose());
                }
                sheets.insert(id.to_string(), questions.into());
            }
        }
        let questions = sheets.values().flat_map(|questions| questions.iter());
        let marked = questions.map(|question| question.data.clone()).collect();
        let mut examples = HashMap::new();
        for (kind, scope) in class.present().flat_map(wanted_examples) {
            if !examples.contains_key(&(kind, scope))
                && let Some(example) = picker.pick(kind, scope, |_| true)
            {
                examples.insert((kind, scope), example);
            }
        }
        Self {
            class,
            language,
            has_large_print,
            sheets,
            marked,
            examples,
        }
    }

    pub(super) fn reader(&self, pupil: &MarkedPupil) -> Pupil {
        Pupil {
            name: pupil.name.clone(),
            level: pupil.id.level(),
            language: pupil.language.unwrap_or(self.language),
            has_large_print: pupil.has_large_print || self.has_large_print,
        }
    }

    pub(super) fn marked_questions(&self, pupil: &MarkedPupil) -> &[Question] {
        (self.sheets.get(&pupil.id.to_string())).map_or(&[], |questions| questions)
    }

    pub(super) fn has_marked(&self, question: &Question) -> bool {
        self.marked.contains(&question.data)
    }

    /// One for each kind that the pupil missed, with the scope that it is set in.
    pub(super) fn examples_for(&self, pupil: &MarkedPupil) -> Vec<(&Question, Scope)> {
        let example = |(kind, scope)| Some((self.examples.get(&(kind, scope))?, scope));
        wanted_examples(pupil).filter_map(example).collect()
    }
}

/// Without the teacher's own questions, of which there are no more.
pub(super) fn missed_kinds(pupil: &MarkedPupil) -> impl Iterator<Item = KindId> {
    pupil.weak_kinds().flat_map(KindId::named)
}

fn wanted_examples(pupil: &MarkedPupil) -> impl Iterator<Item = (KindId, Scope)> {
    missed_kinds(pupil).map(|kind| (kind, next_steps::scope_for(&[kind], pupil.id.scope())))
}
