//! Kinds, ranges, purposes, versions, own questions and IDs.

use std::collections::{BTreeMap, HashSet};

use super::{
    PURPOSES, TOPICS, entries, kinds_at_levels, kinds_on, number, posed, roster, sheets, word,
};
use crate::support::*;

#[test]
fn chosen_kinds_come_in_their_counts_with_each_topic_together() {
    let sheet = &sheets("--kinds mystery-binary:10,flip-moves:2,MYSTERY-gaps")[0];
    let expected = [
        vec!["mystery-binary"; 10],
        vec!["mystery-gaps"],
        vec!["flip-moves"; 2],
    ];
    assert_eq!(kinds_on(sheet), expected.concat());
    assert_eq!(HashSet::<String>::from_iter(posed(sheet)).len(), 13);

    let shared = &sheets("--kinds binary-read,binary-write,binary-bits:1 --questions 6")[0];
    let expected = [
        vec!["binary-read"; 3],
        vec!["binary-write"; 2],
        vec!["binary-bits"],
    ];
    assert_eq!(kinds_on(shared), expected.concat());
}

#[test]
fn a_choice_that_cannot_be_met_is_refused_with_its_cause() {
    let desk = Desk::new();
    for (options, words) in [
        (
            "--kinds mystery-binry",
            &["no kind \"mystery-binry\"", "the nearest is mystery-binary"][..],
        ),
        ("--kinds flip-moves:0", &["at least 1"]),
        ("--kinds flip-moves,flip-moves", &["given twice"]),
        (
            "--kinds binary-hex",
            &["begins at level 3", "raise the level"],
        ),
        (
            "--kinds flipflop-table:2",
            &["room for 1 of flipflop-table", "give each other away"],
        ),
        (
            "--kinds flip-moves:2 --questions 5",
            &["--kinds come to 2, and not 5"],
        ),
        (
            "--kinds flip-moves:150,mystery-cards:150",
            &["limit of 200"],
        ),
        ("--questions 0", &["0 questions"]),
        (
            "--topic flipflop --level 1 --questions 50 --edition 2",
            &["distinct ones exist", "ask for 1 to"],
        ),
        ("--range 31-1", &["the smaller"]),
        ("--range 1-5000", &["limit of 1023"]),
        ("--range many", &["as in 1-31"]),
        ("--range 1-4", &["leaves no question on mystery", "widen"]),
        ("--versions 27", &["limit of 26"]),
        ("--split -o -", &["standard output"]),
    ] {
        desk.refuses(&format!("worksheet {options}"), words);
    }
}

#[test]
fn the_list_describes_every_kind_that_has_a_template() {
    let listed: HashSet<String> = kinds_at_levels()
        .into_iter()
        .map(|(kind, _)| format!("{kind}.md"))
        .collect();
    let templates = files_below(&project("templates/sheets/questions"));
    assert_eq!(listed, HashSet::from_iter(templates));
    let young = text("worksheet --list-kinds --topic binary --level 1");
    assert_has(
        &young,
        &["binary-dots 1, 2, 3 Read a number from dot cards"],
    );
    assert!(!young.contains("binary-hex") && !young.contains("mystery-gaps"));
    assert_eq!(
        entries(&json("worksheet --list-kinds --edition 1")["kinds"]).len(),
        22
    );
}

#[test]
fn a_short_sheet_takes_the_easy_kinds() {
    assert_eq!(
        kinds_on(&sheets("--questions 2")[0]),
        ["mystery-number", "mystery-cards"]
    );
    assert_eq!(
        kinds_on(&sheets("--topic flip --questions 2")[0]),
        ["flip-card", "flip-moves"]
    );
}

#[test]
fn a_range_bounds_the_numbers() {
    for topic in ["binary", "mystery", "flip"] {
        for level in 1..=3 {
            let class = sheets(&format!(
                "--topic {topic} --level {level} --range 9-40 --variants 10"
            ));
            let mut seen = 0;
            for question in class.iter().flat_map(|sheet| entries(&sheet["questions"])) {
                let (given, found) = (&question["given"], &question["found"]);
                let mut numbers = vec![
                    &given["number"],
                    &given["max"],
                    &given["value"],
                    &found["number"],
                    &found["changed"],
                    &found["value"],
                ];
                numbers.extend(found["missing"].as_array().into_iter().flatten());
                for value in numbers.into_iter().filter(|value| value.is_u64()) {
                    assert!((9..=40).contains(&number(value)), "{question}");
                    seen += 1;
                }
            }
            assert!(seen >= 10, "{topic} {level}");
        }
    }
}

