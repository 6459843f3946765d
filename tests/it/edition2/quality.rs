//! What makes the questions good ones, over many seeded sheets of every kind and level.

use std::collections::{BTreeMap, HashSet};

use serde_json::Value;

use super::{PURPOSES, TOPICS, entries, kinds_at_levels, kinds_on, number, roster, sheets, word};
use crate::support::*;

/// Of 200 named pupils, who unlike unnamed sheets are not kept from having the same one.
fn check_variety(options: &str) {
    let desk = Desk::new();
    desk.write("class.txt", roster(200));
    let class = desk.json(&format!("worksheet --roster class.txt {options}"));
    let class = entries(&class["sheets"]);
    let mut counts: BTreeMap<(String, &str), usize> = BTreeMap::new();
    for question in class.iter().flat_map(|sheet| entries(&sheet["questions"])) {
        let short = (
            format!("question {}", question["number"]),
            word(&question["answer"]),
        );
        let parts = entries(&question["solutions"]).iter();
        let parts = parts.map(|part| (word(&part["label"]).to_owned(), word(&part["answer"])));
        for answer in parts
            .chain([short])
            .filter(|(_, answer)| !answer.is_empty())
        {
            *counts.entry(answer).or_default() += 1;
        }
    }
    let (answer, count) = counts.iter().max_by_key(|(_, count)| **count).unwrap();
    assert!(
        *count * 100 <= 60 * class.len(),
        "{options}: {answer:?} on {count} sheets"
    );
}

#[test]
fn no_answer_is_the_same_on_most_of_a_classs_usual_sheets() {
    for topic in TOPICS {
        for (level, purpose) in (1..=3).zip(PURPOSES.iter().rev()) {
            let options =
                format!("--topic {topic} --level {level} --purpose {purpose} --seed vary");
            check_variety(&options);
        }
    }
}

#[test]
fn no_answer_to_any_kind_is_the_same_on_most_sheets() {
    let all = kinds_at_levels();
    for level in 1..=3 {
        for topic in ["binary-", "mystery-", "flip-", "flipflop-"] {
            let kinds = all
                .iter()
                .filter(|(kind, own)| *own == level && kind.starts_with(topic));
            let kinds = joined(kinds.map(|(kind, _)| kind), ",");
            check_variety(&format!("--kinds {kinds} --level {level} --seed vary"));
        }
    }
}

/// What a pupil would remember of a question, without what changes no answer.
fn essence(question: &Value) -> String {
    match word(&question["kind"]) {
        "flip-proof" => format!("proof {}", question["given"]["worth"]),
        "flipflop-table" => "table".into(),
        kind => format!("{kind} {}", question["given"]),
    }
}

#[test]
fn no_two_purposes_or_topics_share_a_question_whoever_gets_them() {
    for seed in ["1", "2", "3", "unit"] {
        for level in 1..=3 {
            let mut seen = HashSet::new();
            for (topic, purpose) in TOPICS
                .iter()
                .flat_map(|topic| PURPOSES.map(|purpose| (topic, purpose)))
            {
                let options =
                    format!("--topic {topic} --level {level} --purpose {purpose} --seed {seed}");
                let class = sheets(&format!("{options} --variants 12"));
                let questions = class.iter().flat_map(|sheet| entries(&sheet["questions"]));
                let own: HashSet<String> = questions.map(essence).collect();
                assert_eq!(own.intersection(&seen).next(), None, "{options}");
                seen.extend(own);
            }
        }
    }
}

/// The numbers whose binary digits a question prints or asks for.
fn numbers_in(question: &Value) -> Vec<u32> {
    let (given, found) = (&question["given"], &question["found"]);
    let read = |row: &Value| u32::from_str_radix(word(row), 2).unwrap();
    match word(&question["kind"]) {
        "binary-place" | "binary-shift" => vec![read(&given["row"]), number(&found["changed"])],
        "binary-add" => vec![
            read(&given["rows"][0]),
            read(&given["rows"][1]),
            number(&found["number"]),
        ],
        "binary-hex" => vec![read(&given["row"]), number(&found["number"])],
        "flip-read" => vec![number(&found["value"])],
        "flip-moves" => [vec![number(&given["value"])], list(&found["values"])].concat(),
        "mystery-gaps" | "mystery-misprint" => Vec::new(),
        _ => found["number"]
            .as_u64()
            .map(|value| value as u32)
            .into_iter()
            .collect(),
    }
}

/// The numbers that the printed example shows, read from the sheet itself.
fn numbers_in_example(options: &str) -> Vec<u32> {
    let sheet = text(&format!("worksheet --edition 2 {options}"));
    let panel = sheet.lines().filter(|line| line.starts_with('|'));
    let mut shown = Vec::new();
    for line in
        panel.filter(|line| line.contains("Card ") && line.contains(':') || line.contains(" = "))
    {
        let after = line.rsplit([':', '=']).next().unwrap();
        shown.extend(after.split([' ', ',', '.']).flat_map(str::parse::<u32>));
    }
    shown
}

