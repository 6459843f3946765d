//! The habits of the command line: defaults, messages, exit status and files.

use std::collections::BTreeSet;
use std::io::Read;
use std::process::Stdio;

use crate::support::*;

#[test]
fn demo_writes_every_kind_of_document() {
    let desk = Desk::new();
    let ran = desk.ok("demo");
    assert!(!ran.err.contains("warning"), "{}", ran.err);
    assert_eq!(ran.err.matches("wrote out/").count(), desk.files().len());
    assert_has(&desk.pdf("out/cards.pdf").text(), &["Mystery Calculator"]);
    assert_has(
        &desk.text("out/trace.svg"),
        &["<title>The Flip Game</title>"],
    );
    assert_has(&desk.text("out/solve-table.md"), &["| `BBBB` | lost | 6 |"]);
    assert_has(
        &desk.pdf("out/problem-1019.pdf").text(),
        &["1A 1B 1C 2", "2 (Bob) 6 8 4"],
    );
    assert_has(&desk.pdf("out/marks-slips.pdf").text(), &["Cleo", "10"]);
    assert_has(&desk.pdf("out/lesson/notes.pdf").text(), &["Turtles"]);
    assert_index_shows_all(&desk);
}

/// Every file of the demo has a link, and every PDF a picture that is not blank.
fn assert_index_shows_all(desk: &Desk) {
    use base64::prelude::{BASE64_STANDARD, Engine};

    let mut linked = BTreeSet::from(["out/index.html".to_owned()]);
    for tile in desk.text("out/index.html").split("<li>").skip(1) {
        let values = |name: &'static str| {
            let rests = tile.split(name).skip(1);
            rests.map(|rest| rest.split('"').next().unwrap())
        };
        linked.extend(values("href=\"").map(|link| format!("out/{link}")));
        if tile.contains(".pdf\"") {
            let png = BASE64_STANDARD.decode(values("base64,").next().unwrap());
            let picture = image::load_from_memory(&png.unwrap()).unwrap().to_luma8();
            assert!(picture.iter().any(|&lightness| lightness < 250));
        }
    }
    let is_document = |name: &String| !name.contains("-figures/");
    assert_eq!(
        linked,
        desk.files().into_iter().filter(is_document).collect()
    );
}

#[test]
#[ignore = "makes four demos, which is slow in a debug build"]
fn demo_fits_every_named_paper() {
    let papers = [
        ("a5", 148.0),
        ("letter", 215.9),
        ("legal", 215.9),
        ("a3", 297.0),
    ];
    for (paper, width) in papers {
        let desk = Desk::new();
        let ran = desk.ok(&format!("demo --paper {paper} --dpi 10"));
        assert!(!ran.err.contains("warning"), "{}", ran.err);
        let is_shrunk = ran.err.contains("box.pdf is made with --size mini");
        assert_eq!(is_shrunk, paper == "a5", "{}", ran.err);
        for name in ["cards-festive-box", "solve-graph-12", "worksheet"] {
            for page in desk.pdf(&format!("out/{name}.pdf")).pages {
                assert_near(page.size.width, width * MM, 0.01);
            }
        }
    }
    Desk::new().refuses("demo --paper 100x150mm", &["hint: use --paper a4"]);
}

#[test]
fn play_writes_pages_whose_links_all_exist() {
    let desk = Desk::new();
    desk.ok("play --title '<b>Club</b>'");
    let index = desk.text("site/index.html");
    assert!(index.contains("&lt;b&gt;Club") && !index.contains("<b>Club"));
    let links = index
        .split("href=\"")
        .skip(1)
        .map(|rest| rest.split('"').next().unwrap());
    let links: Vec<&str> = links
        .filter(|link| !link.starts_with('#') && !link.starts_with("data:"))
        .collect();
    assert!(
        ["mystery.html", "flip.html", "flipflop.html", "cards.pdf"]
            .iter()
            .all(|page| links.contains(page))
    );
    links
        .iter()
        .for_each(|link| assert!(desk.path("site").join(link).is_file(), "{link}"));
    assert!(desk.path("site/worksheet-key.pdf").is_file());
    assert!(!links.contains(&"worksheet-key.pdf"));

    // The title is the site's, and each PDF keeps its own.
    for name in links.iter().filter(|link| link.ends_with(".pdf")) {
        let text = desk.pdf(&format!("site/{name}")).text();
        assert!(!text.contains("Club"), "{name}");
    }
    assert_has(&desk.pdf("site/flip-trace.pdf").text(), &["The Flip Game"]);
}

