//! What a screen reader gets of a document.

mod listening;
mod validation;

use crate::support::structure::{Element, descriptions, elements};
use crate::support::*;

fn with_role<'a>(all: &'a [Element], role: &'a str) -> impl Iterator<Item = &'a Element> {
    all.iter().filter(move |element| element.role == role)
}

fn metadata(pdf: &pdf::Pdf) -> String {
    let document = &pdf.document;
    let xmp = document.catalog().unwrap().get_deref(b"Metadata", document);
    String::from_utf8(xmp.unwrap().as_stream().unwrap().content.clone()).unwrap()
}

#[test]
fn a_pdf_claims_just_the_standards_that_were_asked_for() {
    let plain = pdf("cards");
    for (flags, is_tagged, is_archival) in [
        ("", true, false),
        ("--no-tags", false, false),
        ("--archive", true, true),
        ("--archive --no-tags", false, true),
    ] {
        let made = pdf(&format!("cards {flags}"));
        let catalog = made.document.catalog().unwrap();
        assert_eq!(catalog.has(b"StructTreeRoot"), is_tagged, "{flags}");
        assert_eq!(
            made.pages[0].operators.contains("BDC"),
            is_tagged,
            "{flags}"
        );
        assert_eq!(
            metadata(&made).contains("<pdfuaid:part>1"),
            is_tagged,
            "{flags}"
        );
        assert_eq!(
            metadata(&made).contains("<pdfaid:part>2"),
            is_archival,
            "{flags}"
        );
        assert_eq!(catalog.has(b"OutputIntents"), is_archival, "{flags}");
        assert_eq!(made.text(), plain.text());
    }
}

#[test]
fn the_flags_reach_job_files_and_the_site_and_are_idle_without_a_pdf() {
    let desk = Desk::new();
    desk.ok("worksheet --no-tags --archive -o a.pdf --save-job job.toml");
    let first = desk.bytes("a-key.pdf");
    assert_has(
        &desk.text("job.toml"),
        &["no-tags = true", "archive = true"],
    );
    desk.ok("build job.toml");
    assert!(desk.bytes("a-key.pdf") == first);

    desk.ok("play --archive");
    assert!(metadata(&desk.pdf("site/cards.pdf")).contains("<pdfaid:part>2"));
    let idle = desk.ok("cards --archive -o a.svg").err;
    assert_has(&idle, &["--archive has no effect in svg"]);
    assert!(
        !desk
            .ok("cards --archive -o a.svg --answers b.pdf")
            .err
            .contains("no effect")
    );
}

#[test]
fn a_card_reads_as_its_label_and_then_its_numbers() {
    for flags in [
        "",
        "--duplex",
        "--layout fold",
        "--layout single --duplex",
        "--copies 2",
    ] {
        let read = descriptions(&pdf(&format!("cards --max 7 {flags}")));
        let set = [
            "Card 1: 1, 3, 5, 7.",
            "Card 2: 2, 3, 6, 7.",
            "Card 3: 4, 5, 6, 7.",
            "Instructions.",
        ];
        assert_eq!(
            read,
            set.repeat(if flags == "--copies 2" { 2 } else { 1 }),
            "{flags}"
        );
    }
    for (line, first) in [
        (
            "cards --scheme ternary --max 8",
            "Card 1: 1, 2 ringed, 4, 5 ringed, 7, 8 ringed.",
        ),
        ("cards --scheme lie", "Card 1: 1, 3, 5, 7, 9, 11, 13, 15"),
        ("cards --max 3 --lang fr", "Carte 1: 1, 3."),
        (
            "trace --view cards --cards 4",
            "Card 1: 1, face down, value 8.",
        ),
        ("solve --view cards", "Card 1: B, blue."),
    ] {
        let read = descriptions(&pdf(line));
        assert!(read[0].starts_with(first), "{line}: {read:?}");
    }
    assert!(descriptions(&pdf("cards --scheme lie --max 15"))[0].ends_with("15; letters: A B."));
    let playing = descriptions(&pdf("trace --view cards --cards 4"));
    assert!(playing.contains(&"Card 1: 0, face up.".to_owned()));
}

