//! What the engine answers to the page, held against the command.

use std::collections::BTreeSet;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use super::client::{Files, SEED, Served};
use crate::support::*;

const CLASS: &[u8] =
    "Class 7B\nName,Buddy,Level\nZoë Quill,Al,1\nBo Tarn,Cy,\nAl \u{10fffd},Bo,\nTotal,,\n"
        .as_bytes();
const LOGO: &[u8] =
    br#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="9"/></svg>"#;
const UPLOADS: [(&str, &[u8]); 3] = [
    ("class.csv", CLASS),
    (
        "pets.csv",
        b"word,picture\ncat,photos/cat.svg\ndog,\nowl,\n",
    ),
    ("cat.svg", LOGO),
];

fn desk_with_uploads() -> Desk {
    let desk = Desk::new();
    for (name, bytes) in UPLOADS {
        desk.write(name, bytes);
    }
    desk.write("photos/cat.svg", LOGO);
    desk
}

/// The files that `run` adds to a folder.
fn written(desk: Desk, run: impl FnOnce(&Desk)) -> Files {
    let before = desk.files();
    run(&desk);
    let new = desk
        .files()
        .into_iter()
        .filter(|name| !before.contains(name));
    new.map(|name| (name.clone(), desk.bytes(&name))).collect()
}

#[track_caller]
fn assert_same(found: &Files, expected: &Files) {
    assert_eq!(
        Vec::from_iter(found.keys()),
        Vec::from_iter(expected.keys())
    );
    assert!(
        !found.is_empty() && found == expected,
        "{:?} differ",
        found.keys()
    );
}

/// Forms, each with the command line that a user would write for it.
fn jobs() -> Vec<(Value, String)> {
    let with_seed = |line: &str| format!("{line} --seed {SEED}");
    vec![
        (
            json!({"command": "cards", "max": "7", "title": "-It's $5 \"off\"!", "format": "txt"}),
            String::new(),
        ),
        (
            json!({"command": "cards", "items": "pets.csv", "answers": "md", "output": "Year 7.1"}),
            "cards --items pets.csv -o 'Year 7.1.pdf' --answers 'Year 7.1-key.md'".into(),
        ),
        (
            json!({"command": "cards", "max": "3", "vendor": "mpc", "dpi": "20", "output": "face.pdf"}),
            "cards --max 3 --vendor mpc --dpi 20 -o face.png".into(),
        ),
        (
            json!({"command": "worksheet", "roster": "class.csv", "omit-lines": "5", "line-levels": "4:3", "line-langs": "3:de", "questions": "1", "answers": "xlsx"}),
            with_seed(
                "worksheet --roster class.csv --omit-lines 5 --line-levels 4:3 --line-langs 3:de --questions 1 --edition 2 -o worksheet.pdf --answers worksheet-key.xlsx",
            ),
        ),
        (
            json!({"command": "trace", "cards": "4", "format": "md"}),
            with_seed("trace --cards 4 -o trace.md"),
        ),
        (
            json!({"command": "solve", "moves": "2, 1", "paths": "all"}),
            "solve --moves 2,1 -o solve.pdf".into(),
        ),
        (
            json!({"command": "reveal", "on": "3 4"}),
            "reveal --on 3,4 -o reveal.txt".into(),
        ),
        (
            json!({"command": "roster", "file": "class.csv"}),
            "roster class.csv -o roster.txt".into(),
        ),
    ]
}

#[test]
fn a_download_is_what_the_command_writes() {
    let studio = Served::start(&Desk::new(), "");
    for (job, line) in jobs().iter().filter(|(_, line)| !line.is_empty()) {
        let expected = written(desk_with_uploads(), |desk| drop(desk.ok(line)));
        assert_same(&studio.fetch("download", job, &UPLOADS), &expected);
    }
    let job = json!({"command": "worksheet", "questions": "1"});
    let key = studio
        .ask(
            json!({"for": "download", "only": "worksheet-key.pdf"}),
            &job,
            &[],
        )
        .files;
    let mut both = studio.fetch("download", &job, &[]);
    assert!(both.remove("worksheet.pdf").is_some());
    assert_same(&key, &both);
}

