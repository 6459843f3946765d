//! Each pupil's next sheet: practice on the kinds that they missed, or else an extension.

use std::collections::HashMap;

use super::feedback::{Feedback, missed_kinds};
use crate::base::diagnostic::Diagnostic;
use crate::base::random::Random;
use crate::base::report::{Report, Reported};
use crate::base::wording::listed;
use crate::document::worksheet::{Class, SheetStyle, Worksheet};
use crate::input::mark_book::MarkedPupil;
use crate::puzzle::question::second::{KindId, QuestionBank, Scope, SecondId, next_steps};
use crate::puzzle::question::{Question, SheetId};

/// How often a sheet is drawn at most, to have no question that the pupil has seen.
const TRIES: usize = 30;

/// All that a pupil's bank of questions depends on.
#[derive(PartialEq, Eq, Hash)]
struct NextSheet {
    /// Those that were missed; for an extension, all that the sheet had.
    kinds: Vec<KindId>,
    is_extension: bool,
    scope: Scope,
    deal: usize,
}

impl NextSheet {
    fn of(pupil: &MarkedPupil) -> Self {
        let mut kinds = Vec::from_iter(missed_kinds(pupil));
        let is_extension = kinds.is_empty();
        if is_extension {
            kinds.extend(
                pupil
                    .kinds
                    .iter()
                    .flat_map(|tally| KindId::named(tally.kind)),
            );
        }
        Self {
            kinds,
            is_extension,
            scope: pupil.id.scope(),
            deal: deal_of(pupil),
        }
    }

    fn bank(&self) -> Option<QuestionBank> {
        if self.is_extension {
            next_steps::extension_of(&self.kinds, self.scope.level, self.deal)
        } else {
            next_steps::practice_on(&self.kinds, self.scope, self.deal)
        }
    }
}

/// Within one deal, practice has no question of the unit's homework or test.
fn deal_of(pupil: &MarkedPupil) -> usize {
    match &pupil.id {
        SheetId::Second(id) => id.deal(pupil.seed.as_deref()).unwrap_or_default(),
        SheetId::First(_) => 0,
    }
}

/// The same marks always give the same sheets.
pub fn follow_up(feedback: &Feedback) -> Reported<Class> {
    let mut report = Report::default();
    let mut banks: HashMap<NextSheet, Option<QuestionBank>> = HashMap::new();
    let mut sheets = Vec::new();
    for pupil in feedback.class.present() {
        let bank = banks
            .entry(NextSheet::of(pupil))
            .or_insert_with_key(NextSheet::bank);
        let sheet = bank.as_ref().map(|bank| sheet(feedback, pupil, bank));
        let drawn = sheet.as_ref().map_or(&[][..], |sheet| &sheet.questions);
        let is_lacking = |kind: &&str| drawn.iter().all(|question| question.kind != *kind);
        let lacking = Vec::from_iter(missed_kinds(pupil).map(KindId::name).filter(is_lacking));
        if !lacking.is_empty() {
            let message = format!(
                "the next sheet for line {} has no room for {}",
                pupil.line,
                listed(lacking)
            );
            report.push(Diagnostic::warning(message));
        }
        sheets.extend(sheet);
    }
    report.with(Class::new(sheets, Vec::new(), None, SheetStyle::Current))
}

fn sheet(feedback: &Feedback, pupil: &MarkedPupil, bank: &QuestionBank) -> Worksheet {
    let examples = feedback.examples_for(pupil);
    let is_known = |question: &&Question| {
        feedback.marked_questions(pupil).contains(question)
            || examples.iter().any(|(example, _)| example == question)
    };
    // Levels share some questions, so another pupil's test can have one of this practice.
    let is_marked = |question: &&Question| feedback.has_marked(question);
    let mut random = Random::new(&["follow-up", &pupil.id.to_string(), &pupil.name]);
    let mut draw = || {
        let id = SecondId::of_deal(bank.syllabus.clone(), deal_of(pupil), &mut random);
        let questions = bank.draw(&id, "").questions;
        let known = questions.iter().filter(is_known).count();
        let marked = questions.iter().filter(is_marked).count();
        FollowUpTry {
            known,
            marked,
            id,
            questions,
        }
    };
    let mut best = draw();
    for _ in 1..TRIES {
        if best.known + best.marked == 0 {
            break;
        }
        best = std::cmp::min_by_key(best, draw(), |sheet| (sheet.known, sheet.marked));
    }
    let FollowUpTry { id, questions, .. } = best;
    Worksheet {
        id: SheetId::Second(id),
        pupil: feedback.reader(pupil),
        version: None,
        questions: questions.into(),
    }
}

/// One try at a pupil's sheet.
struct FollowUpTry {
    id: SecondId,
    questions: Vec<Question>,
    /// How many of those the pupil has met, and how many are on anybody's marked sheet.
    known: usize,
    marked: usize,
}
