//! Telling where each question begins: at headings, at the items of a list, after rules, or at
//! paragraphs.

use super::answers::{labelled, number_of, opens_answer};
use super::labels::{
    announces_answer, closing_marks, is_bare_answer_label, is_lettered_part, is_section_title,
    marks_line, question_number,
};
use super::passage::{Passage, PassageKind, StyledLine, TextRole};

/// What a word processor leaves of a bullet in plain text.
const BULLET: char = '•';

/// A question whose answer and marks are still in it.
#[derive(Default)]
pub struct QuestionDraft {
    pub line: usize,
    /// As it was typed.
    pub number: Option<usize>,
    /// What stood between this question and the one before, or the top of the file.
    pub lead: Vec<Passage>,
    pub heading: Option<StyledLine>,
    pub passages: Vec<Passage>,
}

#[derive(Clone, Copy)]
enum Divider {
    Headings(usize),
    Numbers,
    Bullets,
    Rules,
    Paragraphs,
}

pub fn questions(mut passages: Vec<Passage>) -> Vec<QuestionDraft> {
    if let Some(title) = file_title(&passages) {
        passages.remove(title);
    }
    let divider = Divider::of(&passages);
    divider.divide(passages)
}

/// The answers of a closing section.
pub fn answers(passages: Vec<Passage>) -> Vec<QuestionDraft> {
    let divider = match passages.iter().find(|passage| number_of(passage).is_some()) {
        Some(first) => first
            .heading_level()
            .map_or(Divider::Numbers, Divider::Headings),
        None => Divider::of(&passages),
    };
    divider.divide(passages)
}

/// The level of a heading that does not merely say "Answer".
fn level_of(passage: &Passage) -> Option<usize> {
    passage.heading_level().filter(|_| !opens_answer(passage))
}

fn is_bullet(passage: &Passage) -> bool {
    matches!(passage.kind, PassageKind::Item { number: None, .. })
        || passage.text().is_some_and(|text| text.starts_with(BULLET))
}

/// The index of a lone top heading that has several questions under it, or could have.
fn file_title(passages: &[Passage]) -> Option<usize> {
    let index = passages
        .iter()
        .position(|passage| level_of(passage).is_some())?;
    let (title, under) = (&passages[index], &passages[index + 1..]);
    let is_listed = |passage: &Passage| number_of(passage).is_some() || is_bullet(passage);
    let is_first = passages[..index]
        .iter()
        .all(|passage| number_of(passage).is_none());
    let is_lone = under
        .iter()
        .filter_map(level_of)
        .all(|level| Some(level) > level_of(title));
    let is_question = number_of(title).is_some() || title.text().and_then(closing_marks).is_some();
    let has_questions = under.iter().any(|passage| level_of(passage).is_some())
        || under
            .iter()
            .take_while(|passage| !opens_answer(passage))
            .any(is_listed)
        || parts(under).count() > 1
        || labelled(under).len() > 1;
    (is_first && is_lone && !is_question && has_questions).then_some(index)
}

/// What lies between rules.
fn parts(passages: &[Passage]) -> impl Iterator<Item = &[Passage]> {
    passages
        .split(Passage::is_rule)
        .filter(|part| !part.is_empty())
}

/// The level of the headings that are questions, if any are.
fn question_level(passages: &[Passage]) -> Option<usize> {
    let headings = || {
        passages
            .iter()
            .filter(|passage| level_of(passage).is_some())
    };
    let is_numbered = |passage: &&Passage| number_of(passage).is_some();
    if let Some(level) = headings().filter(is_numbered).filter_map(level_of).min() {
        return Some(level);
    }
    let top = headings().filter_map(level_of).min()?;
    let is_top = |passage: &Passage| level_of(passage) == Some(top);
    let sections = || passages.split(is_top).skip(1);
    let first_number = |section: &[Passage]| section.iter().find_map(number_of);
    let counts_on = sections().any(|section| first_number(section) > Some(1));
    let is_titled = |heading: &Passage| heading.text().is_some_and(is_section_title);
    let are_sections = counts_on
        || headings().filter(|heading| is_top(heading)).all(is_titled)
        || sections().all(|section| section.first().and_then(level_of).is_some());
    let deeper = headings()
        .filter_map(level_of)
        .filter(|&level| level > top)
        .min();
    let has_list = sections().any(|section| first_number(section).is_some());
    // A lone heading is a subtitle, or stands inside a question of the list above it.
    let is_lone = sections().count() == 1;
    let mut unanswered = passages.iter().take_while(|passage| !opens_answer(passage));
    match deeper {
        Some(_) if are_sections || is_lone => deeper,
        None if are_sections && has_list => None,
        None if is_lone && unanswered.any(|passage| is_numbered(&passage)) => None,
        _ => Some(top),
    }
}

impl Divider {
    fn of(passages: &[Passage]) -> Self {
        if let Some(level) = question_level(passages) {
            return Self::Headings(level);
        }
        // A list inside a question that rules or paragraphs divide holds its parts or its choices.
        let is_ruled = parts(passages).count() > 1;
        let lists_questions = |is_item: fn(&Passage) -> bool| {
            let Some(first) = passages.iter().position(is_item) else {
                return false;
            };
            let opens_a_part = parts(passages).any(|part| part.first().is_some_and(is_item));
            labelled(&passages[..first]).is_empty() && (opens_a_part || !is_ruled)
        };
        let has_choices = passages.windows(2).any(|pair| {
            let asks = pair[0].text().is_some_and(|text| text.ends_with('?'));
            asks && !is_bullet(&pair[0]) && is_bullet(&pair[1])
        });
        if lists_questions(|passage| is_numbered_start(passage, 0)) {
            Self::Numbers
        } else if lists_questions(is_bullet) && !has_choices {
            Self::Bullets
        } else if is_ruled {
            Self::Rules
        } else {
            Self::Paragraphs
        }
    }

