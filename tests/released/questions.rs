//! Printed sheet IDs and typed seeds keep their questions.
//!
//! Under each command, a snapshot has a line for each sheet and then one for each of its questions:
//! its kind, what is given, and what is found. Every command has an ID or a seed, because the
//! questions of a run with neither may change.

use serde_json::{Deserializer, Value, json};

use crate::compare;
use crate::support::{Desk, RELEASES, files_below};

#[test]
fn ids_and_seeds_keep_their_questions() {
    for release in RELEASES {
        let desk = Desk::new(release);
        for name in files_below(&release.path("questions")) {
            for case in release.cases(&format!("questions/{name}")) {
                let command = format!("{} --format json", case.command);
                let today = serde_json::from_slice(&desk.ok(&command)).unwrap();
                if let Err(difference) = compare::json(&as_json(&case.lines), &today, "$") {
                    let release = release.0;
                    panic!("{release}/questions/{name}: `flipdeck {command}`: {difference}");
                }
            }
        }
    }
}

/// The lines of a snapshot, in the shape that `worksheet --format json` writes.
fn as_json(lines: &[String]) -> Value {
    let mut sheets = Vec::new();
    for line in lines {
        let (kind, rest) = line.trim_start().split_once(' ').unwrap();
        let values = Deserializer::from_str(rest).into_iter();
        let values: Vec<Value> = values.map(Result::unwrap).collect();
        if kind == "sheet" {
            let mut sheet = values[0].clone();
            sheet["questions"] = json!([]);
            sheets.push(sheet);
        } else {
            let question = json!({"kind": kind, "given": values[0], "found": values[1]});
            let sheet = sheets.last_mut().unwrap();
            sheet["questions"].as_array_mut().unwrap().push(question);
        }
    }
    json!({ "sheets": sheets })
}
