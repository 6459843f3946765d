//! Edition 2 of the questions: their answers, their quality, the ways to choose them, and their pages.

mod answers;
mod choosing;
mod editions;
mod pages;
mod quality;
mod turtles;

use serde_json::Value;

use crate::support::*;

const TOPICS: [&str; 6] = ["binary", "mystery", "flip", "flipflop", "nim", "mixed"];
const PURPOSES: [&str; 3] = ["practice", "homework", "test"];

/// Every kind with each of its levels.
fn kinds_at_levels() -> Vec<(String, u64)> {
    let listed = json("worksheet --list-kinds");
    let mut all = Vec::new();
    for kind in entries(&listed["kinds"]) {
        for level in list::<u64>(&kind["levels"]) {
            all.push((word(&kind["kind"]).to_owned(), level));
        }
    }
    all
}

fn sheets(options: &str) -> Vec<Value> {
    list(&json(&format!("worksheet --edition 2 {options}"))["sheets"])
}

fn entries(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn word(value: &Value) -> &str {
    value.as_str().unwrap()
}

fn number(value: &Value) -> u32 {
    value.as_u64().unwrap() as u32
}

/// Each question of a sheet as its kind and what is given.
fn posed(sheet: &Value) -> Vec<String> {
    let posed = |question: &Value| format!("{}{}", question["kind"], question["given"]);
    entries(&sheet["questions"]).iter().map(posed).collect()
}

fn kinds_on(sheet: &Value) -> Vec<&str> {
    let questions = entries(&sheet["questions"]).iter();
    questions.map(|question| word(&question["kind"])).collect()
}

fn roster(count: usize) -> String {
    let names = (1..=count).map(|number| format!("Pupil {number}\n"));
    format!("Name\n{}", joined(names, ""))
}
