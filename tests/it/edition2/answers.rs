//! Every part of every kind, solved again by brute force from what the pupil is given.

use serde_json::Value;

use super::{entries, kinds_at_levels, number, sheets, word};
use crate::questions::only;
use crate::support::brute::{FLIP, FLIPFLOP, Rules};
use crate::support::*;

/// Stands for a part whose answer is an argument, which has steps instead.
const ARGUED: &str = "";

macro_rules! parts {
    ($($part:expr),+ $(,)?) => { vec![$($part.to_string()),+] };
}

fn read(row: &str) -> u32 {
    u32::from_str_radix(row, 2).unwrap()
}

fn written(value: u32, digits: usize) -> String {
    format!("{value:0digits$b}")
}

fn commas<T: ToString>(values: impl IntoIterator<Item = T>) -> String {
    joined(values, ", ")
}

fn worths(value: u32) -> String {
    let all = (0..16).rev().map(|place| 1 << place);
    joined(all.filter(|worth| value & worth != 0), " + ")
}

/// The fewest digits that reach a number, and how far they reach.
fn reaching(wanted: u32) -> Vec<String> {
    let digits = (1..)
        .find(|&digits| read(&"1".repeat(digits)) >= wanted)
        .unwrap();
    parts![digits, read(&"1".repeat(digits))]
}

fn binary(kind: &str, given: &Value) -> Vec<String> {
    let row = || word(&given["row"]);
    match kind {
        "dots" => parts![row(), read(row())],
        "place" => {
            assert_eq!(read(row()), number(&given["number"]));
            let changed = read(&brute::turned(row(), number(&given["place"]) as usize, 1));
            parts![changed]
        }
        "read" => parts![worths(read(row())), read(row())],
        "write" => {
            let (value, digits) = (number(&given["number"]), number(&given["digits"]) as usize);
            assert_eq!(written(value, digits).len(), digits);
            parts![worths(value), written(value, digits)]
        }
        "count" => parts![commas(
            (1..=3).map(|step| written(read(row()) + step, row().len()))
        )],
        "bits" => reaching(number(&given["number"])),
        "message" => {
            let codes = Vec::from_iter(entries(&given["rows"]).iter().map(|row| read(word(row))));
            let letter = |code: &u32| {
                ('A'..='Z')
                    .nth((code - number(&given["first"])) as usize)
                    .unwrap()
            };
            parts![commas(&codes), String::from_iter(codes.iter().map(letter))]
        }
        "add" => {
            let [one, other] = [0, 1].map(|index| word(&given["rows"][index]));
            let total = written(read(one) + read(other), one.len());
            assert_eq!(total.len(), one.len());
            parts![
                total,
                format!("{} + {} = {}", read(one), read(other), read(&total))
            ]
        }
        "shift" => {
            let (places, length) = (number(&given["places"]) as usize, row().len());
            let zeros = "0".repeat(places);
            let (shifted, verb) = match word(&given["direction"]) {
                "left" => (format!("{}{zeros}", &row()[places..]), "multiplied"),
                _ => (format!("{zeros}{}", &row()[..length - places]), "divided"),
            };
            let (before, after) = (read(row()), read(&shifted));
            assert_eq!(before.max(after) % before.min(after), 0);
            let factor = before.max(after) / before.min(after);
            parts![
                shifted,
                format!("{before} and {after}"),
                format!("It {verb} it by {factor}.")
            ]
        }
        "hex" => parts![
            format!("{:X}", read(row())),
            u32::from_str_radix(word(&given["hex"]), 16).unwrap()
        ],
        "negative" => {
            let value = (read(row()) as u8).cast_signed();
            parts![
                value.to_string().replace('-', "−"),
                format!("{:08b}", -(number(&given["size"]) as i8))
            ]
        }
        other => panic!("no check for {other}"),
    }
}

