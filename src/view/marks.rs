//! What becomes of a mark book: the teacher's report, and each pupil's slip.

use serde::Serialize;

use super::worksheet::AnsweredQuestion;
use crate::base::score::Score;

/// Marks that were earned, of those that could have been. Absent pupils count in neither.
#[derive(Clone, Copy, Serialize)]
pub struct MarkShare {
    /// Earned.
    pub score: Score,
    /// The most.
    pub out_of: usize,
    /// Rounded; null out of 0.
    pub percent: Option<u64>,
}

/// For `marks/report.md` and for JSON, with the title.
#[derive(Serialize)]
pub struct ReportView {
    /// In the order of the mark book.
    pub pupils: Vec<PupilResult>,
    /// Those that somebody has sat, from easy to hard.
    pub kinds: Vec<KindResult>,
    /// Those at which somebody has sat a sheet.
    pub levels: Vec<LevelResult>,
    /// Of the whole class.
    pub class: MarkShare,
    /// How many pupils have marks.
    pub present: usize,
    /// How many have none.
    pub absent: usize,
}

/// One row of the mark book.
#[derive(Serialize)]
pub struct PupilResult {
    /// Empty for a sheet without one.
    pub name: String,
    /// Of the sheet.
    pub id: String,
    /// 1, 2 or 3.
    pub level: usize,
    /// Null for an absent pupil.
    pub score: Option<Score>,
    /// The most for this sheet.
    pub out_of: usize,
    /// Null for an absent pupil.
    pub percent: Option<u64>,
    /// The kinds on which any mark was lost.
    pub weak_kinds: Vec<&'static str>,
    /// The labels of the parts whose cells are empty, and count 0.
    pub blank_parts: Vec<String>,
}

/// How some pupils did on one kind of question.
#[derive(Serialize)]
pub struct KindResult {
    /// Its name; "extra" for the teacher's own questions.
    pub kind: &'static str,
    /// Its heading, with its puzzle if the class had several.
    pub title: String,
    /// Their marks.
    #[serde(flatten)]
    pub share: MarkShare,
    /// How many sat it.
    pub pupils: usize,
    /// How many of those lost a mark.
    pub weak_pupils: usize,
}

/// How the pupils of one level did.
#[derive(Serialize)]
pub struct LevelResult {
    /// 1, 2 or 3.
    pub level: usize,
    /// How many have marks.
    pub pupils: usize,
    /// Their marks.
    #[serde(flatten)]
    pub share: MarkShare,
    /// The same by kind.
    pub kinds: Vec<KindResult>,
}

/// For `marks/slips.md`: the slips that share some pages.
#[derive(Serialize)]
pub struct SlipsView {
    /// In the order of the mark book.
    pub slips: Vec<Slip>,
}

/// All that one pupil is told.
#[derive(Serialize)]
pub struct Slip {
    /// Empty for a sheet without one.
    pub name: String,
    /// Of the sheet.
    pub id: String,
    /// Of the sheet.
    pub title: String,
    /// The pupil's marks.
    #[serde(flatten)]
    pub share: MarkShare,
    /// The headings of the kinds with full marks.
    pub mastered: Vec<String>,
    /// Those of the kinds with some marks, but not all.
    pub begun: Vec<String>,
    /// Those of the kinds on which any mark was lost.
    pub missed: Vec<String>,
    /// One for each of those, but for the teacher's own questions.
    pub examples: Vec<LevelledExample>,
}

/// A new question with its answer.
#[derive(Serialize)]
pub struct LevelledExample {
    /// The level that it is set at.
    pub level: usize,
    /// The question.
    pub question: AnsweredQuestion,
}