#[test]
fn no_question_is_answered_by_the_example_or_by_another() {
    for topic in TOPICS {
        for level in 1..=3 {
            let options = format!("--topic {topic} --level {level} --seed apart");
            let example = numbers_in_example(&options);
            assert!(
                ["flipflop", "nim"].contains(&topic) || !example.is_empty(),
                "{options}"
            );
            for sheet in sheets(&format!("{options} --questions 14 --variants 25")) {
                let mut numbers = HashSet::<u32>::from_iter(example.clone());
                let mut on_cards = HashSet::new();
                let mut positions = HashSet::new();
                for question in entries(&sheet["questions"]) {
                    let given = &question["given"];
                    for value in numbers_in(question) {
                        assert!(
                            numbers.insert(value),
                            "{options}: {value} again in {question}"
                        );
                    }
                    if let Some(printed) = given["numbers"].as_array() {
                        for entry in printed.iter().filter(|entry| !entry.is_null()) {
                            assert!(
                                on_cards.insert(format!("{} {entry}", given["key"])),
                                "{question}"
                            );
                        }
                    }
                    let row = given["row"].as_str().filter(|row| row.contains('B'));
                    if let Some(row) = row.filter(|_| topic == "nim") {
                        assert!(positions.insert(row.trim_start_matches('R')), "{question}");
                    } else if let Some(row) = row {
                        let leaders = row[..row.len() - 2].trim_start_matches('R');
                        let shown = if level == 1 { 2 } else { 4 };
                        assert!(
                            leaders.len() > shown && positions.insert(leaders),
                            "{question}"
                        );
                    }
                }
                let width = |question: &Value| {
                    let given = &question["given"];
                    let drawn = given["keys"].as_array().map(Vec::len);
                    drawn.or(given["digits"].as_u64().map(|digits| digits as usize))
                };
                let is_binary = |question: &&Value| {
                    ["mystery-number", "binary-write"].contains(&word(&question["kind"]))
                };
                let widths = Vec::from_iter(
                    entries(&sheet["questions"])
                        .iter()
                        .filter(is_binary)
                        .flat_map(width),
                );
                for question in entries(&sheet["questions"]) {
                    let asked = question["found"]["fewer"]
                        .as_u64()
                        .map(|fewer| fewer as usize + 1);
                    assert!(
                        asked.is_none_or(|count| !widths.contains(&count)),
                        "{question}"
                    );
                }
                let tables = kinds_on(&sheet)
                    .into_iter()
                    .filter(|kind| *kind == "flipflop-table");
                assert!(tables.count() <= 1);
            }
        }
    }
}

#[test]
fn no_question_is_degenerate() {
    for (kind, level) in kinds_at_levels() {
        for sheet in sheets(&format!(
            "--kinds {kind} --level {level} --variants 30 --seed real"
        )) {
            let question = &sheet["questions"][0];
            let (given, found) = (&question["given"], &question["found"]);
            for sum in [
                &found["terms"],
                &found["sum"],
                &found["places"],
                &given["smaller"],
            ] {
                assert!(
                    sum.as_str().is_none_or(|sum| sum.contains(['+', '−'])),
                    "{question}"
                );
            }
            for moves in [&found["moves"], &found["shortest"], &found["blue"]] {
                assert!(moves.as_u64().is_none_or(|count| count >= 1), "{question}");
            }
            for game in [&found["game"], &found["shortest_game"], &given["moves"]] {
                assert!(
                    game.as_array().is_none_or(|cards| cards.len() >= 2),
                    "{question}"
                );
            }
        }
    }
}

#[test]
fn level_1_has_no_proof_and_level_3_has_new_ideas_and_an_extension() {
    for topic in ["binary", "mystery", "flip", "flipflop", "nim"] {
        let [young, middle, old] =
            [1, 2, 3].map(|level| sheets(&format!("--topic {topic} --level {level}")).remove(0));
        let is_new = |kind: &&str| !kinds_on(&middle).contains(kind);
        assert!(
            kinds_on(&old).into_iter().filter(is_new).count() >= 2,
            "{topic}"
        );
        let last = entries(&old["questions"]).last().unwrap();
        assert!(word(&last["title"]).starts_with("Extension"), "{topic}");
        for question in entries(&young["questions"]) {
            let prompt = word(&question["prompt"]);
            assert!(
                !["Explain", "Prove", "Show that", "best play"]
                    .iter()
                    .any(|hard| prompt.contains(hard))
            );
        }
        let rules = |level| {
            let sheet = text(&format!("worksheet --topic {topic} --level {level}"));
            let (rules, example) = sheet.split_once("Example.").unwrap();
            let steps = rules.lines().filter(|line| line.contains(". "));
            (
                joined(steps, ""),
                example.split("\n\n").next().unwrap().to_owned(),
            )
        };
        let (steps, examples): (HashSet<_>, HashSet<_>) = (1..=3).map(rules).unzip();
        assert_eq!((steps.len(), examples.len()), (3, 3), "{topic}");
    }
}
