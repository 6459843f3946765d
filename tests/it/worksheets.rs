//! Sheets, keys and IDs for a class.

use serde_json::Value;

use crate::support::*;

const CLASS: &str = "Zoë Martin\nSam Lee\nSam Lee\nŁucja O'Neil\n";

fn sheets(desk: &Desk, line: &str) -> Vec<Value> {
    list(&desk.json(line)["sheets"])
}

#[test]
fn an_id_rebuilds_its_sheet_however_it_is_typed() {
    let sheet =
        json("worksheet --topic mixed --level 3 --questions 14 --seed x")["sheets"][0].clone();
    let id = sheet["id"].as_str().unwrap();
    for typed in [
        id.to_owned(),
        id.to_lowercase().replace('-', ""),
        id.replace('-', " ").replace('1', "l").replace('0', "O"),
    ] {
        assert_eq!(
            json(&format!("worksheet --id '{typed}'"))["sheets"][0],
            sheet
        );
    }
}

#[test]
fn any_wrong_character_or_swap_in_an_id_is_caught() {
    let id: Vec<char> = json("worksheet --seed x")["sheets"][0]["id"]
        .as_str()
        .unwrap()
        .replace('-', "")
        .chars()
        .collect();
    let is_read = |id: &[char]| {
        flipdeck::Job::from_args(["worksheet", "--id", &String::from_iter(id)]).is_ok()
    };
    for place in 0..id.len() {
        for character in "0123456789ABCDEFGHJKMNPQRSTVWXYZ".chars() {
            let mut typed = id.clone();
            typed[place] = character;
            assert_eq!(is_read(&typed), typed == id);
        }
        let mut swapped = id.clone();
        swapped.swap(place, place.saturating_sub(1));
        assert_eq!(is_read(&swapped), swapped == id);
    }
}

#[test]
fn a_pupils_sheet_does_not_depend_on_the_others() {
    let desk = Desk::new();
    let before = sheets(
        desk.write("a.txt", CLASS),
        "worksheet --roster a.txt --seed 1",
    );
    let after = sheets(
        desk.write("b.txt", "Łucja O'Neil\nNew Pupil\nSam Lee\nSam Lee\n"),
        "worksheet --roster b.txt --seed 1",
    );
    assert_eq!(
        [&after[0], &after[2], &after[3]],
        [&before[3], &before[1], &before[2]]
    );
    assert_eq!(
        sheets(
            desk.write("c.txt", "ŁUCJA O’NEIL"),
            "worksheet --roster c.txt --seed 1"
        )[0]["id"],
        before[3]["id"]
    );
    assert_ne!(before[1]["questions"], before[2]["questions"]);
    assert_ne!(
        before[0]["id"],
        sheets(&desk, "worksheet --roster a.txt --seed 2")[0]["id"]
    );
}

#[test]
fn sheets_that_are_alike_by_chance_are_reported() {
    let desk = Desk::new();
    desk.write(
        "class.txt",
        joined((1..=30).map(|number| format!("Pupil {number}\n")), ""),
    );
    let messages = |options: &str| {
        desk.ok(&format!(
            "worksheet --roster class.txt --seed 1 --quiet {options}"
        ))
        .err
    };
    assert_has(
        &messages("--level 1 --questions 1"),
        &["warning: Pupil", "have the same questions"],
    );
    assert_eq!(messages(""), "");
    assert_has(
        &messages("--large-print --paper a5 --questions 3 -o s.pdf"),
        &["below 18 pt"],
    );
}

#[test]
fn the_key_is_written_beside_the_sheets_and_only_it_has_answers() {
    let desk = Desk::new();
    let options = "worksheet --roster class.txt --topic mixed --seed 1";
    let class = sheets(desk.write("class.txt", CLASS), options);
    for format in ["pdf", "md", "html", "txt"] {
        let ran = desk.ok(&format!("{options} -o out/sheets.{format}"));
        assert_has(
            &ran.err,
            &[
                "read 4 names",
                &format!("wrote out/sheets-key.{format} (the answer key)"),
            ],
        );
        let read = |name: &str| {
            if format == "pdf" {
                desk.pdf(name).text()
            } else {
                desk.text(name)
            }
        };
        let (pupils, key) = (
            read(&format!("out/sheets.{format}")),
            read(&format!("out/sheets-key.{format}")),
        );
        let flat = |text: &str| text.split_whitespace().collect::<String>();
        assert_has(&key, &["Marking table"]);
        for sheet in &class {
            let [name, id] = ["name", "id"].map(|field| sheet[field].as_str().unwrap());
            assert_has(&pupils, &[name, id, "Date:", "Example."]);
            assert_has(&key, &[name, id]);
            for question in sheet["questions"].as_array().unwrap() {
                let [stem, working] =
                    ["stem", "working"].map(|field| flat(question[field].as_str().unwrap()));
                // The key then has the working as the steps that earn marks.
                let is_argued = question["parts"].to_string().contains("steps");
                assert!(
                    flat(&pupils).contains(&stem)
                        && !flat(&pupils).contains(&working)
                        && (flat(&key).contains(&working) || is_argued),
                    "{format}: {question}"
                );
            }
        }
    }
}

