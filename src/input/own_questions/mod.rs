//! A teacher's own questions, from a file of Markdown or plain text.

mod answers;
mod division;
mod key;
mod labels;
mod marks;
mod masking;
mod parsing;
mod passage;
mod source;
mod writing;

use std::path::Path;

use crate::base::diagnostic::Diagnostic;
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::report::{Report, Reported};
use crate::input::text::tidy;
use division::QuestionDraft;
use passage::{BLANK, Passage, all_within, plain_text, sift};

/// In characters: what a cell of a table of answers can hold.
const SHORT_ANSWER: usize = 40;

#[derive(Clone, Debug)]
pub struct OwnQuestion {
    pub line: usize,
    /// Plain text.
    pub title: Option<String>,
    /// Markdown that may stand unescaped on a sheet. It is empty if the title is the whole question.
    pub body: String,
    /// Markdown of the same kind.
    pub answer: Option<String>,
    /// The start of `answer_text`.
    pub short_answer: String,
    /// At least 1.
    pub marks: usize,
    /// Whether the body has lines, a box or a blank of its own to write in.
    pub has_room: bool,
    /// The title and the body as one line of plain text.
    pub text: String,
    /// The answer in the same way; empty if there is none.
    pub answer_text: String,
}

/// There is at least one question. `region` helps to guess the encoding.
pub fn read(bytes: &[u8], path: &Path, region: Option<&str>) -> Result<Reported<Vec<OwnQuestion>>> {
    Report::gather(|report| {
        let text = report.keep(source::text_of(bytes, path, region)?);
        let mut passages = parsing::passages(&text, path)?;
        let key = key::split_off(&mut passages);
        let drafts = division::questions(passages);
        check_count(&drafts, path)?;
        let from_key = match key {
            Some((line, section)) => report.keep(key::shared_out(section, &drafts, path, line)?),
            None => vec![Vec::new(); drafts.len()],
        };
        let mut questions = Vec::new();
        for (draft, from_key) in drafts.into_iter().zip(from_key) {
            report.extend(second_answer(&draft, path));
            questions.push(finished(draft, from_key, path)?);
        }
        Ok(questions)
    })
}

fn check_count(drafts: &[QuestionDraft], path: &Path) -> Result<()> {
    if drafts.is_empty() {
        return Err(Error::input("there are no questions in this file")
            .with_hint("write them as a numbered list, each with a line such as \"Answer: 12\"")
            .in_file(path));
    }
    let limit = limits::QUESTIONS;
    let line = drafts
        .get(limit.most)
        .map_or(1, |first_too_many| first_too_many.line);
    limit.check(drafts.len()).map_err(|error| {
        error
            .with_hint("move some of the questions to another file")
            .at_line(path, line)
    })
}

/// Two questions that were read as one would leave the second off the sheet.
fn second_answer(draft: &QuestionDraft, path: &Path) -> Option<Diagnostic> {
    let line = answers::labelled(&draft.passages).get(1)?.line;
    let message = format!(
        "{}, line {line} is a second answer to one question, so all that follows the first is only \
         in the answer key",
        path.display()
    );
    let warning = Diagnostic::warning(message)
        .with_hint("give each question a number or a heading, and one answer at its end");
    Some(warning.at_line(path, line))
}

fn finished(mut draft: QuestionDraft, from_key: Vec<Passage>, path: &Path) -> Result<OwnQuestion> {
    let mut answer = answers::split_off_answer(&mut draft.passages).unwrap_or_default();
    answer.extend(from_key);
    let marks = marks::take(&mut draft, &mut answer, path)?;

    let title = draft
        .heading
        .map(|heading| tidy(heading.text()))
        .filter(|title| !title.is_empty());
    if title.is_none() && plain_text(&draft.passages).is_empty() {
        return Err(Error::input("this question has no text")
            .with_hint("write the question above its answer, or take it out")
            .at_line(path, draft.line));
    }
    let mut body = draft.lead;
    body.extend(draft.passages);
    // Room to write is the pupil's, even where it is asked for under the answer.
    sift(&mut answer, &mut |passage| {
        body.extend(passage.is_room().then(|| passage.clone()));
        !passage.is_room()
    });

    let (body_text, answer_text) = (plain_text(&body), plain_text(&answer));
    Ok(OwnQuestion {
        line: draft.line,
        text: tidy(&format!(
            "{} {body_text}",
            title.as_deref().unwrap_or_default()
        )),
        title,
        body: writing::markdown(&body),
        answer: (!answer_text.is_empty()).then(|| writing::markdown(&answer)),
        short_answer: shortened(&answer_text),
        marks,
        has_room: body_text.contains(BLANK) || all_within(&body).into_iter().any(Passage::is_room),
        answer_text,
    })
}

