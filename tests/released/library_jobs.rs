//! A program written against release 9351449, using each public item of jobs, hosts and errors.
//! Types are spelled out, so that a changed signature stops it compiling.

use std::ffi::OsString;
use std::fmt::Debug;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use flipdeck::{Disk, Error, File, Host, Job, Output, Result};
use serde_json::{Value, json};

use crate::support::{RELEASES, Release};

const FIRST_RELEASE: Release = RELEASES[0];

/// The one character of `inputs/square.ttf`. No bundled font has it.
const SQUARE: char = '口';

/// Relies on the default of every method.
struct Nothing;

impl Host for Nothing {}

/// Replaces every method.
#[derive(Clone, Default)]
struct Memory {
    files: Vec<(PathBuf, Vec<u8>)>,
    steps: Arc<Mutex<Vec<(String, usize, usize)>>>,
}

impl Memory {
    fn with(name: &str, contents: impl Into<Vec<u8>>) -> Self {
        Self {
            files: vec![(name.into(), contents.into())],
            ..Self::default()
        }
    }
}

impl Host for Memory {
    fn read(&self, path: &Path, _limit: usize) -> io::Result<Vec<u8>> {
        match self.files.iter().find(|(name, _)| name == path) {
            Some((_, contents)) => Ok(contents.clone()),
            None => Err(ErrorKind::NotFound.into()),
        }
    }

    fn list(&self, folder: &Path, _limit: usize) -> io::Result<Vec<PathBuf>> {
        let mut names = Vec::new();
        for (name, _) in &self.files {
            if let Ok(inner) = name.strip_prefix(folder) {
                names.push(inner.to_owned());
            }
        }
        Ok(names)
    }

    fn font_for(&self, character: char) -> Option<(PathBuf, u32)> {
        (character == SQUARE).then(|| ("square.ttf".into(), 0))
    }

    fn locale(&self) -> Option<String> {
        Some("en-US".to_owned())
    }

    fn fresh_seed(&self) -> String {
        "1".to_owned()
    }

    fn progress(&self, work: &str, done: usize, total: usize) {
        let step = (work.to_owned(), done, total);
        self.steps.lock().unwrap().push(step);
    }
}

fn run(command: &str, host: impl Host + 'static) -> Result<Output> {
    Job::from_args(command.split(' '))?.run(host)
}

fn first_file(output: &Output) -> Vec<u8> {
    let mut bytes = Vec::new();
    let sink: &mut dyn Write = &mut bytes;
    let written: io::Result<()> = output.files()[0].write_to(sink);
    written.unwrap();
    bytes
}

fn first_json(output: &Output) -> Value {
    serde_json::from_slice(&first_file(output)).unwrap()
}

/// What `Debug` shows, of a type that can cross threads.
fn shown<T: Debug + Send + Sync + 'static>(value: &T) -> String {
    format!("{value:?}")
}

#[test]
fn a_job_makes_named_files() -> Result<()> {
    let arguments = ["cards", "--max", "7", "-o", "a.pdf", "--answers", "b.md"];
    let job: Job = Job::from_args(arguments.map(OsString::from))?;
    let output: Output = job.clone().run(Nothing)?;
    assert!(first_file(&output).starts_with(b"%PDF"));
    assert!(first_file(&output) == first_file(&job.run(Nothing)?));

    let files: &[File] = output.files();
    let paths: Vec<Option<&Path>> = files.iter().map(File::path).collect();
    assert_eq!(paths[0], Some(Path::new("a.pdf")));
    assert!(paths.contains(&Some(Path::new("b.md"))));
    for debug in [shown(&job), shown(&output), shown(&files[0])] {
        assert!(debug.contains("a.pdf"), "{debug}");
    }

    let mut too_small: &mut [u8] = &mut [0; 4];
    assert!(files[0].write_to(&mut too_small).is_err());

    let to_stdout = Job::from_args(vec!["solve".to_owned()])?.run(Nothing)?;
    assert_eq!(to_stdout.files()[0].path(), None);
    assert!(Output::default().files().is_empty());
    Ok(())
}

#[test]
fn an_output_reports_on_its_run() -> Result<()> {
    let faulty = Memory::with("set.txt", "1 3 5 7\n2 3 6 7\n4 5 6 3\n");
    let checked = run("check set.txt", faulty)?;
    let inputs: &[PathBuf] = checked.inputs();
    assert_eq!(inputs, [PathBuf::from("set.txt")]);
    assert!(checked.found_faults());

    let cards = run("cards --max 7 --format json", Nothing)?;
    let (notes, warnings): (&[String], &[String]) = (cards.notes(), cards.warnings());
    assert!(notes.iter().any(|note| note.contains('7')), "{notes:?}");
    assert!(warnings.is_empty(), "{warnings:?}");
    assert!(!cards.found_faults());

    let needless = run("worksheet --id 1T2A-3PMR-3TZP --level 1", Nothing)?;
    let warnings = needless.warnings();
    assert!(warnings.concat().contains("--level"), "{warnings:?}");
    Ok(())
}

#[test]
fn a_drawn_seed_repeats_its_run() -> Result<()> {
    let command = "trace --cards 9 --format json";
    let drawn = run(command, Memory::default())?;
    let seed: Option<&str> = drawn.drawn_seed();
    let repeated = run(&format!("{command} --seed {}", seed.unwrap()), Nothing)?;
    assert_eq!(repeated.drawn_seed(), None);
    assert_eq!(first_json(&repeated), first_json(&drawn));
    // The two hosts draw different seeds.
    assert_ne!(first_json(&run(command, Nothing)?), first_json(&drawn));
    Ok(())
}

