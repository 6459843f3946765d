//! Flags, job files and JSON as ways to ask for the same thing, and what a form learns of a fault.

use std::path::Path;

use flipdeck::{Diagnostic, Error, Host, Job, Output, Severity};
use serde_json::{Value, json};

use crate::support::*;

/// Files by name, and nothing else.
#[derive(Clone)]
struct Files(Vec<(&'static str, String)>);

impl Host for Files {
    fn read(&self, path: &Path, _: usize) -> std::io::Result<Vec<u8>> {
        let file = self.0.iter().find(|(name, _)| Path::new(name) == path);
        Ok(file
            .ok_or(std::io::ErrorKind::NotFound)?
            .1
            .clone()
            .into_bytes())
    }
}

fn lists() -> Files {
    let files = [
        ("class.csv", "name,level\nAnn,1\n,2\nBo,3\n"),
        ("levels.csv", "name,level\nAnn,1\nBo,7\n"),
        ("unclear.csv", "Kid,Buddy\nAnn,Bo\n"),
        ("pets.txt", "cat\ndog\ncat\n"),
        ("set.txt", "1 3\n2 3\n"),
    ];
    Files(files.map(|(name, text)| (name, text.to_owned())).to_vec())
}

fn from_json(job: &Value) -> Result<Output, Error> {
    Job::from_json(&job.to_string())?.run(lists())
}

fn from_job_file(job: &Value) -> Result<Output, Error> {
    let mut text = "version = 1\n[[document]]\n".to_owned();
    for (key, value) in job.as_object().unwrap() {
        text += &format!("{key} = {value}\n");
    }
    let mut host = lists();
    host.0.push(("job.toml", text));
    Job::from_file(Path::new("job.toml"), &host)?[0].run(host)
}

fn from_flags(line: &str) -> Result<Output, Error> {
    Job::from_args(arguments(line))?.run(lists())
}

#[test]
fn all_three_front_ends_give_the_same_files() {
    let cases = [
        (
            "cards --max 20 --duplex --back-offset=-1,2 --no-instructions --seed 7 --shuffle",
            json!({
                "command": "cards", "max": 20, "duplex": true, "back-offset": [-1, 2],
                "no_instructions": true, "seed": 7, "shuffle": true, "cmyk": false,
            }),
        ),
        (
            "worksheet --roster class.csv --topic flip --seed a -o s.md --answers k.csv",
            json!({
                "command": "worksheet", "roster": "class.csv", "topic": "Flip", "seed": "a",
                "output": "s.md", "answers": "k.csv",
            }),
        ),
        (
            "solve --moves 2 1 --players Ada,Ben --lang fr",
            json!({ "command": "solve", "moves": [2, 1], "players": ["Ada", "Ben"], "lang": "fr" }),
        ),
        (
            "check set.txt",
            json!({ "command": "check", "file": "set.txt" }),
        ),
    ];
    for (line, job) in cases {
        let expected = from_flags(line).unwrap();
        for output in [from_json(&job).unwrap(), from_job_file(&job).unwrap()] {
            assert!(contents(&output) == contents(&expected), "{line}");
            assert_eq!(
                format!("{:?}", output.files()),
                format!("{:?}", expected.files())
            );
        }
    }
}

#[test]
fn null_is_a_setting_that_is_not_given() {
    let job = json!({ "version": 1, "command": "cards", "items": null, "max": 7, "title": null });
    assert!(contents(&from_json(&job).unwrap()) == made("cards --max 7"));
}

#[test]
fn each_front_end_writes_the_same_setting_in_its_own_way() {
    let job = json!({ "command": "cards", "max": 100, "cards": 5 });
    let errors = [
        from_flags("cards --max 100 --cards 5"),
        from_job_file(&job),
        from_json(&job),
    ];
    let expected = [
        ("--cards", "give only one of --cards and --max"),
        ("job.toml, line 5", "give only one of --cards and --max"),
        ("\"cards\"", "give only one of \"cards\" and \"max\""),
    ];
    for (error, (place, hint)) in errors.map(Result::unwrap_err).iter().zip(expected) {
        assert_eq!(error.diagnostic().setting(), Some("cards"));
        assert_eq!(error.diagnostic().severity(), Severity::Error);
        assert_eq!(error.message(), "1 to 100 takes 7 cards, not 5");
        assert_eq!(
            (error.place().unwrap().as_str(), error.hint()),
            (place, Some(hint))
        );
    }
}

#[track_caller]
fn assert_no_flag(diagnostic: &Diagnostic) {
    let words = format!(
        "{} {}",
        diagnostic.message(),
        diagnostic.hint().unwrap_or_default()
    );
    assert!(!words.contains("--") && !words.contains("-o "), "{words}");
}

#[test]
fn an_error_names_its_setting_and_to_json_never_a_flag() {
    let cases = [
        ("paper", json!({ "command": "cards", "paper": "a9" })),
        ("cards", json!({ "command": "trace", "cards": -1 })),
        ("pad", json!({ "command": "cards", "pad": "yes" })),
        ("seed", json!({ "command": "trace", "seed": 1.5 })),
        ("on", json!({ "command": "reveal" })),
        (
            "items",
            json!({ "command": "cards", "items": "letters", "max": 9 }),
        ),
        ("items", json!({ "command": "cards", "items": "pets.txt" })),
        ("theme", json!({ "command": "cards", "theme": "gothic" })),
        (
            "title",
            json!({ "command": "cards", "title": "\u{10fffd}" }),
        ),
        ("logo", json!({ "command": "cards", "logo": "set.txt" })),
        ("font", json!({ "command": "cards", "font": ["set.txt"] })),
        ("size", json!({ "command": "cards", "size": "a4" })),
        (
            "box",
            json!({ "command": "cards", "size": "a5", "box": true }),
        ),
        (
            "duplex",
            json!({ "command": "cards", "layout": "fold", "duplex": true }),
        ),
        ("file", json!({ "command": "check", "file": "pets.txt" })),
        (
            "roster",
            json!({ "command": "worksheet", "roster": "unclear.csv" }),
        ),
        (
            "cards",
            json!({ "command": "trace", "cards": 50, "format": "pdf" }),
        ),
        (
            "cards",
            json!({ "command": "solve", "view": "graph", "cards": 18, "format": "svg" }),
        ),
    ];
    for (setting, job) in cases {
        let error = from_json(&job).unwrap_err();
        assert!(error.is_bad_input(), "{job}");
        assert_eq!(error.diagnostic().setting(), Some(setting), "{error}");
        assert_no_flag(error.diagnostic());
    }
}

#[test]
fn a_form_learns_the_row_of_a_list_and_can_name_its_own_fields() {
    let error = from_json(&json!({ "command": "worksheet", "roster": "levels.csv" })).unwrap_err();
    let fault = error.diagnostic();
    assert_eq!(
        (fault.setting(), fault.file(), fault.line()),
        (Some("roster"), Some(Path::new("levels.csv")), Some(3))
    );

    let error = from_json(&json!({ "command": "cards", "size": "a4" })).unwrap_err();
    let in_words = error
        .diagnostic()
        .respelt(|key, value| format!("[{key} → {}]", value.unwrap_or("?")));
    assert_eq!(
        in_words.hint(),
        Some("any of these works: [paper → a3], [size → a5], [layout → single]")
    );
}

#[test]
fn notes_and_warnings_name_their_settings_too() {
    let job =
        json!({ "command": "cards", "roster": "class.csv", "shuffle": true, "back-offset": "1,1" });
    let output = from_json(&job).unwrap();
    let said = output.diagnostics();
    said.iter().for_each(assert_no_flag);
    let found: Vec<_> = said
        .iter()
        .map(|one| (one.severity(), one.setting(), one.line()))
        .collect();
    assert_eq!(
        found,
        [
            (Severity::Note, Some("seed"), None),
            (Severity::Warning, Some("roster"), Some(3)),
            (Severity::Note, Some("roster"), None),
            (Severity::Warning, Some("back-offset"), None),
            (Severity::Note, None, None),
        ]
    );
    assert_eq!(output.warnings(), [said[1].message(), said[3].message()]);
    assert_eq!(
        said[3].message(),
        "\"back-offset\" has no effect without \"duplex\""
    );
}

#[test]
fn text_that_looks_like_a_flag_stays_as_it_was_typed() {
    let error = from_json(&json!({ "command": "cards", "theme": "--max" })).unwrap_err();
    let respelt = error.diagnostic().respelt(|_, _| "a field".into());
    assert_eq!(respelt.message(), "there is no theme \"--max\"");
}

#[test]
fn what_is_no_job_is_refused_with_its_cause() {
    let as_json = [
        ("[1]", "not a job in JSON"),
        (r#"{"command": "cards""#, "line 1 column"),
        ("{}", "has no command"),
        (r#"{"command": "build"}"#, "\"build\" is not a command"),
        (
            r#"{"command": "cards", "shufle": true}"#,
            "nearest known key is \"shuffle\"",
        ),
        (
            r#"{"command": "cards", "save-job": "a"}"#,
            "\"save-job\" is not a key",
        ),
        (r#"{"command": "cards", "version": 3}"#, "newer flipdeck"),
    ];
    for (text, words) in as_json {
        assert_has(&Job::from_json(text).unwrap_err().to_string(), &[words]);
    }
    let as_flags = [
        ("", "no command was given"),
        ("deck", "\"deck\" is not a command"),
        ("cards --shufle", "nearest known flag is --shuffle"),
        ("cards --max", "--max <N> needs a value"),
        ("cards --max 1 --max 2", "--max <N> is given twice"),
        ("cards --pad=1", "--pad takes no value"),
        (
            "cards --max x",
            "--max: invalid value 'x': write a whole number",
        ),
        (
            "cards --vendor mpc --cmyk",
            "--vendor cannot be used with --cmyk",
        ),
    ];
    for (line, words) in as_flags {
        assert_has(&from_flags(line).unwrap_err().to_string(), &[words]);
    }
}