fn mystery(kind: &str, given: &Value, found: &Value) -> Vec<String> {
    let keys = || list::<u32>(&given["keys"]);
    let terms = |answers: &[u32]| {
        let counted = keys().into_iter().zip(answers.to_vec());
        Vec::from_iter(counted.flat_map(|(key, times)| vec![key; times as usize]))
    };
    let printed = || {
        let all = number(&given["from"])..=number(&given["max"]);
        let right = all.filter(|entry| entry & number(&given["key"]) != 0);
        right.zip(list::<Option<u32>>(&given["numbers"]))
    };
    match kind {
        "number" | "ternary" => {
            let terms = terms(&list::<u32>(&given["answers"]));
            parts![joined(&terms, " + "), terms.iter().sum::<u32>()]
        }
        "cards" | "fibonacci" => {
            let scheme = if kind == "cards" { "binary" } else { kind };
            let digits = brute::digits(scheme, number(&given["number"]), &keys());
            let cards = (1..)
                .zip(&digits)
                .filter(|(_, times)| **times > 0)
                .map(|(card, _)| card);
            parts![
                joined(terms(&digits).iter().rev(), " + "),
                format!("cards {}", commas(cards))
            ]
        }
        "binary" => parts![
            worths(number(&given["number"])),
            written(number(&given["number"]), 1)
        ],
        "gaps" => parts![commas(
            printed()
                .filter(|(_, shown)| shown.is_none())
                .map(|(right, _)| right)
        )],
        "misprint" => {
            let (right, shown) = only(
                printed()
                    .filter(|(right, shown)| *shown != Some(*right))
                    .collect(),
            );
            parts![shown.unwrap(), right]
        }
        "range" => reaching(number(&given["max"])),
        "why" => {
            let (chosen, key) = (number(&given["number"]), number(&given["key"]));
            assert!(key.is_power_of_two() && key < chosen && chosen < 2 * key);
            let smaller = word(&given["smaller"])
                .split(" + ")
                .map(|key| key.parse::<u32>().unwrap());
            parts![smaller.sum::<u32>(), ARGUED, chosen - key, ARGUED]
        }
        "lie" => {
            let letters: Vec<String> = list(&given["letters"]);
            let odd = |answers: &[u32]| {
                let count = |letter| {
                    (letters.iter().zip(answers))
                        .filter(|(on, yes)| **yes == 1 && on.contains(letter))
                        .count()
                };
                String::from_iter(('A'..='F').filter(|&letter| count(letter) % 2 == 1))
            };
            let told: Vec<u32> = list(&given["answers"]);
            let mended = |liar: usize| {
                let mut answers = told.clone();
                answers[liar] ^= 1;
                odd(&answers)
                    .is_empty()
                    .then(|| (liar + 1, terms(&answers).iter().sum::<u32>()))
            };
            let (liar, secret) = only((0..told.len()).filter_map(mended).collect());
            parts![odd(&told), format!("card {liar}"), secret]
        }
        "count" => {
            let all = || 1..=number(&given["max"]);
            let on_all =
                |value: &u32| (0..number(&given["first"])).all(|card| value >> card & 1 == 1);
            let on_exactly = |value: &u32| value.count_ones() == number(&given["exactly"]);
            let (picks, orders) = (word(&found["picks"]), number(&found["orders"]) as usize);
            let count = all().filter(on_exactly).count();
            let factors = picks
                .split(" × ")
                .map(|factor| factor.parse::<usize>().unwrap());
            assert_eq!(factors.product::<usize>(), count * orders);
            parts![
                all().filter(on_all).count(),
                ARGUED,
                format!("{count} = {picks} ÷ {orders}")
            ]
        }
        other => panic!("no check for {other}"),
    }
}

fn card_between(rules: Rules, before: &str, after: &str) -> Vec<usize> {
    let moves = rules.moves(before).into_iter();
    moves
        .filter(|(_, next)| next == after)
        .map(|(card, _)| card)
        .collect()
}

/// The key's game must be a whole one of this length, with the rows that the key draws.
fn game(rules: Rules, start: &str, cards: &Value, rows: &Value, length: usize) -> String {
    let cards: Vec<usize> = list(cards);
    assert!(rules.is_whole_game(start, &cards) && cards.len() == length);
    assert_eq!(rules.replay(start, &cards), list::<String>(rows));
    format!("cards {}", commas(cards))
}