#[test]
fn a_sheet_that_must_borrow_from_other_purposes_says_so() {
    let desk = Desk::new();
    let messages = |count| {
        desk.ok(&format!(
            "worksheet --kinds binary-write:{count} --level 1 --quiet"
        ))
        .err
    };
    assert_eq!(messages(7), "");
    let table = desk.ok("worksheet --kinds flipflop-table --purpose test --quiet");
    assert_has(&table.err, &["too few questions of flipflop-table"]);
    assert_has(
        &messages(12),
        &["warning", "too few questions of binary-write", "--purpose"],
    );
}

#[test]
fn an_id_rebuilds_its_sheet_and_is_longer_only_for_chosen_kinds_or_a_range() {
    let all_kinds = kinds_at_levels()
        .into_iter()
        .filter(|(_, level)| *level == 3);
    let all_kinds = format!(
        "--level 3 --kinds {}",
        joined(all_kinds.map(|(kind, _)| kind), ",")
    );
    let mut usual = Vec::from_iter(TOPICS.map(|topic| format!("--topic {topic} --level 3")));
    usual.push("--topic binary --level 3 --questions 24".into());
    let longer = [
        "--questions 40",
        "--range 5-50",
        "--kinds flip-moves:9,binary-bits --range 1-127",
        &all_kinds,
    ];
    for options in usual.iter().map(String::as_str).chain(longer) {
        for purpose in PURPOSES {
            let sheet = sheets(&format!("{options} --purpose {purpose} --seed s")).remove(0);
            let id = word(&sheet["id"]);
            assert!(
                id.starts_with('2') && (id.len() > 14) == longer.contains(&options),
                "{options}: {id}"
            );
            let seed = if purpose == "practice" {
                ""
            } else {
                "--seed s"
            };
            assert_eq!(
                json(&format!("worksheet --id {id} {seed}"))["sheets"][0],
                sheet
            );
        }
    }
}

#[test]
fn any_wrong_character_or_swap_in_a_long_id_is_caught() {
    let sheet = &sheets("--kinds flip-moves:9,binary-bits --seed x")[0];
    let id = Vec::from_iter(word(&sheet["id"]).replace('-', "").chars());
    let is_read = |id: &[char]| {
        flipdeck::Job::from_args(["worksheet", "--id", &String::from_iter(id)]).is_ok()
    };
    for place in 0..id.len() {
        for character in "0123456789ABCDEFGHJKMNPQRSTVWXYZ".chars() {
            let mut typed = id.clone();
            typed[place] = character;
            assert_eq!(is_read(&typed), typed == id);
        }
        let mut swapped = id.clone();
        swapped.swap(place, place.saturating_sub(1));
        assert_eq!(is_read(&swapped), swapped == id);
        assert!(!is_read(&id[..place]));
    }
}

#[test]
fn homework_and_tests_need_the_seed_which_is_on_the_key_alone() {
    let desk = Desk::new();
    for purpose in ["homework", "test"] {
        let options = format!("worksheet --purpose {purpose} --seed e2-otter");
        let id = word(&desk.json(&options)["sheets"][0]["id"]).to_owned();
        for seed in ["", "--seed beaver"] {
            desk.refuses(
                &format!("worksheet --id {id} {seed}"),
                &["only with its own seed", "--seed", "key"],
            );
        }
        desk.ok(&format!("worksheet --id {id} --seed otter"));
        for (format, key) in [
            ("txt", "txt"),
            ("html", "csv"),
            ("json", "json"),
            ("svg", "md"),
        ] {
            desk.ok(&format!(
                "{options} --questions 1 -o sheet.{format} --answers key.{key}"
            ));
            assert!(!desk.text(&format!("sheet.{format}")).contains("otter"));
            assert_has(&desk.text(&format!("key.{key}")), &["e2-otter"]);
        }
        desk.ok(&format!("{options} -o sheet.pdf"));
        assert!(!desk.pdf("sheet.pdf").text().contains("otter"));
        assert_has(&desk.pdf("sheet-key.pdf").text(), &["e2-otter"]);
    }
}