#[test]
fn bare_commands_have_their_usual_outputs() {
    let desk = Desk::new();
    assert_has(
        &desk.ok("cards").err,
        &["proved 63 cases", "wrote cards.pdf"],
    );
    assert_eq!(
        desk.ok("cards --quiet --layout SINGLE --cards 2 -o deck.PNG --dpi 20")
            .err,
        ""
    );
    ["trace", "solve", "worksheet"]
        .iter()
        .for_each(|command| assert!(desk.ok(command).out.lines().count() > 20));
    assert_eq!(
        desk.files(),
        ["cards.pdf", "deck-01.PNG", "deck-02.PNG", "deck-03.PNG"]
    );
}

#[test]
fn a_dash_writes_no_file() {
    let desk = Desk::new();
    desk.refuses(
        "cards --duplex --format svg -o -",
        &["2 pages of svg cannot go to standard output"],
    );
    desk.refuses("worksheet --answers -", &["a file of their own"]);
}

#[test]
fn the_library_tells_its_inputs_and_the_seed_that_it_drew() {
    let roster = project("examples/jobs/class.csv");
    let job =
        flipdeck::Job::from_args(["worksheet", "--roster", roster.to_str().unwrap()]).unwrap();
    let output = job.run(flipdeck::Disk::default()).unwrap();
    assert_eq!(output.inputs(), std::slice::from_ref(&roster));
    let again = flipdeck::Job::from_args([
        "worksheet",
        "--roster",
        roster.to_str().unwrap(),
        "--seed",
        output.drawn_seed().unwrap(),
    ]);
    assert!(contents(&again.unwrap().run(flipdeck::Disk::default()).unwrap()) == contents(&output));
}

#[test]
fn a_drawn_seed_is_told_and_repeats_the_run() {
    let desk = Desk::new();
    let first = desk.ok("trace");
    let seed = first
        .err
        .strip_prefix("seed: ")
        .unwrap()
        .split(' ')
        .next()
        .unwrap();
    assert_eq!(desk.ok(&format!("trace --seed {seed}")).out, first.out);
    assert_ne!(desk.ok("trace").out, first.out);
}

#[test]
fn paper_follows_the_locale() {
    for (locale, width) in [
        ("en_US.UTF-8", 612.0),
        ("fr_CA", 612.0),
        ("en_GB.UTF-8", 595.28),
        ("es_MX.UTF-8@modifier", 612.0),
        ("en-US-u-ca-gregory", 612.0),
        ("zh-Hans-US", 612.0),
        ("ca_ES", 595.28),
        ("C", 595.28),
    ] {
        let desk = Desk::new();
        finish(desk.command("cards").env("LC_ALL", locale));
        assert_near(desk.pdf("cards.pdf").pages[0].size.width, width, 0.01);
    }
}

#[test]
fn bad_input_names_the_value_its_place_and_what_would_work() {
    let desk = Desk::new();
    desk.write("file", "not a folder");
    let cases: [(&str, &[&str]); 14] = [
        ("cards --cards 0", &["--cards", "0 cards", "2 to 10"]),
        ("cards --cards 11", &["--cards", "11 cards", "2 to 10"]),
        ("cards --cards -1", &["--cards", "-1", "whole number"]),
        ("cards --max 100 --cards 5", &["1 to 100 takes 7 cards"]),
        ("trace --cards 0", &["--cards", "at least 1"]),
        (
            "trace --start 11x1",
            &["--start", "'x' (card 3", "1 for face down"],
        ),
        ("solve --start BBQ", &["--start", "'Q'", "B for blue"]),
        ("solve --cards 2", &["--cards", "cannot turn 3 of 2 cards"]),
        (
            "cards -o deck.docx",
            &[
                "--output",
                "deck.docx",
                "pdf, svg, png, md, html, txt, json",
            ],
        ),
        ("cards --format dot", &["--format", "dot", "pdf, svg, png"]),
        ("cards --bleed 3", &["--bleed", "\"3\"", "3mm"]),
        (
            "cards --theme gothic",
            &["--theme", "gothic", "classic, elegant, festive, ink, kids"],
        ),
        (
            "cards -o file/deck.pdf",
            &["file/deck.pdf", "cannot be written"],
        ),
        (
            "worksheet --roster missing.csv",
            &["--roster", "missing.csv"],
        ),
    ];
    cases
        .iter()
        .for_each(|(line, words)| desk.refuses(line, words));
}