    /// For each passage, whether a question begins with it.
    fn starts(self, passages: &[Passage]) -> Vec<bool> {
        let mut starts = Vec::new();
        let mut last_number = 0;
        // The last number of a list that is itself an answer.
        let mut step: Option<usize> = None;
        let mut above: Option<&Passage> = None;
        for passage in passages {
            let is_under_label = above
                .and_then(Passage::last_text)
                .is_some_and(announces_answer);
            let number = number_of(passage);
            if number.is_some() {
                let last_step = if is_under_label { Some(0) } else { step };
                step = number.filter(|&number| last_step.is_some_and(|last| last + 1 == number));
            }
            let is_start = match self {
                Self::Headings(level) => level_of(passage) == Some(level),
                Self::Numbers => step.is_none() && is_numbered_start(passage, last_number),
                Self::Bullets => is_bullet(passage),
                Self::Rules => !passage.is_rule() && above.is_none_or(Passage::is_rule),
                Self::Paragraphs => !is_under_label && opens_paragraph(passage, above),
            };
            let is_marks = passage.first_text().and_then(marks_line).is_some();
            let is_start = is_start && !opens_answer(passage) && !is_marks;
            if is_start {
                last_number = number.unwrap_or(last_number);
            }
            starts.push(is_start);
            above = Some(passage);
        }
        starts
    }

    /// Whether it is a heading over the questions that follow.
    fn is_section(self, passage: &Passage) -> bool {
        level_of(passage).is_some_and(|level| match self {
            Self::Headings(of_questions) => level < of_questions,
            _ => true,
        })
    }

    fn divide(self, passages: Vec<Passage>) -> Vec<QuestionDraft> {
        let starts = self.starts(&passages);
        let mut drafts: Vec<QuestionDraft> = Vec::new();
        let mut lead = Vec::new();
        for (passage, is_start) in passages.into_iter().zip(starts) {
            if is_start {
                // With an answer in it, what seemed to lead up to a question is one itself.
                if !labelled(&lead).is_empty() {
                    drafts.push(QuestionDraft::unlabelled(std::mem::take(&mut lead)));
                }
                let lead = std::mem::take(&mut lead);
                drafts.push(QuestionDraft {
                    lead,
                    ..QuestionDraft::opened_by(passage)
                });
            } else if let Some(draft) = drafts.last_mut()
                && lead.is_empty()
                && !self.is_section(&passage)
            {
                draft.passages.push(passage);
            } else {
                lead.push(passage);
            }
        }
        if !lead
            .iter()
            .all(|passage| passage.is_rule() || passage.is_room())
        {
            drafts.push(QuestionDraft::unlabelled(lead));
        }
        drafts
    }
}

/// Markdown often leaves "2." in the paragraph above. Such a line must count on from the last
/// number, since a wrapped sentence can begin with one too.
fn is_numbered_start(passage: &Passage, last_number: usize) -> bool {
    number_of(passage).is_some_and(|number| match passage.kind {
        PassageKind::Text {
            role: TextRole::Continuation,
            ..
        } => number.checked_sub(1) == Some(last_number),
        _ => true,
    })
}

fn opens_paragraph(passage: &Passage, above: Option<&Passage>) -> bool {
    let PassageKind::Text { words, role } = &passage.kind else {
        return false;
    };
    let text = words.text();
    if *role == TextRole::Continuation {
        return text.ends_with('?') && above.is_some_and(opens_answer);
    }
    let is_introduced = above
        .and_then(Passage::text)
        .is_some_and(|text| text.ends_with(':'));
    let is_marks = closing_marks(text).is_some_and(|(_, start)| start == 0);
    // "Answer: ____" is no label, but neither is it a question.
    let is_to_fill_in = text
        .split_once(':')
        .is_some_and(|(word, _)| is_bare_answer_label(word.trim()));
    text.contains(char::is_alphanumeric)
        && !(is_introduced || is_marks || is_to_fill_in || is_lettered_part(text))
}

impl QuestionDraft {
    pub fn into_passages(self) -> Vec<Passage> {
        let heading = self.heading.filter(|words| !words.text().is_empty());
        let heading = heading.map(|words| Passage::of_text(self.line, words, TextRole::Opening));
        self.lead
            .into_iter()
            .chain(heading)
            .chain(self.passages)
            .collect()
    }

    fn unlabelled(passages: Vec<Passage>) -> Self {
        let line = passages.first().map_or(1, |first| first.line);
        Self {
            line,
            passages,
            ..Self::default()
        }
    }

    /// The number or the bullet goes, since the sheet numbers its questions.
    fn opened_by(passage: Passage) -> Self {
        let line = passage.line;
        let mut draft = Self {
            line,
            number: number_of(&passage),
            ..Self::default()
        };
        match passage.kind {
            PassageKind::Item { inside, .. } => draft.passages = inside,
            PassageKind::Text { words, role } => {
                let text = words.text();
                let is_heading = matches!(role, TextRole::Heading(_));
                let words = words.after(match question_number(text) {
                    Some((_, start)) => start,
                    None if is_heading && text.parse::<u8>().is_ok() => text.len(),
                    None => text.len() - text.trim_start_matches(BULLET).len(),
                });
                // "1. Answer: 4" shows its label only now.
                let passage = Passage::of_text(line, words.clone(), TextRole::Opening);
                if is_heading && !opens_answer(&passage) {
                    draft.heading = Some(words);
                } else if !words.text().is_empty() {
                    draft.passages.push(passage);
                }
            }
            _ => draft.passages.push(passage),
        }
        draft
    }
}