#[test]
#[cfg(unix)]
fn the_command_line_that_is_shown_makes_the_same_files_in_a_shell() {
    let studio = Served::start(&Desk::new(), "");
    for (job, _) in jobs() {
        let preview = studio.preview(&job, &UPLOADS);
        let line = preview.done()["command_line"].as_str().unwrap();
        let script = line.replacen("flipdeck", env!("CARGO_BIN_EXE_flipdeck"), 1);
        let expected = written(desk_with_uploads(), |desk| {
            let ran = finish(desk.program("sh").args(["-c", &script]));
            assert!(
                ran.status == 0 && !ran.err.contains("no effect"),
                "{line}: {}",
                ran.err
            );
        });
        assert_same(&studio.fetch("download", &job, &UPLOADS), &expected);
    }
}

#[test]
fn a_saved_job_builds_and_opens_as_the_same_files() {
    let studio = Served::start(&Desk::new(), "");
    for (job, _) in jobs() {
        let download = studio.fetch("download", &job, &UPLOADS);
        let (saved, desk) = (studio.fetch("save-job", &job, &UPLOADS), Desk::new());
        for (name, bytes) in &saved {
            desk.write(name, bytes);
        }
        let job_file = saved.keys().find(|name| name.ends_with(".toml")).unwrap();
        assert_same(
            &written(desk, |desk| drop(desk.ok(&format!("build '{job_file}'")))),
            &download,
        );

        let file = studio.ask(json!({"for": "save-job"}), &job, &UPLOADS).files;
        let opened = studio.ask(json!({"for": "open-job"}), &json!({}), &attached(&file));
        let again = studio.fetch(
            "download",
            &opened.done()["jobs"][0],
            &attached(&opened.files),
        );
        assert_same(&again, &download);
    }
    let broken = studio.ask(
        json!({"for": "open-job"}),
        &json!({}),
        &[(
            "a.toml",
            b"version = 1\n[[document]]\ncommand = 'cards'\nmax = 'x'",
        )],
    );
    assert_eq!(
        (&broken.error()["file"], &broken.error()["line"]),
        (&json!("a.toml"), &json!(4))
    );
}

fn attached(files: &Files) -> Vec<(&str, &[u8])> {
    files
        .iter()
        .map(|(name, bytes)| (name.as_str(), &bytes[..]))
        .collect()
}

#[test]
fn a_preview_outlines_the_documents_and_shows_any_page() {
    let studio = Served::start(&Desk::new(), "");
    let job = json!({"command": "cards", "max": "7", "duplex": true, "roster": "class.csv", "omit-lines": "5", "answers": "pdf"});
    let page = |page: usize| {
        studio.ask(
            json!({"for": "preview", "document": 0, "page": page}),
            &job,
            &UPLOADS,
        )
    };
    let third = page(2);
    assert_eq!(
        third.done()["documents"][0],
        json!({"file": "cards.pdf", "format": "pdf", "pages": 4, "duplex": "long", "backs": [1, 3], "bookmarks": [[0, "Zoë Quill"], [2, "Bo Tarn"]]})
    );
    assert_eq!(third.done()["documents"][1]["file"], "cards-key.pdf");
    assert_has(
        &third.done()["shown"]["words"].to_string(),
        &["Bo Tarn", "4 5 6 7"],
    );
    assert!(third.files["page.svg"].starts_with(b"<svg"));
    assert_eq!(page(99).done()["shown"]["page"], 3);
    let idle: Vec<String> = list(&third.done()["idle"]);
    assert!(idle.contains(&"dpi".into()) && !idle.contains(&"back-offset".into()));

    let long = studio.preview(
        &json!({"command": "trace", "cards": "900", "strategy": "longest", "format": "txt"}),
        &[],
    );
    assert_eq!(long.done()["shown"]["excerpt"]["is_cut_short"], true);
}

