//! A lesson's slides and its teacher's notes.

mod facts;
mod turtles;
mod walks;

use serde::Serialize;

pub use facts::PuzzleFacts;
pub use walks::{Walk, WalkStep};

use super::question::WorkedExample;
use super::worksheet::{AnsweredQuestion, PosedQuestion};
use crate::base::named::named_enum;
use crate::puzzle::question::Topic;

/// What the slides and the notes both get.
#[derive(Serialize)]
pub struct LessonView {
    /// The user's title, or else the topic's.
    pub title: String,
    /// A puzzle, "binary" or "mixed".
    pub topic: Topic,
    /// 1, 2 or 3: the one that is taught to the whole class.
    pub level: usize,
    /// Three in a mixed lesson, and otherwise one. The lesson opens with the first.
    pub puzzles: Vec<PuzzleView>,
}

/// One puzzle of a lesson.
#[derive(Serialize)]
pub struct PuzzleView {
    /// Which.
    pub topic: Topic,
    /// The names of its rules' steps at this level.
    pub steps: &'static [&'static str],
    /// The one that the practice sheets have.
    pub example: WorkedExample,
    /// The variables of its messages.
    pub facts: PuzzleFacts,
}

named_enum! {
    /// What a slide shows. The `Reveal` answers the `Hook`.
    pub enum SlideRole {
        Title = "title",
        Hook = "hook",
        Reveal = "reveal",
        Aims = "aims",
        Rules = "rules",
        Step = "step",
        Pairs = "pairs",
        Question = "question",
        Answer = "answer",
        Reason = "reason",
        Computing = "computing",
    }
}

/// One slide.
#[derive(Serialize)]
pub struct Slide {
    /// What it shows.
    pub role: SlideRole,
    /// The index of the puzzle that it is about.
    pub part: usize,
    /// The numbers of the rules' steps, or of the question's parts, that it has.
    pub items: Vec<usize>,
    /// Of a worked example.
    pub step: Option<WalkStep>,
    /// Only the slide of its answer has that.
    pub question: Option<SlideQuestion>,
}

/// A question for the whole class.
#[derive(Serialize)]
#[serde(untagged)]
pub enum SlideQuestion {
    /// As it is asked.
    Posed(Box<PosedQuestion>),
    /// With its answer.
    Answered(Box<AnsweredQuestion>),
}

/// For `lesson/slide.md` and `lesson/turtles.md`.
#[derive(Serialize)]
pub struct SlideView<'a> {
    /// The room for a figure, before it is enlarged.
    pub width: f64,
    /// The same on every slide.
    #[serde(flatten)]
    pub lesson: &'a LessonView,
    /// This one.
    #[serde(flatten)]
    pub slide: &'a Slide,
}

/// For `lesson/notes.md`.
#[derive(Serialize)]
pub struct NotesView<'a> {
    /// What the slides have too.
    #[serde(flatten)]
    pub lesson: &'a LessonView,
    /// How many there are.
    pub pupils: usize,
    /// How many sets of small cards they share.
    pub pairs: usize,
    /// What is to be printed, apart from the notes.
    pub files: &'a [PrintedFile],
    /// The plan of the hour.
    pub stages: &'a [Stage],
    /// To the questions on the slides.
    pub answers: &'a [SlideAnswer],
}

/// One file of the pack.
#[derive(Clone, Serialize)]
pub struct PrintedFile {
    /// Without its extension.
    pub name: String,
    /// How many pages it has.
    pub sides: usize,
    /// Whether it is printed on both sides of the paper.
    pub is_two_sided: bool,
}

/// Some minutes of the hour.
#[derive(Serialize)]
pub struct Stage {
    /// "opening", "examples", "pairs", "questions", "puzzle", "practice" or "close".
    pub name: &'static str,
    /// The puzzle that it is about.
    pub topic: Topic,
    /// The minute at which it begins.
    pub from: usize,
    /// The minute at which it ends.
    pub to: usize,
    /// The numbers of its slides, of which it may have none.
    pub slides: Vec<usize>,
}

/// What the teacher should know before the class is asked.
#[derive(Serialize)]
pub struct SlideAnswer {
    /// The number of the question's slide.
    pub slide: usize,
    /// In short.
    pub answer: String,
}
