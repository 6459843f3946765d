//! A closing section that gives the answers to all the questions.

use std::path::Path;

use super::answers::{labelled, number_of};
use super::division::{self, QuestionDraft};
use super::labels::is_answers_title;
use super::passage::Passage;
use crate::base::diagnostic::Diagnostic;
use crate::base::error::{Error, Result};
use crate::base::report::{Report, Reported};

/// Takes out the section, and gives the line of its title with what is under that.
pub fn split_off(passages: &mut Vec<Passage>) -> Option<(usize, Vec<Passage>)> {
    free_title(passages);
    // A plain line ranks below every heading.
    let rank = |passage: &Passage| passage.heading_level().unwrap_or(usize::MAX);
    let index = passages.iter().rposition(is_title)?;
    let (before, title, section) = (&passages[..index], &passages[index], &passages[index + 1..]);

    let is_one_of_many = before
        .iter()
        .any(|other| is_title(other) && rank(other) <= rank(title));
    let is_last = section
        .iter()
        .filter_map(Passage::heading_level)
        .all(|level| level > rank(title));
    let is_numbered = section.iter().any(|passage| number_of(passage).is_some());
    let level_above = before.iter().rev().find_map(Passage::heading_level);
    let stands_alone = title
        .heading_level()
        .is_some_and(|level| level_above.is_none_or(|above| level <= above));
    // Where the other questions have their answers beside them, these are the last question's.
    let is_of_one_question = title.heading_level().is_none() && !labelled(before).is_empty();
    if is_one_of_many || !is_last || !(is_numbered || stands_alone) || is_of_one_question {
        return None;
    }
    let section = passages.split_off(index + 1);
    Some((passages.pop()?.line, section))
}

fn is_title(passage: &Passage) -> bool {
    passage.text().is_some_and(is_answers_title)
}

/// With no empty line above it, "Answers" is parsed as the end of the last question's item.
fn free_title(passages: &mut Vec<Passage>) {
    let hides_title = |pair: &[Passage]| {
        pair[0].inside().last().is_some_and(is_title) && number_of(&pair[1]) == Some(1)
    };
    if let Some(index) = passages.windows(2).rposition(hides_title)
        && let Some(title) = passages[index].inside_mut().and_then(Vec::pop)
    {
        passages.insert(index + 1, title);
    }
}

/// What the section, whose title is at `line`, has for each question.
pub fn shared_out(
    section: Vec<Passage>,
    drafts: &[QuestionDraft],
    path: &Path,
    line: usize,
) -> Result<Reported<Vec<Vec<Passage>>>> {
    let answers = division::answers(section);
    if let Some(spare) = answers.get(drafts.len()) {
        return Err(Error::input("there is no question for this answer")
            .with_hint("give one numbered answer for each question, and indent its parts")
            .at_line(path, spare.line));
    }
    let mut report = Report::default();
    let mut places: Vec<usize> = (0..answers.len()).collect();
    if answers.len() < drafts.len() {
        let message = format!(
            "{}: the list of answers is shorter than that of questions",
            path.display()
        );
        let warning = Diagnostic::warning(message).with_hint("check the answer key");
        report.push(warning.at_line(path, line));
        // Where some are skipped, the typed numbers tell which.
        let place = |answer: &QuestionDraft| {
            let mut numbers = drafts
                .iter()
                .zip(1..)
                .map(|(draft, nth)| draft.number.unwrap_or(nth));
            numbers.position(|number| Some(number) == answer.number)
        };
        let by_number: Option<Vec<usize>> = answers.iter().map(place).collect();
        places = by_number
            .filter(|places| places.is_sorted_by(|a, b| a < b))
            .unwrap_or(places);
    }
    let mut shared = vec![Vec::new(); drafts.len()];
    for (answer, place) in answers.into_iter().zip(places) {
        shared[place] = answer.into_passages();
    }
    Ok(report.with(shared))
}
