//! veraPDF's verdict on every kind of PDF.

use crate::support::*;

const DOCUMENTS: [&str; 33] = [
    "cards --answers NAME-answers.pdf",
    "cards --scheme ternary --shuffle --layout fold",
    "cards --scheme fibonacci --layout single --duplex --bleed 3mm --cmyk --logo logo.png",
    "cards --scheme lie --size mini --box --duplex --copies 2",
    "cards --scheme window",
    "cards --birthday --layout single --box --back-text Ada --backs NAME-backs.pdf",
    "cards --covert --items items.csv --back logo.png --cut-file NAME-cuts.pdf",
    "cards --items items.csv --logo logo.png",
    "cards --max 7 --roster class.csv",
    "calibrate",
    "trace --cards 9 --strategy longest",
    "trace --view chart",
    "trace --runs 20",
    "trace --view cards --cards 3",
    "solve",
    "solve --question-only",
    "solve --problem 1019",
    "solve --moves 1,2",
    "solve --view table",
    "solve --view games",
    "solve --view graph",
    "solve --view cards --cards 3",
    "solve --game turtles",
    "solve --view graph --cards 12 --tile",
    "solve --bare",
    "book --puzzles 6",
    "book --puzzles 2 --booklet",
    "worksheet --topic nim --level 3",
    "worksheet --topic mixed --level 1",
    "worksheet --topic mixed --level 3 --questions 22",
    "worksheet --questions 2 --large-print --duplex",
    "worksheet --questions 1 --roster class.csv",
    "solve --title 'שלום & <नमस्ते> Zo\u{feff}e'",
];

/// Tags differ by theme and by language, but not by their pairs, so the themes take these in turn.
const LANGUAGES_IN_TURN: [&str; 4] = ["en", "fr", "es", "de"];

/// Every document in every theme and every language, in the folder `made`.
fn make_all(flags: &str) -> Desk {
    let desk = Desk::new();
    let logo = image::RgbaImage::from_fn(300, 300, |x, _| image::Rgba([0, 90, 200, x as u8]));
    logo.save(desk.path("logo.png")).unwrap();
    desk.write("items.csv", "name,picture\nCat,logo.png\nDog,\nEmu,\n");
    desk.write(
        "class.csv",
        "name,lang\nZoé,fr\nمحمد,en\n田中 さくら,de\nप्रिया,es\n",
    );
    for (theme, language) in THEMES.iter().zip(LANGUAGES_IN_TURN.iter().cycle()) {
        for (index, line) in DOCUMENTS.iter().enumerate() {
            let name = format!("made/{theme}-{language}-{index}");
            let line = line.replace("NAME", &name);
            let line =
                format!("{line} --theme {theme} --lang {language} --seed 1 {flags} -o {name}.pdf");
            let ran = finish(desk.program(&optimised_flipdeck()).args(arguments(&line)));
            assert_eq!(ran.status, 0, "{line}: {}", ran.err);
        }
    }
    make_lessons(&desk, flags);
    desk
}

/// A lesson's sheets are worksheets, and its slides are many, so each topic has one theme and language.
fn make_lessons(desk: &Desk, flags: &str) {
    desk.write("marks.csv", project_text("examples/marks.csv"));
    let topics = ["binary", "flip", "flipflop", "mixed"];
    for ((topic, theme), language) in topics.iter().zip(THEMES).zip(LANGUAGES_IN_TURN) {
        let name = format!("made/{theme}-{language}");
        for line in [
            format!("lesson --topic {topic} --only notes,slides,cards --pupils 2 -o {name}"),
            format!("mark marks.csv -o {name}/report.pdf --slips {name}/slips.pdf"),
        ] {
            let line = format!("{line} --theme {theme} --lang {language} {flags}");
            let ran = finish(desk.program(&optimised_flipdeck()).args(arguments(&line)));
            assert_eq!(ran.status, 0, "{line}: {}", ran.err);
        }
    }
}

/// The names of the files that fail, with the rules that they break.
fn failures(desk: &Desk, standard: &str, files: &[String]) -> Vec<String> {
    let flags = ["--flavour", standard, "--format", "text", "--verbose"];
    let verdicts = finish(desk.program("verapdf").args(flags).args(files)).out;
    let judged = verdicts
        .lines()
        .filter(|line| line.starts_with("PASS") || line.starts_with("FAIL"));
    assert_eq!(judged.count(), files.len(), "{verdicts}");
    let failed = verdicts.lines().filter(|line| !line.starts_with("PASS"));
    failed.map(str::to_owned).collect()
}

fn pdfs(desk: &Desk, start: &str) -> Vec<String> {
    let names = desk.files().into_iter();
    names
        .filter(|name| name.starts_with(&format!("made/{start}")) && name.ends_with(".pdf"))
        .collect()
}

#[test]
#[ignore = "needs veraPDF, the Noto fonts and `cargo build --release`"]
fn every_pdf_is_pdf_ua_1() {
    let desk = make_all("");
    assert_eq!(failures(&desk, "ua1", &pdfs(&desk, "")), [""; 0]);
    desk.ok("cards --no-tags -o untagged.pdf");
    assert_ne!(failures(&desk, "ua1", &["untagged.pdf".into()]), [""; 0]);
}

#[test]
#[ignore = "needs veraPDF, the Noto fonts and `cargo build --release`"]
fn every_archive_is_pdf_a_2b_and_still_pdf_ua_1() {
    let desk = make_all("--archive");
    desk.ok("worksheet --archive --no-tags -o made/untagged.pdf");
    assert_eq!(failures(&desk, "2b", &pdfs(&desk, "")), [""; 0]);
    assert_eq!(failures(&desk, "ua1", &pdfs(&desk, "festive-fr")), [""; 0]);
}