fn flip(kind: &str, given: &Value, found: &Value) -> Vec<String> {
    let start = || word(&given["start"]);
    let between = || card_between(FLIP, word(&given["before"]), word(&given["after"]));
    let example = |name: &str, length| {
        game(
            FLIP,
            start(),
            &found[format!("{name}_game")],
            &found[format!("{name}_rows")],
            length,
        )
    };
    match kind {
        "read" => parts![worths(read(start())), read(start())],
        "card" => parts![format!("card {}", only(between()))],
        "moves" => {
            let rows = FLIP.replay(start(), &list(&given["moves"]));
            parts![commas(&rows), commas(rows.iter().map(|row| read(row)))]
        }
        "follow" => parts![if between().is_empty() { "no" } else { "yes" }, ARGUED],
        "gaps" => parts![crate::questions::flip(kind, given)],
        "finish" => {
            let shortest = FLIP.solve(start()).shortest;
            assert!(shortest <= start().len(), "the game fits its room");
            parts![
                format!("For example, {}", example("shortest", shortest)),
                shortest
            ]
        }
        "extremes" => {
            let solved = FLIP.solve(start());
            assert!(
                solved.longest <= 11 && given["room"] == 11,
                "the game fits its room"
            );
            let games = [
                example("shortest", solved.shortest),
                example("longest", solved.longest),
            ];
            parts![
                format!(
                    "For example, {}",
                    games
                        .join("; ")
                        .replacen("cards", "shortest:", 1)
                        .replace("cards", "longest:")
                ),
                solved.shortest,
                solved.longest
            ]
        }
        "proof" => {
            let both = crate::questions::flip(kind, given);
            let words = Vec::from_iter(both.split(' '));
            parts![words[1], words[3], ARGUED]
        }
        "parity" => {
            let odd_cards = only(Vec::from_iter(FLIP.solve(start()).odd_sets));
            let parity = if odd_cards.contains(&start().len()) {
                "odd"
            } else {
                "even"
            };
            parts![start().matches('1').count(), parity, ARGUED]
        }
        "weight" => parts![FLIP.solve(start()).longest, ARGUED, ARGUED],
        other => panic!("no check for {other}"),
    }
}

fn winner(has_first_won: bool) -> &'static str {
    if has_first_won { "Alice" } else { "Bob" }
}

fn leftmost_game(rules: Rules, start: &str) -> Vec<usize> {
    let first_move = |row: &str| rules.moves(row).into_iter().next();
    let moves = std::iter::successors(first_move(start), |(_, row)| first_move(row));
    moves.map(|(card, _)| card).collect()
}

fn flipflop(kind: &str, given: &Value, found: &Value) -> Vec<String> {
    let row = || word(&given["row"]);
    let best_game = || {
        let solved = FLIPFLOP.solve(row());
        let options = FLIPFLOP.moves(row()).into_iter();
        let options =
            options.map(|(card, next)| format!("{card} → {}", 1 + FLIPFLOP.solve(&next).moves));
        assert_eq!(list::<String>(&found["options"]), Vec::from_iter(options));
        assert!(
            solved.moves <= if kind == "scores" { 7 } else { 5 },
            "the game fits its room"
        );
        let cards = game(
            FLIPFLOP,
            row(),
            &found["game"],
            &found["rows"],
            solved.moves,
        );
        (format!("For example, {cards}"), solved)
    };
    match kind {
        "legal" => parts![commas(FLIPFLOP.moves(row()).iter().map(|(card, _)| card))],
        "card" => {
            let cards = card_between(FLIPFLOP, word(&given["before"]), word(&given["after"]));
            parts![format!("card {}", only(cards))]
        }
        "moves" => parts![commas(FLIPFLOP.replay(row(), &list(&given["moves"])))],
        "winner" => {
            let cards = leftmost_game(FLIPFLOP, row());
            assert!(cards.len() <= 5, "the game fits its room");
            game(FLIPFLOP, row(), &found["game"], &found["rows"], cards.len());
            parts![
                format!("Cards chosen: {}", commas(cards)),
                winner(FLIPFLOP.solve(row()).mover_wins)
            ]
        }
        "table" => {
            let blanks = entries(&given["table"])
                .iter()
                .filter(|entry| entry["won"].is_null());
            let positions = blanks.map(|entry| word(&entry["position"]));
            let (_, lost): (Vec<_>, Vec<_>) =
                positions.partition(|position| FLIPFLOP.solve(&format!("{position}RR")).mover_wins);
            parts![format!(
                "{}; lost: {}",
                crate::questions::flipflop(kind, given),
                commas(lost)
            )]
        }
        "fastest" => {
            let (cards, solved) = best_game();
            assert!(solved.mover_wins && solved.best.len() < FLIPFLOP.moves(row()).len());
            parts![cards, format!("card {}", commas(solved.best)), solved.moves]
        }
        "scores" => {
            let (cards, solved) = best_game();
            let mut scores = [solved.moves, 20 - solved.moves];
            scores.rotate_left(solved.mover_wins.into());
            parts![
                cards,
                solved.moves,
                format!("Alice {}, Bob {}", scores[0], scores[1])
            ]
        }
        "invariant" => {
            let leaders = row().len() - 2;
            let has_one_in_any_three =
                |set: &u32| (0..leaders).all(|first| (set >> first & 7).count_ones() == 1);
            let set = only((0..1 << leaders).filter(has_one_in_any_three).collect());
            let cards = || (1..=leaders).filter(|card| set >> (card - 1) & 1 == 1);
            let blue = cards()
                .filter(|card| &row()[card - 1..*card] == "B")
                .count();
            let length = leftmost_game(FLIPFLOP, row()).len();
            parts![
                format!("cards {}", commas(cards())),
                blue,
                winner(length % 2 == 1),
                ARGUED
            ]
        }
        "wide" => {
            let (cards, width) = (
                number(&given["cards"]) as usize,
                number(&given["width"]) as usize,
            );
            let rules = Rules {
                width,
                spare: width - 1,
                misere: false,
            };
            let start = "B".repeat(cards);
            let (last, _) = rules.moves(&start).pop().unwrap();
            parts![
                format!("card {last}"),
                winner(leftmost_game(rules, &start).len() % 2 == 1),
                ARGUED
            ]
        }
        other => panic!("no check for {other}"),
    }
}