#[test]
fn an_error_names_its_setting_and_marks_those_that_it_mentions() {
    let studio = Served::start(&Desk::new(), "");
    let answer = studio.preview(
        &json!({"command": "cards", "max": "1000", "size": "mini"}),
        &[],
    );
    assert_eq!(answer.error()["setting"], "size");
    assert_eq!(answer.error()["hint"], "\u{1}size\u{2}a5\u{3} will work");
    let answer = studio.preview(
        &json!({"command": "worksheet", "roster": "class.csv"}),
        &UPLOADS,
    );
    assert_eq!(
        (&answer.error()["setting"], &answer.error()["line"]),
        (&json!("roster"), &json!(5))
    );
}

#[test]
fn a_survey_has_every_row_even_where_the_names_cannot_be_told() {
    let studio = Served::start(&Desk::new(), "");
    let survey = |bytes| {
        studio.ask(
            json!({"for": "survey"}),
            &json!({"command": "roster", "file": "a.csv"}),
            &[("a.csv", bytes)],
        )
    };
    let each = |rows: &Value, field: &str| {
        Value::from_iter(
            rows.as_array()
                .unwrap()
                .iter()
                .map(|row| row[field].clone()),
        )
    };

    let answer = survey(CLASS);
    let rows = &answer.done()["rows"];
    assert_eq!(each(rows, "line"), json!([1, 3, 4, 5, 6]));
    assert_eq!(
        each(rows, "why"),
        json!(["a title", null, null, null, "a total or an average"])
    );
    assert_eq!(each(rows, "level"), json!([null, 1, null, null, null]));
    assert_eq!(
        each(rows, "lacks_font"),
        json!([false, false, false, true, false])
    );
    assert_eq!(
        each(&answer.done()["columns"], "holds_names"),
        json!([true, false, false])
    );

    let answer = survey(b"Name,Large print\nAda Quill,x\nBo Tarn,\nCy Dale,no\n");
    assert_eq!(
        each(&answer.done()["rows"], "large_print"),
        json!([true, null, false])
    );

    let answer = survey(b"Ada Quill\tMary Hill\nBo Tarn\tLuc Petit\n");
    assert_eq!(
        each(&answer.done()["columns"], "example"),
        json!(["Ada Quill", "Mary Hill"])
    );
    assert_eq!(
        each(&answer.done()["columns"], "holds_names"),
        json!([false, false])
    );
}

/// A new flag fails this until it has its words. The page then gives it a field by itself.
#[test]
fn every_flag_has_a_field_and_words_in_every_language() {
    let desk = Desk::new();
    let studio = Served::start(&desk, "");
    let fetched = |path: &str| serde_json::from_slice::<Value>(&studio.get(path).body).unwrap();
    let (catalogue, tiles) = (fetched("/catalogue.json"), fetched("/jobs.json"));
    let languages = ["en", "fr", "es", "de"].map(|tag| fetched(&format!("/words/{tag}.json")));
    for (command, fields) in catalogue["commands"].as_object().unwrap() {
        assert!(
            tiles
                .as_array()
                .unwrap()
                .iter()
                .any(|tile| tile["command"] == **command),
            "{command}"
        );
        let help = desk.ok(&format!("{command} --help")).out;
        let flags = help
            .lines()
            .filter_map(|line| line.get(6..)?.strip_prefix("--")?.split(' ').next());
        let mut flags: BTreeSet<&str> = flags.collect();
        flags.retain(|flag| !["help", "quiet", "save-job"].contains(flag));

        for field in fields.as_array().unwrap() {
            let key = field["key"].as_str().unwrap();
            assert!(
                flags.remove(key) || key == "file",
                "{command} has no --{key}"
            );
            for words in &languages {
                assert!(
                    words["settings"][key]["label"].is_string(),
                    "{key} has no label"
                );
                for choice in field["choices"].as_array().into_iter().flatten() {
                    let value = choice["value"].as_str().unwrap();
                    let names = [
                        &words["settings"][format!("{command}.{key}")]["choices"],
                        &words["settings"][key]["choices"],
                        &words["formats"],
                    ];
                    assert!(
                        names.iter().any(|names| names[value].is_string()),
                        "{key} {value} has no name"
                    );
                }
            }
        }
        let of_a_folder = ["demo", "play", "lesson"]
            .contains(&command.as_str())
            .then_some("format");
        assert_eq!(flags, BTreeSet::from_iter(of_a_folder), "{command}");
    }
}

