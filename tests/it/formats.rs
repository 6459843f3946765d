//! What holds in every format.

use std::io::Cursor;

use calamine::{Data, Reader};
use pulldown_cmark::{Event, Options, Parser};

use crate::support::*;

const TITLE: &str = r#"<b>&"{{ x }}|*"#;

fn svg_text(svg: &str) -> String {
    let document = roxmltree::Document::parse(svg).unwrap();
    joined(
        document
            .descendants()
            .filter(|node| node.has_tag_name("text"))
            .filter_map(|node| node.text()),
        " ",
    )
}

fn markdown_text(markdown: &str) -> String {
    let text = |event| match event {
        Event::Text(text) => text.to_string(),
        Event::Html(html) | Event::InlineHtml(html) if &*html != "<br>" => panic!("markup: {html}"),
        _ => "\n".into(),
    };
    Parser::new_ext(
        markdown,
        Options::all() - Options::ENABLE_SMART_PUNCTUATION - Options::ENABLE_HEADING_ATTRIBUTES,
    )
    .map(text)
    .collect()
}

fn sheet_rows(xlsx: &[u8]) -> Vec<Vec<Data>> {
    let mut workbook = calamine::Xlsx::new(Cursor::new(xlsx)).unwrap();
    let sheet = workbook.worksheet_range_at(0).unwrap().unwrap();
    sheet.rows().map(<[Data]>::to_vec).collect()
}

fn archive_part(xlsx: &[u8], name: &str) -> String {
    let mut archive = zip::ZipArchive::new(Cursor::new(xlsx)).unwrap();
    std::io::read_to_string(archive.by_name(name).unwrap()).unwrap()
}

#[test]
fn a_title_prints_as_typed_in_every_format() {
    let documents = [
        ("cards", "pdf svg png md html txt json"),
        ("trace --cards 4", "pdf svg png md html txt json csv xlsx"),
        ("solve", "pdf md html txt json"),
        ("solve --view table", "md txt json csv xlsx"),
        ("solve --view games", "txt csv xlsx"),
        ("solve --view graph", "svg dot"),
        ("worksheet", "pdf md html txt json"),
    ];
    for (command, formats) in documents {
        for format in formats.split(' ') {
            let bytes = made(&format!(
                "{command} --title '{TITLE}' --format {format} --dpi 30"
            ))
            .remove(0);
            let source = String::from_utf8_lossy(&bytes);
            let shown = match format {
                "pdf" => pdf::Pdf::read(&bytes).text(),
                "svg" => svg_text(&source),
                "md" => markdown_text(&source),
                "html" => source
                    .replace("<b>", "")
                    .replace("&lt;", "<")
                    .replace("&gt;", ">")
                    .replace("&quot;", "\"")
                    .replace("&amp;", "&"),
                "json" => serde_json::from_str::<serde_json::Value>(&source).unwrap()["title"]
                    .as_str()
                    .unwrap()
                    .to_owned(),
                "csv" => source.replace("\"\"", "\""),
                "xlsx" => joined(sheet_rows(&bytes).concat(), " "),
                "dot" => source.replace("\\\"", "\"").replace("&amp;", "&"),
                _ => source.into_owned(),
            };
            assert!(shown.contains(TITLE), "{command} as {format}");
        }
    }
}

#[test]
fn names_stay_text_in_markdown_pdf_and_csv() {
    let names = [
        "=SUM(A1)",
        "*Ann* _B_ | [x](y)",
        "1. <i>Bo</i>",
        "# `C` \\ ~~d~~ $e$",
        "- a____b",
        "{% raw %} &amp;",
    ];
    let desk = Desk::new();
    desk.write("class.txt", format!("name\n{}", names.join("\n")));
    desk.ok("worksheet --roster class.txt --questions 1 -o s.md");
    desk.ok("worksheet --roster class.txt --questions 1 -o s.pdf --answers key.csv");
    for text in [
        markdown_text(&desk.text("s.md")),
        markdown_text(&desk.text("s-key.md")),
        desk.pdf("s.pdf").text(),
    ] {
        assert_has(&text, &names);
    }
    assert_has(&desk.text("key.csv"), &["'=SUM(A1),", "'- a____b,"]);
}

