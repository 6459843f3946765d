//! The words with which teachers label a question, its answer and its marks, in four languages.

use super::passage::BLANK;
use crate::input::text::folded;

// All are as `folded` writes them.
const ANSWER: &str = "answer,ans,correct answer,model answer,solution,reponse,bonne reponse,\
    respuesta,respuesta correcta,solucion,antwort,richtige antwort,losung,loesung,musterlosung";
const ANSWERS: &str = "answers,answer key,mark scheme,solutions,reponses,corrige,respuestas,\
    soluciones,solucionario,antworten,losungen,loesungen";
const QUESTION: &str = "q,question,exercise,problem,task,exercice,probleme,pregunta,ejercicio,\
    problema,frage,aufgabe,ubung";
const SECTION: &str = "part,section,partie,parte,seccion,teil,abschnitt";
const MARKS: &str = "mark,marks,point,points,pt,pts,punto,puntos,punkt,punkte,pkt";

/// In bytes. A label is looked for no further, so that a long line is not searched again and again.
const LONGEST_LABEL: usize = 48;
const COLONS: [char; 2] = [':', '：'];

fn is_among(words: &str, known: &str) -> bool {
    words.len() <= LONGEST_LABEL && {
        let words = folded(words);
        known.split(',').any(|word| word == words)
    }
}

/// "Answer 3" is a label as "Answer" is.
fn says_answer(words: &str) -> bool {
    let words = words.trim_end().trim_end_matches(char::is_numeric);
    is_among(words, ANSWER) || is_among(words, ANSWERS)
}

/// Whether the line is nothing but "Answer", so that the answer is under it.
pub fn is_bare_answer_label(line: &str) -> bool {
    // "answer." ends a sentence that was wrapped, and "Answer?" asks for one.
    let words = line.trim_end_matches(COLONS).trim_end();
    words.ends_with(char::is_alphabetic)
        && (words.len() < line.len() || words.contains(char::is_uppercase))
        && says_answer(words)
}

/// Whether the line could head the answers to all the questions.
pub fn is_answers_title(line: &str) -> bool {
    let before_remark = line.split('(').next().unwrap_or(line).trim_end();
    is_bare_answer_label(before_remark) && is_among(before_remark, ANSWERS)
}

/// Where the answer begins, in a line that begins with its label.
pub fn answer_start(line: &str) -> Option<usize> {
    if is_bare_answer_label(line) || is_answers_title(line) {
        return Some(line.len());
    }
    after_answer_label(line)
}

/// Whether the line is a label, perhaps with some words that lead up to the answer under it.
pub fn announces_answer(line: &str) -> bool {
    answer_start(line).is_some_and(|start| start == line.len() || line.ends_with(COLONS))
}

fn after_answer_label(text: &str) -> Option<usize> {
    let mut opening = text.char_indices().take(LONGEST_LABEL);
    let (at, colon) = opening.find(|(_, character)| COLONS.contains(character))?;
    let start = at + colon.len_utf8();
    let answer = text[start..].trim_start();
    // "Answer: ____ cards" gives nothing away: it is where the pupil writes.
    let is_for_pupil = || {
        let unit = answer.trim_start_matches('_').trim_start();
        answer.starts_with(BLANK) && !unit.contains(|next: char| next == ' ' || next.is_numeric())
    };
    (says_answer(&text[..at]) && !is_for_pupil()).then_some(start)
}

/// Where a label follows a sentence on the same line: "What is 2 + 2? Answer: 4".
pub fn label_within(line: &str) -> Option<usize> {
    if answer_start(line).is_some() {
        return None;
    }
    let mut gaps = line.match_indices(' ').map(|(at, _)| at + 1);
    gaps.find(|&at| {
        let (before, label) = line.split_at(at);
        let first_word = label.strip_prefix(['(', '[']).unwrap_or(label);
        first_word.starts_with(char::is_uppercase)
            && before
                .trim_end()
                .ends_with(['?', '.', '!', ']', ')', '_', '='])
            && after_answer_label(label).is_some()
    })
}

/// The digits at the start of a text, and the rest.
fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

/// The number of "1.", "(1)", "Q1:" or "Question 1", and where the words after it begin.
pub fn question_number(line: &str) -> Option<(usize, usize)> {
    let (word, rest) = line.split_at(line.find(|next: char| next.is_ascii_digit())?);
    let (digits, rest) = split_digits(rest);
    let words = if word.is_empty() || word == "(" {
        rest.strip_prefix(['.', ')'])?
    } else if is_among(word, QUESTION) {
        let signs = ['.', ')', ':', '-', '–', '—'];
        match rest.trim_start().strip_prefix(signs) {
            Some(words) => words,
            // "Question 1 showed that…" only refers to one.
            None if rest.trim_start().starts_with(char::is_lowercase) => return None,
            None if rest.is_empty() || rest.starts_with(char::is_whitespace) => rest,
            None => return None,
        }
    } else {
        return None;
    };
    let is_decimal = words.starts_with(|next: char| next.is_ascii_digit());
    let number = digits.parse().ok().filter(|_| !is_decimal)?;
    Some((number, line.len() - words.len()))
}

/// "Part A", which stands over several questions.
pub fn is_section_title(line: &str) -> bool {
    line.split(' ')
        .next()
        .is_some_and(|word| is_among(word, SECTION))
}

/// "a)" or "(b)", which goes on with the question above.
pub fn is_lettered_part(line: &str) -> bool {
    match line.strip_prefix('(').unwrap_or(line).as_bytes() {
        [letter, b')' | b'.', b' ', ..] => matches!(letter.to_ascii_lowercase(), b'a'..=b'h'),
        _ => false,
    }
}

/// A count that is too long for the type is past the limit like any other.
fn count(digits: &str) -> Option<usize> {
    let is_count = !digits.is_empty() && !digits.starts_with('0');
    is_count.then(|| digits.parse().unwrap_or(usize::MAX))
}

/// The count of a line such as "Marks: 2".
pub fn marks_line(line: &str) -> Option<usize> {
    let (word, rest) = line.split_once(COLONS)?;
    let (digits, rest) = split_digits(rest.trim());
    count(digits).filter(|_| is_among(word, MARKS) && matches!(rest, "" | "."))
}

/// The count of a closing `[2]` or `(2 marks)`, and where that begins.
pub fn closing_marks(line: &str) -> Option<(usize, usize)> {
    let start = line.rfind(['[', '('])?;
    let (digits, rest) = split_digits(line[start + 1..].trim_start());
    let (word, after) = rest.split_once([']', ')'])?;
    let before = &line[..start];
    let is_marks = if word.trim().is_empty() {
        // `cards[2]` and the row `[1] [0] [1]` belong to the question.
        let stands_apart = before.is_empty() || before.ends_with([' ', '\u{a0}', '?', '.']);
        line[start..].starts_with('[')
            && after.is_empty()
            && stands_apart
            && !before.trim_end().ends_with(']')
    } else {
        is_among(word, MARKS) && matches!(after, "" | ".")
    };
    Some((count(digits).filter(|_| is_marks)?, start))
}
