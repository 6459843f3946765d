//! The slips, and each pupil's next sheet.

use std::collections::BTreeSet;

use super::*;

const NAMES: [&str; 4] = ["Ada Quill", "Ben Okafor", "Chloé Martin", "Dev Patel"];

fn questions(sheet: &Value) -> &[Value] {
    sheet["questions"].as_array().unwrap()
}

fn kinds(sheet: &Value) -> BTreeSet<String> {
    parts(sheet).into_iter().map(|part| part.kind).collect()
}

fn posed(question: &Value) -> String {
    format!("{}{}", question["kind"], question["given"])
}

/// Ada misses nothing, Ben his first question and Chloé everything. Eli is absent.
fn marked(options: &str) -> Marking {
    let mut marking = Marking::new(options);
    marking.fill(|pupil, part| match pupil {
        0 => part.most.to_string(),
        1 if part.label.starts_with('1') => "0.5".into(),
        1 => part.most.to_string(),
        2 => "0".into(),
        _ => mixed_marks(pupil, part),
    });
    marking
}

#[test]
fn a_slip_has_its_own_score_what_went_well_and_an_example_for_the_rest() {
    let marking = marked("--purpose test --seed 1");
    let report = marking.report();
    marking.desk.ok("mark marks.csv --slips slips.txt");
    let text = marking.desk.text("slips.txt");
    let slips = Vec::from_iter(
        text.split("- - -")
            .filter(|slip| slip.contains(char::is_alphabetic)),
    );
    assert_eq!(slips.len(), NAMES.len());
    for (index, slip) in slips.into_iter().enumerate() {
        let pupil = &report["pupils"][index];
        assert_has(
            slip,
            &[&format!("{} / {}", pupil["score"], pupil["out_of"])],
        );
        assert_eq!(
            NAMES.map(|name| slip.contains(name)),
            [0, 1, 2, 3].map(|other| other == index)
        );
        let weak: Vec<String> = list(&pupil["weak_kinds"]);
        assert_eq!(slip.matches("Worked example").count(), weak.len());
        let (well, rest) = slip.split_once("To work on").unwrap_or((slip, ""));
        for question in questions(&marking.sheets[index])
            .iter()
            .filter(|_| !weak.is_empty())
        {
            let title = question["title"].as_str().unwrap();
            if weak.iter().any(|kind| question["kind"] == *kind) {
                assert_has(rest, &[&format!("Worked example: {title}")]);
            } else {
                assert_has(&well.replace('|', ""), &[title]);
            }
        }
    }
}

#[test]
fn on_paper_a_line_to_cut_lies_between_any_two_pupils() {
    let marking = marked("--topic mixed --purpose test --seed 1");
    for look in ["", "--large-print", "--paper a5"] {
        marking
            .save()
            .ok(&format!("mark marks.csv --slips slips.pdf {look}"));
        let mut seen: BTreeSet<&str> = BTreeSet::new();
        for page in marking.desk.pdf("slips.pdf").pages {
            let is_cut =
                |(line, is_dashed): &&(kurbo::Rect, bool)| *is_dashed && line.width() > 300.0;
            let cuts = Vec::from_iter(page.strokes.iter().filter(is_cut).map(|(line, _)| line.y0));
            let mut owners = vec![BTreeSet::<&str>::new(); cuts.len() + 1];
            for word in &page.words {
                let piece = cuts.iter().filter(|&&cut| cut < word.start.y).count();
                owners[piece].extend(
                    NAMES
                        .iter()
                        .filter(|name| name.ends_with(&format!(" {}", word.text))),
                );
            }
            assert!(
                owners.iter().all(|names| names.len() <= 1),
                "{look}: {owners:?}"
            );
            assert!(
                owners.iter().any(|names| !names.is_empty()),
                "{look}: a page has no name"
            );
            seen.extend(owners.into_iter().flatten());
        }
        assert_eq!(Vec::from_iter(seen), NAMES);
    }
}

