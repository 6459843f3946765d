//! `check` on sets as people type them.

use crate::support::*;

fn typed(options: &str) -> Vec<String> {
    let line = |card: &serde_json::Value| {
        let marked: Vec<u32> = card.get("marked").map(list).unwrap_or_default();
        joined(
            list::<u32>(&card["numbers"]).iter().map(|number| {
                format!("{number}{}", if marked.contains(number) { "*" } else { "" })
            }),
            " ",
        )
    };
    json(&format!("cards {options}"))["cards"]
        .as_array()
        .unwrap()
        .iter()
        .map(line)
        .collect()
}

fn check(lines: &[String]) -> Ran {
    Desk::new()
        .write("set.txt", lines.join("\n"))
        .run("check set.txt")
}

#[test]
fn sound_sets_pass_in_any_order() {
    for (scheme, max) in [
        ("binary", 63),
        ("binary", 60),
        ("binary", 100),
        ("fibonacci", 100),
        ("ternary", 80),
        ("lie", 15),
        ("lie", 63),
    ] {
        let mut lines = typed(&format!("--scheme {scheme} --max {max} --shuffle --pad"));
        lines.reverse();
        let ran = check(&lines);
        assert_eq!(ran.status, 0, "{}", ran.out);
        assert_has(
            &ran.out,
            &[
                &format!("scheme: {scheme}"),
                &format!("1 to {max}"),
                "No misprints",
            ],
        );
    }
}

#[test]
fn each_misprint_is_named() {
    let cases = [
        (
            "",
            0,
            " 19 ",
            " 18 ",
            "card 1 has 18 where 19 belongs (line 6)",
        ),
        ("", 1, " 19 ", " 18 ", "card 2 has 18 where 19 belongs"),
        ("", 2, " 63", " 93", "card 3 has 93 where 63 belongs"),
        ("", 3, "8 9 ", "3 9 ", "card 4 has 3 where 8 belongs"),
        ("", 4, " 20 ", " ", "card 5 lacks 20"),
        (
            "",
            5,
            " 40 ",
            " 40 7 ",
            "card 6 has 7, which does not belong",
        ),
        (
            "--scheme ternary",
            0,
            " 5* ",
            " 5 ",
            "card 1 has 5 unmarked",
        ),
        (
            "--scheme fibonacci --max 100",
            0,
            " 14 ",
            " 15 ",
            "card 1 has 15 where 14 belongs",
        ),
        (
            "--scheme lie --max 15",
            6,
            " 9 ",
            " 10 ",
            "has 10 where 9 belongs",
        ),
    ];
    for (options, card, from, to, fault) in cases {
        let mut lines = typed(options);
        lines[card] = lines[card].replace(from, to);
        lines.reverse();
        let ran = check(&lines);
        assert_eq!(ran.status, 1);
        assert_has(&ran.out, &[fault, "1 misprint."]);
    }
}

#[test]
fn a_missing_card_and_a_set_of_no_scheme_are_faults() {
    let mut lines = typed("");
    lines.remove(2);
    assert_has(&check(&lines).out, &["card 3, with the key 4, is missing"]);
    let ran = check(&["500 17 900".into(), "2 77 301".into()]);
    assert_eq!(ran.status, 1);
    assert_has(&ran.out, &["none that is known", "The trick fails"]);
}

#[test]
fn another_publishers_check_cards_pass_if_they_catch_every_lie() {
    let set = |checks: [u32; 3]| -> Vec<String> {
        [1, 2, 4, 8]
            .into_iter()
            .chain(checks)
            .map(|mask| {
                joined(
                    (1u32..16).filter(|number| (number & mask).count_ones() % 2 == 1),
                    ", ",
                )
            })
            .collect()
    };
    assert_eq!(check(&set([7, 11, 13])).status, 0);
    assert_eq!(check(&set([3, 12, 15])).status, 1);
}

#[test]
fn labels_titles_and_stray_words_are_told_apart() {
    let desk = Desk::new();
    desk.write(
        "set.txt",
        "My cracker set\r\n\r\nCard 1: 1, 3, 5, 7\r\nCard 2; 2; 3; 6; 7\r\n[4, 5, 6, 7] # last\r\n",
    );
    assert_has(&desk.ok("check set.txt").out, &["binary, 3 cards, 1 to 7"]);
    desk.write("typo.txt", "1 3\n2 3O\n")
        .refuses("check typo.txt", &["typo.txt, line 2", "\"3O\""]);
}