#[test]
fn an_xlsx_has_the_cells_of_the_csv_with_only_its_counts_as_numbers() {
    let tables: [(&str, &[&str]); 4] = [
        ("trace --start 0011 --seed 1", &["row"]),
        ("trace --cards 6 --runs 50 --seed 1", &[]),
        ("solve --view table", &["position", "result", "best_moves"]),
        ("solve --view games --cards 8 --limit 3", &["moves"]),
    ];
    for (command, text_columns) in tables {
        let csv = text(&format!("{command} --format csv"));
        let lines: Vec<Vec<&str>> = csv.lines().map(|line| line.split(',').collect()).collect();
        let typed = |index: usize| {
            let cells = lines[index].iter().zip(&lines[0]);
            let cells = cells.map(|(&cell, heading)| match cell {
                "" => Data::Empty,
                _ if index == 0 || text_columns.contains(heading) => Data::String(cell.into()),
                _ => Data::Float(cell.parse().unwrap()),
            });
            cells.collect::<Vec<_>>()
        };
        let expected: Vec<_> = (0..lines.len()).map(typed).collect();
        assert!(expected.len() > 2, "{command}");
        let xlsx = made(&format!("{command} --format xlsx")).remove(0);
        assert_eq!(sheet_rows(&xlsx), expected, "{command}");
    }
}

#[test]
fn an_xlsx_has_columns_past_z() {
    let xlsx = made("worksheet --variants 2 --questions 30 -o s.txt --answers key.xlsx").remove(1);
    assert_eq!(sheet_rows(&xlsx)[0][31], Data::String("30".into()));
}

#[test]
fn a_value_that_a_spreadsheet_would_round_is_text_in_xlsx() {
    let start_value = |cards: usize| {
        let xlsx = made(&format!("trace --cards {cards} --moves 1 --format xlsx")).remove(0);
        sheet_rows(&xlsx)[1][3].clone()
    };
    assert_eq!(start_value(49), Data::Float(562_949_953_421_311.0));
    assert_eq!(start_value(50), Data::String("1125899906842623".into()));
}

#[test]
fn a_key_in_xlsx_keeps_names_and_answers_as_text_under_a_frozen_bold_header() {
    let names = [
        "Zoë Łęcka-Featherstonehaugh",
        "=SUM(A1)",
        "<i>Bo</i> & Co",
        "A_x0041_B",
    ];
    let desk = Desk::new();
    desk.write("class.txt", format!("name\n{}", names.join("\n")));
    let sheets = "worksheet --roster class.txt --topic mixed --seed 3 -o s.txt";
    desk.ok(&format!("{sheets} --answers key.xlsx"));
    desk.ok(&format!("{sheets} --answers key.csv"));
    let xlsx = desk.bytes("key.xlsx");
    let rows = sheet_rows(&xlsx);
    assert_eq!(rows.len(), 1 + names.len());
    let csv = csv::Reader::from_path(desk.path("key.csv")).unwrap();
    for ((row, name), record) in rows[1..].iter().zip(names).zip(csv.into_records()) {
        let record = record.unwrap();
        let cells = std::iter::once(name).chain(record.iter().skip(1));
        let expected: Vec<Data> = cells.map(|cell| Data::String(cell.into())).collect();
        assert_eq!(*row, expected);
    }

    let sheet = archive_part(&xlsx, "xl/worksheets/sheet1.xml");
    let sheet = roxmltree::Document::parse(&sheet).unwrap();
    let first = |name: &str| sheet.descendants().find(|node| node.has_tag_name(name));
    assert!(first("f").is_none());
    let pane = first("pane").unwrap();
    assert_eq!(
        (pane.attribute("state"), pane.attribute("ySplit")),
        (Some("frozen"), Some("1"))
    );
    let width: f64 = first("col")
        .unwrap()
        .attribute("width")
        .unwrap()
        .parse()
        .unwrap();
    assert!(width > names[0].chars().count() as f64);
    let mut workbook = calamine::Xlsx::new(Cursor::new(&xlsx)).unwrap();
    let mut cells = workbook.worksheet_cells_reader("flipdeck").unwrap();
    while let Some((row, _, style)) = cells.next_style_id().unwrap() {
        assert_eq!(
            cells.styles()[style].font.as_ref().unwrap().is_bold(),
            row == 0
        );
    }
}

