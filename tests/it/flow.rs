//! What a worksheet asks of the layout: figures beside their blanks, marks at the margin, company
//! for the last question, and a foot that is never shrunk.

use crate::support::pdf::{Page, Pdf, Word};
use crate::support::*;

/// The text area's edges on A4, in points.
const LEFT: f64 = 51.2;
const RIGHT: f64 = 544.1;
const EM: f64 = 11.0;

/// A desk on which this Markdown is the worksheet, with a black `block` figure of any size.
fn desk_with(markdown: &str) -> Desk {
    let block = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {{ w }} {{ h }}">
        <rect width="{{ w }}" height="{{ h }}"/></svg>"#;
    let desk = Desk::new();
    desk.write("mine/worksheet/sheet.md", markdown)
        .write("mine/figures/block.svg", block)
        .write("mine/figures/block.txt", "BLOCK");
    desk
}

fn printed(desk: &Desk, options: &str) -> Pdf {
    desk.ok(&format!(
        "worksheet --templates mine --paper a4 -o out.pdf {options}"
    ));
    desk.pdf("out.pdf")
}

fn set(markdown: &str) -> Pdf {
    printed(&desk_with(markdown), "")
}

fn written(markdown: &str, format: &str) -> String {
    let line = format!("worksheet --templates mine --format {format}");
    desk_with(markdown).ok(&line).out
}

/// The article's markup on one line, with `[svg]` for its figure.
fn html(markdown: &str) -> String {
    let page = written(markdown, "html").replace('\n', "");
    let (_, body) = page.split_once("<article lang=\"en\">").unwrap();
    let (body, _) = body.split_once("</article>").unwrap();
    match (body.split_once("<svg"), body.split_once("</svg>")) {
        (Some((before, _)), Some((_, after))) => format!("{before}[svg]{after}"),
        _ => body.to_owned(),
    }
}

fn block(width: u32, height: u32) -> String {
    format!("{{{{ figure(kind=\"block\", w={width}, h={height}, alt=\"A block\") }}}}")
}

fn beside(figure: &str, blocks: &str) -> String {
    format!("<!-- beside -->\n\n{figure}\n\n{blocks}\n\n<!-- below -->\n\n")
}

fn kept(blocks: &str) -> String {
    format!("<!-- keep -->\n\n{blocks}\n\n<!-- end -->\n\n")
}

fn quoted(blocks: &str) -> String {
    joined(blocks.lines().map(|line| format!("> {line}\n")), "") + "\n"
}

#[track_caller]
fn word<'a>(page: &'a Page, text: &str) -> &'a Word {
    let found = page.words.iter().find(|word| word.text == text);
    found.unwrap_or_else(|| panic!("{text} is not in: {}", page.text()))
}

fn page_of(pdf: &Pdf, text: &str) -> usize {
    let has_it = |page: &Page| page.words.iter().any(|word| word.text == text);
    pdf.pages.iter().position(has_it).unwrap()
}

#[test]
fn blocks_stand_beside_their_figure_and_the_shorter_side_is_centred() {
    for height in [200, 10] {
        let pair = beside(&block(150, height), "One\n\nTwo\n\nThree");
        let pdf = set(&format!("{pair}After"));
        let page = &pdf.pages[0];
        let (figure, text) = (page.fills[0], word(page, "Two"));
        assert_near(figure.x0, LEFT, 0.1);
        assert_near(figure.width(), 150.0, 0.1);
        assert_near(text.start.x, figure.x1 + 1.5 * EM, 0.1);
        assert_near(text.bounds.center().y, figure.center().y, 0.5);
        assert_near(word(page, "After").start.x, LEFT, 0.1);
        let roles = structure::elements(&pdf).into_iter().map(|tag| tag.role);
        assert!(joined(roles, " ").ends_with("Figure P P P P"));
    }
}

#[test]
fn blocks_go_under_a_figure_that_leaves_them_no_room() {
    let start = |markdown: String| word(&set(&markdown).pages[0], "Text").start.x;
    assert!(start(beside(&block(285, 50), "Text")) > 300.0);
    for markdown in [
        beside(&block(295, 50), "Text"),
        beside("No figure", "Text"),
        beside(&block(50, 50), "Text\n\n<!-- lines 40 -->"),
    ] {
        assert_near(start(markdown), LEFT, 0.1);
    }
}

