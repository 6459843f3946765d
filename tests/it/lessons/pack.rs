//! The files of a lesson.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use super::courses;
use crate::support::*;

const PDFS: [&str; 10] = [
    "cards-large",
    "cards-small",
    "homework-key",
    "homework",
    "notes",
    "practice-key",
    "practice",
    "slides",
    "test-key",
    "test",
];
const CLASS: &str =
    "Tutor;Name;Level;Language\nMo;=Ada;;\nMo;Ben;1;fr\nMo;Total;;\nMo;Cy;;\nMo;Di;;\n";

#[test]
fn the_message_and_the_notes_say_how_many_sides_there_are() {
    let desk = Desk::new();
    let said = desk.ok("lesson --topic flip --pupils 5 --seed 1").err;
    let mut files = Vec::from(PDFS.map(|name| format!("lesson/{name}.pdf")));
    files.extend(["lesson/lesson.toml".into(), "lesson/marks.xlsx".into()]);
    files.sort();
    assert_eq!(desk.files(), files);

    let pdfs = BTreeMap::from(PDFS.map(|name| (name, desk.pdf(&format!("lesson/{name}.pdf")))));
    let printed = pdfs.iter().filter(|(name, _)| **name != "slides");
    let sides: usize = printed.map(|(_, pdf)| pdf.pages.len()).sum();
    assert_has(&said, &[&format!("{sides} sides to print for 5 pupils")]);
    for name in ["cards-large", "cards-small", "practice", "homework", "test"] {
        let is_duplex = pdfs[name].entry("Root/ViewerPreferences/Duplex").is_some();
        let how = if is_duplex { "two-" } else { "one-" };
        assert_has(
            &pdfs["notes"].text(),
            &[&format!("{name}.pdf {} {how}", pdfs[name].pages.len())],
        );
    }
    assert_eq!(pdfs["homework"].pages.len(), 5);
    assert_eq!(pdfs["cards-large"].text().matches("face down").count(), 6);
    assert_eq!(
        pdfs["cards-small"].text().matches("face down").count(),
        3 * 6
    );
    assert_eq!(desk.json("mark lesson/marks.xlsx")["absent"], 5);
}

#[test]
fn the_job_file_makes_the_same_files_again_and_can_be_edited() {
    let desk = Desk::new();
    desk.write("lists/class.csv", CLASS)
        .write("mine/locales/en/a.ftl", "sheet-name = Who:");
    desk.ok(
        "lesson --topic binary --level 3 --roster lists/class.csv --keep-lines 4 --omit-lines 6 \
         --line-large-print 5:yes --templates mine --theme ink --title 'Bits & \"bytes\"' -o week/one",
    );
    let in_pack = |name: &String| name.starts_with("week/one/");
    let names = Vec::from_iter(desk.files().into_iter().filter(in_pack));
    let made = Vec::from_iter(names.iter().map(|name| desk.bytes(name)));
    assert_has(
        &desk.pdf("week/one/test.pdf").text(),
        &["Who: =Ada", "Nom", "Who: Total"],
    );
    let is_input =
        |name: &&String| name.ends_with("lesson.toml") || name.ends_with("lesson-class.xlsx");
    for name in names
        .iter()
        .filter(|name| !is_input(name))
        .chain([&"lists/class.csv".to_owned()])
    {
        std::fs::remove_file(desk.path(name)).unwrap();
    }
    let said = desk.ok("build week/one/lesson.toml").err;
    assert!(!said.contains("warning"), "{said}");
    for (name, bytes) in names.iter().zip(made) {
        assert!(desk.bytes(name) == bytes, "{name}");
    }

    let job = desk.text("week/one/lesson.toml");
    let edited = job
        .replace("level = 3", "level = 1")
        .replace("questions = 4", "kinds = \"binary-read\"");
    desk.write("week/one/lesson.toml", edited)
        .ok("build week/one/lesson.toml");
    assert_has(&desk.pdf("week/one/notes.pdf").text(), &["Level 1"]);
    let report = desk.json("mark week/one/marks.xlsx");
    assert_eq!(
        (
            &report["pupils"][0]["level"],
            &report["pupils"][0]["out_of"]
        ),
        (&1.into(), &2.into())
    );
}

