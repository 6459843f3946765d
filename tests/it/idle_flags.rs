//! A flag either changes the files or is warned of, found by trying every flag on every view.

use std::path::Path;

use flipdeck::{Host, Job};

use crate::support::*;

/// Each has a value that is not its default.
const FLAGS: [&str; 50] = [
    "--paper letter",
    "--theme kids",
    "--title Other",
    "--lang de",
    "--seed 99",
    "--dpi 31",
    "--shuffle",
    "--items words.csv",
    "--size mini",
    "--layout single",
    "--bleed 2mm",
    "--duplex short",
    "--back-offset 1,1",
    "--cmyk",
    "--logo logo.svg",
    "--box",
    "--no-instructions",
    "--copies 2",
    "--roster class.csv",
    "--name-column 2",
    "--encoding windows-1251",
    "--sheet 1",
    "--hidden-rows",
    "--no-header",
    "--ignore-column level",
    "--keep-lines 4",
    "--omit-lines 2",
    "--line-levels 2:3",
    "--line-langs 2:fr",
    "--strategy rightmost",
    "--last-card",
    "--flip 2",
    "--points 7",
    "--misere",
    "--players Ann,Bo",
    "--question-only",
    "--solution-only",
    "--ask shortest",
    "--bare",
    "--game ruler",
    "--booklet",
    "--puzzles 2",
    "--paths all",
    "--limit 1",
    "--topic flip",
    "--level 3",
    "--variants 2",
    "--large-print",
    "--moves 1",
    "--runs 3",
];

#[derive(Clone)]
struct Inputs;

impl Host for Inputs {
    fn read(&self, path: &Path, _: usize) -> std::io::Result<Vec<u8>> {
        let name = path.file_name().unwrap().to_str().unwrap();
        Ok(match name {
            "class.csv" => "Name,Buddy,Level\nZoë,Al,1\nBo,Cy,\nTotal,,\n".into(),
            "words.csv" => "word\nant\nbee\ncat\n".into(),
            "set.txt" => "Très bien\n1 3\n2 3\n".into(),
            _ => br#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="9"/></svg>"#.into(),
        })
    }
}

/// The files, and whether the flag was said to have no effect. `None` if the request is refused.
fn run(line: &str, flag: &str) -> Option<(Vec<Vec<u8>>, bool)> {
    let output = Job::from_args(arguments(line)).ok()?.run(Inputs).ok()?;
    let is_about_flag = |warning: &String| warning.contains(&format!("{flag} has no effect"));
    Some((
        contents(&output),
        output.warnings().iter().any(is_about_flag),
    ))
}

/// `same_by_chance` are the flags that would change another document of the same kind.
fn assert_each_flag_counts(lines: &[&str], same_by_chance: &[&str]) {
    let mut faults = Vec::new();
    for line in lines {
        let (plain, _) = run(line, "").unwrap_or_else(|| panic!("{line} is refused"));
        for flag in FLAGS {
            let name = flag.split(' ').next().unwrap();
            if line.contains(name) {
                continue;
            }
            match run(&format!("{line} {flag}"), name) {
                Some((files, true)) if files != plain => {
                    faults.push(format!("{line} {flag}: warned of, but has an effect"));
                }
                Some((files, false)) if files == plain && !same_by_chance.contains(&name) => {
                    faults.push(format!("{line} {flag}: has no effect, in silence"));
                }
                _ => {}
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn on_card_sets() {
    assert_each_flag_counts(
        &[
            "cards --max 3 --format pdf",
            "cards --max 3 --format txt",
            "cards --max 3 --format json",
            "cards --max 3 --format md",
            "reveal --max 3 --on 1",
            "reveal --max 3 --on 1 --format json",
            "calibrate --format pdf",
        ],
        &[],
    );
}

#[test]
fn on_lists() {
    assert_each_flag_counts(
        &["check set.txt", "check set.txt --format json"],
        &["--encoding"],
    );
    assert_each_flag_counts(&["roster class.csv", "roster class.csv --format json"], &[]);
}

#[test]
fn on_the_flip_game() {
    assert_each_flag_counts(
        &[
            "trace --cards 6 --format txt",
            "trace --cards 6 --format csv",
            "trace --cards 6 --format json",
            "trace --cards 6 --format svg",
            "trace --cards 6 --format html",
            "trace --cards 6 --view chart --format html",
            "trace --cards 6 --format pdf",
            "trace --cards 6 --view chart --format pdf",
            "trace --cards 6 --runs 9 --seed 1 --format txt",
            "trace --cards 6 --ask longest --format txt",
            "trace --cards 2 --view cards --format pdf",
        ],
        &[],
    );
}

#[test]
fn on_flip_flop() {
    assert_each_flag_counts(
        &[
            "solve --cards 6 --format txt",
            "solve --cards 6 --game turtles --format html",
            "solve --cards 10 --format json",
            "solve --cards 6 --format html",
            "solve --cards 6 --view table --format txt",
            "solve --cards 6 --view table --format csv",
            "solve --cards 6 --view table --format md",
            "solve --cards 6 --view graph --format dot",
            "solve --cards 6 --view graph --format svg",
            "solve --cards 6 --view games --format txt",
            "solve --cards 6 --view games --format csv",
            "solve --cards 4 --view cards --format pdf",
        ],
        &[],
    );
    assert_each_flag_counts(
        &["solve --cards 4 --bare --format svg"],
        &["--paper", "--theme"],
    );
}

#[test]
fn on_worksheets() {
    assert_each_flag_counts(
        &[
            "worksheet --questions 1 --seed 1 --format txt",
            "worksheet --questions 1 --seed 1 --format json",
            "worksheet --questions 1 --seed 1 --format html",
            "worksheet --questions 1 --seed 1 --format txt --roster class.csv",
            "worksheet --id 1T2A-3PMR-3TZP --format txt",
        ],
        &[],
    );
}

#[test]
fn markdown_has_a_look_only_where_its_figures_are_files() {
    let (desk, sheet) = (Desk::new(), "worksheet --seed 1 --theme kids --large-print");
    let streamed = desk.ok(&format!("{sheet} --format md")).err;
    assert_has(
        &streamed,
        &["--theme has no effect", "--large-print has no effect"],
    );
    assert!(
        !desk
            .ok(&format!("{sheet} -o a.md"))
            .err
            .contains("no effect")
    );
}