#[test]
fn the_next_sheet_has_new_questions_on_just_what_was_missed() {
    for options in [
        "--purpose test --topic binary",
        "--purpose test --topic mystery",
        "--purpose homework --topic flip",
        "--edition 2 --topic flipflop",
        "--purpose test --topic mixed",
        "--edition 1 --topic flip",
    ] {
        let marking = marked(&format!("{options} --seed 1"));
        let report = marking.report();
        let ran = marking.desk.ok("mark marks.csv --follow-up next.json");
        assert!(!ran.err.contains("warning"), "{options}: {}", ran.err);
        let read = |name| {
            list::<Value>(
                &serde_json::from_str::<Value>(&marking.desk.text(name)).unwrap()["sheets"],
            )
        };
        let (next, key) = (read("next.json"), read("next-key.json"));
        assert_eq!(
            joined(
                next.iter().map(|sheet| sheet["name"].as_str().unwrap()),
                ","
            ),
            NAMES.join(",")
        );
        assert!(!marking.desk.text("next.json").contains("\"answer\""));
        for (index, sheet) in next.iter().enumerate() {
            let weak: Vec<String> = list(&report["pupils"][index]["weak_kinds"]);
            if weak.is_empty() {
                assert_eq!(
                    (&sheet["level"], questions(sheet).len()),
                    (&3.into(), 3),
                    "{options}"
                );
            } else {
                assert_eq!(kinds(sheet), BTreeSet::from_iter(weak), "{options}");
            }
            let marked = BTreeSet::from_iter(questions(&marking.sheets[index]).iter().map(posed));
            assert!(
                !questions(sheet)
                    .iter()
                    .any(|new| marked.contains(&posed(new))),
                "{options}"
            );
            let again = json(&format!("worksheet --id {}", sheet["id"].as_str().unwrap()));
            assert_eq!(again["sheets"][0]["questions"], key[index]["questions"]);
        }
    }
}

#[test]
fn full_marks_get_an_extension_at_every_level_of_every_topic() {
    for topic in ["binary", "mystery", "flip", "flipflop", "nim", "mixed"] {
        let mut marking = Marking::new(&format!("--topic {topic} --purpose test --seed 1"));
        marking
            .fill_with_full_marks()
            .save()
            .ok("mark marks.csv --follow-up next.json");
        let next: Value = serde_json::from_str(&marking.desk.text("next.json")).unwrap();
        let levels = next["sheets"]
            .as_array()
            .unwrap()
            .iter()
            .map(|sheet| &sheet["level"]);
        assert_eq!(joined(levels, " "), "3 2 3 3 3", "{topic}");
        assert_has(&next["sheets"][3].to_string(), &["Extension: "]);
    }
}

#[test]
fn nothing_that_pupils_get_shows_a_question_of_the_test() {
    let desk = Desk::new();
    desk.write("class.csv", "Name\nAda\nBen\nCy\nDi\nEd\nFlo\n");
    let mut marking = Marking::on(
        desk,
        "--kinds binary-write --level 1 --purpose test --seed 1",
    );
    marking.fill(|pupil, _| if pupil < 2 { "0" } else { "" }.into());
    let line = "mark marks.csv --slips slips.txt --follow-up next.txt";
    marking.save().ok(line);
    let given = marking.desk.text("slips.txt") + &marking.desk.text("next.txt");
    assert_eq!(given.matches(" as a sum of different").count(), 8);
    for sheet in &marking.sheets {
        let asked = format!("Write {} as a sum", questions(sheet)[0]["given"]["number"]);
        assert!(!given.contains(&asked), "{asked}");
    }

    let column = marking.column("seed");
    marking
        .rows
        .iter_mut()
        .for_each(|row| drop(row.remove(column)));
    marking.save().ok(&format!("{line} --seed e2-1"));
    assert_eq!(
        marking.desk.text("slips.txt") + &marking.desk.text("next.txt"),
        given
    );
    marking.desk.refuses(
        &format!("{line} --seed 2"),
        &["--seed", "not the seed of the sheet"],
    );
    assert_has(
        &marking.desk.ok(line).err,
        &["warning", "lacks its sheet's seed"],
    );

    for (index, row) in marking.rows.iter_mut().enumerate() {
        row.push(if index == 0 { "seed" } else { "e2-slip" }.into());
    }
    assert_has(&marking.save().ok(line).err, &["lacks its sheet's seed"]);
    assert!(
        !marking
            .desk
            .ok(&format!("{line} --seed e2-1"))
            .err
            .contains("warning")
    );
}

