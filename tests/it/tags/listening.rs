//! Worksheets solved as a blind pupil must solve them: from the tags alone, as other programs
//! read them.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::questions::{flip, flipflop, mystery};
use crate::support::*;

/// The lines of a structure tree, each with its role. Poppler gives the order and the text, and
/// qpdf the figures' descriptions, which Poppler does not print.
fn listen(desk: &Desk, file: &str) -> Vec<(String, String)> {
    let dump = desk.tool(&format!("qpdf --json=2 --json-key=qpdf {file}"));
    let objects = &serde_json::from_str::<Value>(&dump).unwrap()["qpdf"][1];
    let at = |reference: &Value| &objects[format!("obj:{}", reference.as_str().unwrap())]["value"];
    let mut descriptions = Vec::new();
    let mut waiting = vec![at(&at(
        &at(&objects["trailer"]["value"]["/Root"])["/StructTreeRoot"],
    )["/K"])];
    while let Some(element) = waiting.pop() {
        descriptions.extend(element["/Alt"].as_str().map(|alt| &alt["u:".len()..]));
        let children = element["/K"].as_array().unwrap().iter().rev();
        waiting.extend(children.filter(|child| child.is_string()).map(at));
    }

    let mut descriptions = descriptions.into_iter();
    let mut heard: Vec<(String, String)> = Vec::new();
    for line in desk
        .tool(&format!("pdfinfo -struct-text {file}"))
        .lines()
        .map(str::trim)
    {
        match (line.strip_prefix('"'), heard.last_mut()) {
            (Some(_), Some((role, _))) if role == "Figure" => {}
            (Some(text), Some((_, words))) => *words += text.strip_suffix('"').unwrap(),
            // A question's number is a label inside its heading.
            (None, Some((role, _))) if role == "H2" && line.starts_with("Lbl") => {}
            _ if line.starts_with('/') => {}
            _ => {
                let role = line.split([' ', ':']).next().unwrap();
                let words = if role == "Figure" {
                    descriptions.next().unwrap()
                } else {
                    ""
                };
                heard.push((role.to_owned(), words.to_owned()));
            }
        }
    }
    assert_eq!(descriptions.next(), None);
    heard
}

#[derive(Default, Debug)]
struct HeardQuestion {
    title: String,
    text: String,
    figure: String,
}

fn questions(heard: &[(String, String)]) -> Vec<HeardQuestion> {
    let mut questions: Vec<HeardQuestion> = Vec::new();
    for (role, words) in heard {
        match (role.as_str(), questions.last_mut()) {
            ("H2", _) => {
                let number = format!("{} ", questions.len() + 1);
                questions.push(HeardQuestion {
                    title: words.strip_prefix(&number).unwrap().to_owned(),
                    ..HeardQuestion::default()
                });
            }
            ("Figure", Some(question)) => question.figure += words,
            (_, Some(question)) => question.text += words,
            (_, None) => {}
        }
    }
    questions
}

fn numbers(text: &str) -> Vec<u32> {
    text.split(|letter: char| !letter.is_ascii_digit())
        .flat_map(str::parse)
        .collect()
}

/// What follows the first sentence, which says what kind of figure it is.
fn sentences(figure: &str) -> Vec<&str> {
    figure
        .split_terminator('.')
        .skip(1)
        .map(str::trim)
        .collect()
}

/// `None` for a row that is to be filled in.
fn row_in(sentence: &str) -> Option<String> {
    let cards = sentence.rsplit(':').next()?.split(',').next()?;
    (!cards.contains("blank")).then(|| cards.replace(' ', ""))
}