#[test]
fn the_job_file_finds_its_inputs_from_a_folder_that_was_named_by_way_of_another() {
    let desk = Desk::new();
    desk.write("mine/locales/en/a.ftl", "sheet-name = Who:")
        .ok("lesson --topic flip --pupils 1 --templates mine -o mine/../pack");
    assert_has(&desk.text("pack/lesson.toml"), &["templates = \"../mine\""]);
    desk.ok("build pack/lesson.toml");
}

#[test]
fn a_second_run_keeps_the_first_job_file_and_can_read_the_packs_own_class() {
    let desk = Desk::new();
    let lesson = "lesson --topic flip --level 1 -o mon";
    desk.write("class.txt", "Ada")
        .ok(&format!("{lesson} --roster class.txt"));
    let edited = format!("{}# For 7B.\n", desk.text("mon/lesson.toml"));
    desk.write("mon/lesson.toml", &edited);
    let again = format!("{lesson} --roster ./mon/lesson-class.xlsx --seed mine");
    let said = desk.ok(&format!("{again} --only test")).err;
    assert_has(&said, &["warning", "lesson.toml has another seed"]);
    for _ in 0..2 {
        desk.ok(&again);
        assert_eq!(desk.text("mon/lesson-before.toml"), edited);
    }
}

#[test]
fn two_versions_at_each_level_and_no_sheet_repeats_another() {
    // Every other course still has each topic and each level.
    for (topic, level) in courses().step_by(2) {
        let desk = Desk::new();
        let said = desk
            .ok(&format!(
                "lesson --topic {topic} --level {level} --pupils 3 --seed {level}"
            ))
            .err;
        assert!(!said.contains("warning"), "{topic} {level}: {said}");
        let job = desk.text("lesson/lesson.toml");
        let (defaults, documents) = job.split_once("[[document]]").unwrap();
        let sheets = &documents[documents.find("[[document]]").unwrap()..];
        desk.write(
            "lesson/data.toml",
            format!("{defaults}{}", sheets.replace(".pdf", ".json")),
        );
        desk.ok("build lesson/data.toml");

        let mut earlier = BTreeSet::new();
        for name in ["practice", "homework", "test"] {
            let class: Value =
                serde_json::from_str(&desk.text(&format!("lesson/{name}.json"))).unwrap();
            let sheets = class["sheets"].as_array().unwrap();
            assert!(sheets[0]["id"] == sheets[2]["id"] && sheets[0]["id"] != sheets[1]["id"]);
            assert_has(
                &desk
                    .pdf(&format!("lesson/{name}-key.pdf"))
                    .text()
                    .replace("- ", "-"),
                &[sheets[1]["id"].as_str().unwrap()],
            );
            let questions = sheets
                .iter()
                .flat_map(|sheet| sheet["questions"].as_array().unwrap());
            let own = BTreeSet::from_iter(
                questions.map(|question| format!("{}{}", question["kind"], question["given"])),
            );
            assert!(own.is_disjoint(&earlier), "{topic} {level} {name}");
            earlier.extend(own);
        }
    }
}

#[test]
fn some_parts_can_be_made_alone_and_wrong_requests_are_refused() {
    let desk = Desk::new();
    desk.ok("lesson --pupils 1 --only slides,test -o a");
    assert_eq!(
        desk.files(),
        [
            "a/marks.xlsx",
            "a/slides.pdf",
            "a/test-key.pdf",
            "a/test.pdf"
        ]
    );
    desk.write("class.txt", "Ada");
    desk.refuses("lesson --only quiz", &["--only", "notes, slides"]);
    desk.refuses("lesson --format html", &["--format", "a folder of files"]);
    desk.refuses(
        "lesson --pupils 3 --roster class.txt",
        &["--pupils", "--roster"],
    );
    desk.refuses("lesson --pupils 5001", &["--pupils", "5000"]);
    desk.refuses("lesson --pupils 1 --paper 60x60mm", &["--paper"]);
}

#[test]
fn a_seed_is_not_taken_for_the_lessons_because_its_job_file_has_those_letters() {
    let desk = Desk::new();
    desk.write(
        "lesson/lesson.toml",
        "version = 2\n[[document]]\ncommand = \"lesson\"\nseed = \"e2-monday\"\n",
    );
    for (seed, is_other) in [("day", true), ("monday", false)] {
        let ran = desk.ok(&format!(
            "lesson --only 'notes slides,' --pupils 1 --level 1 --seed {seed}"
        ));
        assert_eq!(ran.err.contains("has another seed"), is_other, "{seed}");
    }
}
