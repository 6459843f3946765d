//! Every kind of question of edition 1 at every level, with each short answer derived again from
//! what the pupil is given.

use std::collections::{BTreeMap, HashSet};

use serde_json::Value;

use crate::support::brute::{FLIP, FLIPFLOP, Rules};
use crate::support::*;

fn number(value: &Value) -> u32 {
    value.as_u64().unwrap() as u32
}

fn word(value: &Value) -> &str {
    value.as_str().unwrap()
}

pub fn only<T>(mut candidates: Vec<T>) -> T {
    assert_eq!(candidates.len(), 1, "the question has one answer");
    candidates.remove(0)
}

fn cards_for(scheme: &str, given: &Value) -> String {
    let digits = brute::digits(
        scheme,
        number(&given["number"]),
        &list::<u32>(&given["keys"]),
    );
    assert!(digits.iter().sum::<u32>() >= 2, "a real sum");
    format!(
        "cards {}",
        joined(
            (1..)
                .zip(digits)
                .filter(|(_, times)| *times > 0)
                .map(|(card, _)| card),
            ", "
        )
    )
}

pub fn mystery(kind: &str, given: &Value) -> String {
    let total = |answers: &[u32]| {
        list::<u32>(&given["keys"])
            .iter()
            .zip(answers)
            .map(|(key, times)| key * times)
            .sum::<u32>()
    };
    let card = || {
        (1..=number(&given["max"]))
            .filter(|entry| entry & number(&given["key"]) != 0)
            .zip(list::<Option<u32>>(&given["numbers"]))
    };
    match kind {
        "number" => list::<u32>(&given["on"])
            .iter()
            .map(|card| 1 << (card - 1))
            .sum::<u32>()
            .to_string(),
        "cards" => cards_for("binary", given),
        "fibonacci" => cards_for("fibonacci", given),
        "binary" => format!("{:b}", number(&given["number"])),
        "gaps" => joined(
            card()
                .filter(|(_, shown)| shown.is_none())
                .map(|(right, _)| right),
            ", ",
        ),
        "misprint" => only(
            card()
                .filter(|(right, shown)| *shown != Some(*right))
                .map(|(right, shown)| format!("{} → {right}", shown.unwrap()))
                .collect(),
        ),
        "range" => {
            let cards = (1..)
                .find(|cards| 1 << cards > number(&given["max"]))
                .unwrap();
            format!("{cards} cards; {}", (1 << cards) - 1)
        }
        "ternary" => total(&list(&given["answers"])).to_string(),
        "lie" => {
            let letters: Vec<String> = list(&given["letters"]);
            let mended = (0..letters.len()).filter_map(|liar| {
                let mut answers: Vec<u32> = list(&given["answers"]);
                answers[liar] ^= 1;
                let said: String = letters
                    .iter()
                    .zip(&answers)
                    .filter(|(_, yes)| **yes == 1)
                    .map(|(letters, _)| letters.as_str())
                    .collect();
                "ABCD"
                    .chars()
                    .all(|letter| said.matches(letter).count().is_multiple_of(2))
                    .then(|| format!("card {}; {}", liar + 1, total(&answers)))
            });
            only(mended.collect())
        }
        "why" => {
            let (chosen, key) = (number(&given["number"]), number(&given["key"]));
            assert!(key < chosen && chosen < 2 * key);
            format!(
                "(a) {} (c) {}",
                word(&given["smaller"])
                    .split(" + ")
                    .map(|key| key.parse::<u32>().unwrap())
                    .sum::<u32>(),
                chosen - key
            )
        }
        other => panic!("no check for {other}"),
    }
}

pub fn flip(kind: &str, given: &Value) -> String {
    let value = |row: &str| i64::from_str_radix(row, 2).unwrap();
    let cards_between = |from: &str, to: &str| {
        FLIP.moves(from)
            .into_iter()
            .filter(|(_, next)| next == to)
            .map(|(card, _)| card)
            .collect::<Vec<_>>()
    };
    match kind {
        "moves" => {
            let rows = FLIP.replay(word(&given["start"]), &list(&given["moves"]));
            let values = rows.iter().map(|row| value(row));
            format!("{}; {}", joined(&rows, ", "), joined(values, ", "))
        }
        "card" => format!(
            "card {}",
            only(cards_between(word(&given["before"]), word(&given["after"])))
        ),
        "follow" => {
            let (before, after) = (word(&given["before"]), word(&given["after"]));
            let pairs = (1..).zip(before.chars().zip(after.chars()));
            let changed = Vec::from_iter(pairs.filter(|(_, (old, new))| old != new));
            match (cards_between(before, after).first(), &changed[..]) {
                (Some(card), _) => format!("yes, card {card}"),
                (None, [_, _, _]) => "no, three cards change".into(),
                (None, [(card, ('0', _)), _]) => format!("no, card {card} is face up"),
                _ => panic!("{given}"),
            }
        }
        "gaps" => {
            let rows: Vec<String> = list::<Option<String>>(&given["rows"])
                .into_iter()
                .flatten()
                .collect();
            let middle = |pair: &[String]| {
                only(
                    FLIP.moves(&pair[0])
                        .into_iter()
                        .map(|(_, row)| row)
                        .filter(|row| !cards_between(row, &pair[1]).is_empty())
                        .collect(),
                )
            };
            joined(rows.windows(2).map(middle), ", ")
        }
        "extremes" => {
            let solved = FLIP.solve(word(&given["start"]));
            assert!(solved.shortest < solved.longest);
            format!("{} and {}", solved.shortest, solved.longest)
        }
        "proof" => {
            let (cards, card) = (
                number(&given["cards"]) as usize,
                number(&given["card"]) as usize,
            );
            let drop = |pair: &str| {
                let row = format!(
                    "{}{pair}{}",
                    "0".repeat(card - 1),
                    "1".repeat(cards - card - 1)
                );
                value(&row) - value(&brute::turned(&row, card, 2))
            };
            format!("(a) {} (b) {}", drop("11"), drop("10"))
        }
        other => panic!("no check for {other}"),
    }
}