#[test]
fn one_file_never_stands_in_for_two() {
    let studio = Served::start(&Desk::new(), "");
    let job = json!({"command": "cards", "items": "a.csv"});
    let list = b"word,picture\nred,red/a.svg\nblue,blue/a.svg\n";
    let answer = studio.preview(&job, &[("a.csv", list), ("a.svg", LOGO)]);
    assert_eq!(
        (&answer.error()["line"], &answer.error()["hint"]),
        (&json!(3), &json!("check that no other file has this name"))
    );
    studio
        .preview(
            &job,
            &[("a.csv", list), ("red/a.svg", LOGO), ("blue/a.svg", LOGO)],
        )
        .done();
}

#[test]
fn a_saved_job_holds_the_files_that_it_named_elsewhere() {
    let studio = Served::start(&Desk::new(), "");
    let job = json!({"command": "cards", "max": "3", "logo": "../art/logo.svg"});
    let saved = studio.fetch("save-job", &job, &[("../art/logo.svg", LOGO)]);
    assert_eq!(Vec::from_iter(saved.keys()), ["cards-job.toml", "logo.svg"]);
    let opened = studio.ask(
        json!({"for": "open-job"}),
        &json!({}),
        &[("JOB.TOML", &saved["cards-job.toml"])],
    );
    assert_eq!(opened.done()["jobs"][0]["logo"], "logo.svg");
}

#[test]
fn what_could_not_be_written_is_refused_in_the_preview() {
    let studio = Served::start(&Desk::new(), "");
    let answer = studio.preview(
        &json!({"command": "cards", "format": "png", "dpi": "2400"}),
        &[],
    );
    assert_eq!(answer.error()["setting"], "dpi");
}

#[test]
fn a_photo_is_small_in_the_preview_and_follows_its_file() {
    let studio = Served::start(&Desk::new(), "");
    let job = json!({"command": "cards", "max": "3", "logo": "photo.png"});
    for grey in [10, 200] {
        let mut file = std::io::Cursor::new(Vec::new());
        let photo = image::GrayImage::from_pixel(1500, 300, [grey].into());
        photo.write_to(&mut file, image::ImageFormat::Png).unwrap();
        let files = studio.preview(&job, &[("photo.png", file.get_ref())]).files;
        let svg = str::from_utf8(&files["page.svg"]).unwrap();
        let data = svg
            .split("base64,")
            .nth(1)
            .unwrap()
            .split('"')
            .next()
            .unwrap();
        let shown = image::load_from_memory(&BASE64_STANDARD.decode(data).unwrap())
            .unwrap()
            .into_luma8();
        assert_eq!((shown.dimensions(), shown[(9, 9)].0), ((1000, 200), [grey]));
    }
}

#[test]
fn a_glimpse_of_one_sheet_is_its_page_in_the_whole_class() {
    let studio = Served::start(&Desk::new(), "");
    let job = json!({"command": "worksheet", "roster": "a.txt"});
    // The second Ada's questions depend on there being a first.
    let files: [(&str, &[u8]); 1] = [("a.txt", b"Ada\nBo\nAda\nCy\n")];
    let start = studio.preview(&job, &files).done()["documents"][0]["bookmarks"][2][0]
        .as_u64()
        .unwrap();
    let whole = studio.ask(
        json!({"for": "preview", "document": 0, "page": start + 1}),
        &job,
        &files,
    );
    let glimpse = studio.ask(
        json!({"for": "glimpse", "sheet": 2, "page": 1}),
        &job,
        &files,
    );
    assert_same(&glimpse.files, &whole.files);
    assert_eq!(glimpse.done()["documents"].as_array().unwrap().len(), 1);
    assert_eq!(
        glimpse.done()["documents"][0]["bookmarks"],
        json!([[0, "Ada"]])
    );
}