fn next_questions(marking: &mut Marking) -> Vec<Value> {
    let desk = marking.fill(|_, _| "0".into()).save();
    desk.ok("mark marks.csv --follow-up next.json");
    let key: Value = serde_json::from_str(&desk.text("next-key.json")).unwrap();
    let sheets = key["sheets"].as_array().unwrap().iter();
    sheets.flat_map(|sheet| questions(sheet).to_vec()).collect()
}

#[test]
fn no_next_sheet_has_a_question_of_another_levels_test_or_of_the_coming_one() {
    for seed in 5..8 {
        let test = |topic| {
            format!("--topic {topic} --purpose test --versions 2 --questions 4 --seed {seed}")
        };
        let asked = |marking: &Marking| {
            BTreeSet::from_iter(
                marking
                    .sheets
                    .iter()
                    .flat_map(|sheet| Vec::from_iter(questions(sheet).iter().map(posed))),
            )
        };
        let mut marking = Marking::new(&test("mystery"));
        let marked = asked(&marking);
        assert!(
            !next_questions(&mut marking)
                .iter()
                .any(|new| marked.contains(&posed(new))),
            "{seed}"
        );

        let one_level = |options: &str| {
            let desk = Desk::new();
            desk.write("class.csv", "Name\nAda\nBen\nCy\nDi\nEd\nFlo\n");
            Marking::on(desk, options)
        };
        let coming = asked(&one_level(&test("flip")));
        let mut practice = one_level(&format!(
            "--topic flip --questions 4 --versions 2 --seed {seed}"
        ));
        assert!(
            !next_questions(&mut practice)
                .iter()
                .any(|new| coming.contains(&posed(new))),
            "{seed}"
        );
    }
}

#[test]
fn nobody_writes_one_proof_twice() {
    let desk = Desk::new();
    desk.write("class.csv", "Name\nAda\n");
    let mut marking = Marking::on(desk, "--kinds flip-read,flip-proof --level 3 --seed 1");
    let next = next_questions(&mut marking);
    let kinds = joined(
        next.iter()
            .map(|question| question["kind"].as_str().unwrap()),
        " ",
    );
    assert_eq!(kinds, "flip-read flip-read flip-read flip-proof");
}

#[test]
fn pupils_keep_their_language_and_their_large_print() {
    let desk = Desk::new();
    desk.write("class.csv", "Name,Lang,Large print\nAda,fr,\nBen,,yes\n");
    let mut marking = Marking::on(desk, "--questions 1 --purpose test --seed 1");
    marking
        .fill(|_, _| "0".into())
        .save()
        .ok("mark marks.csv --slips s.pdf --follow-up n.pdf");
    for file in ["s.pdf", "n.pdf"] {
        let pages = marking.desk.pdf(file).pages;
        let page_of = |name| {
            pages
                .iter()
                .find(|page| page.text().contains(name))
                .unwrap()
        };
        assert_has(&page_of("Ada").text(), &["Cartes magiques"]);
        assert!(
            page_of("Ben").words.iter().all(|word| word.size > 17.9),
            "{file}"
        );
        assert!(
            page_of("Ada").words.iter().any(|word| word.size < 12.0),
            "{file}"
        );
    }
}
