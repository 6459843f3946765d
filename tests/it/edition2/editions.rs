//! Which edition a job gets.

use super::{number, posed, word};
use crate::support::*;

fn edition(desk: &Desk, options: &str) -> u32 {
    number(&desk.json(&format!("worksheet --questions 1 {options}"))["sheets"][0]["edition"])
}

#[test]
fn a_typed_seed_keeps_edition_1_unless_something_asks_for_2() {
    let desk = Desk::new();
    for (options, expected) in [
        ("", 2),
        ("--edition 1", 1),
        ("--seed 5", 1),
        ("--seed 5 --large-print --topic flip", 1),
        ("--seed 5 --edition 2", 2),
        ("--seed e2-5", 2),
        ("--seed e2-5 --edition 1", 1),
        ("--seed 5 --purpose practice", 2),
        ("--seed 5 --topic binary", 2),
        ("--seed 5 --range 1-31", 2),
        ("--id 1T2A-3PMR-3TZP", 1),
    ] {
        assert_eq!(edition(&desk, options), expected, "{options}");
    }
    assert_has(
        &desk.ok("worksheet --seed 5").err,
        &["edition 1", "--edition 2"],
    );
    assert!(
        !desk
            .ok("worksheet --seed 5 --edition 1")
            .err
            .contains("edition")
    );
    desk.refuses(
        "worksheet --edition 1 --topic binary",
        &["--topic binary is not in edition 1", "--edition 2"],
    );
    desk.refuses(
        "worksheet --edition 1 --purpose test",
        &["--purpose is not in edition 1"],
    );
}

#[test]
fn a_drawn_seed_repeats_its_run_and_is_the_one_on_the_key() {
    let desk = Desk::new();
    let first = desk.ok("worksheet --format json");
    let seed = first
        .err
        .split("--seed ")
        .nth(1)
        .unwrap()
        .split(' ')
        .next()
        .unwrap();
    assert_eq!(
        desk.ok(&format!("worksheet --format json --seed {seed}"))
            .out,
        first.out
    );
    assert_has(&first.out, &[&format!("\"seed\": \"{seed}\"")]);
}

#[test]
fn a_job_files_version_gives_its_edition_and_a_saved_job_keeps_its_questions() {
    let desk = Desk::new();
    let sheet = || {
        serde_json::from_str::<serde_json::Value>(&desk.text("s.json")).unwrap()["sheets"][0]
            .clone()
    };
    let job = |version, more| {
        format!(
            "version = {version}\n[[document]]\ncommand = 'worksheet'\noutput = 's.json'\n{more}"
        )
    };
    for (version, more, expected) in [
        (1, "", 1),
        (1, "edition = 2", 2),
        (2, "seed = 5", 2),
        (2, "edition = 1", 1),
    ] {
        desk.write("job.toml", job(version, more))
            .ok("build job.toml");
        assert_eq!(sheet()["edition"], expected, "{version} {more}");
    }
    desk.write("job.toml", job(1, "purpose = 'test'"));
    desk.refuses(
        "build job.toml",
        &["job.toml, line 5", "not in edition 1", "edition 2"],
    );

    for options in ["", "--seed 5", "--seed 5 --purpose test"] {
        desk.ok(&format!(
            "worksheet {options} -o s.json --save-job saved.toml"
        ));
        let made = sheet();
        assert!(desk.text("saved.toml").starts_with("version = 2"));
        desk.ok("build saved.toml");
        assert_eq!(posed(&sheet()), posed(&made), "{options}");
    }
}

#[test]
fn a_folder_that_builds_on_edition_1_gets_it() {
    let desk = Desk::new();
    desk.write("old/worksheet/rules.md", "OLD RULES\n");
    assert_has(
        &desk.ok("worksheet --templates old").out,
        &["OLD RULES", "Sheet 1"],
    );
    let overruled = desk.ok("worksheet --templates old --edition 2");
    assert_has(
        &overruled.err,
        &["warning: edition 2 does not use", "--edition 1"],
    );

    desk.write("words/locales/en/own.ftl", "mystery-rules = OLD WORDS\n");
    assert_has(
        &desk.ok("worksheet --templates words").out,
        &["OLD WORDS", "Sheet 1"],
    );

    desk.write("old/sheets/rules.md", "NEW RULES\n");
    assert_has(
        &desk.ok("worksheet --templates old").out,
        &["NEW RULES", "Sheet 2"],
    );
    assert_has(
        &desk.ok("worksheet --templates old --edition 1").out,
        &["NEW RULES", "Sheet 1"],
    );
    desk.ok("templates export whole");
    assert_eq!(edition(&desk, "--templates whole"), 2);
}

#[test]
fn the_first_releases_figures_draw_edition_2() {
    let released = project("tests/released/9351449/templates/figures");
    let desk = Desk::new();
    for name in files_below(&released) {
        desk.write(
            &format!("old/figures/{name}"),
            std::fs::read(released.join(&name)).unwrap(),
        );
    }
    for level in [1, 3] {
        desk.ok(&format!(
            "worksheet --topic mixed --level {level} --questions 30 --templates old -o s.html"
        ));
        assert!(word(&desk.json("worksheet --templates old")["sheets"][0]["id"]).starts_with('2'));
    }
}

#[test]
fn a_count_that_only_edition_1_has_is_still_made() {
    let desk = Desk::new();
    let line = "worksheet --topic flip --level 1 --questions 100 --format json";
    let ran = desk.ok(line);
    assert_has(&ran.err, &["edition 1, to suit --questions"]);
    let seed = ran
        .err
        .split("--seed ")
        .nth(1)
        .unwrap()
        .split(' ')
        .next()
        .unwrap();
    assert_eq!(desk.ok(&format!("{line} --seed {seed}")).out, ran.out);
    desk.refuses(&format!("{line} --edition 2"), &["distinct ones exist"]);
}

/// Under each line of flags, the file has the sheet's ID and then its questions.
#[test]
fn a_seed_of_edition_2_keeps_its_ids_and_questions() {
    let pinned = project_text("tests/data/edition-2.txt");
    let cases = Vec::from_iter(pinned.split("$ ").skip(1));
    assert!(cases.len() >= 45);
    for case in cases {
        let (options, lines) = case.split_once('\n').unwrap();
        let sheet = &json(&format!("worksheet {options}"))["sheets"][0];
        let today = [vec![word(&sheet["id"]).to_owned()], posed(sheet)].concat();
        assert_eq!(today, Vec::from_iter(lines.lines()), "{options}");
    }
}