#[test]
fn an_xlsx_goes_to_a_file_unless_standard_output_is_named() {
    let desk = Desk::new();
    assert_eq!(desk.ok("trace --cards 4 --seed 1 --format xlsx").out, "");
    assert_eq!(desk.files(), ["trace.xlsx"]);
    let mut streamed = desk.command("trace --cards 4 --seed 1 --format xlsx -o -");
    assert!(streamed.output().unwrap().stdout == desk.bytes("trace.xlsx"));
}

#[test]
fn more_cells_than_a_workbook_may_hold_are_refused() {
    Desk::new().refuses(
        "solve --view games --paths all --cards 12 --limit 1048576 -o games.xlsx",
        &["2000000 cells", "use csv, or --limit 153845"],
    );
}

#[test]
fn an_svg_needs_no_fonts_and_describes_itself() {
    for command in [
        "cards",
        "trace --cards 5",
        "trace --view chart",
        "solve --view graph",
    ] {
        let svg = text(&format!("{command} --format svg"));
        let document = roxmltree::Document::parse(&svg).unwrap();
        let child = |name: &str| {
            document
                .root_element()
                .children()
                .find(|node| node.has_tag_name(name))
                .unwrap()
                .text()
                .unwrap()
        };
        assert!(child("desc").len() > child("title").len(), "{command}");
        assert!(
            document
                .descendants()
                .filter(|node| node.has_tag_name("text"))
                .all(|node| node.attribute("fill-opacity") == Some("0"))
        );
        assert!(
            document
                .descendants()
                .filter(|node| node.has_tag_name("use"))
                .count()
                > 50
        );
    }
}

#[test]
fn pdf_and_svg_put_words_in_the_same_places() {
    let line = "solve --moves 2,1,3,2,4,3";
    let (pdf, svg) = (pdf(line), text(&format!("{line} --format svg")));
    let document = roxmltree::Document::parse(&svg).unwrap();
    let area = document
        .root_element()
        .children()
        .find(|node| node.has_tag_name("g"))
        .unwrap();
    let shift: svgtypes::Transform = area.attribute("transform").unwrap().parse().unwrap();
    let texts: Vec<_> = area
        .children()
        .filter(|node| node.has_tag_name("text") && !node.text().unwrap().starts_with(' '))
        .collect();
    assert!(texts.len() > 30);
    for text in texts {
        let [x, y] = ["x", "y"].map(|name| text.attribute(name).unwrap().parse::<f64>().unwrap());
        let start = kurbo::Point::new(x + shift.e, pdf.pages[0].size.height - y - shift.f);
        assert!(
            pdf.pages[0]
                .words
                .iter()
                .any(|word| word.start.distance(start) < 0.05
                    || word.bounds.inset(0.05).contains(start)),
            "{:?}",
            text.text()
        );
    }
}

#[test]
fn the_same_request_gives_the_same_bytes_in_one_process_and_on_any_number_of_threads() {
    let lines = [
        "cards --shuffle --copies 3 --duplex -o x.pdf",
        "trace --cards 6 -o x.png",
        "solve --view graph -o x.svg",
        "solve --view table -o x.xlsx",
        // More sheets than are made at a time.
        "worksheet --topic mixed --questions 3 --variants 35 -o x.pdf",
        "worksheet --variants 3 -o x.html",
    ];
    for line in lines.map(|line| format!("{line} --seed 7")) {
        let first = made(&line);
        assert!(first == made(&line), "{line}");
        for threads in ["1", "5"] {
            let desk = Desk::new();
            finish(desk.command(&line).env("RAYON_NUM_THREADS", threads));
            assert!(
                desk.bytes(desk.files().last().unwrap()) == first[0],
                "{line} on {threads} threads"
            );
        }
    }
}

#[test]
fn lines_to_write_on_are_paragraphs_of_their_own_in_markdown() {
    let sheet = text("worksheet --kinds flip-proof --format md");
    let line = "\\_".repeat(60);
    assert!(sheet.contains(&format!("{line}\n\n{line}")), "{sheet}");
}
