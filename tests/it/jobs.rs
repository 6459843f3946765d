//! Job files.

use crate::support::*;

#[test]
fn the_examples_build_with_paths_relative_to_their_file() {
    let desk = Desk::new();
    for name in ["lesson.toml", "crackers.toml", "column.toml", "class.csv"] {
        desk.write(
            &format!("jobs/{name}"),
            project_text(&format!("examples/jobs/{name}")),
        );
    }
    for job in ["lesson", "crackers", "column"] {
        assert!(
            !desk
                .ok(&format!("build jobs/{job}.toml"))
                .err
                .contains("warning")
        );
    }
    assert_has(&desk.pdf("jobs/out/lesson/key.pdf").text(), &["Pupil Four"]);
    assert_eq!(
        desk.pdf("jobs/out/crackers/cards.pdf")
            .text()
            .matches("#12")
            .count(),
        7
    );
    assert_has(
        &desk.text("jobs/out/column/solution.md"),
        &["# Seven Cards", "Winner"],
    );
}

#[test]
fn a_saved_job_gives_the_same_bytes() {
    let lines = [
        "cards --shuffle --items letters --roster class.txt --duplex --back-offset -1,2 --title '007' --box -o out/a.pdf",
        "worksheet --roster class.txt --topic mixed --large-print -o out/a.pdf",
        "trace --cards 6 --moves 1 3 --strategy random -o out/a.svg",
        "solve --players 'Ann Lee,Bo' --misere -o out/a.pdf",
        "cards --items ./letters -o out/a.txt",
        "check set.txt -o out/a.txt",
    ];
    for line in lines {
        let desk = Desk::new();
        desk.write("class.txt", "Ann\nBo\n")
            .write("letters", "x\ny\nz")
            .write("set.txt", "1 3\n2 3\n");
        assert_eq!(
            finish(
                desk.command(&format!("{line} --save-job jobs/saved.toml"))
                    .env("LC_ALL", "en_US")
            )
            .status,
            0
        );
        assert_has(
            &desk.text("jobs/saved.toml"),
            &["version = 2", "paper = \"letter\""],
        );
        let made = || {
            desk.files()
                .iter()
                .filter(|name| name.starts_with("out/"))
                .map(|name| desk.bytes(name))
                .collect::<Vec<_>>()
        };
        let first = made();
        std::fs::remove_dir_all(desk.path("out")).unwrap();
        desk.ok("build jobs/saved.toml");
        assert!(!first.is_empty() && made() == first, "{line}");
    }
}

#[test]
fn a_bom_crlf_and_underscores_are_fine_and_a_document_overrides_the_defaults() {
    let desk = Desk::new();
    let job = "\u{feff}version = 1\n[defaults]\ncards = 3\nshuffle = true\n[[document]]\ncommand = \"cards\"\nshuffle = false\nno_instructions = true\nformat = \"txt\"\n";
    let ran = desk
        .write("job.toml", job.replace('\n', "\r\n"))
        .ok("build job.toml");
    assert_has(&ran.out, &["Card 1 ------ 1 3 5 7"]);
    assert!(!ran.out.contains("Read a mind"));
}

#[test]
fn a_default_yields_to_a_key_that_excludes_it() {
    let job = "version = 1\n[defaults]\nroster = \"none.csv\"\n[[document]]\ncommand = \"worksheet\"\nvariants = 2\n";
    assert_eq!(
        Desk::new()
            .write("job.toml", job)
            .ok("build job.toml")
            .out
            .matches("Name:")
            .count(),
        2
    );
}

#[test]
fn faults_name_their_line_and_nothing_is_written() {
    let good =
        "version = 1\n[[document]]\ncommand = \"cards\"\n[[document]]\ncommand = \"trace\"\n";
    let cases: [(String, &[&str]); 10] = [
        (format!("{good}seed = 1.50"), &["line 6", "in quotes"]),
        (
            format!("{good}stratgy = \"longest\""),
            &[
                "job.toml, line 6",
                "\"stratgy\"",
                "nearest known key is \"strategy\"",
            ],
        ),
        (
            format!("{good}cards = 3\nmoves = [1, 1]"),
            &["job.toml, line 7", "move 2 (card 1)"],
        ),
        (
            format!("{good}\npaper = \"a9\""),
            &["job.toml, line 7", "a9", "letter"],
        ),
        (
            format!("{good}cards = true"),
            &["line 6", "cards cannot be true"],
        ),
        (format!("{good}title = \"open"), &["line 6"]),
        (
            format!("{good}[defaults]\nthem = \"ink\""),
            &["line 7", "\"theme\""],
        ),
        (
            good.replace("trace", "build"),
            &["line 5", "\"build\" is not a command"],
        ),
        (
            "version = 3\nanything = []".into(),
            &["line 1", "version 3", "newer flipdeck"],
        ),
        ("[[document]]".into(), &["no version", "version = 2"]),
    ];
    for (job, words) in cases {
        Desk::new()
            .write("job.toml", job)
            .refuses("build job.toml", words);
    }
}

#[test]
fn a_job_file_that_is_not_utf8_is_read_with_one_warning() {
    let document = b"[[document]]\ncommand = \"solve\"\ntitle = \"Zo\xeb\"\n";
    let job = [&b"version = 1\n"[..], document, document].concat();
    let ran = Desk::new()
        .write("job.toml", job)
        .ok("build job.toml --quiet");
    assert_eq!(ran.out.matches("Zoë").count(), 2);
    assert_has(&ran.err, &["warning: job.toml is not UTF-8"]);
    assert_eq!(ran.err.lines().count(), 1);
}

#[test]
fn a_warning_names_its_line() {
    let desk = Desk::new();
    desk.write(
        "job.toml",
        "version = 1\n[[document]]\ncommand = 'solve'\ndpi = 100\n",
    );
    assert_has(
        &desk.ok("build job.toml").err,
        &["warning: job.toml, line 4: --dpi has no effect"],
    );
}

#[test]
fn a_western_job_file_reads_the_same_in_every_region() {
    let desk = Desk::new();
    desk.write(
        "job.toml",
        b"version = 1\n[[document]]\ncommand = 'solve'\ntitle = '\xc5sa \xd6berg'\n",
    );
    for locale in ["sv_SE", "pl_PL", "en_HK"] {
        let ran = finish(desk.command("build job.toml").env("LC_ALL", locale));
        assert_has(&ran.out, &["Åsa Öberg"]);
    }
}
