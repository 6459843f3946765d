//! `check` on sets as people publish them, and on sets in no scheme of ours.

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::*;

type Cards = Vec<Vec<u32>>;

fn cards_of(options: &str) -> Cards {
    let set = crate::support::json(&format!("cards {options}"));
    let cards = set["cards"].as_array().unwrap().iter();
    cards.map(|card| list(&card["numbers"])).collect()
}

/// A card for each of `count` bits of the numbers' words.
fn coded(max: u32, count: u32, word: impl Fn(u32) -> u32) -> Cards {
    let card = |bit| (1..=max).filter(|&n| word(n) >> bit & 1 == 1).collect();
    (0..count).map(card).collect()
}

fn checked(text: &str) -> (i32, Value) {
    let desk = Desk::new();
    let ran = desk
        .write("set.txt", text)
        .run("check set.txt --format json");
    let found = serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{}{text}", ran.err));
    (ran.status, found)
}

fn each(cards: &Cards, between: &str, write: impl Fn(usize, &[u32]) -> String) -> String {
    joined((1..).zip(cards).map(|(n, card)| write(n, card)), between)
}

fn grid(card: &[u32], width: usize, filler: &str) -> Vec<String> {
    let row = |row: &[u32]| {
        let cell = |index| row.get(index).map_or(filler.to_owned(), u32::to_string);
        (0..width)
            .map(|index| format!("{:>4}", cell(index)))
            .collect()
    };
    card.chunks(width).map(row).collect()
}

fn ranges(card: &[u32], dash: &str) -> String {
    let run = |run: &[u32]| match run {
        [first, .., last] => format!("{first}{dash}{last}"),
        _ => run[0].to_string(),
    };
    joined(card.chunk_by(|a, b| a + 1 == *b).map(run), ", ")
}

fn columns(cards: &Cards, between: &str, width: usize) -> String {
    let row = |row: usize| {
        let cell = |card: &Vec<u32>| card.get(row).map(u32::to_string).unwrap_or_default();
        joined(
            cards.iter().map(|card| format!("{:>width$}", cell(card))),
            between,
        )
    };
    joined(
        (0..cards.iter().map(Vec::len).max().unwrap()).map(row),
        "\n",
    )
}

fn two_across(cards: &Cards) -> String {
    let band = |(index, pair): (usize, &[Vec<u32>])| {
        let grids: Vec<_> = pair.iter().map(|card| grid(card, 4, "*")).collect();
        let headings = (1..=pair.len()).map(|n| format!("Card {:<11}", 2 * index + n));
        let row = |row: usize| {
            let part = |grid: &Vec<String>| format!("{:16}", grid.get(row).map_or("", |row| row));
            joined(grids.iter().map(part), "     ")
        };
        let rows = (0..grids.iter().map(Vec::len).max().unwrap()).map(row);
        format!("{}\n{}", joined(headings, "     "), joined(rows, "\n"))
    };
    joined(cards.chunks(2).enumerate().map(band), "\n\n")
}

/// Each with the name that `check` has for its division.
fn layouts(cards: &Cards) -> Vec<(&'static str, String)> {
    let lines = |write: fn(usize, &[u32]) -> String| ("lines", each(cards, "\n", write));
    let block = |card: &[u32], filler| grid(card, 4, filler).join("\n");
    let wrapped = |card: &[u32]| joined(card.chunks(5).map(|row| joined(row, ", ")), ",\n");
    let headings = each(cards, ",", |n, _| format!("Card {n}"));
    vec![
        lines(|_, card| joined(card, " ")),
        lines(|_, card| format!("[ {} ]", joined(card, "  "))),
        lines(|_, card| format!("({})", joined(card, ", "))),
        lines(|n, card| format!("{n}. {}.", joined(card, ", "))),
        lines(|n, card| format!("{n}) {}", joined(card, " - "))),
        lines(|n, card| format!("Carte n° {n} – {}", joined(card, " ; "))),
        lines(|n, card| format!("Card #{n} {}", ranges(card, "-"))),
        lines(|n, card| format!("* **Card {n}:** {}", ranges(card, " to "))),
        lines(|n, card| format!("C{n} = {{{}}}", ranges(card, ".."))),
        lines(|_, card| format!("Red {} ★ ★", joined(card, " "))),
        ("gaps", each(cards, "\n\n", |_, card| block(card, "*"))),
        ("gaps", each(cards, "\r\n\r\n", |_, card| block(card, "0"))),
        ("gaps", each(cards, "\n\n", |_, card| block(card, "--"))),
        (
            "rules",
            each(cards, "\n------\n", |_, card| block(card, "")),
        ),
        (
            "headings",
            each(cards, "\n", |n, card| {
                format!("Card {n}\n{}", wrapped(card))
            }),
        ),
        (
            "headings",
            each(cards, "\n", |n, card| {
                format!("Card {n}: {}", wrapped(card))
            }),
        ),
        (
            "headings",
            format!(
                "Magic cards for 1 to 60\nPrice: 2\n\n{}\n\nAsk for the cards that show the number, and add their corners.\n4 8 12",
                each(cards, "\n\n", |n, card| format!(
                    "Card {n} ({})\n\n{}",
                    card[0],
                    block(card, "X")
                ))
            ),
        ),
        ("brackets", format!("{cards:?}")),
        ("columns", format!("{headings}\n{}", columns(cards, ",", 0))),
        ("columns", columns(cards, "\t", 0)),
        (
            "columns",
            format!(
                "{headings}\n{}",
                columns(cards, ";", 0).replacen('\n', "\n;;\n", 1)
            ),
        ),
        ("columns", columns(cards, " ", 4)),
        ("grids", two_across(cards)),
    ]
}

