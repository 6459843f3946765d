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

/// For a job that reads no file.
fn with_flag(line: &str, flag: &str, value: &str) -> Result<(), TestCaseError> {
    let mut words = arguments(line);
    words.push(format!("--{flag}={value}"));
    answer_or_refusal(Job::from_args(words), &OneFile(Vec::new()))
}

fn with_file(line: &str, bytes: impl Into<Vec<u8>>) -> Result<(), TestCaseError> {
    answer_or_refusal(Job::from_args(arguments(line)), &OneFile(bytes.into()))
}

/// Any text, and text made of the pieces that a parser looks for. They are parted by `|`.
fn text_of(pieces: &'static str) -> impl Strategy<Value = String> {
    let piece = prop::sample::select(pieces.split('|').collect::<Vec<_>>());
    let made_of_pieces = prop::collection::vec(piece, 0..14).prop_map(|pieces| pieces.concat());
    prop_oneof![1 => "(?s).{0,30}", 4 => made_of_pieces]
}

const LENGTHS: &str = "1|63|0|.|,|-|x|mm|in|e9|inf|NaN| |×";
const ROWS: &str = "1|0|B|r|2|3|,| |:|-|99999999999999999999|é|Z";
const LISTS: &str = "name|level|Prénom|picture|Ann|a.png|2|,|;|\t|\"|\n|\r| |sep=|\u{feff}";
const CARDS: &str = "1 3|2 3| 5| 7 |0|1023|4000000000|\n|\n|*|(|)|:|#|Card |.";
const JOB_FILES: &str = "[[document]]\ncommand = \"solve\"\n|[defaults]\n|flip|moves|misere| = |\
                         1\n|[2, 1]\n|true\n|\"\"\n|{}\n";
const JSON_FIELDS: &str =
    r#","flip":2|,"moves":[2,1]|,"misere":null|,"flip":|,"title":|,"version":|1|-1|[|]|{}|"a""#;
const ROW_FLAGS: [(&str, &str); 7] = [
    ("trace", "start"),
    ("trace", "moves"),
    ("solve", "start"),
    ("solve", "moves"),
    ("solve", "players"),
    ("reveal", "on"),
    ("worksheet", "id"),
];

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn lengths(text in text_of(LENGTHS)) {
        for flag in ["size", "paper", "bleed", "back-offset"] {
            with_flag("cards --format json", flag, &text)?;
        }
    }

    #[test]
    fn rows_moves_answers_and_ids(text in text_of(ROWS)) {
        for (command, flag) in ROW_FLAGS {
            with_flag(&format!("{command} --format json"), flag, &text)?;
        }
    }

    #[test]
    fn rosters_and_items(text in text_of(LISTS), bytes: Vec<u8>) {
        for file in [text.as_bytes(), &bytes] {
            with_file("worksheet --roster a.csv --questions 1 --format json", file)?;
            with_file("cards --items a.txt --format json", file)?;
        }
    }

    #[test]
    fn card_lists(text in text_of(CARDS)) {
        with_file("check set.txt", text)?;
    }

    #[test]
    fn job_files(text in text_of(JOB_FILES)) {
        let file = OneFile(format!("version = 1\n{text}").into_bytes());
        let jobs = Job::from_file(Path::new("job.toml"), &file);
        answer_or_refusal(jobs.map(|mut jobs| jobs.remove(0)), &file)?;
    }

    #[test]
    fn json_jobs(text in text_of(JSON_FIELDS)) {
        let job = Job::from_json(&format!(r#"{{"command":"solve"{text}}}"#));
        answer_or_refusal(job, &OneFile(Vec::new()))?;
    }

    #[test]
    fn titles_on_paper(title in "\\PC{1,24}|[a-cאבم\u{200d}\u{301}\u{202e} _*|]{1,24}") {
        with_flag("solve --question-only --format pdf", "title", &title)?;
    }
}