#[test]
fn json_has_the_answers_unless_they_go_to_a_key() {
    let [pupils, key] = made("worksheet --questions 3 -o s.json --answers k.json")
        .try_into()
        .unwrap();
    let count = |file: &[u8], field: &str| {
        String::from_utf8_lossy(file)
            .matches(&format!("\"{field}\":"))
            .count()
    };
    assert_eq!(
        ["stem", "answer", "working", "found", "solutions"].map(|field| count(&pupils, field)),
        [3, 0, 0, 0, 0]
    );
    assert_eq!(
        [
            count(&key, "working"),
            count(&made("worksheet --questions 3 -o s.json")[0], "working")
        ],
        [3, 3]
    );
}

#[test]
fn markdown_links_its_figures_and_html_needs_no_other_file() {
    let desk = Desk::new();
    desk.ok("worksheet --topic mixed -o 'my sheets.md'");
    let markdown = desk.text("my sheets.md");
    let links: Vec<&str> = markdown
        .split("](")
        .skip(1)
        .map(|rest| rest.split(')').next().unwrap())
        .collect();
    assert!(links.len() >= 9 && !markdown.contains("<!--"));
    links
        .iter()
        .for_each(|link| assert!(desk.text(&link.replace("%20", " ")).starts_with("<svg")));

    let html = text("worksheet --topic mixed --format html");
    assert!(html.matches("<svg role=\"img\"").count() >= 9 && !html.contains("src="));
    for reference in html.split("href=\"").skip(1) {
        let id = reference
            .split('"')
            .next()
            .unwrap()
            .strip_prefix('#')
            .unwrap();
        assert_eq!(html.matches(&format!(" id=\"{id}\"")).count(), 1, "{id}");
    }
}

#[test]
fn each_pupil_starts_a_page_or_with_duplex_a_leaf() {
    let starts = |options: &str| {
        let pdf = pdf(&format!("worksheet --variants 3 --questions 2 {options}"));
        assert_eq!(pdf.bookmarks().len(), 3);
        pdf.pages
            .iter()
            .map(|page| page.text().matches("Name:").count())
            .collect::<Vec<_>>()
    };
    assert_eq!(starts(""), [1, 1, 1]);
    assert_eq!(starts("--duplex"), [1, 0, 1, 0, 1, 0]);
}

#[test]
fn a_usual_sheet_of_edition_1_fits_one_leaf_up_to_level_2() {
    for paper in ["a4", "letter"] {
        for topic in ["mystery", "flip", "flipflop"] {
            for level in 1..=2 {
                let line = format!(
                    "worksheet --edition 1 --topic {topic} --level {level} --paper {paper} --variants 5"
                );
                assert_eq!(pdf(&line).pages.len(), 10, "{line}");
            }
        }
    }
}

#[test]
fn large_print_is_at_least_eighteen_points() {
    for topic in ["mystery", "flip", "flipflop"] {
        for level in 1..=3 {
            for (paper, lang) in [("a4", "en"), ("letter", "de"), ("a4", "fr"), ("a4", "es")] {
                let line = format!(
                    "worksheet --large-print --topic {topic} --level {level} --paper {paper} --lang {lang}"
                );
                for word in pdf(&line).pages.iter().flat_map(|page| &page.words) {
                    assert!(word.size >= 17.99, "{line}: {} at {}", word.text, word.size);
                }
            }
        }
    }
}

#[test]
fn level_and_language_can_be_set_for_each_pupil() {
    let desk = Desk::new();
    let class = sheets(
        desk.write("class.csv", "Name,Level,Lang\nA,1,\nB,,FR\nC,3.0,Deutsch\n"),
        "worksheet --roster class.csv",
    );
    assert_eq!(
        joined(
            class.iter().map(|sheet| format!(
                "{}{}",
                sheet["level"],
                sheet["lang"].as_str().unwrap()
            )),
            " "
        ),
        "1en 2fr 3de"
    );
    desk.write("level.csv", "name,level\nA,1\nB,7\n").refuses(
        "worksheet --roster level.csv",
        &["level.csv, line 3", "\"7\"", "1, 2 or 3"],
    );
    desk.write("lang.csv", "name,lang\nA,fr\nB,fe\n").refuses(
        "worksheet --roster lang.csv",
        &["lang.csv, line 3", "en, fr, es or de"],
    );
}

#[test]
fn an_id_may_be_given_with_the_word_that_is_printed_before_it() {
    let sheet = |id: &str| text(&format!("worksheet --id '{id}'"));
    assert_eq!(sheet("Fiche 1T2A-3PMR-3TZP"), sheet("1T2A-3PMR-3TZP"));
}
