//! Running flipdeck in a scratch folder, and reading what it wrote.

pub mod brute;
pub mod pdf;
pub mod structure;
pub mod turning;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

pub const MM: f64 = 72.0 / 25.4;
pub const THEMES: [&str; 5] = ["classic", "festive", "kids", "ink", "elegant"];

pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn project_text(path: &str) -> String {
    fs::read_to_string(project(path)).unwrap()
}

/// Every file below a folder, relative to it and sorted.
pub fn files_below(folder: &Path) -> Vec<String> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        if entry.path().is_dir() {
            files.extend(
                files_below(&entry.path())
                    .into_iter()
                    .map(|inner| format!("{name}/{inner}")),
            );
        } else {
            files.push(name);
        }
    }
    files.sort();
    files
}

pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1019),
        failure_persistence: None,
        ..Config::default()
    }
}

/// Splits at spaces, except inside 'single quotes'.
pub fn arguments(line: &str) -> Vec<String> {
    let parts = line.split('\'').enumerate();
    let words = parts.flat_map(|(index, part)| {
        if index % 2 == 1 {
            vec![part]
        } else {
            part.split_whitespace().collect()
        }
    });
    words.map(str::to_owned).collect()
}

/// A host with no files, no system fonts and no locale.
pub struct Bare;

impl flipdeck::Host for Bare {}

/// The files of a job, made in this process.
pub fn made(line: &str) -> Vec<Vec<u8>> {
    let output = flipdeck::Job::from_args(arguments(line)).and_then(|job| job.run(Bare));
    contents(&output.unwrap_or_else(|error| panic!("{line}: {error}")))
}

pub fn contents(output: &flipdeck::Output) -> Vec<Vec<u8>> {
    let bytes = |file: &flipdeck::File| {
        let mut bytes = Vec::new();
        file.write_to(&mut bytes).unwrap();
        bytes
    };
    output.files().iter().map(bytes).collect()
}

pub fn text(line: &str) -> String {
    String::from_utf8(made(line).swap_remove(0)).unwrap()
}

pub fn json(line: &str) -> Value {
    serde_json::from_str(&text(&format!("{line} --format json"))).unwrap()
}

pub fn pdf(line: &str) -> pdf::Pdf {
    pdf::Pdf::read(&made(&format!("{line} --format pdf"))[0])
}

pub fn list<T: serde::de::DeserializeOwned>(value: &Value) -> Vec<T> {
    serde_json::from_value(value.clone()).unwrap()
}

pub fn joined<T: ToString>(values: impl IntoIterator<Item = T>, between: &str) -> String {
    values
        .into_iter()
        .map(|value| value.to_string())
        .collect::<Vec<_>>()
        .join(between)
}

#[track_caller]
pub fn assert_has(text: &str, parts: &[&str]) {
    let flat = text.split_whitespace().collect::<Vec<_>>().join(" ");
    for part in parts {
        assert!(flat.contains(part), "{part:?} is not in:\n{text}");
    }
}

#[track_caller]
pub fn assert_near(found: f64, expected: f64, tolerance: f64) {
    assert!(
        (found - expected).abs() <= tolerance,
        "{found} is not within {tolerance} of {expected}"
    );
}

/// The command as `cargo build --release` last left it, for work that takes a debug build too long.
pub fn optimised_flipdeck() -> String {
    let debug = Path::new(env!("CARGO_BIN_EXE_flipdeck"));
    let folder = debug.parent().unwrap().with_file_name("release");
    folder
        .join(debug.file_name().unwrap())
        .display()
        .to_string()
}

pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

/// A scratch folder in which the command runs.
pub struct Desk(tempfile::TempDir);

impl Desk {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
        self
    }

    pub fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    pub fn text(&self, name: &str) -> String {
        String::from_utf8(self.bytes(name)).unwrap()
    }

    pub fn pdf(&self, name: &str) -> pdf::Pdf {
        pdf::Pdf::read(&self.bytes(name))
    }

    pub fn files(&self) -> Vec<String> {
        files_below(self.0.path())
    }

    pub fn command(&self, line: &str) -> Command {
        let other = std::env::var("FLIPDECK");
        let mut command = self.program(other.as_deref().unwrap_or(env!("CARGO_BIN_EXE_flipdeck")));
        command.args(arguments(line));
        command
    }

    pub fn program(&self, name: &str) -> Command {
        let mut command = Command::new(name);
        command.current_dir(self.0.path()).env("LC_ALL", "C");
        command
    }

    pub fn run(&self, line: &str) -> Ran {
        finish(&mut self.command(line))
    }

    #[track_caller]
    pub fn ok(&self, line: &str) -> Ran {
        let ran = self.run(line);
        assert_eq!(ran.status, 0, "{line}: {}", ran.err);
        ran
    }

    /// Runs another program, which must have nothing to complain of.
    #[track_caller]
    pub fn tool(&self, line: &str) -> String {
        let words = arguments(line);
        let ran = finish(self.program(&words[0]).args(&words[1..]));
        let complaints = ran
            .err
            .replace("warning: ICC support is not available\n", "");
        assert_eq!((ran.status, complaints.as_str()), (0, ""), "{line}");
        ran.out
    }

    pub fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.ok(&format!("{line} --format json")).out).unwrap()
    }

    /// The request is refused with these words, and nothing is written.
    #[track_caller]
    pub fn refuses(&self, line: &str, words: &[&str]) {
        let before = self.files();
        let ran = self.run(line);
        assert_eq!(
            (ran.status, ran.out.as_str()),
            (2, ""),
            "{line}: {}",
            ran.err
        );
        assert_has(&ran.err, words);
        assert_eq!(self.files(), before, "{line}");
    }
}

/// Fails if the program is missing.
pub fn finish(command: &mut Command) -> Ran {
    let output = command
        .output()
        .unwrap_or_else(|error| panic!("{:?} cannot be run: {error}", command.get_program()));
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Ran {
        status: output.status.code().unwrap_or(-1),
        out: text(&output.stdout),
        err: text(&output.stderr),
    }
}