/// Every "a + b − c = d" and "d = a × b + c" in a text must hold. Gives how many there are.
fn check_equations(text: &str) -> usize {
    let product = |term: &str| -> Option<i64> {
        let factors = term
            .split(" × ")
            .map(|factor| factor.replace('−', "-").parse::<i64>().ok());
        factors.product()
    };
    let total = |side: &str| -> Option<i64> {
        side.replace(" − ", " + −").split(" + ").map(product).sum()
    };
    let runs = text.split(|letter: char| !letter.is_ascii_digit() && !" +−×=".contains(letter));
    let mut count = 0;
    for (left, right) in runs.filter_map(|run| run.trim().split_once(" = ")) {
        assert!(
            total(left).is_some() && total(left) == total(right),
            "{text}"
        );
        count += 1;
    }
    count
}

fn check(question: &Value) -> usize {
    let (given, found) = (&question["given"], &question["found"]);
    let derived = match word(&question["kind"]).split_once('-').unwrap() {
        ("binary", kind) => binary(kind, given),
        ("mystery", kind) => mystery(kind, given, found),
        ("flip", kind) => flip(kind, given, found),
        ("nim", kind) => super::turtles::answers(kind, given),
        (_, kind) => flipflop(kind, given, found),
    };
    let solutions = entries(&question["solutions"]);
    let answers = Vec::from_iter(solutions.iter().map(|solution| word(&solution["answer"])));
    assert_eq!(answers, derived, "{question}");
    for (solution, part) in solutions.iter().zip(entries(&question["parts"])) {
        let steps = if solution["answer"] == ARGUED {
            number(&part["marks"])
        } else {
            0
        };
        assert_eq!(
            entries(&solution["steps"]).len(),
            steps as usize,
            "a step for each mark"
        );
    }
    // Its one division is checked with its part.
    let has_division = question["kind"] == "mystery-count";
    if has_division {
        0
    } else {
        check_equations(word(&question["working"]))
    }
}

#[test]
fn every_part_of_every_kind_is_derived_again() {
    let mut equations = 0;
    let all = kinds_at_levels();
    for (kind, level) in &all {
        for sheet in sheets(&format!(
            "--kinds {kind} --level {level} --variants 20 --seed check"
        )) {
            equations += check(&sheet["questions"][0]);
        }
    }
    assert!(
        all.len() > 90 && equations > 400,
        "{} kinds, {equations} sums",
        all.len()
    );
}

#[test]
fn the_answers_hold_in_any_range_and_on_long_sheets() {
    for range in ["1-15", "1-20", "10-40", "1-100", "200-1023"] {
        for topic in ["binary", "mystery", "mixed"] {
            for level in 1..=3 {
                let options = format!("--topic {topic} --level {level} --range {range} --seed r");
                for sheet in sheets(&format!("{options} --variants 3")) {
                    for question in entries(&sheet["questions"]) {
                        check(question);
                    }
                }
            }
        }
    }
    for question in
        entries(&sheets("--topic mixed --level 3 --questions 120 --seed r")[0]["questions"])
    {
        check(question);
    }
}
