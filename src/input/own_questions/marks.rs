//! What a question is worth.

use std::path::Path;

use super::division::QuestionDraft;
use super::labels::{closing_marks, marks_line};
use super::passage::{Passage, PassageKind, all_within, sift};
use crate::base::error::Result;
use crate::base::limits;

const UNSTATED: usize = 1;

/// Takes the marks out of the text, since the sheet prints them. Those of a question's several parts
/// stay where they are, and add up.
pub fn take(draft: &mut QuestionDraft, answer: &mut Vec<Passage>, path: &Path) -> Result<usize> {
    let mut total = None;
    if let Some(heading) = &mut draft.heading
        && let Some((marks, start)) = closing_marks(heading.text())
    {
        *heading = heading.part(0..start);
        total = Some((marks, draft.line));
    }
    for passages in [&mut draft.passages, &mut *answer] {
        sift(passages, &mut |passage| {
            let stated = passage
                .text()
                .and_then(marks_line)
                .filter(|_| total.is_none());
            total = total.or(stated.map(|marks| (marks, passage.line)));
            stated.is_none()
        });
    }
    // "Answer: [4]" is an answer, and not its marks.
    let is_all_marks = |text| closing_marks(text).is_some_and(|(_, start)| start == 0);
    let has_more = !answer
        .first()
        .and_then(Passage::text)
        .is_some_and(is_all_marks);
    let (marks, line) = total
        .or_else(|| take_closing(&mut draft.passages))
        .or_else(|| has_more.then(|| take_closing(answer)).flatten())
        .unwrap_or((UNSTATED, draft.line));
    limits::MARKS.check(marks).map_err(|error| {
        error
            .with_hint(
                "give fewer marks; if this number is something else, put a full stop after it",
            )
            .at_line(path, line)
    })?;
    Ok(marks)
}

/// The sum of the marks that end lines, and the first of those lines.
fn take_closing(passages: &mut Vec<Passage>) -> Option<(usize, usize)> {
    let marks_of = |passage: &Passage| Some((closing_marks(passage.text()?)?.0, passage.line));
    let found: Vec<_> = all_within(passages)
        .into_iter()
        .filter_map(marks_of)
        .collect();
    if found.len() == 1 {
        sift(passages, &mut |passage| {
            let PassageKind::Text { words, .. } = &mut passage.kind else {
                return true;
            };
            if let Some((_, start)) = closing_marks(words.text()) {
                *words = words.part(0..start);
            }
            !words.text().is_empty()
        });
    }
    found
        .into_iter()
        .reduce(|(sum, line), (marks, _)| (sum.saturating_add(marks), line))
}