#[test]
fn each_pupil_has_a_section_in_their_language_across_all_their_pages() {
    let desk = Desk::new();
    desk.write("class.csv", "name,lang\nAda,en\nZoé,fr\nJürgen,de\n");
    desk.ok("worksheet --roster class.csv --duplex --questions 9 -o a.pdf");
    let sheets = desk.pdf("a.pdf");
    assert!(sheets.pages.len() >= 6);
    let all = elements(&sheets);
    let top = all.iter().filter(|element| element.depth == 1);
    let top =
        Vec::from_iter(top.map(|it| (&*it.role, it.title.as_deref(), it.language.as_deref())));
    let expected = [("Ada", None), ("Zoé", Some("fr")), ("Jürgen", Some("de"))];
    assert_eq!(
        top,
        expected.map(|(name, language)| ("Sect", Some(name), language))
    );
    assert_eq!(sheets.entry("Root/Lang").unwrap(), "en");
    // The template goes from level 1 to 3, and PDF/UA lets none be skipped.
    let headings = ["H1", "H2", "H3"].map(|role| with_role(&all, role).count());
    assert_eq!(headings, [3, 27, 0]);
}

#[test]
fn a_table_is_one_table_with_one_header_however_many_pages_it_takes() {
    let long = pdf("trace --cards 14 --strategy longest");
    let moves = json("trace --cards 14 --strategy longest")["moves"]
        .as_u64()
        .unwrap() as usize;
    assert!(long.pages.len() > 2);
    let all = elements(&long);
    assert_eq!(with_role(&all, "Table").count(), 1);
    let rows = with_role(&all, "TR").count();
    assert_eq!(rows, ["header", "start"].len() + moves);
    let headers = |scope| {
        with_role(&all, "TH")
            .filter(|cell| cell.scope.as_deref() == Some(scope))
            .count()
    };
    let cells = with_role(&all, "TH").count() + with_role(&all, "TD").count();
    assert_eq!(cells, headers("Column") * rows);
}

#[test]
fn every_format_describes_a_figure_in_the_same_words() {
    let line = "worksheet --topic mixed --questions 12 --level 2 --seed 4";
    let in_pdf = descriptions(&pdf(line));
    assert!(in_pdf.len() >= 10);
    let quoted = |text: &str, before: &str, after: &str| {
        let parts = text.split(before).skip(1);
        Vec::from_iter(parts.map(|rest| rest.split(after).next().unwrap().to_owned()))
    };
    let html = text(&format!("{line} --format html"));
    assert_eq!(quoted(&html, "aria-label=\"", "\""), in_pdf);
    assert_eq!(
        quoted(&text(&format!("{line} -o a.md")), "![", "]("),
        in_pdf
    );
    let pages = String::from_utf8(made(&format!("{line} -o a.svg")).concat()).unwrap();
    let in_svg = quoted(&pages, "<desc>", "</desc>").concat();
    assert_has(&in_svg, &Vec::from_iter(in_pdf.iter().map(String::as_str)));
}

#[test]
fn a_graph_reads_as_its_positions_and_moves() {
    let read = descriptions(&pdf("solve --view graph --cards 4 --paths all")).remove(1);
    let positions = read
        .split_terminator('.')
        .map(|position| position.replace(' ', ""));
    let mut count = 0;
    for position in positions {
        let (row, rest) = position.split_once(':').unwrap();
        let row = format!("{row}RR");
        assert_eq!(
            rest.starts_with("won"),
            brute::FLIPFLOP.solve(&row).mover_wins
        );
        let moves = brute::FLIPFLOP.moves(&row);
        assert_eq!(rest.matches("leadsto").count(), moves.len());
        for (card, next) in moves {
            assert!(
                rest.contains(&format!("{card}leadsto{}", &next[..2])),
                "{read}"
            );
        }
        count += 1;
    }
    assert_eq!(count, 4);
}

