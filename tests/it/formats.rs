//! What holds in every format.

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

#[test]
fn a_title_prints_as_typed_in_every_format() {
    let documents = [
        ("cards", "pdf svg png md html txt json"),
        ("trace --cards 4", "pdf svg png md html txt json csv"),
        ("solve", "pdf md html txt json"),
        ("solve --view table", "md txt json csv"),
        ("solve --view games", "txt csv"),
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
        "worksheet --topic mixed --variants 12 -o x.pdf",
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