#[test]
fn every_layout_of_a_sound_set_works() {
    let gray = coded(31, 5, |number| number ^ (number >> 1));
    let sets = [
        (cards_of("--max 60"), json!("binary"), 60),
        (
            cards_of("--scheme fibonacci --max 54"),
            json!("fibonacci"),
            54,
        ),
        (cards_of("--scheme lie --max 15"), json!("lie"), 15),
        (gray, Value::Null, 31),
    ];
    for (cards, scheme, max) in sets {
        for (division, text) in layouts(&cards) {
            let (status, found) = checked(&text);
            let expected = json!([0, scheme, max, cards.len(), division]);
            let facts = json!([
                status,
                found["scheme"],
                found["max"],
                found["cards"],
                found["division"]
            ]);
            assert_eq!(facts, expected, "\n{text}");
        }
    }
}

#[test]
fn a_misprint_is_found_in_every_layout() {
    let mut cards = cards_of("--max 60");
    cards[0][9] = 18;
    for (_, text) in layouts(&cards) {
        let (status, found) = checked(&text);
        let fault = &found["faults"][0];
        let count = found["faults"].as_array().unwrap().len();
        let facts = json!([
            status,
            count,
            fault["card"],
            fault["found"],
            fault["expected"]
        ]);
        assert_eq!(facts, json!([1, 1, 1, 18, 19]), "\n{text}");
    }
}

#[test]
fn grids_with_nothing_between_them_and_bare_numbering_are_divided() {
    let cards = cards_of("--max 31");
    let stacked = each(&cards, "\n", |_, card| grid(card, 4, "").join("\n"));
    let numbered = each(&cards, "\n", |n, card| format!("{n},{}", joined(card, ",")));
    let bold_keys = each(&cards, "\n", |_, card| {
        format!("**{}** {}", card[0], joined(&card[1..], " "))
    });
    for text in [stacked, numbered, bold_keys] {
        let (status, found) = checked(&text);
        assert_eq!((status, &found["cards"]), (0, &json!(5)), "\n{text}");
    }
}

#[test]
fn what_cards_itself_writes_is_read() {
    for (options, scheme) in [
        ("", "binary"),
        ("--max 64 --pad --shuffle --lang de", "binary"),
        ("--max 3 --title 'Class 7, 2026'", "binary"),
        ("--scheme fibonacci --pad --lang fr", "fibonacci"),
        ("--scheme ternary --lang es", "ternary"),
        ("--scheme lie", "lie"),
        ("--scheme lie --max 63 --lang fr", "lie"),
        ("--scheme window", "binary"),
    ] {
        for format in ["txt", "md", "json"] {
            let (status, found) = checked(&text(&format!("cards {options} --format {format}")));
            assert_eq!(
                (status, &found["scheme"]),
                (0, &json!(scheme)),
                "{options} {format}"
            );
        }
    }
}

