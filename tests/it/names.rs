//! Users' text on a page: its order, its fonts and their licences.

use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use flipdeck::{Disk, Host, Job};

use crate::support::*;

const NAME: &str = "مريم 7B";
const TITLE: &str = "כיתה 7B: מי מנצח?";
/// Their letters as a browser draws them with `dir="auto"`, from left to right.
const NAME_DRAWN: &str = "7B ميرم";
const TITLE_DRAWN: &str = "?חצנמ ימ :7B התיכ";
/// Of the bundled faces, only the regular DejaVu Sans has this word's last letter.
const REGULAR_ONLY: &str = "Ab\u{1d5a2}";

fn is_direction_mark(character: char) -> bool {
    matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

#[test]
fn a_name_and_a_title_are_each_ordered_on_their_own_on_every_page() {
    let desk = Desk::new();
    desk.write("class.txt", NAME)
        .write("items.txt", format!("a\n{NAME}\nשלום!\n"));
    let players = format!("--players '{NAME},Bo'");
    for (line, file, drawn) in [
        (
            "worksheet --roster class.txt",
            "a.pdf",
            format!("Name: {NAME_DRAWN} Date:"),
        ),
        (
            "worksheet --roster class.txt",
            "a-key.pdf",
            format!("{TITLE_DRAWN}: answers"),
        ),
        ("cards --roster class.txt", "a.pdf", NAME_DRAWN.to_owned()),
        (
            "cards --items items.txt",
            "a.pdf",
            format!("2 {NAME_DRAWN}"),
        ),
        (
            "cards --items items.txt",
            "a.pdf",
            "!םולש is on cards 1, 2.".to_owned(),
        ),
        (
            &format!("solve {players}"),
            "a.pdf",
            format!("{NAME_DRAWN} and Bo"),
        ),
        ("trace --cards 3", "a.pdf", TITLE_DRAWN.to_owned()),
    ] {
        desk.ok(&format!("{line} --title '{TITLE}' -o a.pdf"));
        let text = desk.pdf(file).text();
        assert_has(&text, &[TITLE_DRAWN, &drawn]);
        assert!(!text.contains(is_direction_mark), "{line}");
    }
}

#[test]
fn direction_marks_in_a_name_do_not_reach_past_it() {
    for name in ["\u{202e}abc", "\u{2069}\u{202e}abc", "\u{2067}\u{202e}abc"] {
        let text = pdf(&format!("solve --players '{name},Bo'")).text();
        assert_has(&text, &["cba and Bo take turns"]);
    }
}

#[test]
fn a_latin_name_is_ordered_on_its_own_in_a_hebrew_message() {
    let desk = Desk::new();
    desk.write(
        "mine/locales/he/a.ftl",
        "answers-title = תשובות: { $title }",
    )
    .ok("worksheet --templates mine --lang he --title '7 up!' -o a.pdf");
    assert_has(&desk.pdf("a-key.pdf").text(), &["7 up! :תובושת"]);
}

#[test]
fn html_isolates_each_text_and_data_keeps_it_bare() {
    let desk = Desk::new();
    desk.write("class.txt", NAME);
    let made = |format: &str| {
        let line = format!("worksheet --roster class.txt --title '{TITLE}' --questions 1");
        desk.ok(&format!("{line} -o a.txt --answers key.{format}"));
        desk.text(&format!("key.{format}"))
    };
    assert_has(
        &made("html"),
        &[
            &format!("<bdi>{NAME}</bdi>"),
            &format!("<bdi>{TITLE}</bdi>: answers"),
        ],
    );
    assert_has(&made("md"), &[&format!("## \u{2068}{NAME}\u{2069}")]);
    for format in ["json", "csv", "txt"] {
        let data = made(format);
        assert_has(&data, &[NAME, TITLE]);
        assert!(!data.contains(is_direction_mark), "{format}");
    }
    for line in ["cards --format svg", "solve --view graph", "trace"] {
        let file = text(&format!("{line} --title '{TITLE}'"));
        assert!(
            file.contains(TITLE) && !file.contains(is_direction_mark),
            "{line}"
        );
    }
}

#[test]
fn stacked_accents_are_spelt_without_the_help_of_actual_text() {
    let title = "Ọlọ́run";
    let file = made(&format!("cards --layout single --title {title}")).remove(0);
    assert_eq!(pdf::Pdf::read(&file).pages[0].words[0].text, title);
    let document = lopdf::Document::load_mem(&file).unwrap();
    let streams = document.objects.values().filter_map(|object| {
        let content = object.as_stream().ok()?.decompressed_content().ok()?;
        String::from_utf8(content).ok()
    });
    let maps: String = streams
        .filter(|text| text.contains("beginbfchar"))
        .collect();
    for letter in title.chars() {
        assert_has(&maps, &[&format!("> <{:04X}>", u32::from(letter))]);
    }
}

#[test]
fn a_word_is_all_in_one_face() {
    let has = |title: &str, font: &str| {
        let line = format!("cards --theme festive --no-instructions --title '{title}'");
        pdf::font_names(&made(&line)[0]).contains(font)
    };
    assert!(has("Anne Nguyễn", "LobsterTwo-Bold"));
    assert!(!has("Anne-Nguyễn", "LobsterTwo-Bold"));
    assert!(has("Ж", "Andika-Bold") && !has("Ж", "DejaVuSans"));
    assert!(has(REGULAR_ONLY, "DejaVuSans") && !has(REGULAR_ONLY, "LobsterTwo-Bold"));
}

#[test]
fn a_bold_word_stays_bold_without_a_bold_face() {
    let ink = |weight: &str| {
        let desk = Desk::new();
        let page = format!(
            r#"<svg viewBox="0 0 300 99"><text y="70" font-size="60" font-weight="{weight}">{REGULAR_ONLY}</text></svg>"#
        );
        desk.write("mine/trace/diagram.svg", page);
        let job = Job::from_args(["trace", "--format", "png", "--templates", "mine"]).unwrap();
        let png = contents(&job.run(WithoutFonts(desk.path(""))).unwrap()).remove(0);
        let pixels = image::load_from_memory(&png).unwrap().to_luma8();
        pixels.iter().filter(|&&grey| grey < 128).count() as f64
    };
    let gain = ink("bold") / ink("normal");
    assert!((1.25..1.8).contains(&gain), "{gain}");
}

/// A folder on disk, but none of the system's fonts.
struct WithoutFonts(PathBuf);

impl Host for WithoutFonts {
    fn read(&self, path: &Path, limit: usize) -> io::Result<Vec<u8>> {
        Disk::default().read(&self.0.join(path), limit)
    }

    fn list(&self, folder: &Path, limit: usize) -> io::Result<Vec<PathBuf>> {
        Disk::default().list(&self.0.join(folder), limit)
    }
}

/// A bundled font, with these bits for its licence.
fn licensed(file: &str, bits: u16) -> Vec<u8> {
    let mut font = std::fs::read(project(&format!("fonts/{file}"))).unwrap();
    let record = font.windows(4).position(|tag| tag == b"OS/2").unwrap();
    let table = u32::from_be_bytes(font[record + 8..record + 12].try_into().unwrap()) as usize;
    font[table + 8..table + 10].copy_from_slice(&bits.to_be_bytes());
    font
}

#[test]
fn a_font_that_forbids_embedding_is_warned_of() {
    for (bits, is_banned) in [
        (0, false),
        (2, true),
        (4, false),
        (6, false),
        (8, false),
        (0x100, true),
        (0x200, true),
    ] {
        let desk = Desk::new();
        let ran = desk
            .write("own.ttf", licensed("DejaVuSansMono.ttf", bits))
            .ok("cards --max 3 --font own.ttf");
        let warnings = ran.err.matches("own.ttf forbids embedding").count();
        assert_eq!(warnings, usize::from(is_banned), "{bits}: {}", ran.err);
    }
}

/// Offers one restricted font for every word, and notes what it was asked.
#[derive(Clone, Default)]
struct Lender(Arc<Mutex<BTreeSet<String>>>);

impl Host for Lender {
    fn read(&self, _: &Path, _: usize) -> io::Result<Vec<u8>> {
        Ok(licensed("DejaVuSans.ttf", 2))
    }

    fn font_for_word(&self, word: &str, weight: u16, language: &str) -> Option<(PathBuf, u32)> {
        let wish = format!("{word} {weight} {language}");
        self.0.lock().unwrap().insert(wish);
        Some(("lent.ttf".into(), 0))
    }

    fn languages(&self) -> Vec<String> {
        vec!["en-GB".into(), "zh_TW.UTF-8".into()]
    }
}

#[test]
fn a_host_is_asked_for_whole_words_and_its_fonts_licence_counts_too() {
    let host = Lender::default();
    let title = format!("Zoë ({REGULAR_ONLY}) زهرة");
    let job = Job::from_args(["cards", "--max", "3", "--title", &title]).unwrap();
    let output = job.run(host.clone()).unwrap();
    assert_eq!(
        joined(host.0.lock().unwrap().iter(), ";"),
        format!("{REGULAR_ONLY} 700 zh-Hant")
    );
    assert_has(
        &joined(output.warnings(), " "),
        &["lent.ttf forbids embedding"],
    );
}