pub fn flipflop(kind: &str, given: &Value) -> String {
    if kind == "table" {
        let hidden = given["table"]
            .as_array()
            .unwrap()
            .iter()
            .filter_map(|entry| {
                let wins = FLIPFLOP
                    .solve(&format!("{}RR", word(&entry["position"])))
                    .mover_wins;
                assert!(entry["won"].is_null() || entry["won"] == wins);
                (entry["won"].is_null() && wins).then(|| word(&entry["position"]))
            });
        return format!("won: {}", joined(hidden, ", "));
    }
    let row = word(&given["row"]);
    let solved = Rules::solve(FLIPFLOP, row);
    let winner = if solved.mover_wins { "Alice" } else { "Bob" };
    assert!(solved.moves > 0, "there is something to move");
    match kind {
        "legal" => format!(
            "cards {}",
            joined(FLIPFLOP.moves(row).iter().map(|(card, _)| card), ", ")
        ),
        "winner" => format!("{winner}; {} moves", solved.shortest),
        "scores" => {
            let moves = solved.moves;
            let (alice, bob) = if solved.mover_wins {
                (20 - moves, moves)
            } else {
                (moves, 20 - moves)
            };
            format!("{moves} moves; Alice {alice}, Bob {bob}")
        }
        "fastest" => {
            assert!(solved.mover_wins && solved.best.len() < FLIPFLOP.moves(row).len());
            format!("card {}; {} moves", joined(solved.best, ", "), solved.moves)
        }
        "invariant" => {
            let leaders = row.len() - 2;
            let set = only(
                (0u32..1 << leaders)
                    .filter(|set| (0..leaders).all(|first| (set >> first & 7).count_ones() == 1))
                    .collect(),
            );
            format!(
                "cards {}; {winner}",
                joined(
                    (1..=leaders).filter(|card| set >> (card - 1) & 1 == 1),
                    ", "
                )
            )
        }
        other => panic!("no check for {other}"),
    }
}

#[test]
fn every_answer_is_derived_again() {
    for level in 1..=3 {
        let mut seen: BTreeMap<String, usize> = BTreeMap::new();
        for topic in ["mystery", "flip", "flipflop", "mixed"] {
            let class = json(&format!(
                "worksheet --topic {topic} --level {level} --questions 30 --variants 12 --seed check"
            ));
            for sheet in class["sheets"].as_array().unwrap() {
                let mut on_sheet = HashSet::new();
                for question in sheet["questions"].as_array().unwrap() {
                    let (kind, given) = (word(&question["kind"]), &question["given"]);
                    let derived = match kind.split_once('-').unwrap() {
                        ("mystery", kind) => mystery(kind, given),
                        ("flip", kind) => flip(kind, given),
                        (_, kind) => flipflop(kind, given),
                    };
                    assert_eq!(question["answer"], derived, "{question}");
                    assert!(
                        on_sheet.insert(format!("{kind}{given}")),
                        "repeated: {question}"
                    );
                    *seen.entry(kind.to_owned()).or_default() += 1;
                }
                assert_eq!(on_sheet.len(), 30);
            }
        }
        assert_eq!(seen.len(), if level == 1 { 17 } else { 22 }, "{seen:?}");
        assert!(seen.values().all(|&count| count >= 30), "{seen:?}");
    }
}

#[test]
fn more_questions_than_exist_are_refused_with_the_number_that_do() {
    let refusal = Desk::new().run("worksheet --topic flipflop --level 1 --questions 9999");
    assert_eq!(refusal.status, 2);
    let existing: usize = refusal
        .err
        .split("only ")
        .nth(1)
        .unwrap()
        .split(' ')
        .next()
        .unwrap()
        .parse()
        .unwrap();
    let sheet = json(&format!(
        "worksheet --topic flipflop --level 1 --questions {existing}"
    ));
    let distinct: HashSet<String> = sheet["sheets"][0]["questions"]
        .as_array()
        .unwrap()
        .iter()
        .map(Value::to_string)
        .collect();
    assert_eq!(distinct.len(), existing);
    Desk::new().refuses(
        &format!(
            "worksheet --topic flipflop --level 1 --questions {}",
            existing + 1
        ),
        &[&format!("only {existing} distinct")],
    );
}
