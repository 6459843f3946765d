//! Finding the pages and figures that an earlier run left beside those of this one.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use super::paths::KnownFiles;
use crate::base::wording::listed;
use crate::engine::output::{Delivery, File};
use crate::engine::series::{LEAST_DIGITS, Series};

/// Of more files in a row, only the first and the last are named.
const LONGEST_LIST: usize = 20;

/// A number in a file's name. Those of one run have as many digits, and sort together.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct PageNumber {
    digits: usize,
    value: usize,
}

impl PageNumber {
    fn is_padded(self) -> bool {
        self.value.to_string().len() < self.digits
    }
}

/// The numbers in a folder's names, by what stands before them, in lower case.
type Numbering = HashMap<String, BTreeSet<PageNumber>>;

/// One for each document that has such files. It is asked once the new files are in place.
pub fn warnings(delivery: &Delivery) -> Vec<String> {
    let all_series = || delivery.files.iter().flat_map(|file| &file.series);
    if all_series().next().is_none() {
        return Vec::new();
    }
    let written = delivery.files.iter().filter_map(File::path);
    let inputs = delivery.inputs.iter().map(PathBuf::as_path);
    let own_names: HashSet<&Path> = written.chain(inputs).collect();
    let own = KnownFiles::new(own_names.iter().copied());
    let is_left = |path: &Path| !own_names.contains(path) && path.is_file() && !own.contains(path);

    let mut folders = HashMap::new();
    let mut warnings = Vec::new();
    for series in all_series() {
        let numbering = folders
            .entry(series.folder())
            .or_insert_with(|| numbering(series.folder()));
        let path = |number: &PageNumber| series.numbered(number.value, number.digits);
        let mut left = numbers_of(series, numbering);
        left.retain(|number| is_left(&path(number)));

        let whole = series.whole().filter(|whole| is_left(whole));
        let count = left.len() + usize::from(whole.is_some());
        let mut names = Vec::from_iter(whole.map(|whole| whole.display().to_string()));
        let name = |number| path(number).display().to_string();
        for row in left.chunk_by(|a, b| a.digits == b.digits && a.value + 1 == b.value) {
            match row {
                [first, .., last] if row.len() > LONGEST_LIST => {
                    names.push(format!("{} to {}", name(first), name(last)));
                }
                _ => names.extend(row.iter().map(name)),
            }
        }
        if count > 0 {
            let (names, verb) = (listed(names), if count == 1 { "is" } else { "are" });
            warnings.push(format!(
                "{names} {verb} left from an earlier run, and no part of this one"
            ));
        }
    }
    warnings
}

/// `deck-2024.png` is no page, unless there is one such as `deck-0001.png` too.
fn numbers_of(series: &Series, numbering: &Numbering) -> Vec<PageNumber> {
    let start = series.start().to_string_lossy().to_lowercase();
    let found = numbering.get(&start).into_iter().flatten().copied();
    let padded = found.clone().filter(|number| number.is_padded());
    let widths: HashSet<usize> = padded.map(|number| number.digits).collect();
    found
        .filter(|number| number.digits == LEAST_DIGITS || widths.contains(&number.digits))
        .filter(|number| number.value > 0)
        .collect()
}

fn numbering(folder: &Path) -> Numbering {
    let mut numbering = Numbering::new();
    let entries = fs::read_dir(Path::new(".").join(folder));
    for entry in entries.into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().to_lowercase();
        // An extension has no digits, so the number is the last in the name.
        let stem = name.trim_end_matches(|last: char| !last.is_ascii_digit());
        let start = stem.trim_end_matches(|last: char| last.is_ascii_digit());
        let digits = &stem[start.len()..];
        if let Ok(value) = digits.parse::<u32>() {
            let number = PageNumber {
                digits: digits.len(),
                value: value as usize,
            };
            numbering.entry(start.into()).or_default().insert(number);
        }
    }
    numbering
}