#[test]
fn an_unclosed_beside_ends_with_its_panel_or_kept_group() {
    let open = format!("<!-- beside -->\n\n{}\n\nText", block(100, 50));
    let pair = "<div class=\"beside\"><p>[svg]</p><div><p>Text</p></div></div>";
    for (container, markup) in [
        (quoted(&open), format!("<blockquote>{pair}</blockquote>")),
        (kept(&open), format!("<div class=\"keep\">{pair}</div>")),
    ] {
        let markdown = format!("{container}After");
        let pdf = set(&markdown);
        assert!(word(&pdf.pages[0], "Text").start.x > LEFT + 100.0);
        assert_near(word(&pdf.pages[0], "After").start.x, LEFT, 0.1);
        assert_eq!(html(&markdown), format!("{markup}<p>After</p>"));
    }
    assert_eq!(html(&open), pair);
    assert_eq!(
        html("<!-- below -->\n\n<!-- end -->\n\nText"),
        "<p>Text</p>"
    );
}

#[test]
fn markdown_and_text_drop_beside_and_right() {
    let markdown = beside(&block(100, 50), "Sum <!-- right --> (2)");
    assert_eq!(written(&markdown, "txt"), "  BLOCK\n\nSum (2)\n");
    assert_eq!(written(&markdown, "md"), "```text\nBLOCK\n```\n\nSum (2)\n");
}

#[test]
fn marks_stand_at_the_margin_on_the_last_line_if_they_fit() {
    let full = "x".repeat(84);
    let pdf = set(&format!(
        "### 1. Title <!-- right --> [1]\n\n{}Last ________ <!-- right --> [2]\n\n\
         {full}<!-- right -->[3333333]\n\n## <!-- right --> [4]",
        "word ".repeat(30)
    ));
    let page = &pdf.pages[0];
    for marks in ["[1]", "[2]", "[3333333]", "[4]"] {
        assert_near(word(page, marks).bounds.x1, RIGHT, 0.1);
    }
    let drop = |text, marks| word(page, text).start.y - word(page, marks).start.y;
    assert_near(drop("Title", "[1]"), 0.0, 0.01);
    assert_near(drop("Last", "[2]"), 0.0, 0.01);
    assert_near(drop(&full, "[3333333]"), 1.38 * EM, 0.01);
}

#[test]
fn html_floats_the_marks_whatever_emphasis_they_begin_in() {
    assert_eq!(
        html("**a <!-- right --> b** c\n\nd"),
        "<p><strong>a </strong><span class=\"right\"><strong> b</strong> c</span></p><p>d</p>"
    );
}

/// Kept questions, numbered from `first`, with boxes of these heights. A page holds 30 lines.
fn questions(first: usize, heights: &[usize]) -> String {
    let question =
        |(number, lines)| kept(&format!("### {number}. Q{number}\n\n<!-- box {lines} -->"));
    (first..).zip(heights).map(question).collect()
}

fn questions_on_each_page(pdf: &Pdf) -> Vec<usize> {
    let count = |page: &Page| {
        page.words
            .iter()
            .filter(|word| word.text.starts_with('Q') && word.size > 9.0)
            .count()
    };
    pdf.pages.iter().map(count).collect()
}

#[test]
fn a_last_question_gets_company_where_that_costs_nothing() {
    let cases: [(&[usize], &[usize]); 5] = [
        (&[7, 7, 7, 7], &[2, 2]),
        (&[7, 7, 7, 7, 7], &[3, 2]),
        (&[7, 7, 7, 7, 7, 7, 7], &[3, 2, 2]),
        // The first page would be left without one.
        (&[25, 7], &[1, 1]),
        // The last two do not fit one page.
        (&[7, 15, 15], &[2, 1]),
    ];
    for (heights, expected) in cases {
        let pdf = set(&questions(1, heights));
        assert_eq!(questions_on_each_page(&pdf), expected, "{heights:?}");
    }
}