#[test]
fn a_set_of_another_rule_is_judged_by_what_it_tells_apart() {
    let parity = |number: u32, mask: u32| (number & mask).count_ones() % 2;
    let hamming = |n: u32| n | parity(n, 7) << 4 | parity(n, 11) << 5 | parity(n, 13) << 6;
    let two_lists = [1, 3, 9].into_iter().flat_map(|key| {
        [1, 2].map(|digit| (1..27).filter(|number| number / key % 3 == digit).collect())
    });
    for (cards, max, lie) in [
        (coded(16, 7, |number| hamming(number - 1)), 16, "found"),
        (coded(15, 7, |number| hamming(number) ^ 64), 15, "found"),
        (
            coded(15, 5, |number| number | parity(number, 15) << 4),
            15,
            "noticed",
        ),
        (coded(64, 6, |number| number - 1), 64, "missed"),
        (two_lists.collect(), 26, "missed"),
    ] {
        let (status, found) = checked(&layouts(&cards)[0].1);
        let facts = json!([
            status,
            found["scheme"],
            found["min"],
            found["max"],
            found["lie"]
        ]);
        assert_eq!(facts, json!([0, null, 1, max, lie]));
    }

    let mut cards = coded(16, 4, |number| number - 1);
    cards[0].retain(|&number| number != 6);
    let desk = Desk::new();
    let ran = desk
        .write("set.txt", &layouts(&cards)[10].1)
        .run("check set.txt");
    assert_eq!(ran.status, 1);
    assert_has(
        &ran.out,
        &["5 and 6 get the same answers", "The trick fails"],
    );
    assert_has(
        &ran.err,
        &["4 cards", "empty lines between them", "7, 8, 8, 8 numbers"],
    );
}

#[test]
fn what_cannot_be_read_gets_no_verdict() {
    let desk = Desk::new();
    for (text, words) in [
        ("1 3 5 ... 15\n2 3 6 7\n", ["line 1", "\"...\""]),
        ("1 3 5 7\n2 3 6 7\nl4 5 6 7\n", ["line 3", "\"l4\""]),
        ("1 3 5 7\n2 3 6 7\n7-4\n", ["line 3", "\"7-4\""]),
        (
            "Card 1: odd numbers\nCard 2: 2 3 6 7\nCard 3: 4-7\n",
            ["line 1", "no numbers"],
        ),
        (
            "red: 1 3 5 7\nblue: every other pair\ngreen: 4 5 6 7\n",
            ["line 2", "misread"],
        ),
        ("Card 1,Card 2\n1,2\n#N/A,3\n", ["line 3", "#N/A"]),
        (
            "Card 1,Card 2,Card 3\n1,2,4\nNaN,3,5\n5,6,6\n7,7,7\n",
            ["line 3", "misread"],
        ),
        ("1 3 5 7 2 3 6 7 4 5 6 7\n", ["set.txt", "two cards"]),
        ("Ada Lovelace\nBen Okri\n", ["set.txt", "two cards"]),
        (
            "1 1 0 0\n1 0 1 0\n0 1 1 1\n1 1 1 1\n",
            ["set.txt", "not clear"],
        ),
        ("1-4000000000\n2 3\n", ["set.txt", "limit"]),
    ] {
        desk.write("set.txt", text).refuses("check set.txt", &words);
    }
    desk.write("set.txt", text("cards --items letters --format txt"));
    desk.refuses("check set.txt", &["no numbers"]);
}

proptest! {
    #![proptest_config(seeded(40))]

    /// Against trying every number, and every lie about it.
    #[test]
    fn any_code_is_judged_as_a_brute_force_judges_it(words in prop::collection::vec(1u32..1024, 6..12)) {
        let cards = coded(words.len() as u32, 10, |number| words[number as usize - 1]);
        prop_assume!(cards.iter().all(|card| !card.is_empty()));
        let (status, found) = checked(&each(&cards, "\n", |n, card| format!("Card {n}: {}", joined(card, " "))));

        let could_mean = |told: u32, lies: u32| words.iter().filter(|&&word| (word ^ told).count_ones() <= lies).count();
        let lies = || words.iter().flat_map(|word| (0..10).map(move |card| word ^ (1 << card)));
        let expected = if words.iter().any(|&word| could_mean(word, 0) > 1) {
            json!([1, null])
        } else if lies().any(|told| could_mean(told, 0) > 0) {
            json!([0, "missed"])
        } else if lies().any(|told| could_mean(told, 1) > 1) {
            json!([0, "noticed"])
        } else {
            json!([0, "found"])
        };
        prop_assert_eq!(json!([status, found["lie"]]), expected);
    }
}

#[test]
fn a_page_number_is_no_misprint() {
    let desk = Desk::new();
    desk.write("book.txt", "1 3\n5 7\n\n2 3\n6 7\n\n4 5\n6 7\n\n142\n");
    desk.refuses("check book.txt", &["line 10", "may have been misread"]);
}
