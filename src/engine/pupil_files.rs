//! Pupils' names as the names of files.

use std::collections::HashSet;

use unicode_normalization::char::is_combining_mark;

/// With a page's number and an extension, this stays within every file system's 255.
const LONGEST_BYTES: usize = 100;
/// Windows takes these for devices, with any extension, and the last two before any digit.
const DEVICES: [&str; 4] = ["con", "prn", "aux", "nul"];
const PORTS: [&str; 2] = ["com", "lpt"];

/// Letters and digits in any script, with `_` for all else. No two are the same in any letter case,
/// and none has the `-` that stands before a page's number.
pub fn safe_names(names: impl Iterator<Item = String>) -> Vec<String> {
    let mut taken = HashSet::new();
    let mut safe = Vec::new();
    for name in names {
        let stem = stem(&name);
        let numbered = (2..).map(|number| format!("{stem}_{number}"));
        let mut choices = std::iter::once(stem.clone()).chain(numbered);
        safe.extend(choices.find(|choice| taken.insert(choice.to_uppercase())));
    }
    safe
}

fn stem(name: &str) -> String {
    let is_kept = |letter: char| letter.is_alphanumeric() || is_combining_mark(letter);
    let words = name
        .split(|letter| !is_kept(letter))
        .filter(|word| !word.is_empty());
    let mut stem = Vec::from_iter(words).join("_");
    stem.truncate(stem.floor_char_boundary(LONGEST_BYTES));
    let lower = stem.to_lowercase();
    let is_port = PORTS.contains(&lower.trim_end_matches(char::is_numeric));
    if stem.is_empty() || is_port || DEVICES.contains(&lower.as_str()) {
        stem.push('_');
    }
    stem
}
