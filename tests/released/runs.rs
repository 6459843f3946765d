//! Released command lines give the same exit status, files, JSON and CSV.
//!
//! A snapshot holds any number of runs like this one:
//!
//! ```text
//! $ check sets/marks.txt --format json
//! exit 1             left out where it is 0
//! > stdout.json      standard output with its format, or else a file's path
//! {"works": false}   what it held; left out where only its format is promised
//! ```

use std::fs;

use serde_json::Value;

use crate::compare;
use crate::support::{Case, Desk, RELEASES, Release, files_below};

#[test]
fn json_keeps_its_fields_and_values() {
    for release in RELEASES {
        for name in files_below(&release.path("json")) {
            replay(release, &format!("json/{name}"));
        }
    }
}

#[test]
fn csv_keeps_its_columns_and_values() {
    for release in RELEASES {
        replay(release, "csv.txt");
    }
}

#[test]
fn commands_flags_values_and_exit_status_stay() {
    for release in RELEASES {
        replay(release, "commands.txt");
    }
}

#[test]
fn job_files_still_build() {
    for release in RELEASES {
        replay(release, "jobs.txt");
    }
}

/// JSON may gain fields, but not the ones that were left out on purpose.
#[test]
fn json_without_answers_gains_none() {
    let desk = Desk::new(RELEASES[0]);
    let solution = ["winner", "moves", "scores", "best_game"];
    let key = ["answer", "working", "found"];
    for (command, path, hidden) in [
        ("solve --question-only", "", &solution[..]),
        ("solve --question-only --problem 1019", "/large", &solution),
        (
            "worksheet --seed 1 --answers key.json",
            "/sheets/0/questions/0",
            &key,
        ),
    ] {
        let output = desk.ok(&format!("{command} --format json"));
        let document: Value = serde_json::from_slice(&output).unwrap();
        let shown = document.pointer(path).unwrap();
        for field in hidden {
            assert_eq!(shown.get(field), None, "`flipdeck {command}` gives {field}");
        }
    }
}

fn replay(release: Release, snapshot: &str) {
    for case in release.cases(snapshot) {
        if let Err(difference) = replay_case(release, &case) {
            let command = &case.command;
            panic!(
                "{}/{snapshot}: `flipdeck {command}`: {difference}",
                release.0
            );
        }
    }
}

fn replay_case(release: Release, case: &Case) -> Result<(), String> {
    let mut status = 0;
    let mut outputs: Vec<(&str, String)> = Vec::new();
    for line in &case.lines {
        if let Some(name) = line.strip_prefix("> ") {
            outputs.push((name, String::new()));
        } else if let Some((_, contents)) = outputs.last_mut() {
            *contents += &format!("{line}\n");
        } else {
            status = line.strip_prefix("exit ").unwrap().parse().unwrap();
        }
    }

    let desk = Desk::new(release);
    let (stdout, _) = desk.run(&case.command, status);
    for (name, released) in outputs {
        let today = if name.starts_with("stdout.") {
            stdout.clone()
        } else {
            fs::read(desk.path(name)).map_err(|_| format!("{name} was not written"))?
        };
        compare_output(name, &released, &String::from_utf8_lossy(&today))
            .map_err(|difference| format!("{name}: {difference}"))?;
    }
    Ok(())
}

fn compare_output(name: &str, released: &str, today: &str) -> Result<(), String> {
    let format = name.rsplit('.').next().unwrap();
    if !has_format(today, format) {
        return Err(format!("this is empty, or is not {format}"));
    }
    if released.is_empty() {
        Ok(())
    } else if format == "csv" {
        compare::csv(released, today)
    } else {
        let today = serde_json::from_str(today).unwrap();
        compare::json(&serde_json::from_str(released).unwrap(), &today, "$")
    }
}

fn has_format(contents: &str, format: &str) -> bool {
    match format {
        "pdf" => contents.starts_with("%PDF"),
        "png" => contents.contains("PNG\r\n"),
        "svg" => contents.contains("<svg"),
        "html" => contents.contains("<html"),
        "dot" => contents.contains("digraph"),
        "json" => serde_json::from_str::<Value>(contents).is_ok(),
        _ => !contents.trim().is_empty(),
    }
}
