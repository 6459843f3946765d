//! Worksheets and their key. What a pupil gets has no field that could hold an answer.

use serde::Serialize;

use super::question::{GivenView, SolutionView, WorkedExample};
use crate::base::language::Language;
use crate::puzzle::question::Topic;

/// Whose sheet it is, and what it is on.
#[derive(Serialize)]
pub struct SheetHeading {
    /// From which its questions can be made again.
    pub id: String,
    /// The pupil's, or empty.
    pub name: String,
    /// A puzzle, or "mixed".
    pub topic: Topic,
    /// 1, 2 or 3.
    pub level: usize,
}

/// For `worksheet/sheet.md`.
#[derive(Serialize)]
pub struct PupilSheet {
    /// Whose it is.
    #[serde(flatten)]
    pub heading: SheetHeading,
    /// The user's title, or else the topic's in the pupil's language.
    pub title: String,
    /// One for each puzzle.
    pub sections: Vec<SheetSection>,
}

/// The questions on one puzzle.
#[derive(Serialize)]
pub struct SheetSection {
    /// The puzzle.
    pub topic: Topic,
    /// What stands with its rules.
    pub example: WorkedExample,
    /// From easy to hard.
    pub questions: Vec<NumberedQuestion>,
}

/// A question on a pupil's sheet.
#[derive(Serialize)]
pub struct NumberedQuestion {
    /// Counted from 1 through the whole sheet.
    pub number: usize,
    /// The name of its template and its messages.
    pub kind: &'static str,
    /// What the pupil is told.
    pub given: GivenView,
}

/// A question in words, for JSON that a pupil may see.
#[derive(Serialize)]
pub struct WordedQuestion {
    /// The name of its template and its messages.
    pub kind: &'static str,
    /// What is asked.
    pub prompt: String,
    /// What the pupil is told.
    pub given: GivenView,
}

/// A question with its answer.
#[derive(Serialize)]
pub struct AnsweredQuestion {
    /// The question.
    #[serde(flatten)]
    pub question: WordedQuestion,
    /// Its answer in words.
    #[serde(flatten)]
    pub answer: WorkedAnswer,
    /// The same as data.
    pub found: SolutionView,
}

/// A question's answer in words.
#[derive(Serialize)]
pub struct WorkedAnswer {
    /// In short, for the marking table.
    pub answer: String,
    /// How it is found.
    pub working: String,
}

/// The variables of a question's messages in a key.
#[derive(Serialize)]
pub struct QuestionFacts<'a> {
    /// What the pupil is told.
    #[serde(flatten)]
    pub given: &'a GivenView,
    /// What the pupil finds.
    #[serde(flatten)]
    pub found: &'a SolutionView,
}

/// A sheet in a key or in JSON, with worded or with answered questions.
#[derive(Serialize)]
pub struct ListedSheet<Q> {
    /// Whose it is.
    #[serde(flatten)]
    pub heading: SheetHeading,
    /// The language of the pupil's own copy.
    pub lang: Language,
    /// Whether another sheet has the same name, so that only the ID tells them apart.
    pub has_namesake: bool,
    /// In their order on the sheet.
    pub questions: Vec<Q>,
}

/// The JSON of `worksheet`.
#[derive(Serialize)]
pub struct ClassJson<Q> {
    /// The user's title, or else the topic's.
    pub title: String,
    /// In the roster's order.
    pub sheets: Vec<ListedSheet<Q>>,
}

/// For `worksheet/key.md`, with its title.
#[derive(Serialize)]
pub struct KeyView<Q> {
    /// In the roster's order.
    pub sheets: Vec<ListedSheet<Q>>,
    /// On any one sheet, which sets the width of the marking table.
    pub most_questions: usize,
}