#[test]
fn a_job_file_gives_jobs_whose_paths_are_relative_to_it() -> Result<()> {
    let host: &dyn Host = &Disk::default();
    let path = FIRST_RELEASE.path("inputs/corners.toml");
    let jobs: Vec<Job> = Job::from_file(&path, host)?;
    assert_eq!(jobs.len(), 12);

    let output = jobs[1].run(Disk::default())?;
    let wanted_at = FIRST_RELEASE.path("inputs/out/items.json");
    assert_eq!(output.files()[0].path(), Some(wanted_at.as_path()));
    assert!(!wanted_at.exists(), "only the caller writes files");
    let items = json!(["cherry", "lemon", "lime", "plum"]);
    assert_eq!(first_json(&output)["items"], items);
    Ok(())
}

#[test]
fn an_error_names_its_flag() {
    let result: Result<Output, Error> = run("cards --theme no-such-theme", Nothing);
    let error: Error = result.unwrap_err().clone();
    let (place, message, hint): (Option<String>, &str, Option<&str>) =
        (error.place(), error.message(), error.hint());
    assert_eq!(place.as_deref(), Some("--theme"));
    assert!(message.contains("no-such-theme"), "{message}");
    assert!(hint.unwrap().contains("classic"), "{hint:?}");
    assert!(error.is_bad_input());
    assert!(shown(&error).contains("no-such-theme"));

    let boxed: Box<dyn std::error::Error + Send + Sync> = error.clone().into();
    for part in ["--theme", message, hint.unwrap()] {
        assert!(boxed.to_string().contains(part), "{boxed}");
    }

    for (command, flag) in [
        ("cards --max 5000", "--max"),
        ("cards --save-job job.toml", "--save-job"),
        ("trace --start 101 --moves 2", "--moves"),
        ("worksheet --seed 1 --questions 0", "--questions"),
    ] {
        let error = run(command, Nothing).unwrap_err();
        assert_eq!(error.place().as_deref(), Some(flag), "{command}");
    }
    assert!(
        Job::from_args(["no-such-command"])
            .unwrap_err()
            .is_bad_input()
    );
}

#[test]
fn an_error_names_its_file_and_line() {
    let job_file = |setting: &str| {
        let text = format!("version = 1\n\n[[document]]\ncommand = \"cards\"\n{setting}\n");
        let host = Memory::with("job.toml", text);
        Job::from_file(Path::new("job.toml"), &host)?[0].run(Nothing)
    };
    for setting in ["no-such-key = 1", "scheme = \"none\"", "max = 5000"] {
        let place = job_file(setting).unwrap_err().place();
        assert_eq!(place.as_deref(), Some("job.toml, line 5"), "{setting}");
    }

    let roster = Memory::with("class.csv", "name,level\nAnn,1\nBen,9\n");
    let error = run("worksheet --seed 1 --roster class.csv", roster).unwrap_err();
    assert_eq!(error.place().as_deref(), Some("class.csv, line 3"));
}

#[test]
fn a_host_gives_templates_and_fonts() -> Result<()> {
    let templates = Memory::with("mine/cards/reveal.txt", "It is {{ number }}!");
    let output = run("reveal --on 1,3 --templates mine", templates)?;
    assert!(first_file(&output).starts_with(b"It is 5!"));

    let command = format!("cards --max 3 --title {SQUARE}");
    let font = std::fs::read(FIRST_RELEASE.path("inputs/square.ttf")).unwrap();
    run(&command, Memory::with("square.ttf", font))?;
    assert!(run(&command, Nothing).is_err());
    Ok(())
}

#[test]
fn a_hosts_locale_chooses_the_paper() -> Result<()> {
    let command = "cards --max 3 --format svg";
    let on = |paper: &str| run(&format!("{command} --paper {paper}"), Nothing);
    let (letter, a4) = (first_file(&on("letter")?), first_file(&on("a4")?));
    assert!(letter != a4);
    assert!(first_file(&run(command, Memory::default())?) == letter);
    assert!(first_file(&run(command, Nothing)?) == a4);
    Ok(())
}

#[test]
fn a_host_hears_of_progress() -> Result<()> {
    let host = Memory::default();
    first_file(&run("trace --cards 4 --runs 1000", host.clone())?);
    let steps = host.steps.lock().unwrap();
    assert!(!steps.is_empty());
    for (work, done, total) in steps.iter() {
        assert!(!work.is_empty() && done <= total, "{steps:?}");
    }
    Ok(())
}

#[test]
fn a_host_has_nothing_by_default() {
    let path = FIRST_RELEASE.path("inputs");
    let read = Nothing.read(&path.join("animals.txt"), 100);
    assert_eq!(read.unwrap_err().kind(), ErrorKind::NotFound);
    assert_eq!(
        Nothing.list(&path, 100).unwrap_err().kind(),
        ErrorKind::NotFound
    );
    assert_eq!((Nothing.font_for('a'), Nothing.locale()), (None, None));
    assert_eq!(Nothing.fresh_seed(), "flipdeck");
}

#[test]
fn the_disk_is_a_host() -> io::Result<()> {
    let disk: Disk = Disk::default().clone();
    assert!(shown(&disk).starts_with("Disk"));
    let host: Arc<dyn Host> = Arc::new(disk);

    let animals = host.read(&FIRST_RELEASE.path("inputs/animals.txt"), 100)?;
    assert!(animals.starts_with(b"ant\nbee\n"));
    let listed = host.list(&FIRST_RELEASE.path("inputs/own"), 100)?;
    assert_eq!(listed, [PathBuf::from("locales/en/own.ftl")]);
    assert_ne!(host.fresh_seed(), host.fresh_seed());
    Ok(())
}
