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
fn every_document_is_made_in_every_language_without_english_left_in_it() {
    for language in ["fr", "es", "de"] {
        let output = flipdeck::Job::from_args(["demo", "--lang", language, "--dpi", "20"])
            .unwrap()
            .run(Bare)
            .unwrap();
        assert_eq!(output.warnings(), [""; 0]);
        let mut documents = contents(&output);
        documents.extend(["mystery", "flip", "flipflop"].iter().flat_map(|topic| {
            made(&format!(
                "worksheet --topic {topic} --lang {language} -o x.pdf"
            ))
        }));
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