/// Cuts between words where it can, so that no part of a number passes for the whole.
fn shortened(text: &str) -> String {
    let Some((end, _)) = text.char_indices().nth(SHORT_ANSWER) else {
        return text.to_owned();
    };
    let gap = text[..end].rfind(' ').filter(|&gap| gap > end / 2);
    format!("{}…", &text[..gap.unwrap_or(end)])
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use proptest::prelude::*;
    use pulldown_cmark::{Event, Options, Parser, Tag};

    use crate::base::error::Result;
    use crate::base::report::Report;
    use crate::input::own_questions::{OwnQuestion, read};

    /// The questions, and the warnings.
    fn outcome(file: impl AsRef<[u8]>) -> Result<(Vec<OwnQuestion>, Vec<String>)> {
        let mut report = Report::default();
        let questions = report.keep(read(file.as_ref(), Path::new("q.md"), None)?);
        let warnings = report.into_iter().map(|said| said.message().to_owned());
        Ok((questions, warnings.collect()))
    }

    fn questions(file: &str) -> Vec<OwnQuestion> {
        outcome(file).unwrap().0
    }

    fn only(file: &str) -> OwnQuestion {
        let mut questions = questions(file);
        assert_eq!(questions.len(), 1, "{file}");
        questions.remove(0)
    }

    /// `question = answer | question = answer`
    fn outline(file: &str) -> String {
        let pair = |question: &OwnQuestion| format!("{} = {}", question.text, question.answer_text);
        questions(file)
            .iter()
            .map(pair)
            .collect::<Vec<_>>()
            .join(" | ")
    }

    fn html(markdown: &str) -> String {
        let mut html = String::new();
        pulldown_cmark::html::push_html(
            &mut html,
            Parser::new_ext(markdown, Options::ENABLE_TABLES),
        );
        html.replace("<!-- -->", "").replace('\n', "")
    }

    #[test]
    fn every_usual_shape_gives_the_same_questions() {
        for file in [
            "# Quiz\n\n## 1. One?\nAnswer: 1\n\n## 2. Two?\n\nAnswer: 2\n",
            "# Question 1\nOne?\n## Answer\n1\n# Question 2: Two?\n**Solution**\n\n2",
            "\u{feff}Quiz\r\n====\r\n1. One?\r\nAnswer: 1\r\n2. Two?\r\n   **Answer:** 2\r\n",
            "1) One?\n\nRéponse\u{a0}: 1\n2) Two?\n\n> **Lösung**: 2",
            "1.\tOne?\n\t- Respuesta: 1\n1.\tTwo?\n\n\n\t\tAntwort: 2",
            "1.One? Answer: 1\n2.Two? (Answer: 2)",
            "**Q1.** One?\nANSWER: 1\n\n**Question 2**\n\nTwo?\n\n*Solución: 2*",
            "# Quiz\n- One?\n- Answer: 1\n- Two?<br>Answer: 2",
            "• One?\nAnswer: 1\n• Two?\nAnswer: 2",
            "One?\nAnswer: 1\n---\nTwo?\n\nAnswer: 2\n\n---\n",
            "# Quiz\n\nOne?\n\nAnswer:\n\n1\n\nTwo?\n\"Answer: 2\"",
            "One?\nAnswer: 1\nTwo?\nAnswer: 2",
            "# Quiz\n1. One?\n2. Two?\n# Answers\n1. 1\n2. 2",
            "## One?\n## Two?\n---\n**Corrigé :**\n1. 1\n2. 2",
            "- One?\n- Two?\n## Respuestas\n- 1\n- 2",
            "1. One?\n2. Two?\nAnswers\n1. 1\n2. 2",
            "## Q1\nOne?\n## Q2\nTwo?\n# Lösungen\n## Q1\n1\n## Q2\n2",
        ] {
            assert_eq!(outline(file), "One? = 1 | Two? = 2", "{file}");
            assert_eq!(outcome(file).unwrap().1, [""; 0], "{file}");
        }
    }

    #[test]
    fn what_stands_between_questions_leads_the_next() {
        for (file, expected) in [
            (
                "# Quiz\nBe neat.\n1. One?\n2. Two?",
                "Be neat. One? =  | Two? = ",
            ),
            (
                "## Easy\n1. One?\nAnswer: 1\n## Hard\n2. Two?",
                "Easy One? = 1 | Hard Two? = ",
            ),
            (
                "## Easy\n### One?\n## Hard\n### Two?",
                "One? Easy =  | Two? Hard = ",
            ),
            (
                "Try this.\nAnswer: 0\n## One?\n## Two?",
                "Try this. = 0 | One? =  | Two? = ",
            ),
        ] {
            assert_eq!(outline(file), expected);
        }
    }

    #[test]
    fn a_list_inside_a_question_or_an_answer_stays_there() {
        for (file, expected) in [
            (
                "Odd?\n- 2\n- 3\n\nAnswer: 3\n\nWhy?",
                "Odd? 2 3 = 3 | Why? = ",
            ),
            ("Do:\n1. a\n2. b\n\n---\nWhy?", "Do: 1. a 2. b =  | Why? = "),
            (
                "1. How?\n\nAnswer:\n1. a\n2. b\n2. Why?",
                "How? = 1. a 2. b | Why? = ",
            ),
            (
                "1. How?\nAnswer: so:\n1. a\n2. b\n2. Why?",
                "How? = so: 1. a 2. b | Why? = ",
            ),
            ("## How?\nAnswer:\n1. a\n2. b", "How? = 1. a 2. b"),
        ] {
            assert_eq!(outline(file), expected);
        }
    }

    #[test]
    fn a_heading_is_a_title_without_its_number_and_marks() {
        let read = questions("\n## Question 1 – *Big* cards [3]\nWhy?\n## 1.5 litres\n## 3\nHow?");
        let titles: Vec<_> = read
            .iter()
            .map(|question| question.title.as_deref())
            .collect();
        assert_eq!(titles, [Some("Big cards"), Some("1.5 litres"), None]);
        assert_eq!(
            (read[0].line, read[0].marks, &*read[0].body),
            (2, 3, "Why?")
        );
    }

    #[test]
    fn an_answer_leaves_any_block_that_it_is_in() {
        for file in [
            "| a | b |\n|---|---|\n| 1 | 2 |\nAnswer: secret",
            "| a | b |\n|---|---|\n| 1 | Answer: secret |",
            "Run:\n```\nx\nAnswer: secret\n```",
            "<div>\nWhy?\nAnswer: secret",
            "Why?\n<!-- note --> Answer: secret",
            "Why?\n\n[Answer]: secret",
            "## Why? Answer: secret",
            "**Why?\nAnswer:** secret",
        ] {
            let question = only(file);
            assert_eq!(question.answer.as_deref(), Some("secret"), "{file}");
            assert!(
                !format!("{}{}", question.body, question.text).contains("secret"),
                "{file}"
            );
        }
    }

    #[test]
    fn marks_are_read_and_taken_out() {
        for (file, marks, text) in [
            ("Why?", 1, "Why?"),
            ("Why? [2]\nAnswer: so", 2, "Why?"),
            ("Why? **(3 marks)**\n\n_____", 3, "Why? _____"),
            ("Why?\n\n[4 Punkte]", 4, "Why?"),
            ("Why?\nAnswer: so\n\nPoints : 99", 99, "Why?"),
            ("a) Why? [2]\nb) How? [3]", 5, "a) Why? [2] b) How? [3]"),
            ("Find row[2]", 1, "Find row[2]"),
            ("Flip [1] [0] [1]", 1, "Flip [1] [0] [1]"),
            ("Halve (2)\nAnswer: [4]", 1, "Halve (2)"),
        ] {
            let question = only(file);
            assert_eq!((question.marks, &*question.text), (marks, text));
        }
    }

    #[test]
    fn markup_is_kept_and_everything_else_is_text() {
        for (typed, expected) in [
            (
                "**a***b* `c`d\ne",
                "<p><strong>a</strong><em>b</em> <code>c</code>d<br />e</p>",
            ),
            ("2*3*4 and 2**3+2**4", "<p>2*3*4 and 2**3+2**4</p>"),
            (
                "<script>\n\na<b {{ x }}",
                "<p>&lt;script&gt;</p><p>a&lt;b {{ x }}</p>",
            ),
            (
                "a <!-- end -->\n<!-- page -->\n<!-- b",
                "<p>a</p><p>&lt;!-- b</p>",
            ),
            (
                "[a](figure:1) <https://b.example>",
                "<p>a (figure:1) https://b.example</p>",
            ),
            (
                "### a\n> b\n- c",
                "<p><strong>a</strong></p><blockquote><p>b</p></blockquote><ul><li>c</li></ul>",
            ),
            ("(____) (____)\n\n____", "<p>(____) (____)</p><p>____</p>"),
            ("~~~\n```\n~~~", "<pre><code>```</code></pre>"),
        ] {
            assert_eq!(html(&only(&format!("## Q1\n{typed}")).body), expected);
        }
        let table = only("| a |\n|--:|\n| `b\\|c` | d |").body;
        assert_eq!(table, "| a |  |\n| --: | :-- |\n| `b\\|c` | d |");
    }

    #[test]
    fn room_to_write_is_noticed_and_belongs_to_the_body() {
        assert!(!only("Is a___b odd?").has_room);
        assert!(only("It is \\_\\_\\_\\_.").has_room);
        let question = only("1. Why? <!-- Box 2-->\nAnswer: so\n<!-- lines 3 -->");
        assert_eq!(question.body, "Why?\n\n<!-- box 2 -->\n\n<!-- lines 3 -->");
        assert!(question.has_room);
        assert_eq!(
            outline("How many?\n\nAnswer: ____ cards"),
            "How many? Answer: ____ cards = "
        );
    }

    #[test]
    fn a_long_answer_is_cut_between_words() {
        let question = only("Why?\nAnswer: **Each** card doubles the sum, up to\n1048575 in all");
        assert_eq!(question.short_answer, "Each card doubles the sum, up to…");
    }

    #[test]
    fn doubts_are_told() {
        let skipping = "1. a\n2. b\n3. c\n## Answers\n1. x\n3. z";
        assert_eq!(outline(skipping), "a = x | b =  | c = z");
        for (file, words) in [
            (skipping.as_bytes(), "the list of answers is shorter"),
            (
                b"1. a\nAnswer: x\nb\nAnswer: y",
                "line 4 is a second answer",
            ),
            (b"Quelle carte est retourn\xe9e ?", "not UTF-8"),
        ] {
            assert!(outcome(file).unwrap().1.concat().contains(words), "{words}");
        }
    }

    #[test]
    fn a_refusal_has_its_place_and_a_hint() {
        let (many, deep) = ("- a\n".repeat(201), ">".repeat(50_000));
        for (file, expected) in [
            (" \n<!-- a -->\n---", "q.md: there are no questions"),
            ("%PDF-1.7", "q.md: this is a PDF"),
            ("PK\x03\x04", "q.md: this is a Word document"),
            (
                "a\nb\x1b",
                "line 2: \"b\\u{1b}\" holds the control character",
            ),
            (
                "a\n&#27;",
                "line 2: \"\\u{1b}\" holds the control character",
            ),
            ("a\n\n![b](c.png)", "line 3: a picture"),
            ("![b][c]\n\n[c]: <data:d>", "line 1: a picture"),
            ("a\n```\nb", "line 2: this block of code is never closed"),
            ("a\nMarks: 100", "line 2: 100 is past the limit of 99"),
            ("1. a\n2.\n3. c", "line 2: this question has no text"),
            ("Answer: 4", "line 1: this question has no text"),
            (
                "1. a\n# Answers\n1. x\n2. y",
                "line 4: there is no question",
            ),
            (&many, "line 201: 201 is past the limit of 200"),
            (&deep, "line 1: 9 is past the limit of 8"),
        ] {
            let error = outcome(file).unwrap_err();
            assert!(error.to_string().contains(expected), "{error}");
            assert!(error.hint().is_some(), "{error}");
        }
    }

    /// Pieces of markup, parted by broken bars.
    const SCRAPS: &str = "\n¦\n¦\n\n¦ ¦    ¦\t¦a¦é¦1¦1. ¦2. ¦- ¦> ¦## ¦---¦===¦*¦**¦_¦____¦`¦```¦~~~¦\\¦|¦\
        |a|b|\n|-|-|\n¦[¦]¦(¦)¦!¦:¦[2]¦](figure:1)¦<¦<b>¦<br>¦<!--¦-->¦<!-- end -->¦<!-- lines 2 -->¦&#10;¦\
        \u{a0}¦\nAnswer: ¦\n# Answers\n¦\nMarks: 2\n";

    proptest! {
        #![proptest_config(ProptestConfig {
            failure_persistence: None,
            ..ProptestConfig::with_cases(3000)
        })]

        #[test]
        fn whatever_is_typed_stays_inside_its_question(
            scraps in prop::collection::vec(prop::sample::select(SCRAPS.split('¦').collect::<Vec<_>>()), 1..24)
        ) {
            let read = outcome(scraps.concat()).map(|(questions, _)| questions).unwrap_or_default();
            for markdown in read.into_iter().flat_map(|question| question.answer.into_iter().chain([question.body])) {
                let sheet = format!("{markdown}\n\n<!-- after -->\n");
                let events: Vec<_> = Parser::new_ext(&sheet, Options::ENABLE_TABLES).collect();
                let (inside, after) = events.split_at(events.len() - 3);
                prop_assert_eq!(&after[1], &Event::Html("<!-- after -->\n".into()));
                for event in inside {
                    let is_safe = match event {
                        Event::Html(html) => html.starts_with("<!-- lines "),
                        Event::InlineHtml(html) => &**html == "<!-- -->",
                        Event::Start(tag) => !matches!(tag, Tag::Image { .. } | Tag::Link { .. } | Tag::Heading { .. }),
                        _ => true,
                    };
                    prop_assert!(is_safe, "{event:?} in {markdown:?}");
                }
            }
        }
    }
}
