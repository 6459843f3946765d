//! How Markdown is broken into pages.

use crate::support::*;

/// Sets any Markdown by standing in for the answer sheet's template.
fn set(markdown: &str) -> pdf::Pdf {
    let desk = Desk::new();
    desk.write("mine/solve/answers.md", markdown)
        .ok("solve --templates mine -o out.pdf");
    desk.pdf("out.pdf")
}

fn paragraphs(count: usize) -> String {
    "Filler.\n\n".repeat(count)
}

fn paragraphs_on_a_page() -> usize {
    set(&paragraphs(100)).pages[0]
        .text()
        .matches("Filler.")
        .count()
}

#[test]
fn a_page_that_is_exactly_full_adds_no_other() {
    let full = paragraphs_on_a_page();
    assert_eq!(
        set(&format!("{}<!-- page -->\n", paragraphs(full)))
            .pages
            .len(),
        1
    );
    assert_eq!(set(&paragraphs(full + 1)).pages.len(), 2);
}

#[test]
fn no_heading_is_stranded_and_no_kept_group_split() {
    let full = paragraphs_on_a_page();
    for before in full - 6..=full {
        let pdf = set(&format!(
            "{}## Heading\n\nBody.\n\n<!-- keep -->\n\nFirst.\n\n<!-- box 2 -->\n\nLast.\n\n<!-- end -->\n",
            paragraphs(before)
        ));
        let page_of = |word: &str| {
            pdf.pages
                .iter()
                .position(|page| page.text().contains(word))
                .unwrap()
        };
        assert_eq!(
            (page_of("Heading"), page_of("First.")),
            (page_of("Body."), page_of("Last."))
        );
    }
}

#[test]
fn a_table_repeats_its_header_and_pages_are_numbered() {
    let pdf = set(&format!(
        "# Top\n\n## Rows\n\n| Head |\n|--|\n{}",
        joined((1..=120).map(|row| format!("| r{row} |\n")), "")
    ));
    assert_eq!(pdf.bookmarks(), ["Top", "Rows"]);
    for (number, page) in (1..).zip(&pdf.pages) {
        assert_has(&page.text(), &["Head r", &format!("{number} / 3")]);
    }
    let rows: Vec<String> = pdf
        .text()
        .split_whitespace()
        .filter(|word| word.starts_with('r'))
        .map(str::to_owned)
        .collect();
    assert_eq!(
        rows,
        (1..=120).map(|row| format!("r{row}")).collect::<Vec<_>>()
    );
}

#[test]
fn all_kinds_of_block_are_drawn_inside_the_margins() {
    let long = "x".repeat(300);
    let pdf = set(&format!(
        "*one* **two** `three` [four](a)\n\n- five\n  1. six\n\n```\nseven  eight\n```\n\n> nine<br>ten\n\n---\n\n{long}\n\n|a|b|\n|-|-|\n|{long}|c|\n"
    ));
    let page = &pdf.pages[0];
    assert_has(
        &page.text(),
        &["one two three four five 1 six seven eight nine ten"],
    );
    assert_eq!(page.text().matches('x').count(), 601);
    assert!(
        page.words
            .iter()
            .all(|word| word.bounds.x0 > 17.0 * MM && word.bounds.x1 < 193.0 * MM)
    );
}

#[test]
fn no_question_is_split_across_pages() {
    for options in [
        "--topic mixed --questions 22",
        "--topic flipflop --level 3 --large-print --paper letter",
    ] {
        let sheet = json(&format!("worksheet {options}"));
        let pdf = pdf(&format!("worksheet {options}"));
        let flat = |text: &str| text.split_whitespace().collect::<String>();
        for question in sheet["sheets"][0]["questions"].as_array().unwrap() {
            let parts = question["parts"].as_array().unwrap().iter();
            let texts = parts.map(|part| &part["prompt"]).chain([&question["stem"]]);
            let texts = Vec::from_iter(texts.map(|text| flat(text.as_str().unwrap())));
            let is_whole_on = |page: String| texts.iter().all(|text| page.contains(text));
            assert!(
                pdf.pages
                    .iter()
                    .map(|page| flat(&page.text()))
                    .any(is_whole_on)
            );
        }
        // A later page opens with a question's number, or with the heading of a topic.
        for first in pdf.pages[1..].iter().map(|page| &page.words[0].text) {
            assert!(
                first.parse::<u32>().is_ok() || ["The", "Flip-Flop"].contains(&first.as_str()),
                "{first}"
            );
        }
    }
}
