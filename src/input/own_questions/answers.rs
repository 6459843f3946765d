//! Parting answers from questions, so that none reaches a pupil's sheet.

use super::labels::{answer_start, question_number};
use super::passage::{Passage, PassageKind, StyledLine, TextRole, all_within};

const PAIRS: [(char, char); 5] = [('(', ')'), ('[', ']'), ('"', '"'), ('“', '”'), ('«', '»')];

/// Whether it begins with the label of an answer.
pub fn opens_answer(passage: &Passage) -> bool {
    passage.first_text().and_then(answer_start).is_some()
}

/// The lines that begin with such a label, at any depth.
pub fn labelled(passages: &[Passage]) -> Vec<&Passage> {
    let mut all = all_within(passages);
    all.retain(|passage| passage.text().and_then(answer_start).is_some());
    all
}

/// Takes out all that follows the first label. It leaves any list or quotation that the label is in.
pub fn split_off_answer(passages: &mut Vec<Passage>) -> Option<Vec<Passage>> {
    for index in 0..passages.len() {
        let passage = &mut passages[index];
        let answer = match &passage.kind {
            PassageKind::Text { words, .. } => after_label(words, passage.line),
            _ => passage.inside_mut().and_then(split_off_answer),
        };
        if let Some(mut answer) = answer {
            let is_spent = passage.inside().is_empty();
            answer.extend(passages.split_off(index + 1));
            if is_spent {
                passages.pop();
            }
            return Some(answer);
        }
    }
    None
}

fn after_label(words: &StyledLine, line: usize) -> Option<Vec<Passage>> {
    let text = words.text();
    let start = answer_start(text)?;
    // "(Answer: 4)" loses both its brackets.
    let unwrapped = PAIRS.iter().find_map(|&(opening, closing)| {
        text.strip_suffix(closing)
            .filter(|rest| text.starts_with(opening) && rest.len() >= start)
    });
    let answer = words.part(start..unwrapped.unwrap_or(text).len());
    if answer.text().is_empty() {
        return Some(Vec::new());
    }
    Some(vec![Passage::of_text(line, answer, TextRole::Opening)])
}

/// The number with which an item or a line begins.
pub fn number_of(passage: &Passage) -> Option<usize> {
    match &passage.kind {
        PassageKind::Item { number, .. } => *number,
        _ => Some(question_number(passage.text()?)?.0),
    }
}
