//! Translations, and names in other scripts.

use std::collections::{BTreeMap, BTreeSet};

use crate::support::*;

/// Each message of a language with the variables that it uses.
fn messages(language: &str) -> BTreeMap<String, BTreeSet<String>> {
    let mut messages: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    let mut id = String::new();
    for file in files_below(&project(&format!("templates/locales/{language}"))) {
        for line in project_text(&format!("templates/locales/{language}/{file}"))
            .lines()
            .filter(|line| !line.starts_with('#'))
        {
            if line.starts_with(char::is_alphabetic) {
                id = line.split(' ').next().unwrap().to_owned();
                assert!(
                    messages.insert(id.clone(), BTreeSet::new()).is_none(),
                    "{id} is in {language} twice"
                );
            }
            for rest in line.split('$').skip(1) {
                messages.get_mut(&id).unwrap().insert(
                    rest.chars()
                        .take_while(|letter| letter.is_alphanumeric() || *letter == '_')
                        .collect(),
                );
            }
        }
    }
    messages
}

#[test]
fn no_language_lacks_a_message_or_a_variable() {
    let english = messages("en");
    assert!(english.len() > 300);
    for language in ["fr", "es", "de"] {
        let translated = messages(language);
        english.iter().for_each(|(id, variables)| {
            assert_eq!(translated.get(id), Some(variables), "{id} in {language}")
        });
        assert_eq!(translated.len(), english.len());
    }
}

#[test]
#[ignore = "makes three demos, which is slow in a debug build"]
fn every_document_is_made_in_every_language_without_english_left_in_it() {
    for language in ["fr", "es", "de"] {
        let output = flipdeck::Job::from_args(["demo", "--lang", language, "--dpi", "20"])
            .unwrap()
            .run(Bare)
            .unwrap();
        assert_eq!(output.warnings(), [""; 0]);
        let mut documents = contents(&output);
        documents.extend(
            ["mystery", "flip", "flipflop", "nim"]
                .iter()
                .flat_map(|topic| {
                    made(&format!(
                        "worksheet --topic {topic} --lang {language} -o x.pdf"
                    ))
                }),
        );
        for bytes in documents.iter().filter(|bytes| bytes.starts_with(b"%PDF")) {
            let text = pdf::Pdf::read(bytes).text().to_lowercase();
            assert_eq!(
                text.split_whitespace()
                    .find(|word| ["the", "and", "card", "cards", "move", "of"].contains(word)),
                None
            );
        }
    }
}

#[test]
fn hebrew_and_arabic_run_right_to_left_and_arabic_joins() {
    let word = |title: &str| {
        pdf(&format!("cards --layout single --title {title}"))
            .pages
            .swap_remove(0)
            .words
            .swap_remove(0)
    };
    assert_eq!(word("שלום").text, "םולש");
    assert_eq!(word("محمد").text, "دمحم");
    let [joined, alone] = ["ببب", "ب"].map(|title| word(title).bounds.width());
    assert!(joined < 2.2 * alone);
}

#[test]
fn a_character_that_no_font_has_is_named_with_its_row() {
    let desk = Desk::new();
    desk.write("class.txt", "Ann\nBo \u{10fffd}\n");
    for command in ["worksheet", "cards"] {
        desk.refuses(
            &format!("{command} --roster class.txt -o out.pdf"),
            &["class.txt, line 2", "U+10FFFD", "--font"],
        );
    }
    desk.refuses("cards --title \u{10fffd}", &["--title", "U+10FFFD"]);
    desk.ok("worksheet --roster class.txt");
}

#[test]
fn a_font_of_the_users_goes_first() {
    let desk = Desk::new();
    desk.write(
        "own.ttf",
        std::fs::read(project("fonts/DejaVuSansMono.ttf")).unwrap(),
    )
    .ok("cards --font own.ttf --title 'iii mmm'");
    let pdf = desk.pdf("cards.pdf");
    assert_near(
        pdf.pages[0].words[0].bounds.width(),
        pdf.pages[0].words[1].bounds.width(),
        0.1,
    );
    desk.write("bad.ttf", "no font")
        .refuses("cards --font bad.ttf", &["bad.ttf", "TrueType"]);
}

