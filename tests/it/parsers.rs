//! Arbitrary text into every parser: an answer or an error, never a panic.

use std::path::Path;

use flipdeck::{Host, Job};
use proptest::prelude::*;

use crate::support::*;

/// Every path holds the same bytes.
#[derive(Clone)]
struct OneFile(Vec<u8>);

impl Host for OneFile {
    fn read(&self, _: &Path, _: usize) -> std::io::Result<Vec<u8>> {
        Ok(self.0.clone())
    }
}

fn answer_or_refusal(job: flipdeck::Result<Job>, file: &OneFile) -> Result<(), TestCaseError> {
    match job.and_then(|job| job.run(file.clone())) {
        Ok(output) => prop_assert!(contents(&output).iter().all(|file| !file.is_empty())),
        Err(error) => prop_assert!(
            error.is_bad_input() && !error.message().is_empty(),
            "{error}"
        ),
    }
    Ok(())
}

/// Any text, and text made of the pieces that a parser looks for.
fn text_of(pieces: &'static [&'static str]) -> impl Strategy<Value = String> {
    prop_oneof![1 => "(?s).{0,30}", 4 => prop::collection::vec(prop::sample::select(pieces), 0..14).prop_map(|pieces| pieces.concat())]
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn lengths(text in text_of(&["1", "63", "0", ".", ",", "-", "x", "mm", "in", "e9", "inf", "NaN", " ", "×"])) {
        for flag in ["size", "paper", "bleed", "back-offset"] {
            answer_or_refusal(Job::from_args(["cards", "--format=json", &format!("--{flag}={text}")]), &OneFile(vec![]))?;
        }
    }

    #[test]
    fn rows_moves_answers_and_ids(text in text_of(&["1", "0", "B", "r", "2", "3", ",", " ", ":", "-", "99999999999999999999", "é", "Z"])) {
        for (command, flag) in [("trace", "start"), ("trace", "moves"), ("solve", "start"), ("solve", "moves"), ("solve", "players"), ("reveal", "on"), ("worksheet", "id")] {
            answer_or_refusal(Job::from_args([command, "--format=json", &format!("--{flag}={text}")]), &OneFile(vec![]))?;
        }
    }

    #[test]
    fn rosters_and_items(text in text_of(&["name", "level", "Prénom", "picture", "Ann", "a.png", "2", ",", ";", "\t", "\"", "\n", "\r", " ", "sep=", "\u{feff}"]), bytes: Vec<u8>) {
        for file in [OneFile(text.into_bytes()), OneFile(bytes)] {
            answer_or_refusal(Job::from_args(arguments("worksheet --roster a.csv --questions 1 --format json")), &file)?;
            answer_or_refusal(Job::from_args(arguments("cards --items a.txt --format json")), &file)?;
        }
    }

    #[test]
    fn card_lists(text in text_of(&["1 3", "2 3", " 5", " 7 ", "0", "1023", "4000000000", "\n", "\n", "*", "(", ")", ":", "#", "Card ", "."])) {
        answer_or_refusal(Job::from_args(["check", "set.txt"]), &OneFile(text.into_bytes()))?;
    }

    #[test]
    fn job_files(text in text_of(&["[[document]]\ncommand = \"solve\"\n", "[defaults]\n", "flip", "moves", "misere", " = ", "1\n", "[2, 1]\n", "true\n", "\"\"\n", "{}\n"])) {
        let file = OneFile(format!("version = 1\n{text}").into_bytes());
        answer_or_refusal(Job::from_file(Path::new("job.toml"), &file).map(|mut jobs| jobs.remove(0)), &file)?;
    }

    #[test]
    fn titles_on_paper(title in "\\PC{1,24}|[a-cאבم\u{200d}\u{301}\u{202e} _*|]{1,24}") {
        answer_or_refusal(Job::from_args(["solve", "--question-only", "--format=pdf", &format!("--title={title}")]), &OneFile(vec![]))?;
    }
}
