//! The shape of the source, as `docs/architecture.md` describes it.

mod source;

use std::collections::{BTreeMap, BTreeSet};

use source::{Source, room};

/// Each room uses only those before it, and none of the words listed beside it.
const ROOMS: [(&str, &[&str]); 15] = [
    ("base", &[]),
    ("host", &[]),
    ("puzzle", &["crate::host", "serde_json", "Setting"]),
    ("page", &["crate::host", "crate::puzzle"]),
    ("input", &["crate::host"]),
    ("spec", &["crate::host", "clap"]),
    ("request", &["crate::host", "crate::page"]),
    ("view", &["crate::host", "tera", "serde_json"]),
    ("template", &["crate::host", "crate::puzzle", "crate::view"]),
    ("layout", &["crate::host", "crate::puzzle", "crate::view"]),
    ("document", &["crate::host", "crate::request"]),
    (
        "export",
        &["crate::host", "crate::puzzle", "crate::template"],
    ),
    ("engine", &["anstream", "indicatif", "stdout", "stderr"]),
    (
        "studio",
        &["anstream", "stdout", "stderr", "std::fs", "std::net"],
    ),
    ("cli", &["crate::page", "crate::layout", "crate::document"]),
];

/// Both were released under this name, each in its own public module.
const SHARED_NAMES: [&str; 1] = ["Game"];

fn wrong_way_imports(source: &Source) -> Vec<String> {
    let rank = |module: &str| {
        let known = ROOMS
            .iter()
            .position(|(name, _)| Some(*name) == room(module));
        // The crate's root stands below all rooms.
        known.unwrap_or(ROOMS.len())
    };
    let mut faults = Vec::new();
    for module in source.0.keys() {
        for other in source.imports(module) {
            if rank(other) > rank(module) {
                faults.push(format!("{module} uses {other}"));
            }
        }
    }
    faults
}

/// The imports that lie on some circle.
fn circular_imports(source: &Source) -> Vec<String> {
    let imports: BTreeMap<&str, BTreeSet<&str>> = source
        .0
        .keys()
        .map(|module| (module.as_str(), source.imports(module)))
        .collect();
    let leads_to = |from: &str, to: &str| {
        let mut seen = BTreeSet::new();
        let mut waiting = vec![from];
        while let Some(module) = waiting.pop() {
            waiting.extend(imports[module].iter().filter(|next| seen.insert(**next)));
        }
        seen.contains(to)
    };
    let mut faults = Vec::new();
    for (module, others) in &imports {
        for other in others {
            if leads_to(other, module) {
                faults.push(format!("{module} uses {other}"));
            }
        }
    }
    faults
}

#[track_caller]
fn assert_none(faults: &[String]) {
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn every_file_is_in_a_room() {
    let source = Source::of_this_crate();
    let found: BTreeSet<&str> = source.0.keys().filter_map(|module| room(module)).collect();
    let expected = ROOMS.iter().map(|(name, _)| *name).chain(["main"]);
    assert_eq!(found, expected.collect());
}

#[test]
fn each_room_uses_only_those_above_it() {
    assert_none(&wrong_way_imports(&Source::of_this_crate()));
}

#[test]
fn no_files_use_each_other_in_a_circle() {
    assert_none(&circular_imports(&Source::of_this_crate()));
}

#[test]
fn the_checks_notice_an_import_the_wrong_way_and_a_circle() {
    let source = Source::from_files(&[
        ("crate::base", ""),
        ("crate::base::error", "fn f() { crate::page::font::load() }"),
        ("crate::page", ""),
        (
            "crate::page::font",
            "use super::{\n    glyphs::{Glyph, Run as R},\n};",
        ),
        (
            "crate::page::glyphs",
            "use crate::{base::error::Error, page::glyphs};",
        ),
    ]);
    let upwards = "crate::base::error uses crate::page::font";
    assert_eq!(wrong_way_imports(&source), [upwards]);
    assert_eq!(
        circular_imports(&source),
        [
            upwards,
            "crate::page::font uses crate::page::glyphs",
            "crate::page::glyphs uses crate::base::error"
        ]
    );
}

#[test]
fn no_room_knows_what_it_should_not() {
    let mut faults = Vec::new();
    for (module, code) in &Source::of_this_crate().0 {
        let own = ROOMS.iter().filter(|(name, _)| Some(*name) == room(module));
        // What templates and JSON get is typed, in every room.
        for word in own.flat_map(|(_, words)| *words).chain(&["json!"]) {
            let starts_a_word = |(start, _)| !code[..start].ends_with(char::is_alphanumeric);
            if code.match_indices(word).any(starts_a_word) {
                faults.push(format!("{module} mentions {word}"));
            }
        }
    }
    assert_none(&faults);
}

#[test]
fn only_the_front_ends_write_a_setting_as_a_flag() {
    let mut faults = Vec::new();
    for (module, code) in &Source::of_this_crate().0 {
        let is_flag = |(start, _): (usize, _)| {
            code[start + 2..].starts_with(|next: char| next.is_alphabetic() || next == '{')
        };
        if !matches!(room(module), Some("request" | "cli")) && code.match_indices("--").any(is_flag)
        {
            faults.push(module.clone());
        }
    }
    assert_none(&faults);
}

#[test]
fn no_two_types_share_a_name() {
    let source = Source::of_this_crate();
    let mut homes: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    for (module, code) in &source.0 {
        for line in code.lines() {
            let mut words = line
                .split_whitespace()
                .skip_while(|word| word.starts_with("pub"));
            let is_alias = line.starts_with("type ") || line.starts_with("pub type ");
            if matches!(words.next(), Some("struct" | "enum" | "trait")) || is_alias {
                let name = words
                    .next()
                    .unwrap()
                    .split(['<', '(', ':', ';'])
                    .next()
                    .unwrap();
                homes.entry(name).or_default().push(module);
            }
        }
    }
    assert!(homes.len() > 100, "only {} types were found", homes.len());
    homes.retain(|name, modules| modules.len() > 1 && !SHARED_NAMES.contains(name));
    assert!(homes.is_empty(), "{homes:#?}");
}
