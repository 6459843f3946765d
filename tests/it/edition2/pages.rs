//! The sheets and the key as they are printed.

use super::{TOPICS, entries, kinds_at_levels, number, roster, sheets, word};
use crate::support::*;

const LANGUAGES: [&str; 4] = ["en", "fr", "es", "de"];

/// Of one sheet at each level in each language. Letter is the shorter paper, so it is tried with all.
/// A4 is a little narrower, which tells most in German.
fn check_pages(topics: &[&str], purpose: &str, most: usize) {
    let on_letter = LANGUAGES.map(|lang| (lang, "letter"));
    for topic in topics {
        for level in 1..=3 {
            for (lang, paper) in on_letter.into_iter().chain([("de", "a4")]) {
                let line = format!(
                    "worksheet --topic {topic} --level {level} --purpose {purpose} --lang {lang} \
                     --paper {paper} --seed {lang}{paper} -o s.pdf --answers k.csv"
                );
                assert!(
                    pdf::Pdf::read(&made(&line)[0]).pages.len() <= most,
                    "{line}"
                );
            }
        }
    }
}

#[test]
fn a_practice_sheet_of_one_topic_fits_one_leaf() {
    check_pages(
        &["binary", "mystery", "flip", "flipflop", "nim"],
        "practice",
        2,
    );
}

#[test]
fn homework_fits_one_side() {
    check_pages(&TOPICS, "homework", 1);
}

/// The static studio would have to fetch one more font before its first preview.
#[test]
fn sheets_and_keys_need_no_italics() {
    for (edition, level) in [(1, 1), (1, 2), (1, 3), (2, 1), (2, 2), (2, 3)] {
        for file in made(&format!(
            "worksheet --topic mixed --edition {edition} --level {level} --seed i -o s.pdf"
        )) {
            let fonts = joined(pdf::font_names(&file), " ");
            assert!(
                fonts.contains("Andika") && !fonts.contains("Italic"),
                "{fonts}"
            );
        }
    }
}

#[test]
fn each_purpose_prints_what_it_should_and_no_more() {
    for topic in ["binary", "mystery", "flip", "flipflop", "nim"] {
        for (purpose, expected) in [
            ("practice", [true, true, false, false]),
            ("homework", [false, false, false, false]),
            ("test", [false, false, true, true]),
        ] {
            let options = format!("--topic {topic} --purpose {purpose} --seed p");
            let printed = pdf(&format!("worksheet {options}")).text();
            let found = ["Example.", "Hint:", "Score", "[1]"].map(|words| printed.contains(words));
            assert_eq!(found, expected, "{options}");
        }
        let options = format!("--topic {topic} --purpose test --seed p");
        let (sheet, printed) = (&sheets(&options)[0], text(&format!("worksheet {options}")));
        let brackets = printed
            .split('[')
            .skip(1)
            .flat_map(|rest| rest.split(']').next().unwrap().parse::<u32>());
        let parts = entries(&sheet["questions"])
            .iter()
            .flat_map(|question| entries(&question["parts"]));
        let marks = Vec::from_iter(parts.map(|part| number(&part["marks"])));
        assert_eq!(Vec::from_iter(brackets), marks);
        assert_eq!(marks.iter().sum::<u32>(), number(&sheet["marks"]));
        assert_has(&printed, &[&format!("Score: ____ / {}", sheet["marks"])]);
    }
}

#[test]
fn the_key_shows_every_part_filled_in_and_the_sheet_shows_none() {
    let flat = |text: &str| text.split_whitespace().collect::<String>();
    for (level, lang) in (1..=3).zip(LANGUAGES).chain([(3, "de")]) {
        let kinds = kinds_at_levels()
            .into_iter()
            .filter(|(_, own)| *own == level);
        let kinds = joined(kinds.map(|(kind, _)| kind), ",");
        let options = format!("--kinds {kinds} --level {level} --lang {lang} --seed k");
        let files = made(&format!("worksheet {options} -o s.pdf"));
        let [sheet, key] = [0, 1].map(|index| flat(&pdf::Pdf::read(&files[index]).text()));
        for question in entries(&sheets(&options)[0]["questions"]) {
            for (part, solution) in entries(&question["parts"])
                .iter()
                .zip(entries(&question["solutions"]))
            {
                let (asked, answer) =
                    (flat(word(&part["prompt"])), flat(word(&solution["answer"])));
                assert!(
                    sheet.contains(&asked) && key.contains(&format!("{asked}{answer}")),
                    "{question}"
                );
                for step in entries(&solution["steps"])
                    .iter()
                    .map(|step| flat(word(step)))
                {
                    assert!(key.contains(&step) && !sheet.contains(&step), "{question}");
                }
            }
        }
    }
}

#[test]
fn the_key_draws_the_rows_of_a_game() {
    let options = "--kinds flip-extremes --seed g";
    let found = &sheets(options)[0]["questions"][0]["found"];
    let [sheet, key] = made(&format!("worksheet {options} -o s.txt"))
        .try_into()
        .unwrap();
    let spaced = |row: &String| joined(row.chars(), " ");
    let rows = joined(
        list::<String>(&found["longest_rows"]).iter().map(spaced),
        " ",
    );
    assert_has(&String::from_utf8(key).unwrap(), &[&rows]);
    let empty_rows = String::from_utf8(sheet)
        .unwrap()
        .matches("_ _ _ _ _ _")
        .count();
    assert!(empty_rows >= (number(&found["longest"]) + number(&found["shortest"])) as usize);
}