#[test]
fn limits_are_named() {
    let desk = Desk::new();
    desk.write("many.txt", "Name Here\n".repeat(5001))
        .write("huge.txt", vec![b'a'; (4 << 20) + 1]);
    let cases = [
        ("cards --max 1024", "1023 numbers"),
        ("cards --copies 5001", "5000 card sets"),
        ("cards --items many.txt", "1023 numbers or items"),
        ("cards -o x.png --dpi 4000", "150000000 pixels"),
        (
            &format!("cards --title {}", "x".repeat(201)),
            "200 characters",
        ),
        ("worksheet --roster many.txt", "5000 names"),
        ("worksheet --roster huge.txt", "4194304 bytes"),
        (
            "worksheet --topic mixed --level 3 --questions 201",
            "200 questions",
        ),
        (
            "worksheet --questions 100 --variants 700",
            "60000 questions",
        ),
        ("trace --cards 1001", "1000 cards"),
        ("trace --runs 1000001", "1000000 random games"),
        ("solve --cards 100001", "100000 cards"),
    ];
    cases
        .iter()
        .for_each(|(line, limit)| desk.refuses(line, &[&format!("limit of {limit}")]));
}

#[test]
fn a_failed_run_leaves_older_files_and_inputs_as_they_were() {
    let desk = Desk::new();
    desk.write("deck.pdf", "older")
        .write("class.txt", "Ann\nBo\n")
        .write("file", "");
    desk.refuses(
        "cards -o deck.pdf --answers file/key.pdf",
        &["cannot be written"],
    );
    desk.refuses("cards -o deck.pdf --answers ./deck.pdf", &["written twice"]);
    desk.refuses(
        "worksheet --roster class.txt -o sub/../class.txt",
        &["is an input"],
    );
    assert_eq!(
        [desk.text("deck.pdf"), desk.text("class.txt")],
        ["older", "Ann\nBo\n"]
    );
}

/// A limit on file size stands in for a full disk.
#[cfg(unix)]
#[test]
fn a_run_that_is_cut_short_leaves_the_older_file() {
    let desk = Desk::new();
    let script = "ulimit -f 8; exec \"$0\" cards -o deck.pdf";
    let mut shell = desk.write("deck.pdf", "older").program("sh");
    let ran = finish(shell.args(["-c", script, env!("CARGO_BIN_EXE_flipdeck")]));
    assert_eq!(ran.status, 1, "{}", ran.err);
    assert_eq!(desk.files(), ["deck.pdf"]);
    assert_eq!(desk.text("deck.pdf"), "older");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for format in ["txt", "csv", "json"] {
        let desk = Desk::new();
        let mut command = desk.command(&format!(
            "trace --cards 1000 --strategy longest --format {format}"
        ));
        let mut child = command
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        child
            .stdout
            .take()
            .unwrap()
            .read_exact(&mut [0; 100])
            .unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
    }
}

#[test]
fn completions_know_the_flags_and_their_values() {
    let desk = Desk::new();
    assert_has(
        &desk.ok("completions bash").out,
        &["--back-offset", "binary fibonacci ternary lie window"],
    );
    assert_has(&desk.ok("completions FISH").out, &["back-offset"]);
}

#[test]
fn a_warning_has_its_hint_and_outlasts_a_later_error() {
    let desk = Desk::new();
    desk.write("own.md", "1. Why?\n   Answer: So.\n   Answer: Or so.\n");
    assert_has(
        &desk.ok("worksheet --extra own.md").err,
        &["is a second answer", "hint: give each question a number"],
    );
    desk.write("class.csv", b"name,lang\nRen\xe9e,fr\nZo\xe9,pt\n");
    desk.refuses(
        "worksheet --roster class.csv",
        &["line 3", "warning: class.csv is not UTF-8"],
    );
}
