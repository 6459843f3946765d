//! A hint works when it is followed. Requests are drawn at random, and each refusal's hint is read
//! as a user would read it.

use std::collections::{BTreeMap, BTreeSet};

use flipdeck::{Error, Job};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::support::*;

/// A request can have several faults, each with its own refusal.
const MOST_REFUSALS: usize = 5;

/// Each line is a setting and the values that it may get, where `_` leaves it out and `+` is a
/// switch that is on.
const PRINTING: &str = "
    size _ _ _ mini business poker jumbo a5 a4 25x25mm 300x500mm 20x20mm huge
    paper _ _ _ a5 letter a3 90x90mm 100x150mm 297x210mm b9
    layout _ _ _ _ fold single avery-5371 avery-5388 avery-c32015
    bleed _ _ _ _ 3mm 20mm 3
    vendor _ _ _ _ _ _ _ mpc
    box _ _ +
    duplex _ _ _ _ +
    cmyk _ _ _ _ _ _ _ +
    copies _ _ _ 2";
const OUTPUT: &str = "
    format _ _ _ _ _ pdf svg png md csv dot
    output _ _ _ _ a.pdf a.svg a.svg a.png a.html a.csv a.docx -
    dpi _ _ _ _ _ 4800";
const SET: &str = "
    scheme _ _ fibonacci ternary lie window
    cards _ _ _ 1 3 7 30
    max _ _ _ _ 1 15 200
    items _ _ _ _ letters";
const TRACE: &str = "
    cards _ 4 40 70 110
    start _ _ _ _ 1101
    strategy _ _ longest shortest
    runs _ _ _ _ 10
    view _ _ _ chart
    paper _ a5 90x90mm";
const SOLVE: &str = "
    cards _ 2 8 11 14 19 31 40
    start _ _ _ _ BRBBRBBRBBBBB BBRBBBBRBBBBBBBRBBBBBBBBBBBBBBRBBB
    flip _ _ _ 2 4 50
    view _ table table graph graph graph games
    paths _ all
    limit 3
    question-only _ _ _ _ _ _ +
    paper _ _ a5 90x90mm";
const WORKSHEET: &str = "
    topic _ flip mixed
    level 1 3
    questions 0 2 2 201
    answers _ _ - key.docx key.csv key.txt";

#[derive(Clone)]
struct Request {
    command: &'static str,
    settings: BTreeMap<String, String>,
}

impl Request {
    fn drawn(command: &'static str, tables: &[&str], random: &mut ChaCha8Rng) -> Self {
        let mut settings = BTreeMap::new();
        for line in tables.iter().flat_map(|table| table.trim().lines()) {
            let words: Vec<&str> = line.split_whitespace().collect();
            let value = words[1 + random.next_u32() as usize % (words.len() - 1)];
            if value != "_" {
                settings.insert(words[0].to_owned(), value.to_owned());
            }
        }
        Self { command, settings }
    }

    fn line(&self) -> String {
        let flag = |(key, value): (&String, &String)| format!("--{key} {}", value.replace('+', ""));
        format!(
            "{} {}",
            self.command,
            joined(self.settings.iter().map(flag), " ")
        )
    }

    fn refusal(&self) -> Option<Error> {
        let job = Job::from_args(arguments(&self.line()));
        job.and_then(|job| job.run(Bare)).err()
    }

    fn with(&self, key: &str, value: &str) -> Self {
        let mut changed = self.clone();
        changed.settings.insert(key.into(), value.into());
        changed
    }

    fn without(&self, key: &str) -> Self {
        let mut changed = self.clone();
        let key = key.trim_start_matches('-');
        assert!(
            changed.settings.remove(key).is_some(),
            "{} has no {key}",
            self.line()
        );
        changed
    }

    /// In whichever ways the request names a format.
    fn as_format(&self, format: &str) -> Self {
        match self.settings.get("output") {
            Some(file) if file != "-" => self.with("output", &format!("a.{format}")),
            _ => self.clone(),
        }
        .with("format", format)
    }

    /// With every flag that the words give a value, and without those that they leave out.
    fn with_flags_in(&self, text: &str) -> Option<Self> {
        let words: Vec<&str> = text.split([' ', '(', ')', ',']).collect();
        let mut changed = None;
        for (index, word) in words.iter().enumerate() {
            let Some(key) = word
                .strip_prefix("--")
                .or((*word == "-o").then_some("output"))
            else {
                continue;
            };
            let so_far = changed.as_ref().unwrap_or(self);
            let next = words.get(index + 1).copied().unwrap_or("out");
            changed = Some(
                if next == "out" || words[..index].ends_with(&["leaving", "out"]) {
                    so_far.without(key)
                } else {
                    so_far.with(key, next)
                },
            );
        }
        changed
    }
}