#[test]
fn a_question_that_is_moved_takes_its_section_with_it() {
    let (first, second) = (questions(1, &[10]), questions(2, &[7, 10]));
    let pdf = set(&format!(
        "{first}## Topic\n\nRules\n\n> Example\n\n{second}"
    ));
    let pages = ["Q1", "Topic", "Rules", "Q2", "Q3"].map(|text| page_of(&pdf, text));
    assert_eq!(pages, [0, 1, 1, 1, 1]);
}

#[test]
fn kept_rules_that_fit_a_page_are_never_split() {
    let rules = |inner: &str| kept(&format!("First\n\n{}{inner}Last", quoted("1. One\n2. Two")));
    let tall = format!("{}\n\n", block(50, 620));
    for group in [
        rules(""),
        rules(&kept("Inner")),
        // These fit a page, but not together with their heading.
        format!("## Topic\n\n{}", rules(&tall)),
    ] {
        for before in 24..=29 {
            let pdf = set(&format!("<!-- box {before} -->\n\n{group}"));
            assert_eq!(
                page_of(&pdf, "First"),
                page_of(&pdf, "Last"),
                "{before} {group}"
            );
        }
    }
}

#[test]
fn only_a_worksheets_foot_has_no_rule() {
    assert_eq!(set("Text").pages[0].strokes.len(), 0);
    let desk = Desk::new();
    desk.write("mine/solve/answers.md", "Text")
        .ok("solve --templates mine -o out.pdf");
    assert_eq!(desk.pdf("out.pdf").pages[0].strokes.len(), 1);
}

#[test]
fn a_long_foot_takes_more_lines_and_never_smaller_type() {
    let id = joined((10..30).map(|group| format!("W{group}M")), "-");
    let long_name = "Wolfeschlegel ".repeat(14);
    for (options, size) in [("", 8.0), ("--large-print", 18.0)] {
        let desk = desk_with("<!-- lines 40 -->");
        desk.write("mine/locales/en/own.ftl", format!("sheet-id = Sheet {id}"))
            .write("class.csv", format!("Name\nAda\n{long_name}\n"));
        let pdf = printed(&desk, &format!("--roster class.csv {options}"));
        assert_eq!(pdf.pages.len(), 2);
        for (page, name_ends) in pdf.pages.iter().zip(["Ada", "…"]) {
            let foot = page.text().replace("- ", "-");
            assert!(
                foot.ends_with(&format!("{name_ends} Sheet {id} 1 / 1")),
                "{foot}"
            );
            let lowest_line = page.strokes.last().unwrap().0.y0;
            for (index, word) in page.words.iter().enumerate() {
                assert_near(word.size, size, 0.01);
                assert!(word.bounds.x1 < RIGHT + 0.1, "{}", word.text);
                assert!(word.bounds.y0 > 10.0 * MM && word.bounds.y1 < lowest_line);
                let overlaps = |other: &Word| other.bounds.overlaps(word.bounds);
                assert!(!page.words[..index].iter().any(overlaps), "{}", word.text);
            }
        }
    }
}

#[test]
fn a_short_foot_is_one_line() {
    let desk = desk_with("<!-- lines 1 -->");
    let pdf = printed(desk.write("class.csv", "Name\nAda\n"), "--roster class.csv");
    let page = &pdf.pages[0];
    for text in ["Sheet", "/"] {
        assert_near(word(page, text).start.y, word(page, "Ada").start.y, 0.01);
    }
}

#[test]
fn large_print_enlarges_figures_and_narrows_the_room_for_them() {
    let desk = desk_with(&format!("Room {{{{ width | int }}}}\n\n{}", block(110, 11)));
    let page = |options| {
        desk.ok(&format!(
            "worksheet --templates mine --paper a4 --format html {options}"
        ))
        .out
    };
    assert_has(&page(""), &["Room 492", "width=\"110pt\"", "font-size: 11"]);
    assert_has(
        &page("--large-print"),
        &["Room 301", "width=\"180pt\"", "font-size: 18"],
    );
}
