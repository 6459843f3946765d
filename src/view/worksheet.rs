//! Worksheets and their key. What a pupil gets has no field that could hold an answer.

use serde::Serialize;

use super::question::{GivenView, SolutionView, WorkedExample};
use crate::base::language::Language;
use crate::puzzle::question::parts::{AnswerRoom, MarkRule};
use crate::puzzle::question::{Purpose, Topic};

/// Whose sheet it is, and what it is on.
#[derive(Serialize)]
pub struct SheetHeading {
    /// From which its questions can be made again.
    pub id: String,
    /// The pupil's, or empty.
    pub name: String,
    /// A puzzle, "binary" or "mixed".
    pub topic: Topic,
    /// 1, 2 or 3.
    pub level: usize,
    /// 1 or 2.
    pub edition: usize,
    /// "practice", "homework" or "test".
    pub purpose: Purpose,
    /// A letter, if several pupils share the sheet.
    pub version: Option<char>,
    /// Of all its questions.
    pub marks: usize,
}

/// For `sheets/sheet.md` and `worksheet/sheet.md`.
#[derive(Serialize)]
pub struct PupilSheet {
    /// Whose it is.
    #[serde(flatten)]
    pub heading: SheetHeading,
    /// The user's title, or else the topic's in the pupil's language.
    pub title: String,
    /// One for each puzzle.
    pub sections: Vec<SheetSection>,
    /// The teacher's own questions, which come last.
    pub extras: Vec<PosedQuestion>,
}

/// The questions on one puzzle.
#[derive(Serialize)]
pub struct SheetSection {
    /// The puzzle.
    pub topic: Topic,
    /// The steps of its rules at this level, by the ends of their messages' names.
    pub steps: &'static [&'static str],
    /// What stands with its rules.
    pub example: WorkedExample,
    /// From easy to hard.
    pub questions: Vec<PosedQuestion>,
}

/// A question in words, as a pupil may see it.
#[derive(Serialize)]
pub struct PosedQuestion {
    /// The name of its template and its messages; "extra" for a teacher's own.
    pub kind: &'static str,
    /// All that is asked, as one text.
    pub prompt: String,
    /// What the pupil is told.
    pub given: PosedFacts,
    /// Counted from 1 through the whole sheet.
    pub number: usize,
    /// Its heading.
    pub title: String,
    /// What stands before its figure and its parts.
    pub stem: String,
    /// Empty unless the sheet is for practice.
    pub hint: String,
    /// Of all its parts.
    pub marks: usize,
    /// At least one.
    pub parts: Vec<PosedPart>,
}

/// What a question is made of.
#[derive(Serialize)]
#[serde(untagged)]
pub enum PosedFacts {
    /// One of the built-in kinds.
    Drawn(GivenView),
    /// A teacher's own.
    Own {
        /// Markdown that is safe to print as it is.
        markdown: String,
        /// Whether that leaves room for the answer.
        has_room: bool,
    },
}

/// One thing that a question asks.
#[derive(Serialize)]
pub struct PosedPart {
    /// "3a", or "3" for a question's only part.
    pub label: String,
    /// What it can earn.
    pub marks: usize,
    /// "a"; null for a question's only part.
    pub letter: Option<char>,
    /// What is asked.
    pub prompt: String,
    /// Where the answer goes: in the "figure", on a "short" or a "long" blank, or on "lines".
    pub room: AnswerRoom,
    /// What earns the marks: the "whole" answer, "each" of its entries, or the "steps" of an argument.
    pub marking: MarkRule,
}

/// A question with its answer.
#[derive(Serialize)]
pub struct AnsweredQuestion {
    /// The question.
    #[serde(flatten)]
    pub question: PosedQuestion,
    /// Its answer in words.
    #[serde(flatten)]
    pub answer: WorkedAnswer,
    /// The same as data.
    pub found: FoundFacts,
    /// One for each part, in their order.
    pub solutions: Vec<PartSolution>,
}

/// A question with its answer, for `worksheet/key.md`.
#[derive(Serialize)]
pub struct ListedAnswer {
    /// The name of its template and its messages.
    pub kind: &'static str,
    /// All that is asked.
    pub prompt: String,
    /// What the pupil is told.
    pub given: PosedFacts,
    /// Its answer in words.
    #[serde(flatten)]
    pub answer: WorkedAnswer,
    /// The same as data.
    pub found: FoundFacts,
}

/// What a question's answer is made of.
#[derive(Serialize)]
#[serde(untagged)]
pub enum FoundFacts {
    /// One of the built-in kinds.
    Drawn(Box<SolutionView>),
    /// A teacher's own.
    Own {
        /// Markdown that is safe to print as it is; empty if the teacher gave no answer.
        markdown: String,
    },
}

/// A question's answer in words.
#[derive(Serialize)]
pub struct WorkedAnswer {
    /// In short, for the marking table.
    pub answer: String,
    /// How it is found.
    pub working: String,
}

/// The answer to one part.
#[derive(Serialize)]
pub struct PartSolution {
    /// That of the part.
    pub label: String,
    /// Empty for an argument.
    pub answer: String,
    /// Of an argument, each of which earns one mark.
    pub steps: Vec<String>,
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

/// A sheet in a key or in JSON, with posed or with answered questions.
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
    /// Only in a key of edition 2.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<String>,
    /// In the roster's order.
    pub sheets: Vec<ListedSheet<Q>>,
}

/// For `worksheet/key.md`, with its title.
#[derive(Serialize)]
pub struct KeyView {
    /// In the roster's order.
    pub sheets: Vec<ListedSheet<ListedAnswer>>,
    /// On any one sheet, which sets the width of the marking table.
    pub most_questions: usize,
}

/// For `sheets/key.md`, which is rendered for each chapter of a key.
#[derive(Serialize)]
pub struct KeyChapter {
    /// Of the whole key.
    pub title: String,
    /// Whether the key begins with it.
    pub is_first: bool,
    /// Null in edition 1, and for a practice sheet that was made from its ID.
    pub seed: Option<String>,
    /// Whether the sheets' IDs need the seed.
    pub is_sealed: bool,
    /// The marking tables, which come before all sheets. Each has the sheets of one level.
    pub tables: Vec<MarkingTable>,
    /// In each later chapter, one sheet with its answers.
    pub sheet: Option<KeySheet<AnsweredQuestion>>,
}

/// The short answers of some sheets.
#[derive(Serialize)]
pub struct MarkingTable {
    /// That of its sheets.
    pub level: usize,
    /// Of each question.
    pub marks: Vec<usize>,
    /// With the short answer to each question.
    pub sheets: Vec<KeySheet<String>>,
}

/// A sheet, once for all who share it.
#[derive(Serialize)]
pub struct KeySheet<Q> {
    /// That of its first pupil.
    #[serde(flatten)]
    pub listed: ListedSheet<Q>,
    /// The names of all who have it.
    pub pupils: Vec<String>,
}