fn solve_mystery(question: &HeardQuestion) -> String {
    let (said, parts) = (numbers(&question.text), sentences(&question.figure));
    let each_card = |read: fn(&str) -> Value| Vec::from_iter(parts.iter().map(|card| read(card)));
    let keys = each_card(|card| numbers(card).get(1).copied().unwrap_or(0).into());
    let answers = each_card(|card| {
        json!(
            ["no", "yes", "ringed"]
                .iter()
                .position(|said| card.ends_with(said))
        )
    });
    let card = || {
        let entries = parts[0].split(", ");
        Vec::from_iter(entries.map(|entry| entry.parse::<u32>().ok()))
    };
    let (kind, given) = match question.title.as_str() {
        "Find the number" => {
            let on = (1..).zip(&answers).filter(|(_, said)| **said == 1);
            (
                "number",
                json!({"on": Vec::from_iter(on.map(|(card, _)| card))}),
            )
        }
        "Find the cards" => ("cards", json!({"number": said[0], "keys": keys})),
        "Fibonacci cards" => ("fibonacci", json!({"number": said[0], "keys": keys})),
        "Write it in binary" => ("binary", json!({"number": said[0]})),
        "Fill the gaps" => (
            "gaps",
            json!({"key": said[0], "max": 1023, "numbers": card()}),
        ),
        "Spot the misprint" => (
            "misprint",
            json!({"key": said[0], "max": 1023, "numbers": card()}),
        ),
        "How many cards?" => ("range", json!({"max": said[1]})),
        "Cards that count in threes" => ("ternary", json!({"keys": keys, "answers": answers})),
        "Catch the lie" => {
            let letters = each_card(|card| {
                card.split("letters")
                    .nth(1)
                    .unwrap()
                    .matches(char::is_uppercase)
                    .collect::<String>()
                    .into()
            });
            (
                "lie",
                json!({"keys": keys, "answers": answers, "letters": letters}),
            )
        }
        "Why it works" => {
            let (_, part) = question.text.split_once("(a)").unwrap();
            let (number, in_part) = (said[0], numbers(part.split('=').next().unwrap()));
            let (key, smaller) = in_part.split_first().unwrap();
            (
                "why",
                json!({"key": key, "smaller": joined(smaller, " + "), "number": number}),
            )
        }
        other => panic!("no way to solve {other}"),
    };
    mystery(kind, &given)
}

fn solve_flip(question: &HeardQuestion) -> String {
    let said = numbers(&question.text);
    let rows = Vec::from_iter(sentences(&question.figure).into_iter().map(row_in));
    let (kind, given) = match question.title.as_str() {
        "Make the moves" => ("moves", json!({"start": rows[0], "moves": said})),
        "Which card?" => ("card", json!({"before": rows[0], "after": rows[1]})),
        "Can it follow?" => ("follow", json!({"before": rows[0], "after": rows[1]})),
        "Fill in the rows" => ("gaps", json!({"rows": rows})),
        "Shortest and longest" => ("extremes", json!({"start": rows[0]})),
        "Prove that the game ends" => ("proof", json!({"cards": said[0], "card": said[1]})),
        other => panic!("no way to solve {other}"),
    };
    flip(kind, &given)
}

fn solve_flipflop(question: &HeardQuestion) -> String {
    let parts = sentences(&question.figure);
    let kind = match question.title.as_str() {
        "Find the moves" => "legal",
        "Who wins?" => "winner",
        "The scores" => "scores",
        "The fastest win" => "fastest",
        "Find the invariant" => "invariant",
        "Won or lost?" => {
            let entry = |part: &&str| {
                let (position, result) = part.split_once(": ").unwrap();
                let won = (result != "blank").then_some(result == "won");
                json!({"position": position.replace(' ', ""), "won": won})
            };
            return flipflop(
                "table",
                &json!({"table": Vec::from_iter(parts.iter().map(entry))}),
            );
        }
        other => panic!("no way to solve {other}"),
    };
    flipflop(kind, &json!({"row": row_in(parts[0])}))
}

#[test]
#[ignore = "needs Poppler and qpdf"]
fn every_kind_of_edition_1_can_be_solved_from_the_tags_alone() {
    let desk = Desk::new();
    let mut kinds = BTreeSet::new();
    let solvers = [solve_mystery, solve_flip, solve_flipflop];
    for (topic, solve) in ["mystery", "flip", "flipflop"].into_iter().zip(solvers) {
        for level in 1..=3 {
            let sheet = format!("--topic {topic} --level {level} --questions 20 --seed heard");
            desk.ok(&format!(
                "worksheet {sheet} -o sheet.pdf --answers key.json"
            ));
            let key: Value = serde_json::from_str(&desk.text("key.json")).unwrap();
            let answered = key["sheets"][0]["questions"].as_array().unwrap();
            let heard = questions(&listen(&desk, "sheet.pdf"));
            assert_eq!(heard.len(), answered.len());
            for (question, answered) in heard.iter().zip(answered) {
                assert_eq!(solve(question), answered["answer"], "{question:?}");
                assert!(
                    question
                        .text
                        .starts_with(answered["stem"].as_str().unwrap())
                );
                // What is to be found is a blank in the figure's words, as it is in its picture.
                let blanks = question.figure.matches("blank").count();
                let to_find = answered["answer"]
                    .as_str()
                    .unwrap()
                    .split([',', ';'])
                    .count();
                match question.title.as_str() {
                    "Fill the gaps" | "Fill in the rows" | "Make the moves" => {
                        assert_eq!(blanks, to_find, "{question:?}")
                    }
                    "Find the cards" | "Fibonacci cards" => {
                        assert!(!question.figure.contains("yes"))
                    }
                    _ => {}
                }
                kinds.insert(answered["kind"].to_string());
            }
        }
    }
    assert_eq!(
        kinds.len(),
        files_below(&project("templates/worksheet/questions")).len()
    );
}