/// The text of `reveal` for card 1, from a template of one line.
fn said(desk: &Desk, template: &str, language: &str) -> String {
    desk.write("mine/cards/reveal.txt", template)
        .ok(&format!("reveal --on 1 --templates mine --lang {language}"))
        .out
}

#[test]
fn a_folder_adds_a_language_that_falls_back_message_by_message() {
    let desk = Desk::new();
    desk.write(
        "mine/locales/pt/a.ftl",
        "mystery-title = Calculadora\ncard-label = Carta { $number }\n",
    )
    .write(
        "mine/locales/pt_br/a.ftl",
        "card-label = Cartão { $number }\n",
    );
    for (tag, normal, label) in [
        ("pt", "pt", "Carta 1"),
        ("PT-br", "pt-BR", "Cartão 1"),
        ("pt-PT", "pt-PT", "Carta 1"),
    ] {
        let ran = desk.ok(&format!("cards --templates mine --lang {tag}"));
        assert!(!ran.err.contains("warning"), "{}", ran.err);
        let pdf = desk.pdf("cards.pdf");
        assert_has(&pdf.text(), &["Calculadora", label, "Instructions"]);
        assert_eq!(pdf.entry("Root/Lang").unwrap(), normal);
    }
    desk.ok("worksheet --templates mine --lang pt -o sheet.pdf");
    assert_has(&desk.pdf("sheet.pdf").text(), &["Carta 1", "Name:"]);
    assert_has(&text("cards --lang fr-CA --format md"), &["Carte 1"]);
}

#[test]
fn a_language_without_messages_is_refused_with_those_that_there_are() {
    let desk = Desk::new();
    desk.refuses(
        "cards --lang it",
        &["--lang", "en, fr, es, de,", "locales/it"],
    );
    desk.refuses("cards --lang italian", &["--lang", "en, fr, es, de,"]);
    desk.write("mine/locales/pl/a.ftl", "example = Przykład.")
        .refuses("cards --lang it --templates mine", &["en, fr, es, de, pl,"]);
}

#[test]
fn a_class_list_can_name_an_added_language() {
    let desk = Desk::new();
    desk.write("mine/locales/pl/a.ftl", "sheet-name = Imię:")
        .write("class.csv", "name,lang\nAda,PL\nBo,en-GB\nCy,\n");
    let line = "worksheet --roster class.csv --templates mine --lang de";
    let sheets = &desk.json(line)["sheets"];
    assert_eq!(
        [0, 1, 2].map(|index| &sheets[index]["lang"]),
        ["pl", "en", "de"]
    );
    assert_has(&desk.ok(line).out, &["Imię: Ada", "Name: Bo"]);
}

#[test]
fn plurals_follow_the_language_that_has_the_message() {
    let desk = Desk::new();
    let forms = "{ $n ->\n [one] one\n [few] few\n *[other] other\n}\n";
    desk.write("mine/locales/ru/a.ftl", format!("own = {forms}"))
        .write("mine/locales/en/a.ftl", format!("lent = {forms}"));
    let template = r#"{{ "own" | t(n=21) }} {{ "own" | t(n=3) }} {{ "lent" | t(n=21) }}"#;
    assert_eq!(said(&desk, template, "ru-RU").trim(), "one few other");
}