#[test]
fn a_users_own_figure_and_roles_are_read() {
    let desk = Desk::new();
    let svg = |body: &str| format!("<svg viewBox=\"0 0 300 300\">{body}</svg>");
    desk.write("mine/figures/dot.svg", svg("<circle r=\"9\"/>"));
    desk.write("mine/figures/rows.svg", svg("<circle r=\"{{ radius }}\"/>"));
    desk.write(
        "mine/worksheet/sheet.md",
        "{{ figure(kind=\"dot\", alt=\"A dot\") }}\n\n{{ figure(kind=\"dot\") }}\n\n\
         {{ figure(kind=\"rows\", radius=2, alt=\"No rows\") }}",
    );
    let line = "worksheet --templates mine -o a.pdf";
    desk.ok(line);
    assert_eq!(descriptions(&desk.pdf("a.pdf")), ["A dot", "No rows"]);
    desk.write("mine/figures/dot-alt.txt", "{{ alt }}\n  & more");
    desk.ok(line);
    assert_eq!(descriptions(&desk.pdf("a.pdf"))[0], "A dot & more");
    desk.write("mine/figures/dot-alt.txt", "{{ missing }}");
    desk.refuses(line, &["dot-alt.txt", "missing"]);

    let line = "calibrate --templates mine -o c.pdf";
    desk.write(
        "mine/cards/calibrate.svg",
        svg("<desc>Rulers</desc><circle r=\"9\"/>"),
    );
    desk.ok(line);
    assert_eq!(descriptions(&desk.pdf("c.pdf")), ["Rulers"; 2]);
    desk.write(
        "mine/cards/calibrate.svg",
        svg("<text role=\"heading\" y=\"9\">Hi</text>"),
    );
    desk.ok(line);
    assert_eq!(with_role(&elements(&desk.pdf("c.pdf")), "H1").count(), 2);
    desk.write("mine/cards/calibrate.svg", svg("<g role=\"button\"/>"));
    desk.refuses(line, &["calibrate.svg", "a role is paragraph"]);
}

#[test]
fn an_authors_own_words_are_kept_and_a_lost_description_is_warned_of() {
    let desk = Desk::new();
    let call = r#"{{ figure(kind="rows", lines=[{"row": "101"}], alt="Try this.") }}"#;
    desk.write("mine/worksheet/sheet.md", call);
    let line = "worksheet --templates mine -o a.pdf";
    assert!(!desk.ok(line).err.contains("warning"));
    assert_eq!(
        descriptions(&desk.pdf("a.pdf")),
        ["Try this. Cards 1 to 3, from the left. 1 0 1."]
    );
    desk.write(
        "mine/locales/en/a.ftl",
        "spoken-cards-from-left = { $nope }",
    );
    assert_has(
        &desk.ok(line).err,
        &["by its alt alone", "spoken-cards-from-left"],
    );
    assert_eq!(descriptions(&desk.pdf("a.pdf")), ["Try this."]);
}

#[test]
fn a_name_that_runs_leftwards_is_read_as_it_was_typed() {
    let desk = Desk::new();
    for name in ["שרה כהן לוי", "محمد علي"] {
        desk.write("class.txt", name);
        for command in ["worksheet --questions 1", "cards --max 3"] {
            desk.ok(&format!("{command} --roster class.txt -o a.pdf"));
            let mut stated = elements(&desk.pdf("a.pdf"))
                .into_iter()
                .flat_map(|it| it.actual_text);
            assert_has(&stated.next().unwrap(), &[name]);
            desk.ok(&format!("{command} --roster class.txt -o a.svg"));
            assert_has(desk.text("a.svg").split("</desc>").next().unwrap(), &[name]);
        }
    }
}

#[test]
fn a_chart_reads_as_its_values() {
    let line = "trace --cards 2 --strategy longest --view chart";
    let values = "Move 0: 3. Move 1: 2. Move 2: 1. Move 3: 0.";
    assert_has(&descriptions(&pdf(line)).concat(), &[values]);
    assert_has(&text(&format!("{line} --format svg")), &[values]);
}

#[test]
fn a_picture_in_markdown_keeps_its_words_and_its_title() {
    let desk = Desk::new();
    desk.write(
        "mine/dot.svg",
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="9"/></svg>"#,
    );
    desk.write(
        "mine/solve/answers.md",
        r#"![A dot](dot.svg 'The "first" dot')"#,
    );
    desk.ok("solve --templates mine -o a.md");
    assert_has(
        &desk.text("a.md"),
        &["![A dot](", r#" "The \"first\" dot")"#],
    );
}