/// Every request that a hint suggests in place of this one.
fn followed(request: &Request, error: &Error, hint: &str) -> Vec<Request> {
    let key = error.diagnostic().setting().unwrap_or_default();
    let words: Vec<&str> = hint
        .split([' ', ','])
        .filter(|word| !word.is_empty())
        .collect();
    let first_number = words.iter().find(|word| word.parse::<u32>().is_ok());
    if let Some(ways) = hint.strip_prefix("any of these works: ") {
        return ways
            .split([',', ';'])
            .map(|way| request.with_flags_in(way).unwrap())
            .collect();
    }
    match words[..] {
        ["give", "only", "one", "of", "them"] => {
            let flags = error
                .message()
                .split(' ')
                .filter(|word| word.starts_with("--"));
            flags.map(|flag| request.without(flag)).collect()
        }
        ["give", "only", "one", "of", first, "and", second]
        | ["use", "either", first, _, "or", second] => {
            vec![request.without(first), request.without(second)]
        }
        ["choose", ..] | ["ask", "for", ..] | ["a", _, "set", "goes", ..] => {
            vec![request.with(key, first_number.unwrap())]
        }
        ["each", "side", .., side, "mm"] => vec![request.with(key, &format!("{side}x{side}mm"))],
        ["use", "mm", .., example] => vec![request.with(key, example)],
        ["csv", "xlsx", "and", "json", ..] => ["csv", "xlsx", "json"]
            .map(|format| request.as_format(format))
            .into(),
        ["use", "one", "of", name, ..] if hint.contains("as the extension") => {
            let key = if key == "answers" { key } else { "output" };
            let renamed = request.with(key, &format!("b.{name}"));
            vec![renamed.with_flags_in(hint).unwrap_or(renamed)]
        }
        ["use", "one", "of", name, ..] if matches!(key, "size" | "paper") => {
            vec![request.with(key, name)]
        }
        ["use", "one", "of", name, ..] if key == "format" => vec![request.with(key, name)],
        _ => {
            let ways = hint.split(", or ");
            ways.flat_map(|way| followed_way(request, way)).collect()
        }
    }
}

fn followed_way(request: &Request, way: &str) -> Vec<Request> {
    if let Some((_, formats)) = way.split_once("one of ") {
        return formats
            .split(", ")
            .map(|format| request.as_format(format))
            .collect();
    }
    vec![match way.split(' ').collect::<Vec<_>>()[..] {
        ["leave", "the", key, "out"] => request.without(key),
        ["change", "the", "extension", "to", end] => request.with("output", &format!("a{end}")),
        ["more", "cards"] => request.with(
            "cards",
            request.settings.get("flip").map_or("3", |flip| flip),
        ),
        ["write", "a", "PDF"] => request.as_format("pdf"),
        _ => request
            .with_flags_in(way)
            .unwrap_or_else(|| panic!("{}: nothing to follow in {way:?}", request.line())),
    }]
}

/// What a refusal is about, whatever its figures.
fn kind(error: &Error) -> String {
    error.message().replace(|c: char| c.is_ascii_digit(), "")
}

#[derive(Default)]
struct HintWalk {
    seen: BTreeSet<String>,
    hints: usize,
    faults: Vec<String>,
}

impl HintWalk {
    /// A hint must end its refusal for good. Another fault of the request may show next, unless the
    /// hint said that it works; and that fault's hint must lead on to a document.
    fn follow(&mut self, request: &Request, earlier: &[Error]) {
        if !self.seen.insert(request.line()) {
            return;
        }
        let Some(error) = request.refusal() else {
            return;
        };
        if let Some(last) = earlier.last() {
            // The document is sound then, and only the resolution or the stream does not suit it.
            let is_of_export = matches!(error.diagnostic().setting(), Some("dpi" | "output"));
            let was_promised = last.hint().unwrap().contains(" work") && !is_of_export;
            let is_back = earlier.iter().any(|other| kind(other) == kind(&error));
            if was_promised || is_back || earlier.len() > MOST_REFUSALS || error.hint().is_none() {
                let line = request.line();
                return self.faults.push(format!("{last}\nled to {line}\n{error}"));
            }
        }
        if let Some(hint) = error.hint() {
            self.hints += 1;
            let earlier = [earlier, std::slice::from_ref(&error)].concat();
            for next in followed(request, &error, hint) {
                self.follow(&next, &earlier);
            }
        }
    }
}

fn hints_work(command: &'static str, tables: &[&str], requests: usize) {
    let mut random = ChaCha8Rng::seed_from_u64(1019);
    let mut walk = HintWalk::default();
    for _ in 0..requests {
        walk.follow(&Request::drawn(command, tables, &mut random), &[]);
    }
    assert!(walk.faults.is_empty(), "{}", walk.faults.join("\n\n"));
    assert!(
        walk.hints >= requests / 3,
        "only {} hints were met",
        walk.hints
    );
}

#[test]
fn for_printed_sets() {
    hints_work(
        "cards",
        &[PRINTING, "max 7 7 7 7 127", "scheme _ _ window"],
        30,
    );
}

#[test]
fn for_counts_and_formats_of_sets() {
    hints_work("cards", &[SET, OUTPUT], 25);
}

#[test]
fn for_playing_cards() {
    hints_work("solve --view cards --cards 3", &[PRINTING, OUTPUT], 30);
}

#[test]
fn for_traces() {
    hints_work("trace --seed 1", &[TRACE, OUTPUT], 20);
}

#[test]
fn for_solutions() {
    hints_work("solve", &[SOLVE, OUTPUT], 30);
}

#[test]
fn for_worksheets_and_calibration() {
    hints_work("worksheet --seed 1", &[WORKSHEET, OUTPUT], 15);
    hints_work("calibrate", &["paper _ 100x150mm 210x148mm", OUTPUT], 10);
}

#[test]
fn a_count_of_questions_suits_every_level_in_the_class() {
    let desk = Desk::new();
    desk.write("class.csv", "name,level\nAda Quill,3\nBo Tarn,1\n");
    let line = "worksheet --topic flipflop --roster class.csv --questions";
    let refusal = desk.run(&format!("{line} 999")).err;
    let (_, most) = refusal.split_once("ask for 1 to ").unwrap();
    desk.ok(&format!("{line} {most}"));
}