#[test]
fn number_writes_as_the_language_does_and_chooses_variants() {
    let desk = Desk::new();
    for (language, message, n, expected) in [
        (
            "en",
            "{ $n } { NUMBER($n) }",
            "1048576",
            "1048576 1,048,576",
        ),
        ("de", "{ NUMBER($n) }", "12345.6789", "12.345,679"),
        ("hi", "{ NUMBER($n) }", "1048576", "10,48,576"),
        (
            "en",
            r#"{ NUMBER($n, useGrouping: "false") }"#,
            "4096",
            "4096",
        ),
        (
            "fr",
            "{ NUMBER($n, minimumFractionDigits: 2) }",
            "7",
            "7,00",
        ),
        ("en", "{ NUMBER($n, maximumFractionDigits: 0) }", "2.5", "3"),
        ("en", "{ NUMBER($n, minimumIntegerDigits: 3) }", "7", "007"),
        (
            "en",
            "{ NUMBER($n, maximumSignificantDigits: 2) }",
            "1255",
            "1,300",
        ),
        ("en", "{ NUMBER($n) }", "0", "0"),
        ("en", "{ NUMBER($n) }", "'words'", "words"),
        (
            "en",
            "{ NUMBER($n) ->\n [0] none\n *[other] some\n}",
            "0",
            "none",
        ),
        (
            "en",
            "{ NUMBER($n, type: \"ordinal\") ->\n [two] { $n }nd\n *[other] { $n }th\n}",
            "22",
            "22nd",
        ),
        (
            "en",
            "{ NUMBER($n, minimumFractionDigits: 9999) ->\n [one] one\n *[other] other\n}",
            "1",
            "other",
        ),
    ] {
        desk.write(
            &format!("mine/locales/{language}/a.ftl"),
            format!("own = {message}\n"),
        );
        let template = format!(r#"{{{{ "own" | t(n={n}) }}}}"#);
        assert_eq!(
            said(&desk, &template, language).trim(),
            expected,
            "{message}"
        );
    }
}

#[test]
fn a_message_that_replaces_nothing_is_warned_of_with_the_nearest() {
    let desk = Desk::new();
    desk.ok("templates export mine");
    desk.write(
        "mine/locales/fr/own.ftl",
        "-club = Club\nmistery-title = Magie\nmotto = { part }\npart = x\nclub-binary = y\n",
    )
    .write(
        "mine/cards/reveal.txt",
        r#"{{ "motto" | t }}{{ ("club-" ~ scheme) | t }}"#,
    )
    .write("mine/locales/french/own.ftl", "example = Exemple");
    let ran = desk.ok("cards --templates mine");
    assert_has(
        &ran.err,
        &[
            "own.ftl, line 2: there is no message \"mistery-title\"",
            "the nearest is \"mystery-title\"",
            "own.ftl is not read",
        ],
    );
    assert_eq!(ran.err.matches("warning").count(), 2, "{}", ran.err);
}

#[test]
fn the_paper_follows_the_region_and_not_the_language() {
    let (letter, a4) = (612.0, 595.28);
    for (paper, width) in [
        ("en_GB.UTF-8", a4),
        ("en_US@rg=gbzzzz", a4),
        ("en_GB@calendar=iso8601;rg=uszzzz", letter),
        ("de-DE-u-rg-cazzzz", letter),
        ("und-US", letter),
    ] {
        let desk = Desk::new();
        let display = if width == a4 { "en_US" } else { "en_GB" };
        let mut command = desk.command("cards --max 3");
        command.env_remove("LC_ALL").env("LC_PAPER", paper);
        finish(command.env("LANG", display).env("LANGUAGE", display));
        assert_near(desk.pdf("cards.pdf").pages[0].size.width, width, 0.01);
    }
}

#[test]
fn a_fallback_font_draws_only_what_the_others_lack() {
    struct MonospaceFile;
    impl flipdeck::Host for MonospaceFile {
        fn read(&self, _: &std::path::Path, _: usize) -> std::io::Result<Vec<u8>> {
            std::fs::read(project("fonts/DejaVuSansMono.ttf"))
        }
    }
    let run = |flags: &str| {
        let job = flipdeck::Job::from_args(arguments(&format!("cards --max 3 {flags}")));
        job.unwrap()
            .run(MonospaceFile)
            .map(|output| contents(&output))
    };
    assert!(run("--fallback-font own.ttf").unwrap() == run("").unwrap());
    assert!(run("--font own.ttf").unwrap() != run("").unwrap());
    // Of the bundled fonts, only the monospaced one has the signs of APL.
    assert_has(
        &run("--title ⍝").unwrap_err().to_string(),
        &["--fallback-font"],
    );
    let cards = run("--title 'Lamp ⍝' --fallback-font own.ttf").unwrap();
    assert_has(&pdf::Pdf::read(&cards[0]).pages[0].text(), &["Lamp", "⍝"]);
}