#[test]
fn the_marking_tables_keep_each_pupil_on_one_page_and_levels_apart() {
    let desk = Desk::new();
    let rows = (1..=28).map(|number| format!("P{number}x,{}\n", 1 + number % 3));
    desk.write("class.csv", format!("name,level\n{}", joined(rows, "")));
    for edition in [1, 2] {
        let options =
            format!("worksheet --roster class.csv --topic mixed --edition {edition} --seed m");
        desk.ok(&format!("{options} -o s.txt --answers key.pdf"));
        let pages = Vec::from_iter(desk.pdf("key.pdf").pages.iter().map(|page| page.text()));
        let tables = Vec::from_iter(pages.iter().take_while(|page| !page.contains("Sheet ")));
        let flat = |text: &str| text.split_whitespace().collect::<String>();
        let all = flat(&joined(&tables, " "));
        for sheet in entries(&desk.json(&options)["sheets"]) {
            let name = word(&sheet["name"]);
            let page =
                crate::questions::only(tables.iter().filter(|page| page.contains(name)).collect());
            for question in entries(&sheet["questions"]) {
                assert!(
                    flat(page).contains(&flat(word(&question["answer"]))),
                    "{name}"
                );
            }
            let before = all.split(name).next().unwrap();
            assert!(
                before
                    .rsplit("Level")
                    .next()
                    .unwrap()
                    .starts_with(&sheet["level"].to_string())
            );
        }
    }
}

#[test]
#[ignore = "sets twenty sheets with their keys, which is slow in a debug build"]
fn no_sum_is_split_across_lines_and_no_last_page_has_one_question() {
    for edition in [1, 2] {
        for count in 3..=12 {
            let line = format!(
                "worksheet --edition {edition} --level 3 --questions {count} --paper a5 --seed s -o s.pdf"
            );
            for file in made(&line) {
                for page in pdf::Pdf::read(&file).pages {
                    for pair in page
                        .words
                        .windows(2)
                        .filter(|pair| pair[1].bounds.x0 < pair[0].bounds.x0)
                    {
                        let (end, start) = (pair[0].text.trim_end(), pair[1].text.trim_start());
                        assert!(
                            !end.ends_with(['+', '−']) && !start.starts_with(['+', '=']),
                            "{line}: {end} / {start}"
                        );
                    }
                }
            }
            let sheet = pdf(&format!(
                "worksheet --edition {edition} --questions {count} --seed s"
            ));
            let options = format!("--edition {edition} --questions {count} --seed s");
            let questions = &json(&format!("worksheet {options}"))["sheets"][0]["questions"];
            let heading = format!("{} {}", count - 1, word(&questions[count - 2]["title"]));
            assert_has(&sheet.pages.last().unwrap().text(), &[&heading]);
        }
    }
}

#[test]
fn one_pupil_can_have_large_print_which_holds_in_the_foot_too() {
    let desk = Desk::new();
    let long = "Maximiliana Wolfeschlegelsteinhausen-Bergerdorff von Hohenzollern";
    desk.write(
        "class.csv",
        format!("Name,Large print\nAda,\n{long},yes\nCy,no\n"),
    );
    for (level, lang) in (1..=3).zip(["de", "fr", "es"]) {
        let kinds = kinds_at_levels()
            .into_iter()
            .filter(|(_, own)| *own == level);
        let kinds = joined(kinds.map(|(kind, _)| kind), ",");
        let options =
            format!("--kinds {kinds} --level {level} --lang {lang} --purpose test --paper a4");
        desk.ok(&format!(
            "worksheet --roster class.csv {options} -o s.pdf --answers k.csv"
        ));
        let pages = desk.pdf("s.pdf").pages;
        let (large, usual): (Vec<_>, Vec<_>) = pages
            .iter()
            .partition(|page| page.text().contains("Maximiliana"));
        for printed in large.iter().flat_map(|page| &page.words) {
            assert!(
                printed.size >= 17.99,
                "{options}: {} at {}",
                printed.text,
                printed.size
            );
        }
        assert!(
            !large.is_empty()
                && usual
                    .iter()
                    .all(|page| page.words.iter().any(|word| word.size < 12.0))
        );
    }
    desk.write("two.txt", roster(2));
    desk.ok("worksheet --roster two.txt --line-large-print 3:yes --questions 1 -o s.pdf");
    let least = |page: &pdf::Page| {
        page.words
            .iter()
            .map(|word| word.size)
            .fold(f64::MAX, f64::min)
    };
    let pages = desk.pdf("s.pdf").pages;
    assert!(least(&pages[0]) < 12.0 && least(pages.last().unwrap()) >= 17.99);
}

#[test]
fn spanish_cards_have_the_colours_own_initials() {
    for edition in [1, 2] {
        for file in made(&format!(
            "worksheet --topic flipflop --lang es --edition {edition} -o s.pdf"
        )) {
            let printed = pdf::Pdf::read(&file).text();
            let words = || printed.split([' ', ',', ';', '.', '(', ')', '\n']);
            let is_row =
                |word: &&str| !word.is_empty() && word.chars().all(|side| "ABR".contains(side));
            let rows = String::from_iter(words().filter(is_row));
            assert!(rows.contains('A') && !rows.contains('B'), "{printed}");
        }
    }
}