/// What a question gives, as it must be heard: a row digit by digit.
fn spoken(given: &Value) -> Vec<String> {
    match given {
        Value::String(row) if row.chars().all(|side| "01BR".contains(side)) => {
            vec![joined(row.chars(), " ")]
        }
        Value::String(text) => vec![text.clone()],
        Value::Null => vec!["blank".to_owned()],
        Value::Array(entries) => entries.iter().flat_map(spoken).collect(),
        Value::Object(fields) => fields.values().flat_map(spoken).collect(),
        other => vec![other.to_string()],
    }
}

#[test]
#[ignore = "needs Poppler and qpdf"]
fn all_that_the_kinds_of_edition_2_give_can_be_heard() {
    let desk = Desk::new();
    let kinds = |options| {
        let listed: Vec<Value> = list(&json(&format!("worksheet --list-kinds {options}"))["kinds"]);
        BTreeSet::from_iter(
            listed
                .iter()
                .map(|kind| kind["kind"].as_str().unwrap().to_owned()),
        )
    };
    let new = joined(&kinds("") - &kinds("--edition 1"), ",");
    desk.ok(&format!(
        "worksheet --kinds {new} --level 3 --seed heard -o sheet.pdf --answers key.json"
    ));
    let key: Value = serde_json::from_str(&desk.text("key.json")).unwrap();
    let heard = listen(&desk, "sheet.pdf");
    let mut rest = &heard[..];
    for question in key["sheets"][0]["questions"]
        .as_array()
        .unwrap()
        .iter()
        .rev()
    {
        let heading = format!(
            "{} {}",
            question["number"],
            question["title"].as_str().unwrap()
        );
        let start = rest
            .iter()
            .rposition(|(_, words)| *words == heading)
            .unwrap();
        let words = joined(rest[start + 1..].iter().map(|(_, words)| words), " ");
        rest = &rest[..start];
        if question["kind"] == "binary-dots" {
            let dots = words
                .split(" dot")
                .flat_map(|before| before.rsplit(' ').next()?.parse::<u64>().ok());
            assert_eq!(question["found"]["number"], dots.sum::<u64>(), "{words}");
            continue;
        }
        for fact in spoken(&question["given"]) {
            assert!(
                words.contains(&fact) || fact == "1" && words.contains("one"),
                "{fact} in {words}"
            );
        }
    }
}

#[test]
#[ignore = "needs Poppler and qpdf"]
fn feet_and_ornament_are_not_read_and_a_name_tag_and_instructions_are() {
    let desk = Desk::new();
    let all_words = |file| joined(listen(&desk, file).into_iter().map(|(_, words)| words), " ");
    desk.write("class.txt", "Ada Lovelace\n");
    desk.ok("worksheet --roster class.txt -o sheet.pdf");
    assert_has(&desk.pdf("sheet.pdf").text(), &["1 / 2"]);
    let sheet = all_words("sheet.pdf");
    assert!(sheet.matches("Ada Lovelace").count() == 1 && !sheet.contains("1 / 2"));

    desk.ok("cards --max 3 --roster class.txt --duplex -o cards.pdf");
    assert_has(&desk.pdf("cards.pdf").text(), &["actual size"]);
    let cards = all_words("cards.pdf");
    assert!(!cards.contains("actual size"));
    assert_has(
        &cards,
        &["Card 1: 1, 3. Ada Lovelace Card 2: 2, 3. Ada Lovelace Instructions. Read a mind 1 Ask"],
    );
}