#[test]
fn versions_are_shared_at_each_level_and_stand_once_in_the_key() {
    let desk = Desk::new();
    let rows =
        (1..=12).map(|number| format!("Pupil {number},{}\n", if number % 4 == 0 { 3 } else { 1 }));
    desk.write("class.csv", format!("name,level\n{}", joined(rows, "")));
    let options = "worksheet --roster class.csv --versions 3 --seed v";
    let class = desk.json(options);
    let mut sharers: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for sheet in entries(&class["sheets"]) {
        let version = (
            number(&sheet["level"]),
            word(&sheet["version"]),
            word(&sheet["id"]),
            posed(sheet),
        );
        sharers
            .entry(version)
            .or_default()
            .push(word(&sheet["name"]));
    }
    let sizes = Vec::from_iter(sharers.values().map(Vec::len));
    assert_eq!(sizes, [3, 3, 3, 1, 1, 1]);

    assert_eq!(desk.ok(&format!("{options} -o sheets.pdf --quiet")).err, "");
    let key = desk.pdf("sheets-key.pdf");
    assert_eq!(key.bookmarks().len(), 1 + 6);
    assert_has(
        &key.text(),
        &["Version A", "Given to: Pupil 1, Pupil 5, Pupil 9"],
    );
    assert_has(
        &desk.pdf("sheets.pdf").pages[0].text(),
        &["Pupil 1", "Version A"],
    );
}

#[test]
fn each_pupil_gets_a_file_under_a_safe_name() {
    let desk = Desk::new();
    let long = "é".repeat(150);
    let names =
        format!("Zoë O'Neil\n../../etc/passwd\nSam Lee\nSAM LEE\nSam Lee 2\nCon\nЮля\n{long}\n");
    desk.write("class.txt", names);
    desk.ok("worksheet --roster class.txt --no-header --split --questions 1 -o out/week1.pdf");
    let long = "é".repeat(50);
    let stems = [
        "Con_",
        "SAM_LEE_2",
        "Sam_Lee",
        "Sam_Lee_2_2",
        "Zoë_O_Neil",
        "etc_passwd",
        &long,
        "Юля",
    ];
    let mut expected = vec!["class.txt".to_owned(), "out/week1-key.pdf".to_owned()];
    expected.extend(stems.map(|stem| format!("out/week1/{stem}.pdf")));
    assert_eq!(desk.files(), expected);
    let own = desk.pdf("out/week1/Zoë_O_Neil.pdf");
    assert!(
        own.text().contains("Zoë") && !own.text().contains("Sam") && own.bookmarks().len() == 1
    );

    desk.write("two.txt", roster(2))
        .ok("worksheet --roster two.txt --split -o data.json");
    assert!(!desk.text("data/Pupil_1.json").contains("\"answer\""));
    assert_has(&desk.text("data-key.json"), &["\"answer\""]);
}

#[test]
fn a_teachers_own_questions_follow_with_their_answers_on_the_key_alone() {
    let desk = Desk::new();
    let own = "# Mine\n\n1. Is 3 < 5 in <b>binary</b> {{ too }}? [2]\n   Answer: Certainly\n2. Draw **it**.\n";
    desk.write("own.md", own);
    let options = "worksheet --questions 1 --purpose test --extra own.md";
    for format in ["pdf", "txt"] {
        desk.ok(&format!("{options} -o sheet.{format}"));
        let read = |name: &str| match format {
            "pdf" => desk.pdf(&format!("{name}.pdf")).text(),
            _ => desk.text(&format!("{name}.txt")),
        };
        assert_has(
            &read("sheet"),
            &[
                "Is 3 < 5 in <b>binary</b> {{ too }}?",
                "[2]",
                "Draw it",
                "/ 5",
            ],
        );
        assert!(!read("sheet").contains("Certainly") && read("sheet-key").contains("Certainly"));
    }
    desk.ok(&format!("{options} -o sheet.html"));
    assert!(!desk.text("sheet.html").contains("<b>"));
    let sheet = &desk.json(options)["sheets"][0];
    assert_eq!(kinds_on(sheet), ["mystery-number", "extra", "extra"]);
    assert_eq!(
        (
            number(&sheet["marks"]),
            word(&sheet["questions"][1]["parts"][0]["label"])
        ),
        (5, "2")
    );

    desk.write("odd.md", "One.\n\nTwo \u{10fffd}\n");
    desk.refuses(
        "worksheet --extra odd.md -o odd.pdf",
        &["odd.md, line 3", "U+10FFFD"],
    );
}

#[test]
fn the_longest_sheet_still_depends_on_the_seed_and_the_pupil() {
    let options = "--topic flipflop --level 1 --purpose test";
    let refusal = Desk::new()
        .run(&format!("worksheet {options} --questions 200"))
        .err;
    let most = refusal.trim().rsplit(' ').next().unwrap();
    let class = |seed| {
        sheets(&format!(
            "{options} --questions {most} --variants 3 --seed {seed}"
        ))
    };
    let all = HashSet::<_>::from_iter([class("a"), class("b")].concat().iter().map(posed));
    assert_eq!(all.len(), 6);
}
